"""The statistics, on traces whose leaks are known."""

from itertools import pairwise
from xml.etree import ElementTree

import numpy as np
import pytest

from docs.figures import leakage, records
from leakage.__main__ import MUST_LEAK, summary, surprises
from leakage.welch import Experiment, Finding, TraceSet, first_order, second_order

CYCLES, STEPS = 40, (20, 100, 500, 2000)


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def test_t_is_welchs_for_classes_of_unequal_size_and_variance():
    fixed, random = np.uint32([[1], [2], [3]]), np.uint32([[2], [4], [6], [8], [10]])
    assert first_order(fixed, random) == pytest.approx([(2 - 6) / (1 / 3 + 10 / 5) ** 0.5])


@pytest.mark.filterwarnings("error")
def test_constant_cycles_leak_only_if_the_classes_differ():
    fixed, random = np.uint32([[7, 7, 0, 1]] * 2), np.uint32([[7, 8, 0, 3], [7, 8, 0, 5]])
    assert first_order(fixed, random).tolist() == [0, -np.inf, 0, -3]


def test_classes_are_mixed_and_each_trace_is_made_once(rng):
    asked = []
    traces = TraceSet(lambda is_fixed: asked.append(is_fixed) or np.array([is_fixed]), rng)
    for count in (200, 1000, 20):
        fixed, random = traces.first(count)
        assert (fixed.tolist(), random.tolist()) == (
            [[True]] * (count // 2),
            [[False]] * (count // 2),
        )
    assert len(asked) == 1000
    assert 430 < sum(one != following for one, following in pairwise(asked)) < 570


@pytest.mark.parametrize(("gap", "leaks_at"), [(0, None), (0.3, 2000), (0.65, 500), (9, 20)])
def test_a_smaller_leak_takes_more_traces(rng, gap, leaks_at):
    leak = gap * (np.arange(CYCLES) == 7)
    experiment = Experiment(lambda is_fixed: rng.normal(size=CYCLES) + is_fixed * leak, rng)
    finding = experiment.assess(steps=STEPS)
    assert finding.leaks_at == leaks_at
    assert np.flatnonzero(finding.t > leakage.THRESHOLD).tolist() == [7] * bool(gap)


@pytest.mark.parametrize(
    ("second", "leaks_at"), [([9, 0], 20), ([0, 0], None), ([0, 9], None), ([-9, 0], None)]
)
def test_a_crossing_counts_only_if_the_second_set_repeats_it(rng, second, leaks_at):
    gaps = iter([[9, 0]] * 20 + [second] * 20 + [[9, 0]] * 180)
    experiment = Experiment(lambda fixed: rng.normal(size=2) + fixed * np.array(next(gaps)), rng)
    finding = experiment.assess(steps=[20])
    assert finding.t[0] > leakage.THRESHOLD
    assert finding.leaks_at == leaks_at


@pytest.mark.parametrize(("is_masked", "leaks_at"), [(True, 100), (False, None)])
def test_two_shares_of_a_bit_leak_at_second_order_alone(rng, is_masked, leaks_at):
    def source(is_fixed):
        mask, other = rng.integers(0, 2, (2, CYCLES))
        return np.append(mask, mask if is_fixed and is_masked else other) + 100

    experiment = Experiment(source, rng)
    assert experiment.assess(steps=STEPS[1:]).leaks_at is None
    assert experiment.assess(second_order, STEPS[1:]).leaks_at == leaks_at


def test_the_record_keeps_a_peak_of_one_cycle():
    t = np.where(np.arange(3001) == 3000, -6.0, 1)
    assert summary(Finding(20, t, 200))["t"][-2:] == [1, 6]


@pytest.mark.parametrize("name", MUST_LEAK)
def test_the_run_fails_if_a_control_or_a_claim_does(name):
    tests = records.read("leakage")["tests"]
    assert surprises(tests) == []
    tests[name]["leaks_at"] = None if MUST_LEAK[name] else 5000
    assert [problem.partition(":")[0] for problem in surprises(tests)] == [name]


def test_the_picture_has_a_curve_and_a_threshold_for_each_panel():
    picture = ElementTree.fromstring(leakage.plot(records.read("leakage")))
    assert len(picture.findall("{*}path")) == 2 * 12
