"""The signer's one program. It checks each command, and calls the routine that performs it."""

from functools import cache

from sw.firmware.assembler import Assembler, below, equal, routine
from sw.firmware.routines import division, hashing, keys, signing, verifying
from tercel.registers import ErrorCause, Operation
from tercel.signer import layout
from tercel.signer.image import Program
from tercel.signer.instructions import COUNT, KEY, OPERATION, Opcode, X

_COMMANDS = {
    **dict.fromkeys(division.ROUTINES, division.command),
    Operation.ABSORB: hashing.absorb,
    Operation.FLIP: hashing.flip,
    Operation.SQUEEZE: hashing.squeeze,
    Operation.HASHTOPOINT: hashing.hash_to_point,
    Operation.COMPLETE: keys.complete,
    Operation.EXPAND: keys.expand,
    Operation.SIGN_TREE: signing.sign_tree,
    Operation.SIGN_DYN: signing.sign_dyn,
    Operation.VERIFY: verifying.verify,
}


@routine
def zeroize(p: Assembler) -> None:
    """Public numbers push the secrets out of every unit. The engine then clears the memory."""
    numbers, deviation = layout.SCRATCH, layout.CONSTANT
    p.fill(numbers, 1.25, logn=5)
    p.fill(deviation, 0.75)
    p.emit(Opcode.RESTORE, a=numbers)
    # That context is at the end of a block, so this permutes, which replaces Keccak's parities.
    p.emit(Opcode.SQUEEZE, layout.UNUSED, b=1)
    # The attempts, and the last norm: the peek below would carry that into the units' order.
    p.set(COUNT, 0)
    p.set(X, 0)
    p.emit(Opcode.SEED, a=numbers)
    p.emit(Opcode.SAMPLE_RE, layout.UNUSED, numbers, deviation)
    p.quotient(numbers, numbers, numbers, logn=1)
    p.peek(X, numbers)
    p.set(KEY, 0)
    p.emit(Operation.ZEROIZE)


def main(p: Assembler) -> None:
    with p.when(equal(OPERATION, Operation.ZEROIZE)):
        zeroize(p)
        p.finish()
    first, last = min(_COMMANDS), max(_COMMANDS)
    p.require(below(OPERATION - first, last + 1 - first), ErrorCause.UNKNOWN_OPERATION)
    p.choose(OPERATION - first, [_COMMANDS[Operation(code)] for code in range(first, last + 1)])
    p.finish()


@cache
def program() -> Program:
    return Assembler.assemble(main)
