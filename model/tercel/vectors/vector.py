"""One test vector, and one answer to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tercel import model
from tercel.files.source import quote
from tercel.vectors.primitives import NO_SIZE, PRIMITIVES
from tercel.vectors.primitives.primitive import Arrays as Arrays

# A design's outputs for one vector, each word as hex digits. There may be x or z among them.
Answer = Sequence[Sequence[str]]


@dataclass(frozen=True, eq=False)
class Vector:
    """An operation or a primitive at the size n = 2**logn, and what it must give."""

    op: str
    logn: int
    kind: str
    inputs: Arrays
    outputs: Arrays
    line: int
    case: str = ""

    def __str__(self) -> str:
        size = [] if self.logn == NO_SIZE else [f"n = {1 << self.logn}"]
        labels = [
            label if label.isprintable() and len(label) <= 60 else quote(label)
            for label in (self.kind, self.case)
            if label
        ]
        return f"line {self.line} ({', '.join([self.op, *size, *labels])})"


def golden(op: str, logn: int, inputs: Arrays) -> Arrays:
    """The right results of an operation or a primitive."""
    return PRIMITIVES[op].compute(logn, *inputs) if op in PRIMITIVES else compute(op, inputs)


def compute(op: str, inputs: Arrays, engine: object = model) -> Arrays:
    """An operation's results, from the golden model or from a Simulator."""
    results = getattr(engine, op)(*inputs)
    return results if isinstance(results, tuple) else (results,)
