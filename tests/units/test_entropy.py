"""The entropy source's Verilog, beside the health tests of NIST SP 800-90B, section 4.4."""

import itertools
import subprocess

import mpmath
import numpy as np
import pytest

from tercel import resources
from units import native

WINDOW, CLAIMED_BITS, FALSE_ALARM_BITS = 1024, 0.5, 40
MOST_IN_A_ROW = 1 + round(FALSE_ALARM_BITS / CLAIMED_BITS)


def proportion_cut_off(bits, false_alarm_bits):
    p, tail = mpmath.mpf(2) ** -bits, 0
    for count in range(WINDOW, 0, -1):
        tail += mpmath.binomial(WINDOW, count) * p**count * (1 - p) ** (WINDOW - count)
        if tail > 2.0**-false_alarm_bits:
            return count + 1


MOST_ALIKE = proportion_cut_off(CLAIMED_BITS, FALSE_ALARM_BITS)


def run(samples):
    """The flag after each sample, and the words. Each sample is the sum of eight random levels."""
    levels = np.random.default_rng(0).integers(0, 2, (len(samples), 8), np.uint8)
    levels[:, 0] ^= (levels.sum(axis=1) % 2 != samples).astype(np.uint8)
    failed, words = np.zeros(len(samples), bool), np.zeros(len(samples), np.uint32)
    count = np.zeros(1, np.uint64)
    unit = native.simulated(resources.ENTROPY_SOURCE, "entropy.cpp")
    native.call(unit.run, np.packbits(levels), len(samples), failed, words, count)
    return failed, words[: count[0]]


def flags_by_the_standard(samples):
    runs = [n for _, run in itertools.groupby(samples) for n, _ in enumerate(run, 1)]
    windows = (samples[at : at + WINDOW] for at in range(0, len(samples), WINDOW))
    alike = np.concatenate([np.cumsum(window == window[0]) for window in windows])
    return np.maximum.accumulate((np.array(runs) >= MOST_IN_A_ROW) | (alike >= MOST_ALIKE))


def test_the_cut_off_is_the_standards_at_its_own_examples():
    assert [proportion_cut_off(bits, 20) for bits in (0.4, 0.8, 1)] == [840, 664, 589]


def test_words_are_the_samples_after_the_first_window_each_once():
    samples = np.random.default_rng(1).integers(0, 2, 3 * WINDOW + 1)
    failed, words = run(samples)
    assert not failed.any()
    assert np.array_equal(words, np.packbits(samples[WINDOW:-1]).view(">u4"))


@pytest.mark.parametrize("value", [0, 1])
@pytest.mark.parametrize("start", [0, 1000])
@pytest.mark.parametrize("length", [MOST_IN_A_ROW - 1, MOST_IN_A_ROW])
def test_a_run_at_the_cut_off(value, start, length):
    fair = np.arange(1000) % 2
    samples = np.r_[fair[:start] ^ value, [value] * length, fair ^ value ^ 1]
    failed, _ = run(samples)
    assert failed[-1] == (length == MOST_IN_A_ROW)
    assert np.array_equal(failed, flags_by_the_standard(samples))


@pytest.mark.parametrize("value", [0, 1])
@pytest.mark.parametrize("windows_before", [0, 2])
@pytest.mark.parametrize("alike", [MOST_ALIKE - 1, MOST_ALIKE])
def test_a_proportion_at_the_cut_off(value, windows_before, alike):
    window = np.full(WINDOW, value)
    window[np.linspace(1, WINDOW - 2, WINDOW - alike, dtype=int)] ^= 1
    fair = np.arange(WINDOW) % 2
    samples = np.concatenate([*[fair] * windows_before, window, fair])
    failed, _ = run(samples)
    assert failed[-1] == (alike == MOST_ALIKE)
    assert np.array_equal(failed, flags_by_the_standard(samples))


@pytest.mark.parametrize("ones", [0.1, 0.2, 0.5, 0.8, 0.95])
def test_random_sources(ones):
    samples = (np.random.default_rng(2).random(8 * WINDOW) < ones).astype(int)
    assert np.array_equal(run(samples)[0], flags_by_the_standard(samples))


def test_verilator_lint():
    files = (resources.LINT_WAIVERS, *resources.module_files(resources.ENTROPY_SOURCE))
    subprocess.run(["verilator", "--lint-only", "-Wall", *files], check=True)
