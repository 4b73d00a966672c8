"""The arithmetic at the bottom of the tree, as a graph of single binary64 operations.

It is that of the reference's `sign_tree`, rounding for rounding.
routines/sampling.py has the recursion.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from math import sqrt
from typing import TypeAlias

from tercel.model.twiddles import fft_twiddles

SEED_HALVES = 8


class Source(IntEnum):
    """What makes a value. Each has registers of its own, so that none needs a multiplexer."""

    SUM = 0
    DIFFERENCE = 1
    PRODUCT = 2
    LOADED = 3
    SAMPLE = 4


class Kind(IntEnum):
    ADD = 0  # gives the sum and the difference
    MULTIPLY = 1
    LOAD = 2
    STORE = 3
    SEED = 4
    DEVIATE = 5  # the next two samples' 1/sigma
    SAMPLE = 6  # a pair


class Area(IntEnum):
    T0 = 0  # where z0 goes too
    T1 = 1
    Z1 = 2
    TREE = 3


@dataclass(frozen=True)
class Place:
    """A half in memory. A node is `depth` levels below the order's, by the turns in `path`."""

    area: Area
    half: int
    slot: int = 0
    depth: int = 0
    path: int = 0


@dataclass(eq=False)
class Value:
    maker: "Operation"
    source: Source
    # As the reference's half(), on its way into a register.
    halved: bool = False


Operand: TypeAlias = Value | float
Complex: TypeAlias = tuple[Operand, Operand]


@dataclass(eq=False)
class Operation:
    kind: Kind
    operands: tuple[Operand, ...] = ()
    place: Place | None = None
    # It comes after this one, though it takes no value from it.
    after: "Operation | None" = None
    results: list[Value] = field(default_factory=list)


class Graph:
    def __init__(self) -> None:
        self.operations: list[Operation] = []
        self._last_for_sampler: Operation | None = None

    def _append(self, operation: Operation, *sources: Source) -> list[Value]:
        operation.results = [Value(operation, source) for source in sources]
        self.operations.append(operation)
        return operation.results

    def _for_sampler(
        self, kind: Kind, operands: tuple[Operand, ...], *gives: Source
    ) -> list[Value]:
        self._last_for_sampler = Operation(kind, operands, after=self._last_for_sampler)
        return self._append(self._last_for_sampler, *gives)

    # ---- Numbers

    def sum_and_difference(self, a: Operand, b: Operand) -> list[Value]:
        return self._append(Operation(Kind.ADD, (a, b)), Source.SUM, Source.DIFFERENCE)

    def add(self, a: Operand, b: Operand) -> Value:
        return self.sum_and_difference(a, b)[0]

    def subtract(self, a: Operand, b: Operand) -> Value:
        return self.sum_and_difference(a, b)[1]

    def multiply(self, a: Operand, b: Operand) -> Value:
        return self._append(Operation(Kind.MULTIPLY, (a, b)), Source.PRODUCT)[0]

    def load(self, place: Place) -> Value:
        return self._append(Operation(Kind.LOAD, place=place), Source.LOADED)[0]

    def store(self, place: Place, value: Operand) -> None:
        self._append(Operation(Kind.STORE, (value,), place))

    def seed(self, value: Value) -> None:
        self._for_sampler(Kind.SEED, (value,))

    def sample(self, centres: Complex, inverse_deviation: Value) -> Complex:
        self._for_sampler(Kind.DEVIATE, (inverse_deviation,))
        first, second = self._for_sampler(Kind.SAMPLE, centres, Source.SAMPLE, Source.SAMPLE)
        return first, second

    # ---- Complex numbers

    def product(self, x: Complex, y: Complex) -> tuple[Value, Value]:
        (a, b), (c, d), times = x, y, self.multiply
        return self.subtract(times(a, c), times(b, d)), self.add(times(a, d), times(b, c))

    def butterfly(self, x: Complex, y: Complex) -> tuple[tuple[Value, Value], tuple[Value, Value]]:
        """x + y and x - y."""
        real, imaginary = map(self.sum_and_difference, x, y)
        return (real[0], imaginary[0]), (real[1], imaginary[1])

    def load_word(self, area: Area, word: int, **node: int) -> Complex:
        return self.load(Place(area, 2 * word, **node)), self.load(
            Place(area, 2 * word + 1, **node)
        )


Polynomial: TypeAlias = list[Complex]


def _halved(values: tuple[Value, Value]) -> Complex:
    for value in values:
        value.halved = True
    return values


def _twiddle(words: int, block: int) -> tuple[float, float]:
    real, imaginary = fft_twiddles()[:, words + block].tolist()
    return real, imaginary


def _split(g: Graph, f: Polynomial) -> tuple[Polynomial, Polynomial]:
    even: Polynomial = []
    odd: Polynomial = []
    for block, pair in enumerate(zip(f[::2], f[1::2], strict=True)):
        total, (a, b) = g.butterfly(*pair)
        even.append(_halved(total))
        if len(f) == 2:
            real, imaginary = g.sum_and_difference(b, a)
            odd.append((g.multiply(real, sqrt(1 / 8)), g.multiply(imaginary, sqrt(1 / 8))))
        else:
            c, d = _twiddle(len(f), block)
            odd.append(_halved(g.product((a, b), (c, -d))))
    return even, odd


def _merge(g: Graph, even: Polynomial, odd: Polynomial) -> Polynomial:
    f: Polynomial = []
    for block, (x, y) in enumerate(zip(even, odd, strict=True)):
        if len(even) == 1:
            imaginary, real = g.sum_and_difference(*y)
            turned = g.multiply(real, sqrt(1 / 2)), g.multiply(imaginary, sqrt(1 / 2))
        else:
            turned = g.product(y, _twiddle(2 * len(even), block))
        f += g.butterfly(x, turned)
    return f


def _descend(g: Graph, t: Polynomial, from_d11: int, depth: int, path: int) -> Polynomial:
    """From one of a node's targets to the lattice point near it."""
    if len(t) == 1:
        return [g.sample(t[0], g.load(Place(Area.TREE, from_d11, 0, depth, path)))]
    even, odd = _split(g, t)
    return _merge(g, *_node(g, even, odd, odd, depth + 1, path | from_d11 << depth))


def _node(
    g: Graph, t0: Polynomial, t1: Polynomial, t1_again: Polynomial, depth: int, path: int
) -> tuple[Polynomial, Polynomial]:
    z1, corrected = _descend(g, t1, 1, depth, path), Polynomial()
    for word, (target, old, new) in enumerate(zip(t0, t1_again, z1, strict=True)):
        factor = g.load_word(Area.TREE, word, slot=len(t0).bit_length(), depth=depth, path=path)
        real, imaginary = g.product(
            (g.subtract(old[0], new[0]), g.subtract(old[1], new[1])), factor
        )
        corrected.append((g.add(target[0], real), g.add(target[1], imaginary)))
    return _descend(g, corrected, 0, depth, path), z1


def sampling(logn: int) -> Graph:
    """A node of this size, with all below it. Its t1 is loaded twice, to spare registers."""
    g, words = Graph(), range(1 << logn >> 1)
    t0, t1, t1_again = ([g.load_word(x, word) for word in words] for x in (Area.T0, *[Area.T1] * 2))
    for area, z in zip((Area.T0, Area.Z1), _node(g, t0, t1, t1_again, 0, 0), strict=True):
        for half, value in enumerate(value for word in z for value in word):
            g.store(Place(area, half), value)
    return g


def seeding() -> Graph:
    g = Graph()
    for half in range(SEED_HALVES):
        g.seed(g.load(Place(Area.T0, half)))
    return g
