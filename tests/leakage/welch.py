"""The fixed-against-random test: Welch's t in each cycle, on two independent sets of traces.

Among thousands of cycles, one crosses the threshold by chance now and then. So a leak is a cycle in
which both sets cross it, in the same direction. The second set is made only if the first crosses.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from docs.figures.leakage import THRESHOLD
from tercel.operations import Floats

Trace: TypeAlias = NDArray[Any]
# Makes one trace, of the fixed class if asked with True.
Source: TypeAlias = Callable[[bool], Trace]
# From the traces of each class, one to a row, to t in each cycle.
Statistic: TypeAlias = Callable[[Trace, Trace], Floats]

# With fewer than 20 traces, t is so far from normal that even two sets would agree by chance.
STEPS = (20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000)
# An early leak is still drawn from this many traces, so that its shape shows.
_LEAST_DRAWN = 200


def first_order(fixed: Trace, random: Trace) -> Floats:
    """Where neither class varies, t is 0 if they are equal, and else infinite."""
    gap = fixed.mean(axis=0) - random.mean(axis=0)
    variance = sum(each.var(axis=0, ddof=1) / len(each) for each in (fixed, random))
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(gap == 0, 0, gap / np.sqrt(variance))


def second_order(fixed: Trace, random: Trace) -> Floats:
    """Of the centred product of each cycle in a trace's first half and its like in the second."""

    def products(traces: Trace) -> Trace:
        first, second = np.hsplit(traces - traces.mean(axis=0), 2)
        return np.asarray(first * second)

    return first_order(products(fixed), products(random))


class TraceSet:
    """Traces that are made when first needed, half of each class, in random order."""

    def __init__(self, source: Source, rng: np.random.Generator) -> None:
        self._source, self._rng = source, rng
        self._classes: dict[bool, list[Trace]] = {True: [], False: []}

    def first(self, count: int) -> tuple[Trace, Trace]:
        """The fixed ones and the random ones."""
        each = count // 2
        for is_fixed in self._rng.permutation([True, False] * (each - len(self._classes[True]))):
            self._classes[bool(is_fixed)].append(self._source(bool(is_fixed)))
        return np.stack(self._classes[True][:each]), np.stack(self._classes[False][:each])


@dataclass(frozen=True)
class Finding:
    # The first step, in traces of each set, at which there is a leak.
    leaks_at: int | None
    # The first set's t, from so many traces.
    t: Floats
    traces: int


class Experiment:
    def __init__(self, source: Source, rng: np.random.Generator) -> None:
        self._sets = TraceSet(source, rng), TraceSet(source, rng)

    def assess(self, statistic: Statistic = first_order, steps: Sequence[int] = STEPS) -> Finding:
        one, other = self._sets
        for count in steps:
            t = statistic(*one.first(count))
            if (crossed := _crossings(t)).any():
                repeated = _crossings(statistic(*other.first(count)))
                if (crossed * repeated > 0).any():
                    drawn = max(count, _LEAST_DRAWN)
                    return Finding(count, statistic(*one.first(drawn)), drawn)
        return Finding(None, t, count)


def _crossings(t: Floats) -> Floats:
    return np.asarray(np.sign(t) * (abs(t) > THRESHOLD))
