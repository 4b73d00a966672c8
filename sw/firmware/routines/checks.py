"""The checks that refuse a command before it has changed anything."""

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from tercel.model.signer.keccak import LANES, RATE
from tercel.operations import MAX_LOGN
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer import layout
from tercel.signer.instructions import COUNT, LOGN, POOL, WORDS, Value, X, Y

IS_SEALED = ~equal(POOL, 0)


@routine
def take_size(p: Assembler) -> None:
    """Sets WORDS."""
    p.require(below(LOGN - 1, MAX_LOGN), ErrorCause.BAD_SIZE)
    p.shift_left(WORDS, 1, LOGN - 1)


@routine
def require_seeded(p: Assembler) -> None:
    """RNG_CONTEXT must have been flipped or permuted, or its output would not hide its input.

    Flipping ends the block and sets a bit in its last lane. Only a permutation changes the lanes
    beyond that one, so they are zero until the first.
    """
    last_lane = RATE // 8 - 1
    start, position = layout.RNG_CONTEXT + last_lane // 2, LANES - last_lane
    p.match(start, 0, 0)
    p.set(Y, X)
    p.match(start, position, RATE)
    is_flipped = below(Y, X)
    with p.when(~is_flipped):
        # Zero lanes are counted, so that the time does not tell which they are.
        p.set(COUNT, 0)
        p.set(Y, 1)
        with p.loop(until=equal(Y, position)):
            p.match(start, Y, 0)
            p.plus(COUNT, COUNT, X)
            p.set(Y, Y + 1)
        p.require(~equal(COUNT, position - 1), ErrorCause.BAD_KEY, ErrorDetail.UNSEEDED)


def require_aligned(p: Assembler, start: Value) -> None:
    p.mask(Y, start, WORDS - 1)
    p.require(equal(Y, 0), ErrorCause.BAD_ADDRESS)


@routine
def _require_open(p: Assembler) -> None:
    """Of all words below Y."""
    p.require(below(Y, layout.SCRATCH + 1), ErrorCause.BAD_ADDRESS)
    with p.when(IS_SEALED):
        p.require(below(Y, layout.B00 + 1), ErrorCause.BAD_ADDRESS)


def require_inside(p: Assembler, start: Value, words: Operand) -> None:
    # This keeps the sum from wrapping.
    p.require(below(start, layout.SCRATCH + 1), ErrorCause.BAD_ADDRESS)
    p.plus(Y, start, words)
    _require_open(p)


def require_apart(p: Assembler, a: Value, a_words: Operand, b: Value, b_words: Operand) -> None:
    p.plus(Y, a, a_words)
    with p.when(below(b, Y)):
        p.plus(Y, b, b_words)
        p.require(~below(a, Y), ErrorCause.OVERLAP)
