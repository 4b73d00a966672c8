"""The model's real arithmetic against exact rational arithmetic, at the edges of the range."""

import itertools
import math
import operator
import random
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercel.model import arithmetic
from tercel.operations import INVALID_WORD

pytestmark = pytest.mark.filterwarnings("error")

TINY, HUGE = sys.float_info.min, sys.float_info.max
SIGNALLING_NAN = np.uint64(0x7FF0_0000_0000_0001).view(np.float64)
MAGNITUDES = [
    neighbour
    for x in (
        0.0,
        TINY,
        2 * TINY,
        2.0**-511,
        2.0**-53,
        0.5,
        1.0,
        1.5,
        2.0,
        2.0**512,
        2.0**970,
        HUGE,
    )
    for neighbour in (math.nextafter(x, 0), x, math.nextafter(x, math.inf))
]
EDGES = [*MAGNITUDES, *(-x for x in MAGNITUDES), math.nan, -math.nan, SIGNALLING_NAN]
OPERATORS = {"add": operator.add, "sub": operator.sub, "mul": operator.mul}


def bits(x):
    return np.asarray(x, np.float64).view(np.uint64).tolist()


def flush(x):
    return math.copysign(0, x) if abs(x) < TINY else x


def exactly(function, x, y):
    if not (math.isfinite(x) and math.isfinite(y)):
        return INVALID_WORD
    x, y = flush(x), flush(y)
    exact = function(Fraction(x), Fraction(y))
    if exact == 0:
        return bits(function(x, y))  # A fraction has no signed zero.
    if abs(exact) < TINY:
        return bits(-0.0 if exact < 0 else 0.0)
    try:
        return bits(float(exact))
    except OverflowError:
        return INVALID_WORD


def assert_exact(name, pairs):
    results = bits(getattr(arithmetic, name)(*np.array(pairs).T))
    for (x, y), result in zip(pairs, results, strict=True):
        assert result == exactly(OPERATORS[name], x, y), (x.hex(), y.hex())


@pytest.mark.parametrize("name", OPERATORS)
def test_every_pair_of_edges(name):
    assert_exact(name, list(itertools.product(EDGES, repeat=2)))


@pytest.mark.parametrize("name", OPERATORS)
@settings(derandomize=True, deadline=None, max_examples=200)
@given(x=st.floats(), y=st.floats())
def test_any_two_scalars(name, x, y):
    assert bits(getattr(arithmetic, name)(x, y)) == exactly(OPERATORS[name], x, y)


def test_a_product_is_flushed_before_it_is_rounded():
    rng = random.Random(1)
    factors = [math.ldexp(rng.uniform(1, 2), -rng.randrange(2, 1000)) for _ in range(1000)]
    pairs = [(x * rng.choice((1, -1)), TINY / x) for x in factors]
    rounded_up = [(x, y) for x, y in pairs if abs(Fraction(x) * Fraction(y)) < abs(x * y) == TINY]
    assert 100 < len(rounded_up) < 900
    assert_exact("mul", pairs)
    assert bits(arithmetic.mul(*rounded_up[0])) == bits(math.copysign(0, rounded_up[0][0]))


def test_normalize_adds_minus_zero():
    assert bits(arithmetic.normalize(EDGES)) == [exactly(operator.add, x, -0.0) for x in EDGES]


def test_half_gives_only_the_positive_zero():
    below = math.nextafter(2 * TINY, 0)
    halves = arithmetic.half([-0.0, -TINY, -below, -2 * TINY, -3.0, math.inf])
    assert bits(halves) == [0, 0, 0, bits(-TINY), bits(-1.5), INVALID_WORD]


def test_quotients_at_the_edges():
    pairs = list(itertools.product(EDGES, repeat=2))
    for (x, y), result in zip(pairs, bits(arithmetic.divide(*np.array(pairs).T)), strict=True):
        if flush(y) == 0:
            assert result == INVALID_WORD
        elif flush(x) == 0 and math.isfinite(y):
            assert result == 0
        else:
            assert result == exactly(operator.truediv, x, y), (x.hex(), y.hex())


def test_roots_at_the_edges():
    results = arithmetic.sqrt([-0.0, -TINY / 2, TINY / 2, TINY, -TINY, math.inf, SIGNALLING_NAN])
    assert bits(results) == [0, 0, 0, bits(2.0**-511)] + [INVALID_WORD] * 3


def test_reciprocal_at_the_edges():
    results = arithmetic.reciprocal([0.0, TINY / 2, math.inf, 1 / TINY, -HUGE])
    assert bits(results) == [INVALID_WORD] * 3 + bits([TINY, -0.0])
