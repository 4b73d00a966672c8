"""One test vector, and one answer to it."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from tercel import model

# float64 for binary64 values; int64 for residues and integers.
Arrays = tuple[NDArray[Any], ...]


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
        kind = f", {self.kind}" if self.kind else ""
        return f"line {self.line} ({self.op}, n = {1 << self.logn}{kind})"


def compute(op: str, inputs: Arrays, engine: object = model) -> Arrays:
    """An operation's results, from the golden model or from a Simulator."""
    results = getattr(engine, op)(*inputs)
    return results if isinstance(results, tuple) else (results,)
