"""Seeded vectors, most of them aimed at the places where arithmetic goes wrong.

The bits come from SHAKE256 rather than numpy's generators, so that a seed gives the same vectors
on every machine and with every numpy. No value overflows or underflows on its way.
"""

import hashlib
import itertools
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.operations import (
    INTEGER_LIMIT,
    MAX_LOGN,
    OPERATIONS,
    Floats,
    Integers,
    Kind,
    Q,
)
from tercel.vectors.vector import Vector, compute

_SIGNIFICAND_BITS = 52


class _Draw:
    """Random arrays of one length, each determined by the label and by how many came before."""

    def __init__(self, label: str, length: int) -> None:
        self.length = length
        self._labels = (f"{label}/{index}" for index in itertools.count())

    def integers(self, low: int, high: int) -> Integers:
        """From low to high - 1."""
        stream = hashlib.shake_256(next(self._labels).encode()).digest(8 * self.length)
        offsets = np.frombuffer(stream, "<u8") % np.uint64(high - low)
        return np.asarray(offsets, np.int64) + low

    def choice(self, *options: ArrayLike) -> NDArray[Any]:
        return np.asarray(np.choose(self.integers(0, len(options)), list(map(np.asarray, options))))

    def floats(self, spread: int, significands: Integers | None = None) -> Floats:
        """With a random sign, and an exponent within `spread` of zero."""
        if significands is None:
            significands = self.integers(0, 1 << _SIGNIFICAND_BITS)
        exponents = self.integers(-spread, spread + 1) + 1023
        magnitudes = (exponents << _SIGNIFICAND_BITS | significands).view(np.float64)
        return np.asarray(magnitudes * self.choice(1.0, -1.0))


def _rounding(draw: _Draw) -> Floats:
    """Significands of a few ones or a few zeros: their sums and products tie and carry."""
    first, second = (1 << draw.integers(0, _SIGNIFICAND_BITS) for _ in range(2))
    ones = (1 << _SIGNIFICAND_BITS) - 1
    return draw.floats(28, draw.choice(0, 1, first, first | second, first - 1, ones, ones ^ first))


def _cancellation(draw: _Draw) -> Floats:
    """One magnitude, give or take a few units in the last place, with either sign."""
    nudged = draw.floats(10).view(np.int64)[0] + draw.choice(0, 0, draw.integers(-3, 4))
    return np.asarray(nudged.view(np.float64) * draw.choice(1.0, -1.0))


def _signed_zeros(draw: _Draw) -> Floats:
    ones = (1.0, -1.0) if draw.integers(0, 2)[0] else ()
    return draw.choice(0.0, -0.0, 0.0, -0.0, *ones)


def _ties(draw: _Draw) -> Floats:
    """Integers plus one half, and their neighbours on both sides."""
    halves = (draw.integers(1 - INTEGER_LIMIT, INTEGER_LIMIT - 2) >> draw.integers(0, 52)) + 0.5
    return np.asarray((halves.view(np.int64) + draw.integers(-1, 2)).view(np.float64))


_Pattern = Callable[[_Draw], NDArray[Any]]


def _impulse(values: _Pattern) -> _Pattern:
    def pattern(draw: _Draw) -> NDArray[Any]:
        chosen = np.arange(draw.length) == draw.integers(0, draw.length)[0]
        return np.where(chosen, values(draw), 0)

    return pattern


_PATTERNS: dict[Kind, dict[str, _Pattern]] = {
    Kind.FLOAT: {
        "random": lambda draw: draw.floats(20),
        "rounding": _rounding,
        "cancellation": _cancellation,
        "signed_zeros": _signed_zeros,
        "wide": lambda draw: draw.floats(400),
        "impulse": _impulse(lambda draw: draw.floats(20)),
    },
    Kind.ROUNDABLE: {
        "random": lambda draw: draw.floats(20),
        "rounding": _ties,
        "signed_zeros": _signed_zeros,
        "wide": lambda draw: draw.floats(400) / 2.0**351,
        "extremes": lambda draw: draw.choice(-(2.0**51), 2.0**51 - 0.75, 0.5, -0.5, 1.5),
    },
    Kind.RESIDUE: {
        "random": lambda draw: draw.integers(0, Q),
        "impulse": _impulse(lambda draw: draw.integers(1, Q)),
        "extremes": lambda draw: draw.choice(0, 1, Q // 2, Q // 2 + 1, Q - 1),
    },
    Kind.INTEGER: {
        "random": lambda draw: draw.integers(-Q, Q),
        "wide": lambda draw: draw.integers(-INTEGER_LIMIT, INTEGER_LIMIT) >> draw.integers(0, 52),
        "extremes": lambda draw: draw.choice(0, 1, -1, -INTEGER_LIMIT, INTEGER_LIMIT - 1),
    },
}

# The order is part of what a seed means, so it must not follow the table's. New operations go last.
_FIXED_ORDER = (
    "fft ifft ntt intt copy neg adj mulselfadj add sub mul muladj mulautoadj mulconst split merge "
    "addq subq mulq tofloat toint quotient sqrt div divautoadj invnorm2 ldl"
)
_ORDER = tuple(dict.fromkeys([*_FIXED_ORDER.split(), *OPERATIONS]))
# The default. The signer's operations come only when they are asked for.
OPS = tuple(name for name, signature in OPERATIONS.items() if not signature.is_program)
LOGNS = tuple(range(1, MAX_LOGN + 1))
KINDS = tuple(dict.fromkeys(kind for patterns in _PATTERNS.values() for kind in patterns))


@dataclass(frozen=True)
class SeededVectors:
    """One vector for each operation, size and kind, or `count` vectors spread over them all."""

    seed: int = 0
    ops: Collection[str] = OPS
    logns: Collection[int] = LOGNS
    kinds: Collection[str] = KINDS
    count: int | None = None

    def __len__(self) -> int:
        return self.count or len(self._cases())

    def __iter__(self) -> Iterator[Vector]:
        cases = self._cases()
        if self.count is not None:
            # Shuffled, so that a small count still samples every operation and size.
            order = _Draw(f"{self.seed}/order", len(cases)).integers(0, 1 << 62)
            cases = [cases[index] for index in order.argsort(kind="stable")]
        for index in range(len(self)):
            lap, position = divmod(index, len(cases))
            op, logn, kind = cases[position]
            inputs = _inputs(op, logn, kind, f"{self.seed}/{op}/{logn}/{kind}/{lap}")
            if OPERATIONS[op].is_program:
                inputs = _dividable(op, kind, inputs)
            yield Vector(op, logn, kind, inputs, compute(op, inputs), index + 1)

    def _cases(self) -> list[tuple[str, int, str]]:
        cases = [
            (op, logn, kind)
            for op, logn, kind in itertools.product(_ORDER, LOGNS, KINDS)
            if op in self.ops and logn in self.logns and kind in self.kinds
            if kind in _PATTERNS[OPERATIONS[op].inputs[0].kind]
        ]
        if not cases:
            raise ValueError(f"{', '.join(self.ops)}: no vectors of kind {', '.join(self.kinds)}")
        return cases


def _inputs(op: str, logn: int, kind: str, label: str) -> tuple[NDArray[Any], ...]:
    operands = OPERATIONS[op].inputs
    pattern = _PATTERNS[operands[0].kind][kind]
    lengths = [operand.length(logn) for operand in operands]
    if kind == "cancellation":
        # Drawn together, so that the operands share their magnitude and cancel each other.
        return tuple(np.split(pattern(_Draw(label, sum(lengths))), np.cumsum(lengths)[:-1]))
    return tuple(pattern(_Draw(f"{label}/{k}", length)) for k, length in enumerate(lengths))


def _dividable(op: str, kind: str, inputs: tuple[Floats, ...]) -> tuple[Floats, ...]:
    """The nearest inputs on which a dividing operation gives ordinary numbers."""
    if op == "sqrt":
        return (np.where(inputs[0] < 0, -inputs[0], inputs[0]),)
    arrays = list(inputs)
    if kind == "wide" and op not in ("quotient", "divautoadj"):
        # These multiply up to five of their inputs or their inverses.
        arrays = [np.ldexp(x, exponents // 3) for x, exponents in map(np.frexp, arrays)]
    divisor = arrays[0 if op == "ldl" else 1]
    real_only = divisor if op == "quotient" else divisor[: len(divisor) // 2]
    np.copysign(1.0, real_only, out=real_only, where=real_only == 0)
    return tuple(arrays)
