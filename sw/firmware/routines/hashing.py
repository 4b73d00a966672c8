"""SHAKE256 on contexts in memory, which have the reference's format: 25 lanes and a position."""

from sw.firmware.assembler import Assembler, equal, routine
from sw.firmware.routines import checks
from tercel.signer.instructions import DST, LOGN, WORDS, A, B, Opcode, Value, X, Y
from tercel.signer.layout import CONTEXT_WORDS


def _check_operands(p: Assembler, context: Value, data: Value, words: Value) -> None:
    checks.require_inside(p, context, CONTEXT_WORDS)
    checks.require_inside(p, data, words)
    checks.require_apart(p, context, CONTEXT_WORDS, data, words)


@routine
def count_words(p: Assembler) -> None:
    """X = the words that B bytes reach."""
    p.shift_right(X, B, 4)
    p.mask(Y, B, 15)
    with p.when(~equal(Y, 0)):
        p.set(X, X + 1)


@routine
def absorb(p: Assembler) -> None:
    count_words(p)
    _check_operands(p, DST, A, X)
    p.emit(Opcode.RESTORE, a=DST)
    p.emit(Opcode.ABSORB, a=A, b=B)
    p.emit(Opcode.SAVE, DST)


@routine
def flip(p: Assembler) -> None:
    checks.require_inside(p, DST, CONTEXT_WORDS)
    p.emit(Opcode.RESTORE, a=DST)
    p.emit(Opcode.PAD)
    p.emit(Opcode.SAVE, DST)


@routine
def squeeze(p: Assembler) -> None:
    count_words(p)
    _check_operands(p, A, DST, X)
    p.emit(Opcode.RESTORE, a=A)
    p.emit(Opcode.SQUEEZE, DST, b=B)
    p.emit(Opcode.SAVE, A)


@routine
def hash_to_point(p: Assembler) -> None:
    checks.take_size(p)
    checks.require_aligned(p, DST)
    _check_operands(p, A, DST, WORDS)
    p.emit(Opcode.RESTORE, a=A)
    p.emit(Opcode.POINT, DST, logn=LOGN)
