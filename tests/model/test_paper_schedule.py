"""The published schedule is conflict-free, computes the transforms, and gives its own table."""

import numpy as np
import pytest

from tercel import model
from tercel.schedule import paper

SIZES = range(1, 11)


@pytest.mark.parametrize("inverse", [False, True])
def test_the_schedule_gives_the_published_cycles(inverse):
    assert {logn: paper.cycles(logn, inverse) for logn in range(3, 11)} == paper.PUBLISHED_CYCLES
    assert [paper.cycles(logn, inverse) for logn in (1, 2)] == [0, 2]


@pytest.mark.parametrize("inverse", [False, True])
@pytest.mark.parametrize("logn", range(3, 11))
def test_every_bank_is_used_once_a_cycle_and_in_place(logn, inverse):
    banks = set(range(paper.BANKS))
    for step in paper.steps(logn, inverse):
        assert sorted(slot.bank for b in step for slot in b.sources) == sorted(banks)
        assert all(sorted(b.sources) == sorted(b.destinations) for b in step)
    trace = [(cycle.reads, cycle.writes) for cycle in paper.bank_use(logn, inverse)]
    assert trace == [(banks, set()), (set(), banks)] * (len(trace) // 2)


def test_a_conflict_would_be_noticed(monkeypatch):
    slots = (paper.Slot(0, 0), paper.Slot(0, 1))
    monkeypatch.setattr(paper, "steps", lambda *_: [[paper.Butterfly(slots, slots, 2)]])
    with pytest.raises(RuntimeError, match="bank conflict"):
        paper.cycles(3)


@pytest.mark.parametrize("logn", SIZES)
def test_both_transforms_are_bit_exact(logn):
    a = np.random.default_rng(logn).normal(size=1 << logn)
    assert paper.fft(a).tobytes() == model.fft(a).tobytes()
    assert paper.ifft(a).tobytes() == model.ifft(a).tobytes()


def test_the_exchanges_leave_the_output_out_of_order():
    assert paper.output_order(5) == [0, 3, 6, 5, 4, 7, 2, 1, 8, 11, 14, 13, 12, 15, 10, 9]


def test_each_bank_holds_a_quarter_of_the_words():
    assert list(paper.addresses(4, transformed=False)) == [0, 1, 128, 129, 256, 257, 384, 385]
    assert list(paper.addresses(4, transformed=True)) == [0, 129, 128, 1, 256, 385, 384, 257]
    assert list(paper.addresses(10, transformed=False)) == list(range(512))


@pytest.mark.parametrize("logn", [0, 11, 2.0])
def test_a_bad_size_is_an_error(logn):
    with pytest.raises(ValueError, match="logn must be"):
        paper.cycles(logn)
