"""What load_key refuses beyond the encoding (tests/fuzz has that), and the time that it takes."""

import numpy as np
import pytest

from crosscheck import reference
from signer import crafting
from signer.blocks import ENTROPY, SIGNERS, fresh, is_wiped, keys, perform, with_degrees
from signer.crafting import large_g, private_key, shifted
from tercel import Operation
from tercel.operations import Q


def without_inverse(f):
    """Changed in two places so that it has a root of x^n + 1."""
    root = next(x for x in range(Q) if pow(x, len(f), Q) == Q - 1)
    powers = np.array([pow(root, j, Q) for j in range(len(f))])
    place_of = {int(x): j for j, x in enumerate(powers)}
    for first, power in enumerate(powers):
        if (second := place_of.get(-(f @ powers + power) % Q)) is not None:
            f = f.copy()
            np.add.at(f, [first, second], 1)
            return f
    raise AssertionError("no such f")


def reaching(logn, row, value):
    """f, g and F of a true basis with this value in F (row 0) or G (row 1), and the rest in range.

    Adding x^k (f, g) to (F, G) keeps the determinant.
    """
    f, g, F = crafting.polynomials(keys(logn).private_key)
    small, large = np.array([f, g]), np.array([F, large_g(f, g, F)])
    place = np.argmax(large[row] * np.sign(value))
    moves = [np.array([shifted(f, k), shifted(g, k)]) for k in range(2 << logn)]
    while gap := value - large[row, place]:
        for move in sorted(moves, key=lambda move: abs(gap - move[row, place])):
            others = large + move
            others[row, place] = 0
            if abs(others).max() < 127:
                large += move
                break
        assert abs(value - large[row, place]) < abs(gap)
    assert crafting.is_basis(*small, large[0])
    return *small, large[0]


def damaged(logn):
    """Each key, whether the reference takes it, and the core's outcome."""
    f, g, F = crafting.polynomials(keys(logn).private_key)
    return {
        "f is zero": ((0 * f, g, F), False, "bad_key"),
        "f has no inverse": ((without_inverse(f), g, F), False, "bad_key"),
        "F has -128": (reaching(logn, 0, -128), False, "bad_key encoding"),
        "G has 128": (reaching(logn, 1, 128), False, "bad_key"),
        "G has -128": (reaching(logn, 1, -128), False, "bad_key"),
        "the determinant is 0": ((f, g, 0 * F), True, "bad_key"),
        "the determinant is -q": ((f, g, -F), True, "bad_key"),
        "the determinant is q x": ((f, g, shifted(F, 1)), True, "bad_key"),
    }


@pytest.mark.long(name=["signer", "signer-model"])
@pytest.mark.parametrize(("name", "logn"), with_degrees(SIGNERS))
def test_a_damaged_key_is_refused_and_wiped_and_another_can_follow(name, logn):
    watched = fresh(name)
    watched.add_entropy(ENTROPY)
    for damage, (polynomials, reference_takes_it, outcome) in damaged(logn).items():
        key = private_key(*polynomials)
        assert reference.expands(key) == reference_takes_it, damage
        assert perform(watched.core, Operation.LOAD_KEY, key) == outcome, damage
        assert is_wiped(watched.core), damage
        assert perform(watched.core, Operation.BEGIN_SIGN) == "bad_key no_key", damage
    watched.load_key(keys(logn).private_key)
    # The refused keys are not in the pool, or this would not be the reference's signature.
    assert watched.sign([])


@pytest.mark.long(name=["signer", "signer-model", "signer512-model"])
@pytest.mark.parametrize("name", SIGNERS)
def test_a_true_basis_that_is_too_skew_to_sample_with_signs_nothing(name):
    f, g, F = polynomials = np.zeros((3, 512), int)
    polynomials[:, ::256] = (31, 30), (30, 27), (-100, 112)
    assert crafting.is_basis(f, g, F)
    watched = fresh(name)
    watched.add_entropy(ENTROPY)
    watched.load_key(private_key(f, g, F))
    watched.block.begin_sign()
    assert perform(watched.core, Operation.FINISH_SIGN) == "bad_key"
    assert is_wiped(watched.core)


@pytest.mark.long(name=["signer"])
@pytest.mark.parametrize(("name", "logn"), with_degrees(["signer", "signer512"]))
def test_every_valid_key_of_a_degree_takes_the_same_cycles(name, logn):
    extremes = [private_key(*reaching(logn, *where)) for where in ((0, -127), (1, 127))]
    cycles = set()
    for key in (*extremes, keys(logn, 1).private_key):
        watched = fresh(name)
        watched.load_key(key)
        cycles.add(watched.core.last_cycles)
    assert len(cycles) == 1
