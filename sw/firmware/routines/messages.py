"""A message that streams through the mailbox, and its verification.

A command that is refused ends the message, so that no part of one is ever signed or verified.
"""

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from sw.firmware.places import Places, VerifyingPlaces
from sw.firmware.routines import encodings
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer.instructions import DST, LOGN, MESSAGE, A, B, Length, Opcode, X
from tercel.signer.parameters import HEADER_BYTES, SIGNATURE_PREFIX, VALID

# MESSAGE is the logn of a signature to verify, or this plus the format of one to make.
TO_SIGN = 16
NOT_BEGUN = ErrorCause.BAD_SIGNATURE, ErrorDetail.NOT_BEGUN
IS_SHORT = equal(X, Length.SHORT)


def take_message(p: Assembler) -> None:
    """Move MESSAGE to DST."""
    p.set(DST, MESSAGE)
    p.set(MESSAGE, 0)


def hash_nonce(p: Assembler, signature: int, context: int | None) -> None:
    p.emit(Opcode.CLEAR)
    p.emit(Opcode.ABSORB, a=signature, b=SIGNATURE_PREFIX, logn=HEADER_BYTES)
    if context is not None:
        p.emit(Opcode.SAVE, context)


@routine
def multiply_by_public_key(p: Assembler, at: VerifyingPlaces) -> None:
    """From s2 to s2 h, given the NTT of h. The unit keeps the norm of s2."""
    p.emit(Opcode.NORM, a=at.s, logn=LOGN)
    p.ntt(at.s)
    p.mulq(at.s, at.s, at.h)
    p.intt(at.s)


def measure(p: Assembler, at: VerifyingPlaces, point: Operand) -> None:
    """X = the Length of (point - s2 h, s2), after `multiply_by_public_key`."""
    p.subq(at.s, point, at.s)
    p.emit(Opcode.NORM, a=at.s, b=1, logn=LOGN)


def begin_verify(p: Assembler, at: VerifyingPlaces) -> None:
    p.set(MESSAGE, 0)
    encodings.decode_signature(p, at)
    hash_nonce(p, at.mailbox, at.verifying_context)
    p.set(MESSAGE, LOGN)


def absorb_message(p: Assembler, at: VerifyingPlaces) -> None:
    take_message(p)
    p.require(~equal(DST, 0), *NOT_BEGUN)
    encodings.require_in_mailbox(p, at)
    p.set(MESSAGE, DST)
    if isinstance(at, Places):
        p.set(A, at.sealed.signing_context)
        with p.when(below(MESSAGE, TO_SIGN)):
            p.set(A, at.verifying_context)
        p.emit(Opcode.RESTORE, a=A)
    p.emit(Opcode.ABSORB, a=at.mailbox, b=B)
    if isinstance(at, Places):
        p.emit(Opcode.SAVE, A)


def finish_verify(p: Assembler, at: VerifyingPlaces) -> None:
    take_message(p)
    p.require(below(DST - 1, TO_SIGN - 1), *NOT_BEGUN)
    encodings.check_public_key(p, at)
    p.require(equal(LOGN, DST), ErrorCause.BAD_SIGNATURE, ErrorDetail.DEGREE)
    encodings.decode_public_key(p, at, at.mailbox)
    p.ntt(at.h)
    multiply_by_public_key(p, at)

    point = at.h
    if at.verifying_context is not None:
        p.emit(Opcode.RESTORE, a=at.verifying_context)
    p.emit(Opcode.PAD)
    p.emit(Opcode.POINT, point, logn=LOGN)
    measure(p, at, point)
    p.require(IS_SHORT, ErrorCause.BAD_SIGNATURE)
    p.finish(VALID)
