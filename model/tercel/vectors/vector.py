"""One test vector, and one answer to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tercel import model
from tercel.files.source import quote
from tercel.operations import FALCON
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
    ring: str = FALCON.name

    def __str__(self) -> str:
        size = [] if self.logn == NO_SIZE else [f"n = {1 << self.logn}"]
        labels = [
            label if label.isprintable() and len(label) <= 60 else quote(label)
            for label in (self.kind, self.case)
            if label
        ]
        ring = [] if self.ring == FALCON.name else [self.ring]
        return f"line {self.line} ({', '.join([self.op, *ring, *size, *labels])})"


def golden(op: str, logn: int, inputs: Arrays, ring: str = FALCON.name) -> Arrays:
    """The right results of an operation or a primitive."""
    if op in PRIMITIVES:
        return PRIMITIVES[op].compute(logn, *inputs)
    return compute(op, inputs, ring=ring)


def compute(op: str, inputs: Arrays, engine: object = model, ring: str = FALCON.name) -> Arrays:
    """An operation's results, from the golden model or from a Simulator."""
    options = {} if ring == FALCON.name else {"ring": ring}
    results = getattr(engine, op)(*inputs, **options)
    return results if isinstance(results, tuple) else (results,)
