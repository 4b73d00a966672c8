"""One test vector, and one answer to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from tercel import model
from tercel.files.source import quote

# float64 for binary64 values; int64 for residues and integers.
Arrays = tuple[NDArray[Any], ...]
# A design's outputs for one vector, each word as hex digits. There may be x or z among them.
Answer = Sequence[Sequence[str]]


@dataclass(frozen=True, eq=False)
class Vector:
    """An operation on polynomials of n = 2**logn coefficients, and what it must give."""

    op: str
    logn: int
    kind: str
    inputs: Arrays
    outputs: Arrays
    line: int

    def __str__(self) -> str:
        plain = self.kind.isprintable() and len(self.kind) <= 60
        kind = f", {self.kind if plain else quote(self.kind)}" if self.kind else ""
        return f"line {self.line} ({self.op}, n = {1 << self.logn}{kind})"


def compute(op: str, inputs: Arrays, engine: object = model) -> Arrays:
    """An operation's results, from the golden model or from a Simulator."""
    results = getattr(engine, op)(*inputs)
    return results if isinstance(results, tuple) else (results,)
