"""The descent unit's programs, run cycle by cycle on names in place of numbers.

A name tells how its value was made, so an operand from the wrong place gives another name.
"""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from itertools import count, cycle, product

import pytest

from sw.firmware.descent import graph
from sw.firmware.descent.assembly import microcode
from sw.firmware.descent.graph import Kind, Source, Value
from sw.firmware.descent.schedule import Schedule
from tercel.signer.instructions import Opcode

GRAPHS = {
    Opcode.SAMPLE_8: graph.sampling(3),
    Opcode.SAMPLE_4: graph.sampling(2),
    Opcode.SAMPLE_2: graph.sampling(1),
    Opcode.SEED: graph.seeding(),
}
# The hardware's, in cycles. They are not taken from the scheduler, which is under test.
LATENCY = {Source.SUM: 4, Source.DIFFERENCE: 4, Source.PRODUCT: 4, Source.LOADED: 5}
SAMPLE_LATENCY, SAMPLE_GAP, DEVIATION_LATENCY = 5, 4, 5
# After so long nothing is under way, and a longer wait changes nothing.
LONGEST_WAIT = max(LATENCY.values()) + 1

_names = defaultdict(count().__next__)


def named(*making):
    return _names[making]


def meaning(operations):
    """What the graph stores, and what it gives the sampler in turn."""
    names, stored, given = {}, {}, []
    for operation in operations:
        operands = [names[x] if isinstance(x, Value) else named(x) for x in operation.operands]
        makings = [operands] * len(operation.results)
        if operation.kind is Kind.LOAD:
            makings = [[operation.place]]
        elif operation.kind is Kind.STORE:
            stored[operation.place] = operands[0]
        elif operation.kind in (Kind.SEED, Kind.DEVIATE, Kind.SAMPLE):
            makings = [[len(given) + index] for index in range(len(operation.results))]
            given += [(operation.kind, each) for each in operands]
        for value, making in zip(operation.results, makings, strict=True):
            name = named(value.source, *making)
            names[value] = named("half", name) if value.halved else name
    return stored, given


class Unit:
    """As DescentUnit.bsv, with the terms of Sampler.bsv's interface as assertions."""

    def __init__(self):
        self.now, self.stored, self.given = 0, {}, []
        self.registers, self.showing, self.keeps = {}, {}, {}
        # Of each sample under way: its name, and the earliest cycle in which it could show.
        self.samples = []
        self.last_sample = self.last_deviation = -99

    def run(self, steps, waits):
        for step in steps:
            for _ in range(next(waits) if step.waits else 0):
                self._tick()
            self._take_sample(step)
            self._do(step)
            self._tick()
        assert not self.samples
        assert all(now < self.now for _, now in self.keeps), "a value lands in the next program"
        return self.stored, self.given

    def _take_sample(self, step):
        if step.waits:
            self.showing[Source.SAMPLE, self.now] = self.samples.pop(0)[0]
            self.last_sample = self.now
        if self.samples:
            earliest = max(self.samples[0][1], self.last_sample + SAMPLE_GAP)
            assert self.now < earliest, "a sample could be missed, or its exact test disturbed"

    def _operand(self, step, port):
        choice = microcode().choices[port][step.choices[port]]
        if isinstance(choice, float):
            return named(choice)
        return self.registers.get(choice) if choice[1] else self.showing.get((choice[0], self.now))

    def _begin(self, source, *making):
        assert (source, self.now + LATENCY[source]) not in self.showing, "a part is used twice"
        self.showing[source, self.now + LATENCY[source]] = named(source, *making)

    def _do(self, step):
        kinds = [each.kind for each in step.operations if each.kind is not Kind.SAMPLE]
        kinds += [Kind.SAMPLE] * step.starts_sample
        places = [each.place for each in step.operations if each.place]
        assert len(places) <= 1
        assert sum(kind in (Kind.SEED, Kind.DEVIATE, Kind.SAMPLE) for kind in kinds) <= 1
        for kind in kinds:
            if kind is Kind.ADD:
                for source in (Source.SUM, Source.DIFFERENCE):
                    self._begin(source, *(self._operand(step, x) for x in ("augend", "addend")))
            elif kind is Kind.MULTIPLY:
                operands = (self._operand(step, x) for x in ("multiplicand", "factor"))
                self._begin(Source.PRODUCT, *operands)
            elif kind is Kind.LOAD:
                assert places[0] not in self.stored, "it was overwritten"
                self._begin(Source.LOADED, places[0])
            elif kind is Kind.STORE:
                self.stored[places[0]] = self._operand(step, "out")
            else:
                self._give(kind, self._operand(step, "out"))
        for source, keep in step.keeps.items():
            self.keeps[source, self.now + LATENCY.get(source, 0)] = keep

    def _give(self, kind, operand):
        if kind is Kind.SAMPLE:
            assert len(self.samples) < 2
            assert self.now >= self.last_deviation + DEVIATION_LATENCY
            self.samples.append((named(Source.SAMPLE, len(self.given)), self.now + SAMPLE_LATENCY))
        else:
            assert not self.samples
        if kind is Kind.DEVIATE:
            self._begin(Source.PRODUCT, "the scale")
            self.last_deviation = self.now
        self.given.append((kind, operand))

    def _tick(self):
        for source in Source:
            if keep := self.keeps.get((source, self.now)):
                name = self.showing.get((source, self.now))
                halves = keep[1] and source in (Source.SUM, Source.DIFFERENCE)
                self.registers[source, keep[0]] = named("half", name) if halves else name
        self.now += 1


def program(opcode):
    steps = microcode().steps[microcode().entries[opcode] :]
    return steps[: [step.is_last for step in steps].index(True) + 1]


def is_sound(steps, opcode):
    wanted = meaning(GRAPHS[opcode].operations)
    waits = product(range(LONGEST_WAIT + 1), repeat=2)
    return all(Unit().run(steps, cycle(pair)) == wanted for pair in waits)


@pytest.mark.parametrize("opcode", GRAPHS, ids=lambda opcode: opcode.name)
def test_every_operand_is_read_from_where_its_value_is_after_any_waits(opcode):
    steps = program(opcode)
    assert is_sound(steps, opcode)
    # No value is under way through the waits of two pairs, so their lengths need not be mixed.
    waiting = [number for number, step in enumerate(steps) if step.waits]
    assert all(b - a > LONGEST_WAIT for a, b in zip(waiting[1::2], waiting[2::2], strict=False))


def test_the_lengths_of_the_programs():
    assert [len(program(opcode)) for opcode in GRAPHS] == [324, 130, 45, 13]


def test_a_value_that_is_not_kept_is_noticed():
    steps = program(Opcode.SAMPLE_4)
    for number in (number for number, step in enumerate(steps) if step.keeps):
        faulty = copy(steps)
        faulty[number] = replace(steps[number], keeps={})
        assert not is_sound(faulty, Opcode.SAMPLE_4)


def test_a_schedule_that_holds_only_without_waits_is_noticed(monkeypatch):
    monkeypatch.setattr(Schedule, "lands_at", Schedule.shows_at)
    careless = microcode.__wrapped__()
    monkeypatch.setitem(globals(), "microcode", lambda: careless)
    steps = program(Opcode.SAMPLE_8)
    assert Unit().run(steps, cycle([0])) == meaning(GRAPHS[Opcode.SAMPLE_8].operations)
    assert not is_sound(steps, Opcode.SAMPLE_8)
