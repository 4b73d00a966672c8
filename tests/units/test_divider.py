"""A short run of what `make test-units` gives mkDivider, and checks on its judges."""

import math
from fractions import Fraction

import numpy as np
import pytest

from units import divider, hard_operands
from units.native import INVALID

TINY, HUGE = 2.0**-1022, np.finfo(float).max
NAN = INVALID.view(np.float64)


def bits(*numbers):
    return np.array(numbers, np.float64).view(np.uint64)


def test_it_equals_the_reference_and_the_host_in_a_fixed_time():
    tally = divider.check(seed=1, count=100_000)
    for name in ("divisions", "roots"):
        assert tally[name] > tally[f"{name} that the reference defines"]
        assert tally[f"{name} that give zero"] > 1000


@pytest.mark.parametrize(
    ("a", "b", "quotient"),
    [
        (-0.0, 3, 0.0),
        (5e-324, -1, 0.0),
        (-TINY, 1, -TINY),
        (-TINY, 1 + 2**-52, -0.0),
        (1 - 2**-53, 2.0**1022, 0.0),  # IEEE 754 rounds this up to 2^-1022
        (HUGE, 1, HUGE),
        (HUGE, 1 - 2**-53, NAN),
        (1, 5e-324, NAN),
        (0, 0, NAN),
        (0, math.inf, NAN),
    ],
)
def test_a_stated_quotient(a, b, quotient):
    assert divider.run(np.array([False]), bits(a), bits(b)) == bits(quotient)


@pytest.mark.parametrize(
    ("a", "root"), [(-0.0, 0.0), (-5e-324, 0.0), (TINY, 2.0**-511), (-TINY, NAN), (math.inf, NAN)]
)
def test_a_stated_root(a, root):
    assert divider.run(np.array([True]), bits(a), bits(NAN)) == bits(root)


def test_the_hard_cases_are_hard():
    """Over a quarter of each kind lie within 2^-20 last places of a tie."""

    def is_near_a_tie(error, result):
        return abs(abs(error) / Fraction(math.ulp(result)) - Fraction(1, 2)) < 2**-20

    rng = np.random.default_rng(1)
    pairs = np.array(hard_operands.quotients_near_a_step(rng, 1000)).view(float).T.tolist()
    errors = ((Fraction(a) / Fraction(b) - Fraction(a / b), a / b) for a, b in pairs)
    assert sum(is_near_a_tie(*each) for each in errors) > 250

    radicands = hard_operands.roots_near_a_step(rng, 1000).view(float).tolist()
    roots = ((Fraction(a), Fraction(math.sqrt(a))) for a in radicands if a)
    assert sum(is_near_a_tie((a / root - root) / 2, root) for a, root in roots) > 250
