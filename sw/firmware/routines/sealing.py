"""The pool of entropy, and the key that is sealed beside it.

The pool is a SHAKE256 context that is never flipped in place. Each input is a *record*: a tag and a
length, of two bytes each and little endian, and then that many bytes.
"""

from sw.firmware.assembler import Assembler, below, equal, routine
from sw.firmware.places import Places
from sw.firmware.routines import checks, encodings, keys, wiping
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer import parameters
from tercel.signer.instructions import DST, KEY, LOGN, POOL, A, B, Opcode

# A record's tag. That of a message's beginning is followed by one for each further format.
ENTROPY, PRIVATE_KEY, BEGINNING = 1, 2, 3
SEEDED = 1 + parameters.MIN_SEED_BYTES
_RECORD_HEAD_BYTES = 4


@routine
def _seal(p: Assembler, at: Places) -> None:
    """The hardware has just closed the key area. Nothing that the host left there is trusted."""
    with p.when(~checks.IS_SEALED):
        p.set(POOL, 1)
        p.set(KEY, 0)
        p.emit(Opcode.CLEAR)
        p.emit(Opcode.SAVE, at.sealed.pool)


@routine
def stir(p: Assembler, at: Places) -> None:
    """The pool absorbs a record with the tag A, of B bytes from the mailbox."""
    p.store(at.sealed.record, _RECORD_HEAD_BYTES, A, B)
    p.emit(Opcode.RESTORE, a=at.sealed.pool)
    p.emit(Opcode.ABSORB, a=at.sealed.record, b=_RECORD_HEAD_BYTES)
    p.emit(Opcode.ABSORB, a=at.mailbox, b=B)
    p.emit(Opcode.SAVE, at.sealed.pool)


def add_entropy(p: Assembler, at: Places) -> None:
    p.emit(Opcode.SAVE, at.sealed.message)
    _seal(p, at)
    encodings.require_in_mailbox(p, at)
    p.set(A, ENTROPY)
    stir(p, at)
    p.emit(Opcode.RESTORE, a=at.sealed.message)
    p.clear(at.memory.mailbox)
    p.plus(POOL, POOL, B)
    with p.when(below(SEEDED, POOL)):
        p.set(POOL, SEEDED)


def _encode_public_key(p: Assembler, at: Places) -> None:
    h, encoded = at.work[4], at.sealed.public_key
    p.clear(encoded)
    p.store(encoded.start, parameters.HEADER_BYTES, LOGN + parameters.PUBLIC_KEY_HEADER)
    if at.transformed_h is not None:
        p.copy(at.transformed_h, h)
    p.intt(at.scratch, h)
    p.emit(Opcode.PACK, encoded.start, at.scratch, logn=LOGN)


def load_key(p: Assembler, at: Places) -> None:
    _seal(p, at)
    p.require(equal(KEY, 0), ErrorCause.BAD_KEY, ErrorDetail.SEALED)
    encodings.decode_private_key(p, at)
    checks.take_size(p)
    keys.divide_g_by_f(p, at)
    _encode_public_key(p, at)
    keys.recover_large_g(p, at)
    # Only the tree's root needs the basis's first column, so the lower levels overwrite it.
    p.set(DST, at.tree)
    keys.make_tree(p, at)

    p.set(A, PRIVATE_KEY)
    encodings.look_up(p, at, B, parameters.PRIVATE_KEY_BYTES)
    stir(p, at)
    p.clear(at.memory.mailbox)
    wiping.wipe_work(p, at)
    wiping.keep_zeros(p, at)
    p.copy_words(at.mailbox, at.sealed.public_key.start, len(at.sealed.public_key))
    encodings.look_up(p, at, B, parameters.PUBLIC_KEY_BYTES)
    p.finish(B)
