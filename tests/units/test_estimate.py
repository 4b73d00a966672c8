"""The sampler's estimate: its bound, and that the Verilog is the model that was bounded."""

import numpy as np
import pytest

from tercel.model.signer.sampler import SIGMA_MAX
from units import estimate, estimate_bound
from units.estimate import ACCEPT, BYTES, CELLS, ESTIMATE, REJECT, STEPS, UNSURE, Z0, Estimate
from units.estimate_bound import MARGIN
from units.native import assert_same, call, simulated


def test_the_reference_has_its_fraction_in_the_unit_that_the_hardware_names():
    centres = estimate_bound.centres_at_the_ends_of_units()
    beyond = estimate.reference_fraction(centres) * 2**13 - estimate.fraction_of(centres)
    assert (beyond.min(), beyond.max()) == (0, 1)
    assert estimate.fraction_of(-0.0) == 2**13 - 1


def test_the_reference_wraps_at_sigma_max_but_nowhere_in_range():
    assert not estimate_bound.can_wrap()
    assert estimate_bound.can_wrap(1 / SIGMA_MAX)
    assert estimate_bound.reference_error() < 1e-6


def test_the_error_is_within_the_margin_and_the_bound_is_nearly_reached():
    for error in estimate_bound.errors():
        reached = estimate_bound.error_at(error.z0, False, *estimate_bound.witness(error))
        assert error.size - 0.05 < reached <= error.size < MARGIN, error


@pytest.mark.parametrize("coarser", [Estimate(ignored_of_scale=2), Estimate(ignored_of_distance=2)])
def test_a_coarser_estimate_fails_the_bound(coarser):
    assert max(estimate_bound.errors(coarser)).size > MARGIN


def test_just_two_bytes_are_unsure_and_the_others_are_settled_by_t():
    """The halved square counts only by its excess over the part that both limits share."""
    assert (np.diff(STEPS) < 0).all()
    excess = np.arange(STEPS.min() - 1, STEPS.max() + 2)[:, None]
    verdicts = estimate.judge(excess, *estimate.limits(0, 0, BYTES), BYTES)
    t = estimate.steps_reached(excess)
    assert set(t.flat) == set(range(257))
    assert ((verdicts == UNSURE).sum(axis=1) == 2).all()
    assert (t - BYTES)[verdicts == ACCEPT].min() == 2
    assert (t - BYTES)[verdicts == REJECT].max() == -1


def _packed(*fields):
    word = 0
    for value, width in fields:
        word = word << width | value & (1 << width) - 1
    return word


def test_the_verilog_is_the_model_in_every_stage():
    """Every z0 meets every penalty and byte, so every entry of a table shows in the limits."""
    rng = np.random.default_rng(1)
    z0, cell, u = (each.ravel() for each in np.meshgrid(Z0, CELLS, BYTES))
    positive, r, inverse = (rng.integers(0, 1 << bits, len(u)) for bits in (1, 13, 19))
    offset, penalty = estimate.offset_of(z0, positive, r), ESTIMATE.penalty(cell)
    limits = estimate.limits(z0, penalty, u)
    # Half of them get the 1/sigma that brings the square to one of the limits.
    limit = np.maximum(np.choose(rng.integers(0, 2, len(u)), limits), 0)
    near = np.sqrt(limit * 2.0**17) + rng.uniform(-2, 1, len(u))
    aimed = near * 2**19 / np.maximum(offset, 1) - 2**19
    is_aimed = (aimed >= 0) & (aimed < 2**19) & (rng.random(len(u)) < 0.5)
    inverse = np.where(is_aimed, aimed.astype(np.int64), inverse)
    distance = ESTIMATE.distance(offset, estimate.factor_of(inverse))
    square = estimate.half_square(distance)
    assert min((square - limits[0] == step).sum() for step in (-1, 0)) > 10_000
    assert (distance >= estimate.FAR).sum() > 10_000

    attempts = _packed((z0, 5), (positive, 1), (u, 8), (r, 13), (inverse, 19), (penalty, 12))
    wanted = {
        "distances": distance,
        "limits": _packed(*((each, 19) for each in limits), (u == 0, 1), (u == 255, 1)),
        "halved squares": square,
        "verdicts": estimate.judge(square, *limits, u),
    }
    got = {name: np.empty_like(attempts) for name in wanted}
    unit = simulated("mkEstimate", "estimate.vlt", "estimate.cpp")
    call(unit.estimate, attempts, *got.values(), len(u))
    for name, each in got.items():
        assert_same(name, each, wanted[name], attempts)
