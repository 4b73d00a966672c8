"""Seeded vectors, most of them aimed at the places where arithmetic goes wrong.

No value overflows or underflows on its way.

kind          input                                           finds
random        exponents within ±20; uniform residues          wrong twiddles, fused operations
rounding      significands with few ones or few zeros         wrong ties, carries and sticky bits
cancellation  nearly equal magnitudes                         faulty normalisation
signed_zeros  ±0, sometimes with ±1                           the wrong sign of a zero
wide          exponents within ±400; integers of every width  short exponents and shifters
impulse       one non-zero value in each operand              wrong order or addresses
extremes      the ends of the integer ranges                  incomplete reduction
"""

import itertools
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercel.operations import (
    FALCON,
    INTEGER_LIMIT,
    MAX_LOGN,
    OPERATIONS,
    RESIDUES,
    RINGS,
    Floats,
    Kind,
    Q,
    Signature,
)
from tercel.vectors.draw import SIGNIFICAND_BITS, Draw
from tercel.vectors.primitives import NO_SIZE, PRIMITIVES
from tercel.vectors.vector import Vector, golden


def _rounding(draw: Draw) -> Floats:
    """Significands of a few ones or a few zeros: their sums and products tie and carry."""
    first, second = (1 << draw.integers(0, SIGNIFICAND_BITS) for _ in range(2))
    ones = (1 << SIGNIFICAND_BITS) - 1
    return draw.floats(28, draw.choice(0, 1, first, first | second, first - 1, ones, ones ^ first))


def _cancellation(draw: Draw) -> Floats:
    """One magnitude, give or take a few units in the last place, with either sign."""
    nudged = draw.floats(10).view(np.int64)[0] + draw.choice(0, 0, draw.integers(-3, 4))
    return np.asarray(nudged.view(np.float64) * draw.choice(1.0, -1.0))


def _signed_zeros(draw: Draw) -> Floats:
    ones = (1.0, -1.0) if draw.integers(0, 2)[0] else ()
    return draw.choice(0.0, -0.0, 0.0, -0.0, *ones)


def _ties(draw: Draw) -> Floats:
    """Integers plus one half, and their neighbours on both sides."""
    halves = (draw.integers(1 - INTEGER_LIMIT, INTEGER_LIMIT - 2) >> draw.integers(0, 52)) + 0.5
    return np.asarray((halves.view(np.int64) + draw.integers(-1, 2)).view(np.float64))


_Pattern = Callable[[Draw], NDArray[Any]]


def _impulse(values: _Pattern) -> _Pattern:
    def pattern(draw: Draw) -> NDArray[Any]:
        chosen = np.arange(draw.length) == draw.integers(0, draw.length)[0]
        return np.where(chosen, values(draw), 0)

    return pattern


def _residues(q: int) -> dict[str, _Pattern]:
    return {
        "random": lambda draw: draw.integers(0, q),
        "impulse": _impulse(lambda draw: draw.integers(1, q)),
        "extremes": lambda draw: draw.choice(0, 1, q // 2, q // 2 + 1, q - 1),
    }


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
    **{kind: _residues(ring.q) for ring, kind in RESIDUES.items()},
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
_ORDER = tuple(dict.fromkeys([*_FIXED_ORDER.split(), *OPERATIONS, *PRIMITIVES]))
# The default. The signer's operations and the primitives come only when they are asked for.
OPS = tuple(name for name, signature in OPERATIONS.items() if not signature.is_program)
ALL_OPS = (*OPERATIONS, *PRIMITIVES)
LOGNS = tuple(range(1, MAX_LOGN + 1))


def kinds_of(op: str) -> tuple[str, ...]:
    if op in PRIMITIVES:
        return tuple(PRIMITIVES[op].kinds)
    return tuple(_PATTERNS[OPERATIONS[op].inputs[0].kind])


_POLYNOMIAL_KINDS = (kind for patterns in _PATTERNS.values() for kind in patterns)
KINDS = tuple(dict.fromkeys(itertools.chain(_POLYNOMIAL_KINDS, *map(kinds_of, PRIMITIVES))))


class Case(NamedTuple):
    """What a vector is to be. A primitive has several cases of one kind, each with a name."""

    op: str
    logn: int
    kind: str
    name: str
    ring: str


@dataclass(frozen=True)
class SeededVectors:
    """One vector for each ring, operation, size, kind and case, or `count` spread over them all."""

    seed: int = 0
    ops: Collection[str] = OPS
    logns: Collection[int] = LOGNS
    kinds: Collection[str] = KINDS
    count: int | None = None
    rings: Collection[str] = (FALCON.name,)

    def __len__(self) -> int:
        return self.count or len(self.cases())

    def __iter__(self) -> Iterator[Vector]:
        cases = self.cases()
        for index in range(len(self)):
            lap, position = divmod(index, len(cases))
            op, logn, kind, name, ring = cases[position]
            label = f"{self.seed}/{op}/{logn}/{kind}/{lap}"
            if primitive := PRIMITIVES.get(op):
                inputs = primitive.kinds[kind](logn)[name](Draw(f"{label}/{name}", 1 << logn))
            else:
                signature = OPERATIONS[op].in_ring(ring)
                inputs = _inputs(signature, logn, kind, label)
                if signature.is_program:
                    inputs = _dividable(op, kind, inputs)
            outputs = golden(op, logn, inputs, ring)
            yield Vector(op, logn, kind, inputs, outputs, index + 1, name, ring)

    def cases(self) -> list[Case]:
        """All that the options allow, in the order in which they come."""
        cases = [case for op in _ORDER if op in self.ops for case in self._cases_of(op)]
        if not cases:
            raise ValueError("; ".join(self._why_none()))
        if self.count is None:
            return cases
        # Shuffled, so that a small count still samples every operation and size.
        order = Draw(f"{self.seed}/order", len(cases)).integers(0, 1 << 62)
        return [cases[index] for index in order.argsort(kind="stable")]

    def why_absent(self, op: str) -> str:
        """Why none of the vectors is of this operation, which is among `ops`."""
        if not set(kinds_of(op)) & set(self.kinds):
            return f"no vectors of kind {', '.join(self.kinds)}, only of {', '.join(kinds_of(op))}"
        if not (rings := self._rings_of(op)):
            return f"no vectors in the ring {', '.join(self.rings)}, only in falcon"
        if not self._cases_of(op):
            sizes = _logns_of(op, rings[0])
            return f"no vectors of logn {_listed(self.logns)}, only of {_listed(sizes)}"
        return f"a count of {self.count} does not reach it"

    def _why_none(self) -> list[str]:
        """Explained for the operations that come nearest, since `ops` may be very many."""
        having = [op for op in ALL_OPS if set(kinds_of(op)) & set(self.kinds)]
        in_ring = [op for op in self.ops if self._rings_of(op)]
        nearest = [op for op in having if op in in_ring]
        if not nearest and set(OPS) <= set(in_ring):
            return [f"the kind {', '.join(self.kinds)} comes only with --op {' '.join(having)}"]
        return [f"{op}: {self.why_absent(op)}" for op in nearest or in_ring or self.ops]

    def _rings_of(self, op: str) -> list[str]:
        takes_ring = op in OPERATIONS and OPERATIONS[op].takes_ring
        return [ring for ring in (RINGS if takes_ring else [FALCON.name]) if ring in self.rings]

    def _cases_of(self, op: str) -> list[Case]:
        primitive = PRIMITIVES.get(op)
        return [
            Case(op, logn, kind, name, ring)
            for ring in self._rings_of(op)
            for logn in _logns_of(op, ring)
            if logn in self.logns or logn == NO_SIZE
            for kind in KINDS
            if kind in self.kinds and kind in kinds_of(op)
            for name in (primitive.kinds[kind](logn) if primitive else [""])
        ]


def _logns_of(op: str, ring: str) -> Collection[int]:
    return PRIMITIVES[op].logns if op in PRIMITIVES else RINGS[ring].logns


def _listed(logns: Collection[int]) -> str:
    return ", ".join(map(str, logns))


def _inputs(signature: Signature, logn: int, kind: str, label: str) -> tuple[NDArray[Any], ...]:
    operands = signature.inputs
    pattern = _PATTERNS[operands[0].kind][kind]
    lengths = [operand.length(logn) for operand in operands]
    if kind == "cancellation":
        # Drawn together, so that the operands share their magnitude and cancel each other.
        return tuple(np.split(pattern(Draw(label, sum(lengths))), np.cumsum(lengths)[:-1]))
    return tuple(pattern(Draw(f"{label}/{k}", length)) for k, length in enumerate(lengths))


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
