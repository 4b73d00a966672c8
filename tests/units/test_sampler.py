"""A short run of what `make test-units` gives mkSampler. Each must meet the cases it is for."""

import numpy as np
import pytest

from units import sampler


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def test_random_draws_with_ties_and_ends_of_buffers(rng):
    tally = sampler.check_random(rng, seeds=6)
    assert tally["draws"] > 6000
    assert tally["attempts that tied"] > 20
    assert tally["buffers left early"] > 100


def test_verdicts_that_hang_on_the_last_bits(rng):
    tally = sampler.check_aimed(rng, seeds=3)
    assert tally["attempts that compared all 8 bytes"] > 20
    # It takes six ties to reach a buffer's last byte.
    assert tally["buffers used up"] > 5


def test_both_sides_of_every_step_of_the_table(rng):
    assert sampler.check_planted(rng, rounds=3)["seeds"] == 18 * 2 * 3


def test_every_bit_of_every_step_decides_a_comparison(rng):
    assert sampler.check_comparisons(rng)["numbers"] > 18 * 72 * 2


def test_the_estimate_gets_the_fraction_and_each_penalty_of_its_model(rng):
    assert sampler.check_operands(rng, count=6000)["penalties"] == 512


def test_both_edges_of_the_window_with_its_wraps_and_the_largest_errors(rng):
    tally = sampler.check_windows(rng, seeds=57)
    assert min(tally[f"windows at t = {t}"] for t in sampler.WRAPPING) > 5
    assert tally["largest errors"] == 19 * 2


def test_operands_out_of_range_give_the_invalid_word_and_take_no_byte(rng):
    tally = sampler.check_refusals(rng, seeds=14)
    assert min(tally["draws"], tally["refusals"]) > 500
