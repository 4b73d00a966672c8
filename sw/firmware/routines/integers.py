"""Polynomials of small integers. Below 2^53 the floating-point units are exact on them."""

from collections.abc import Sequence

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from sw.firmware.places import Places
from tercel.operations import INVALID_WORD, Q
from tercel.signer.instructions import LEVEL, LOGN, X, Y
from tercel.signer.parameters import NORM_BOUND

# What `compare_sum`, or any peek, found.
IS_LESS = ~below(X, 0x8000)
IS_EQUAL = equal(X, 0)
IS_INVALID = equal(X, INVALID_WORD >> 48)


def scale(
    p: Assembler, at: Places, dst: Operand, a: Operand, factor: float | Sequence[float]
) -> None:
    p.fill(at.numbers.constant, factor)
    p.mulconst(dst, a, at.numbers.constant)


def round_in_place(p: Assembler, a: Operand) -> None:
    p.toint(a)
    p.tofloat(a)


@routine
def _fill_scratch_with_offset(p: Assembler, at: Places) -> None:
    """q/2, rounded down. Copying is four times as quick as filling."""
    least_logn = 6
    p.fill(at.scratch, Q // 2, logn=least_logn)
    p.set(LEVEL, least_logn)
    with p.when(below(LEVEL, LOGN)), p.loop(until=equal(LEVEL, LOGN)):
        p.shift_left(Y, 1, LEVEL - 1)
        p.copy(at.scratch + Y, at.scratch, logn=LEVEL)
        p.set(LEVEL, LEVEL + 1)


def to_residues(p: Assembler, at: Places, dst: int, integers: int) -> None:
    """From integers of at most q/2 in size. Others become the invalid word."""
    _fill_scratch_with_offset(p, at)
    p.tofloat(dst, integers)
    p.add(dst, dst, at.scratch)
    p.toint(dst)
    p.toint(at.scratch)
    p.subq(dst, dst, at.scratch)


def to_ntt(p: Assembler, at: Places, dst: int, integers: int) -> None:
    to_residues(p, at, dst, integers)
    p.ntt(dst)


def centre(p: Assembler, at: Places, a: int) -> None:
    """From residues to binary64 numbers between -q/2 and q/2."""
    p.tofloat(a)
    scale(p, at, at.scratch, a, 1 / Q)
    round_in_place(p, at.scratch)
    scale(p, at, at.scratch, at.scratch, Q)
    p.sub(a, a, at.scratch)


@routine
def fold_and_compare(p: Assembler, at: Places) -> None:
    p.set(LEVEL, LOGN)
    with p.when(~equal(LEVEL, 1)), p.loop(until=equal(LEVEL, 1)):
        p.set(LEVEL, LEVEL - 1)
        p.shift_left(Y, 1, LEVEL - 1)
        p.add(at.scratch, at.scratch, at.scratch + Y, logn=LEVEL)
    p.sub(at.scratch, at.scratch, at.numbers.constant, logn=1)
    p.peek(at.scratch)


def compare_sum(p: Assembler, at: Places, number: float | Sequence[float]) -> None:
    """Compare the sum of the scratch slot's real halves with a number."""
    p.fill(at.numbers.constant, number)
    fold_and_compare(p, at)


def compare_norm(p: Assembler, at: Places, number: float) -> None:
    """The same for the sum of the squares of all its coefficients."""
    p.mulselfadj(at.scratch)
    compare_sum(p, at, number)


def compare_length(p: Assembler, at: Places, s1: int, s2: int) -> None:
    """IS_LESS if (s1, s2) is short enough for a signature. This uses up s1."""
    p.mulselfadj(s1)
    p.mulselfadj(at.scratch, s2)
    p.add(at.scratch, at.scratch, s1)
    compare_sum(p, at, [bound + 1 for bound in NORM_BOUND])
