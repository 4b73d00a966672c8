"""From f, g and F to G, and from all four to the basis and the tree."""

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from sw.firmware.routines import checks, division, integers
from tercel.operations import INTEGER_LIMIT, Q
from tercel.registers import ErrorCause
from tercel.signer.instructions import COUNT, DST, KEY, LEVEL, LOGN, NODE, REPEATS, WORDS, A, B, X
from tercel.signer.layout import (
    B00,
    B01,
    B10,
    B11,
    CONSTANT,
    LARGE_F,
    LARGE_G,
    LEAVES,
    OTHER_CONSTANT,
    SCRATCH,
    SLOT,
    SMALL_F,
    SMALL_G,
    TREE,
    TURNED,
    WORK,
)
from tercel.signer.parameters import INVERSE_SIGMA, LARGEST_KEY_COEFFICIENT

_LONGEST_BATCH = 64
# The diagonals of all the nodes of one level, side by side.
D00 = WORK[0]
D11 = WORK[0] + WORDS


@routine
def require_small(p: Assembler) -> None:
    """Of the integers at A. Scaled like this, one that is too large cannot be rounded."""
    p.tofloat(SCRATCH, A)
    integers.scale(p, SCRATCH, SCRATCH, INTEGER_LIMIT / (LARGEST_KEY_COEFFICIENT + 0.5))
    integers.round_in_place(p, SCRATCH)
    integers.compare_norm(p, 0)
    p.require(~integers.IS_INVALID, ErrorCause.BAD_KEY)


def _invert_mod_q(p: Assembler, inverse: int, a: int) -> None:
    """a^(q - 2), where q - 2 is 10 and twelve ones in binary."""
    p.mulq(inverse, a, a)
    p.set(COUNT, 12)
    with p.loop(until=equal(COUNT, 0)):
        p.mulq(inverse, inverse, inverse)
        p.mulq(inverse, inverse, a)
        p.set(COUNT, COUNT - 1)
    # A zero has no inverse, and the product is then not the polynomial 1.
    p.mulq(SCRATCH, inverse, a)
    p.intt(SCRATCH)
    p.tofloat(SCRATCH)
    integers.compare_norm(p, 1)
    p.require(integers.IS_EQUAL, ErrorCause.BAD_KEY)


@routine
def complete(p: Assembler) -> None:
    """G = g F / f mod q."""
    product, factor = WORK[4:]
    checks.take_size(p)
    # A refused key must not leave the G of an earlier one behind.
    p.fill(LARGE_G, Q, logn=LOGN)
    integers.to_ntt(p, factor, SMALL_F)
    _invert_mod_q(p, product, factor)
    for polynomial in (SMALL_G, LARGE_F):
        integers.to_ntt(p, factor, polynomial)
        p.mulq(product, product, factor)
    p.intt(product)
    integers.centre(p, product)
    p.toint(LARGE_G, product)
    p.set(A, LARGE_G)
    require_small(p)


def _make_basis(p: Assembler) -> None:
    """[[g, -f], [G, -F]], transformed."""
    for entry, polynomial in ((B00, SMALL_G), (B01, SMALL_F), (B10, LARGE_G), (B11, LARGE_F)):
        p.set(A, polynomial)
        require_small(p)
        p.tofloat(entry, polynomial)
        p.fft(entry)
    p.neg(B01)
    p.neg(B11)


def _require_determinant_q(p: Assembler) -> None:
    """f G - g F = q. The reference does not check this, and without it may never return."""
    p.mul(SCRATCH, B00, B11)
    p.mul(WORK[0], B01, B10)
    p.sub(SCRATCH, SCRATCH, WORK[0])
    p.ifft(SCRATCH)
    integers.round_in_place(p, SCRATCH)
    p.fill(CONSTANT, Q)
    p.fill(OTHER_CONSTANT, 0)
    p.merge(TURNED, CONSTANT, OTHER_CONSTANT, logn=1)
    p.sub(SCRATCH, SCRATCH, TURNED, logn=1)
    integers.compare_norm(p, 0)
    p.require(integers.IS_EQUAL, ErrorCause.BAD_KEY)


def _make_gram_matrix(p: Assembler, g01: Operand) -> None:
    upper, lower = (B00, B01), (B10, B11)
    for entry, row, column in ((D00, upper, upper), (g01, upper, lower), (D11, lower, lower)):
        p.muladj(entry, row[0], column[0])
        p.muladj(SCRATCH, row[1], column[1])
        p.add(entry, entry, SCRATCH)


def _size_batches(p: Assembler, polynomials: Operand) -> None:
    """Sets REPEATS, and COUNT to the polynomials in a batch."""
    p.set(COUNT, polynomials)
    with p.when(below(_LONGEST_BATCH, COUNT)):
        p.set(COUNT, _LONGEST_BATCH)
    p.set(REPEATS, COUNT - 1)


def _split_into_children(p: Assembler, g01: Operand) -> None:
    """The even part of each d is both g00 and g11 of a child, and the odd part its g01."""
    even = WORK[2]
    p.shift_right(X, WORDS, LEVEL - 2)
    _size_batches(p, X)
    p.shift_left(COUNT, COUNT, LEVEL - 2)
    p.set(X, 0)
    with p.loop(until=equal(X, WORDS)):
        p.plus(A, X, X)
        p.plus(B, g01, X)
        p.split(even + X, B, D00 + A, logn=LEVEL, batched=True)
        p.plus(X, X, COUNT)
    p.copy(D00, even)
    p.copy(D11, even)


def _make_leaves(p: Assembler) -> None:
    _size_batches(p, WORDS)
    p.set(X, 0)
    with p.loop(until=equal(X, WORDS)):
        p.plus(B, D11, X)
        p.merge(LEAVES + X, D00 + X, B, logn=1, batched=True)
        p.plus(X, X, COUNT)
    p.root(LEAVES)
    integers.scale(p, LEAVES, LEAVES, INVERSE_SIGMA)


def _decompose(p: Assembler, g01: Operand) -> None:
    p.set(A, D00)
    p.set(B, g01)
    p.set(DST, D11)
    division.ldl(p)


@routine
def expand(p: Assembler) -> None:
    """The tree grows a level at a time. LDL goes point by point, so one serves a whole level."""
    checks.take_size(p)
    p.set(KEY, 0)
    _make_basis(p)
    _require_determinant_q(p)

    nodes = TREE + NODE
    p.set(LEVEL, LOGN)
    p.shift_left(NODE, LOGN, SLOT.bit_length() - 1)
    _make_gram_matrix(p, nodes)
    _decompose(p, nodes)
    with p.when(~equal(LEVEL, 1)), p.loop(until=equal(LEVEL, 1)):
        p.set(NODE, NODE - SLOT)
        _split_into_children(p, nodes)
        _decompose(p, nodes)
        p.set(LEVEL, LEVEL - 1)
    _make_leaves(p)
    p.set(KEY, LOGN)
