"""From f, g and F to G, and from all four to the basis and the tree."""

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from sw.firmware.places import Places
from sw.firmware.routines import division, integers
from tercel.operations import INTEGER_LIMIT, Q
from tercel.registers import ErrorCause
from tercel.signer.instructions import COUNT, DST, KEY, LEVEL, LOGN, NODE, REPEATS, WORDS, A, B, X
from tercel.signer.parameters import INVERSE_SIGMA, LARGEST_KEY_COEFFICIENT

_LONGEST_BATCH = 64


@routine
def require_small(p: Assembler, at: Places) -> None:
    """Of the integers at A. Scaled like this, one that is too large cannot be rounded."""
    p.tofloat(at.scratch, A)
    integers.scale(p, at, at.scratch, at.scratch, INTEGER_LIMIT / (LARGEST_KEY_COEFFICIENT + 0.5))
    integers.round_in_place(p, at.scratch)
    integers.compare_norm(p, at, 0)
    p.require(~integers.IS_INVALID, ErrorCause.BAD_KEY)


def _invert_mod_q(p: Assembler, at: Places, inverse: int, a: int) -> None:
    """a^(q - 2), where q - 2 is 10 and twelve ones in binary."""
    p.mulq(inverse, a, a)
    p.set(COUNT, 12)
    with p.loop(until=equal(COUNT, 0)):
        p.mulq(inverse, inverse, inverse)
        p.mulq(inverse, inverse, a)
        p.set(COUNT, COUNT - 1)
    # A zero has no inverse, and the product is then not the polynomial 1.
    p.mulq(at.scratch, inverse, a)
    p.intt(at.scratch)
    p.tofloat(at.scratch)
    integers.compare_norm(p, at, 1)
    p.require(integers.IS_EQUAL, ErrorCause.BAD_KEY)


@routine
def divide_g_by_f(p: Assembler, at: Places) -> None:
    """The fifth work slot = the NTT of the public key, h = g / f mod q."""
    f, g, _, _, h, factor = at.work
    integers.to_ntt(p, at, factor, f)
    _invert_mod_q(p, at, h, factor)
    integers.to_ntt(p, at, factor, g)
    p.mulq(h, h, factor)


@routine
def recover_large_g(p: Assembler, at: Places) -> None:
    """G = h F mod q, after `divide_g_by_f`."""
    _, _, large_f, large_g, h, product = at.work
    integers.to_ntt(p, at, product, large_f)
    p.mulq(product, h, product)
    p.intt(product)
    integers.centre(p, at, product)
    p.toint(large_g, product)
    p.set(A, large_g)
    require_small(p, at)


def _basis(at: Places) -> tuple[Operand, Operand, Operand, Operand]:
    return DST, at.b01, DST + 2 * at.slot, at.b11


def _diagonals(at: Places) -> tuple[int, Operand]:
    """d00 and d11 of all the nodes of one level, side by side."""
    return at.work[0], at.work[0] + WORDS


def _make_basis(p: Assembler, at: Places) -> None:
    """[[g, -f], [G, -F]], transformed."""
    f, g, large_f, large_g = at.work[:4]
    for entry, polynomial in zip(_basis(at), (g, f, large_g, large_f), strict=True):
        p.tofloat(entry, polynomial)
        p.fft(entry)
    p.neg(at.b01)
    p.neg(at.b11)


def _require_determinant_q(p: Assembler, at: Places) -> None:
    """f G - g F = q. The reference does not check this, and without it may never return."""
    (b00, b01, b10, b11), numbers = _basis(at), at.numbers
    p.mul(at.scratch, b00, b11)
    p.mul(at.work[0], b01, b10)
    p.sub(at.scratch, at.scratch, at.work[0])
    p.ifft(at.scratch)
    integers.round_in_place(p, at.scratch)
    p.fill(numbers.constant, Q)
    p.fill(numbers.other_constant, 0)
    p.merge(numbers.turned, numbers.constant, numbers.other_constant, logn=1)
    p.sub(at.scratch, at.scratch, numbers.turned, logn=1)
    integers.compare_norm(p, at, 0)
    p.require(integers.IS_EQUAL, ErrorCause.BAD_KEY)


def _make_gram_matrix(p: Assembler, at: Places, g01: Operand) -> None:
    (d00, d11), upper, lower = _diagonals(at), _basis(at)[:2], _basis(at)[2:]
    for entry, row, column in ((d00, upper, upper), (g01, upper, lower), (d11, lower, lower)):
        p.muladj(entry, row[0], column[0])
        p.muladj(at.scratch, row[1], column[1])
        p.add(entry, entry, at.scratch)


def _size_batches(p: Assembler, polynomials: Operand) -> None:
    """Sets REPEATS, and COUNT to the polynomials in a batch."""
    p.set(COUNT, polynomials)
    with p.when(below(_LONGEST_BATCH, COUNT)):
        p.set(COUNT, _LONGEST_BATCH)
    p.set(REPEATS, COUNT - 1)


def _split_into_children(p: Assembler, at: Places, g01: Operand) -> None:
    """The even part of each d is both g00 and g11 of a child, and the odd part its g01."""
    (d00, d11), even = _diagonals(at), at.work[2]
    p.shift_right(X, WORDS, LEVEL - 2)
    _size_batches(p, X)
    p.shift_left(COUNT, COUNT, LEVEL - 2)
    p.set(X, 0)
    with p.loop(until=equal(X, WORDS)):
        p.plus(A, X, X)
        p.plus(B, g01, X)
        p.split(even + X, B, d00 + A, logn=LEVEL, batched=True)
        p.plus(X, X, COUNT)
    p.copy(d00, even)
    p.copy(d11, even)


def _make_leaves(p: Assembler, at: Places) -> None:
    (d00, d11), leaves = _diagonals(at), at.tree
    _size_batches(p, WORDS)
    p.set(X, 0)
    with p.loop(until=equal(X, WORDS)):
        p.plus(B, d11, X)
        p.merge(leaves + X, d00 + X, B, logn=1, batched=True)
        p.plus(X, X, COUNT)
    p.root(leaves)
    integers.scale(p, at, leaves, leaves, INVERSE_SIGMA)


def _decompose(p: Assembler, at: Places, g01: Operand) -> None:
    d00, d11 = _diagonals(at)
    p.set(A, d00)
    p.set(B, g01)
    p.set(DST, d11)
    division.ldl(p, at)


@routine
def make_tree(p: Assembler, at: Places) -> None:
    """Sets KEY. The basis's first column goes to the slot at DST, and to the next but one.

    The tree grows a level at a time. LDL goes point by point, so one serves a whole level.
    """
    _make_basis(p, at)
    _require_determinant_q(p, at)

    nodes = at.tree + NODE
    p.set(LEVEL, LOGN)
    p.shift_left(NODE, LOGN, at.slot.bit_length() - 1)
    _make_gram_matrix(p, at, nodes)
    _decompose(p, at, nodes)
    with p.when(~equal(LEVEL, 1)), p.loop(until=equal(LEVEL, 1)):
        p.set(NODE, NODE - at.slot)
        _split_into_children(p, at, nodes)
        _decompose(p, at, nodes)
        p.set(LEVEL, LEVEL - 1)
    _make_leaves(p, at)
    # This waits for the last write, which would clear KEY again.
    p.peek(at.numbers.constant)
    p.set(KEY, LOGN)
