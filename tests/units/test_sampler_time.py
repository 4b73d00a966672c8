"""What mkSampler's time depends on."""

import numpy as np
import pytest

from sw.firmware.descent.schedule import _DEVIATION_LATENCY, _SAMPLE_LATENCIES
from units import exact_path, sampler, sampler_time
from units.exact_path import LIMIT


@pytest.fixture(scope="module")
def runs():
    return exact_path.observed(np.random.default_rng(1), draws=50_000)


def test_the_least_latencies_are_those_that_the_descent_counts_on():
    """A sample that came sooner would be missed."""
    run = sampler.random_run(np.random.default_rng(1), 1024, sampler.FALCON_SIGMA_MIN[0], sharing=2)
    cycles = run.on_hardware()[0]["cycles"]
    assert cycles[::2].min() == _DEVIATION_LATENCY + _SAMPLE_LATENCIES[0]
    assert cycles[1::2].min() == _SAMPLE_LATENCIES[1] - _SAMPLE_LATENCIES[0]


def test_other_centres_and_deviations_with_the_same_pattern_take_as_long():
    assert sampler_time.check_other_operands(np.random.default_rng(1), seeds=2).total() > 1500


def test_other_bytes_operands_and_sigma_min_with_the_same_pattern_take_as_long():
    assert sampler_time.check_other_bytes(np.random.default_rng(1), patterns=10).total() > 100


@pytest.mark.parametrize("compared", [1, 2])
def test_a_sample_takes_as_long_whether_the_exact_test_accepts_or_not(compared):
    rng = np.random.default_rng(1)
    cycles = [sampler_time.cycles_after_an_exact_test(rng, compared, more) for more in range(30)]
    assert len(set(cycles[:15])) == 1
    assert cycles[-1] > cycles[0]


def test_the_exact_path_is_as_frequent_for_each_centre_deviation_and_degree(runs):
    assert exact_path.path_deviation([attempts["exact"] for _, attempts in runs]) < LIMIT


def test_a_planted_dependence_of_the_exact_path_is_caught(runs):
    paths = [exact_path.with_planted_dependence(*each) for each in runs]
    assert exact_path.path_deviation(paths) > LIMIT


def test_paths_and_verdicts_occur_together_as_computed(runs):
    assert exact_path.outcome_deviation(runs) < LIMIT


@pytest.mark.parametrize("sigma_min", sampler.FALCON_SIGMA_MIN)
def test_the_chance_of_acceptance_is_the_same_for_each_centre_and_deviation(sigma_min):
    rng = np.random.default_rng(1)
    run = sampler.random_run(rng, 1000, sigma_min)
    chances = exact_path.chances(run.centres, run.inverse_deviations, sigma_min)
    assert np.ptp(chances[..., exact_path.ACCEPTED].sum(axis=1)) < 1e-12
