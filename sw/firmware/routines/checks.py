"""The checks that refuse a command before it has changed anything."""

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from tercel.operations import MAX_LOGN
from tercel.registers import ErrorCause
from tercel.signer import layout
from tercel.signer.instructions import LOGN, WORDS, Value, Y

_HOST_WORDS = layout.SCRATCH


@routine
def take_size(p: Assembler) -> None:
    """Sets WORDS."""
    p.require(below(LOGN - 1, MAX_LOGN), ErrorCause.BAD_SIZE)
    p.shift_left(WORDS, 1, LOGN - 1)


def require_aligned(p: Assembler, start: Value) -> None:
    p.mask(Y, start, WORDS - 1)
    p.require(equal(Y, 0), ErrorCause.BAD_ADDRESS)


def require_inside(p: Assembler, start: Value, words: Operand) -> None:
    # The first keeps the sum from wrapping.
    p.require(below(start, _HOST_WORDS + 1), ErrorCause.BAD_ADDRESS)
    p.plus(Y, start, words)
    p.require(below(Y, _HOST_WORDS + 1), ErrorCause.BAD_ADDRESS)


def require_apart(p: Assembler, a: Value, a_words: Operand, b: Value, b_words: Operand) -> None:
    p.plus(Y, a, a_words)
    with p.when(below(b, Y)):
        p.plus(Y, b, b_words)
        p.require(~below(a, Y), ErrorCause.OVERLAP)
