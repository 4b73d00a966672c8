"""What leaves no secret behind: zeroize, and the end of a command that used the sealed key."""

from sw.firmware.assembler import Assembler, equal, routine
from sw.firmware.places import Places, VerifyingPlaces
from tercel.registers import Operation
from tercel.signer.instructions import (
    COUNT,
    KEY,
    MESSAGE,
    OPERATION,
    POOL,
    WORDS,
    Opcode,
    X,
    Y,
    fields,
)
from tercel.signer.parameters import FIXED_LENGTH_BITS

_NUMBERS_WORDS = 32
# The least size that fills the pipelines of the hashing unit and the verifier's engine.
_FLUSHING_LOGN = 5


@routine
def wipe_work(p: Assembler, at: Places) -> None:
    """Clear what the host or its commands could read, but the mailbox. This ends any message."""
    p.set(MESSAGE, 0)
    if not at.is_open:
        return
    # Copying is four times as quick as filling.
    zeros, words = at.scratch, _NUMBERS_WORDS
    p.clear(range(zeros, zeros + words))
    p.copy_words(at.numbers.seed, zeros, words)
    while words < at.slot:
        p.copy_words(zeros + words, zeros, words)
        words *= 2
    for slot in at.work:
        p.copy_words(slot, zeros, at.slot)


@routine
def after_refusal(p: Assembler, at: Places) -> None:
    for operation in (Operation.ADD_ENTROPY, Operation.LOAD_KEY, Operation.FINISH_SIGN):
        with p.when(equal(OPERATION, operation)):
            p.clear(at.memory.mailbox)
            wipe_work(p, at)


def _zeros(at: Places) -> range:
    """Half a slot of the key area, after the small things."""
    start = at.memory.key_area.start + at.slot // 2
    return range(start, start + at.slot // 2)


def keep_zeros(p: Assembler, at: Places) -> None:
    """For `wipe_descent`, after `wipe_work`."""
    if at.is_open:
        p.copy_words(_zeros(at).start, at.scratch, len(_zeros(at)))


@routine
def wipe_descent(p: Assembler, at: Places) -> None:
    """All that signing with the sealed key leaves in open memory: 2 WORDS of t0, t1 and z1."""
    if at.is_open:
        zeros = _zeros(at)
        p.plus(Y, WORDS, WORDS)
        with p.loop(until=equal(Y, 0)):
            p.set(Y, Y - len(zeros))
            for area in (at.t0, at.t1, at.z1):
                p.copy_words(area + Y, zeros.start, len(zeros))


def _flush_verifying(p: Assembler, at: VerifyingPlaces) -> None:
    """With the zeros that the memory now holds, and still holds afterwards."""
    p.emit(Opcode.UNPACK, at.s, at.mailbox, fields(FIXED_LENGTH_BITS, 0), _FLUSHING_LOGN)
    p.ntt(at.s, logn=_FLUSHING_LOGN)
    p.emit(Opcode.CLEAR)
    p.emit(Opcode.ABSORB, a=at.mailbox, b=1)
    p.emit(Opcode.PAD)
    p.emit(Opcode.DISTANCE, a=at.s, logn=_FLUSHING_LOGN)
    p.emit(Opcode.JUDGE)
    p.emit(Opcode.CLEAR)


def zeroize_signer(p: Assembler, at: Places) -> None:
    """Public numbers push the secrets out of every unit, and the engine clears the memory."""
    for register in (KEY, POOL, MESSAGE, COUNT, X, Y):
        p.set(register, 0)
    numbers = at.t0
    for word in (numbers, at.t1, at.tree + at.slot):
        p.fill(word, 1.25, logn=4)
    p.fill(at.tree, 0.75)
    p.quotient(at.z1, numbers, numbers, logn=3)
    p.emit(Opcode.SEED, a=numbers)
    p.emit(Opcode.SAMPLE_2, 0, numbers, at.tree, 1)
    # This one fills the descent unit's registers.
    p.emit(Opcode.SEED, a=numbers)
    p.emit(Operation.ZEROIZE)
    p.emit(Opcode.PACK, at.mailbox, at.s, logn=1)
    _flush_verifying(p, at)


def zeroize_verifier(p: Assembler, at: VerifyingPlaces) -> None:
    p.set(MESSAGE, 0)
    p.emit(Operation.ZEROIZE)
    _flush_verifying(p, at)
