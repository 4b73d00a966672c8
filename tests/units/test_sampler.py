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


def test_operands_out_of_range_give_the_invalid_word_and_take_no_byte(rng):
    tally = sampler.check_refusals(rng, seeds=14)
    assert min(tally["draws"], tally["refusals"]) > 500


def test_time_does_not_depend_on_centre_deviation_or_result(rng):
    assert sampler.check_twins(rng, seeds=2)["twins with another result"] > 1500


def test_time_does_not_depend_on_the_seed_or_on_sigma_min(rng):
    assert sampler.check_strangers(rng, seeds=100)["strangers"] > 150
