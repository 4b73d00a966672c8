"""What leaves no secret behind: zeroize, and the end of a command that used the sealed key."""

from sw.firmware.assembler import Assembler, equal, routine
from sw.firmware.places import Places, VerifyingPlaces
from tercel.registers import Operation
from tercel.signer.instructions import COUNT, KEY, MESSAGE, OPERATION, POOL, Opcode, X, Y

_NUMBERS_WORDS = 32
# The least size that fills the pipelines of the verifier's engine.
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


def _flush_hashing(p: Assembler, dst: int) -> None:
    """The permutation replaces Keccak's parities."""
    p.emit(Opcode.CLEAR)
    p.emit(Opcode.PAD)
    p.emit(Opcode.SQUEEZE, dst, b=1)


def zeroize_signer(p: Assembler, at: Places) -> None:
    """Public numbers push the secrets out of every unit. The engine then clears the memory."""
    numbers, deviation, unused = at.scratch, at.numbers.constant, at.numbers.unused
    for register in (KEY, POOL, MESSAGE, COUNT, X, Y):
        p.set(register, 0)
    p.fill(numbers, 1.25, logn=3)
    p.fill(deviation, 0.75)
    _flush_hashing(p, unused)
    p.emit(Opcode.SEED, a=numbers)
    p.emit(Opcode.SAMPLE_RE, unused, numbers, deviation)
    p.quotient(numbers, numbers, numbers, logn=1)
    p.emit(Opcode.NORM, a=numbers, logn=1)
    p.emit(Operation.ZEROIZE)


def zeroize_verifier(p: Assembler, at: VerifyingPlaces) -> None:
    p.set(MESSAGE, 0)
    _flush_hashing(p, at.mailbox)
    p.emit(Operation.ZEROIZE)
    p.ntt(at.s, logn=_FLUSHING_LOGN)
    p.emit(Opcode.NORM, a=at.s, logn=1)
