"""Polynomials of small integers. Below 2^53 the floating-point units are exact on them."""

from collections.abc import Sequence

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from tercel.operations import INVALID_WORD, Q
from tercel.signer.instructions import LEVEL, LOGN, X, Y
from tercel.signer.layout import CONSTANT, SCRATCH
from tercel.signer.parameters import NORM_BOUND

# What `compare_sum` found.
IS_LESS = ~below(X, 0x8000)
IS_EQUAL = equal(X, 0)
IS_INVALID = equal(X, INVALID_WORD >> 48)


def scale(p: Assembler, dst: Operand, a: Operand, factor: float | Sequence[float]) -> None:
    p.fill(CONSTANT, factor)
    p.mulconst(dst, a, CONSTANT)


def round_in_place(p: Assembler, a: Operand) -> None:
    p.toint(a)
    p.tofloat(a)


def to_ntt(p: Assembler, dst: int, integers: int) -> None:
    """From integers of at most q/2 in size. Others become the invalid word."""
    p.fill(SCRATCH, Q // 2, logn=LOGN)
    p.tofloat(dst, integers)
    p.add(dst, dst, SCRATCH)
    p.toint(dst)
    p.toint(SCRATCH)
    p.subq(dst, dst, SCRATCH)
    p.ntt(dst)


def centre(p: Assembler, a: int) -> None:
    """From residues to binary64 numbers between -q/2 and q/2."""
    p.tofloat(a)
    scale(p, SCRATCH, a, 1 / Q)
    round_in_place(p, SCRATCH)
    scale(p, SCRATCH, SCRATCH, Q)
    p.sub(a, a, SCRATCH)


@routine
def fold_and_compare(p: Assembler) -> None:
    p.set(LEVEL, LOGN)
    with p.when(~equal(LEVEL, 1)), p.loop(until=equal(LEVEL, 1)):
        p.set(LEVEL, LEVEL - 1)
        p.shift_left(Y, 1, LEVEL - 1)
        p.add(SCRATCH, SCRATCH, SCRATCH + Y, logn=LEVEL)
    p.sub(SCRATCH, SCRATCH, CONSTANT, logn=1)
    p.peek(X, SCRATCH)


def compare_sum(p: Assembler, number: float | Sequence[float]) -> None:
    """Compare the sum of SCRATCH's real halves with a number."""
    p.fill(CONSTANT, number)
    fold_and_compare(p)


def compare_norm(p: Assembler, number: float) -> None:
    """The same for the sum of the squares of all its coefficients."""
    p.mulselfadj(SCRATCH)
    compare_sum(p, number)


def compare_length(p: Assembler, s1: int, s2: int) -> None:
    """IS_LESS if (s1, s2) is short enough for a signature. This uses up s1."""
    p.mulselfadj(s1)
    p.mulselfadj(SCRATCH, s2)
    p.add(SCRATCH, SCRATCH, s1)
    compare_sum(p, [bound + 1 for bound in NORM_BOUND])
