"""A message that streams through the mailbox, and its verification.

Its hash stays in the hashing unit between commands. A command that is refused ends the message,
so that no part of one is ever signed or verified.
"""

from sw.firmware.assembler import Assembler, below, equal
from sw.firmware.places import VerifyingPlaces
from sw.firmware.routines import encodings
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer.instructions import DST, LOGN, MESSAGE, B, Length, Opcode, X
from tercel.signer.parameters import HEADER_BYTES, SIGNATURE_PREFIX, VALID

# MESSAGE is the logn of a signature to verify, or this plus the format of one to make.
TO_SIGN = 16
NOT_BEGUN = ErrorCause.BAD_SIGNATURE, ErrorDetail.NOT_BEGUN
IS_SHORT = equal(X, Length.SHORT)


def take_message(p: Assembler) -> None:
    """Move MESSAGE to DST."""
    p.set(DST, MESSAGE)
    p.set(MESSAGE, 0)


def hash_nonce(p: Assembler, signature: int) -> None:
    p.emit(Opcode.CLEAR)
    p.emit(Opcode.ABSORB, a=signature, b=SIGNATURE_PREFIX, logn=HEADER_BYTES)


def multiply_by_public_key(p: Assembler, at: VerifyingPlaces, transformed_h: int) -> None:
    """From s2 to s2 h."""
    p.ntt(at.s)
    p.mulq(at.s, at.s, transformed_h)
    p.intt(at.s)


def measure(p: Assembler, at: VerifyingPlaces) -> None:
    """X = the Length of (point - s2 h, s2). The decoder measured s2, and the hash is flipped."""
    p.emit(Opcode.DISTANCE, a=at.s, logn=LOGN)
    p.emit(Opcode.JUDGE, logn=LOGN)


def begin_verify(p: Assembler, at: VerifyingPlaces) -> None:
    p.set(MESSAGE, 0)
    encodings.decode_signature(p, at)
    hash_nonce(p, at.mailbox)
    p.set(MESSAGE, LOGN)


def absorb_message(p: Assembler, at: VerifyingPlaces) -> None:
    take_message(p)
    p.require(~equal(DST, 0), *NOT_BEGUN)
    encodings.require_in_mailbox(p, at)
    p.emit(Opcode.ABSORB, a=at.mailbox, b=B)
    p.set(MESSAGE, DST)


def finish_verify(p: Assembler, at: VerifyingPlaces) -> None:
    take_message(p)
    p.require(below(DST - 1, TO_SIGN - 1), *NOT_BEGUN)
    p.emit(Opcode.PAD)
    encodings.check_public_key(p, at)
    p.require(equal(LOGN, DST), ErrorCause.BAD_SIGNATURE, ErrorDetail.DEGREE)
    encodings.decode_public_key(p, at, at.mailbox)
    p.ntt(at.h)
    multiply_by_public_key(p, at, at.h)
    measure(p, at)
    p.require(IS_SHORT, ErrorCause.BAD_SIGNATURE)
    p.finish(VALID)
