"""Gives each operation of a graph its step, so that the chain between two samples is short.

A step takes a cycle, but one that takes a sample *waits* for it. Nothing else stops meanwhile, so
what is under way lands early, in a register.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from sw.firmware.descent.graph import Graph, Kind, Operation, Source, Value

# From an operation's step to the one in which its result shows. For samples it is the least.
_LATENCY = {Kind.ADD: 4, Kind.MULTIPLY: 4, Kind.LOAD: 5}
_SAMPLE_LATENCIES = (5, 9)
# From a deviation to the first sample that has it.
_DEVIATION_LATENCY = 5

# What each kind takes, and in which of its steps. `out` feeds the memory and the sampler.
_NEEDS = {
    Kind.ADD: (("adder", 0),),
    Kind.MULTIPLY: (("multiplier", 0),),
    Kind.LOAD: (("memory", 0),),
    Kind.STORE: (("memory", 0), ("out", 0)),
    Kind.SEED: (("out", 0),),
    Kind.DEVIATE: (("out", 0), ("multiplier", 0)),
    Kind.SAMPLE: (("out", 0), ("out", 1)),
}


def latency(value: Value) -> int:
    if value.source is Source.SAMPLE:
        return _SAMPLE_LATENCIES[value.maker.results.index(value)]
    return _LATENCY[value.maker.kind]


def _gap_after(operation: Operation) -> int:
    """Until the sampler's next operation."""
    gaps = {Kind.SAMPLE: _SAMPLE_LATENCIES[-1], Kind.DEVIATE: _DEVIATION_LATENCY}
    return gaps.get(operation.kind, 1)


def reads(operation: Operation) -> Iterator[tuple[Value, int]]:
    """Its values, each with the one of its steps in which it is read."""
    for index, operand in enumerate(operation.operands):
        if isinstance(operand, Value):
            yield operand, index if operation.kind is Kind.SAMPLE else 0


class Schedule:
    def __init__(self, graph: Graph) -> None:
        self.step_of: dict[Operation, int] = {}
        self.waits: set[int] = set()
        self._taken: set[tuple[str, int]] = set()
        self.readers: dict[Value, list[tuple[Operation, int]]] = defaultdict(list)
        for operation in graph.operations:
            for value, offset in reads(operation):
                self.readers[value].append((operation, offset))

        self._fill_steps(self._by_urgency(graph))
        for operation in reversed(graph.operations):
            if operation.kind is Kind.LOAD:
                self._postpone(operation)

    @property
    def length(self) -> int:
        return max(self.step_of.values()) + 1

    def shows_at(self, value: Value) -> int:
        return self.step_of[value.maker] + latency(value)

    def lands_at(self, value: Value) -> int:
        """The earliest step at whose end it may be in its register."""
        step, shows = self.step_of[value.maker], self.shows_at(value)
        if value.source is Source.SAMPLE:
            return shows
        return min((wait - 1 for wait in self.waits if step < wait <= shows), default=shows)

    def is_direct(self, value: Value, step: int) -> bool:
        """Whether the step can take it as it shows, and needs no register."""
        return step == self.shows_at(value) == self.lands_at(value) and not value.halved

    def _can_read(self, value: Value, step: int) -> bool:
        is_made = value.maker in self.step_of
        return is_made and (step > self.shows_at(value) or self.is_direct(value, step))

    def _by_urgency(self, graph: Graph) -> list[Operation]:
        """Those first that have the longest chain after them."""
        follower = {each.after: each for each in graph.operations}

        @cache
        def chain(operation: Operation) -> int:
            through_values = [
                latency(value) + value.halved - offset + chain(reader)
                for value in operation.results
                for reader, offset in self.readers[value]
            ]
            if operation in follower:
                through_values.append(_gap_after(operation) + chain(follower[operation]))
            return max(through_values, default=0)

        for operation in reversed(graph.operations):
            chain(operation)
        return sorted(graph.operations, key=chain, reverse=True)

    def _fill_steps(self, waiting: list[Operation]) -> None:
        step = 0
        while waiting:
            for operation in waiting:
                if self._is_ready(operation, step) and self._is_free(operation, step):
                    self._place(operation, step)
            waiting = [each for each in waiting if each not in self.step_of]
            step += 1

    def _is_ready(self, operation: Operation, step: int) -> bool:
        earlier = operation.after
        if earlier and step < self.step_of.get(earlier, step) + _gap_after(earlier):
            return False
        return all(self._can_read(value, step + offset) for value, offset in reads(operation))

    def _is_free(self, operation: Operation, step: int) -> bool:
        return not any((part, step + i) in self._taken for part, i in _NEEDS[operation.kind])

    def _place(self, operation: Operation, step: int) -> None:
        self.step_of[operation] = step
        self._taken |= {(part, step + offset) for part, offset in _NEEDS[operation.kind]}
        if operation.kind is Kind.SAMPLE:
            self.waits |= {step + each for each in _SAMPLE_LATENCIES}

    def _postpone(self, load: Operation) -> None:
        """As late as its readers allow, so that it holds no register for long."""
        (value,), earliest = load.results, self.step_of[load]
        needed = [self.step_of[reader] + offset for reader, offset in self.readers[value]]
        self._taken.remove(("memory", earliest))
        for step in range(min(needed) - latency(value), earliest - 1, -1):
            self.step_of[load] = step
            if self._is_free(load, step) and all(self._can_read(value, x) for x in needed):
                return self._place(load, step)
