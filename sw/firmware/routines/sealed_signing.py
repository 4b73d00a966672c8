"""Signing a message with the sealed key. The host chooses neither the nonce nor the seed:

    nonce, k = the first 40 and the next 32 bytes of the pool, once it has absorbed the beginning
    seed     = k, then the first 64 bytes of SHAKE256(nonce, message), which also gives the point

So a host that replays its entropy gets the same signature again, or another point and another seed.
"""

from sw.firmware.assembler import Assembler, below, equal, routine
from sw.firmware.places import Places
from sw.firmware.routines import checks, encodings, integers, messages, sampling, sealing, wiping
from sw.firmware.routines.messages import IS_SHORT, TO_SIGN
from tercel.operations import WORD_BYTES
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer import parameters
from tercel.signer.instructions import COUNT, DST, KEY, LOGN, MESSAGE, POOL, A, B, Length, Opcode, X
from tercel.signer.parameters import HEADER_BYTES, SIGNATURE_PREFIX

_COMPRESSED, _PADDED = range(2)
_SECRET_BYTES, _DIGEST_BYTES = 32, 64
_FAULT = ErrorCause.BAD_KEY, ErrorDetail.FAULT


def begin_sign(p: Assembler, at: Places) -> None:
    sealed = at.sealed
    p.set(MESSAGE, 0)
    # Without both, the host could work out k.
    p.require(checks.IS_SEALED, ErrorCause.BAD_KEY, ErrorDetail.NO_KEY)
    p.require(~equal(KEY, 0), ErrorCause.BAD_KEY, ErrorDetail.NO_KEY)
    p.require(equal(POOL, sealing.SEEDED), ErrorCause.BAD_KEY, ErrorDetail.UNSEEDED)
    p.require(below(A, _PADDED + 1), ErrorCause.BAD_SIGNATURE, ErrorDetail.ENCODING)
    p.set(MESSAGE, A + TO_SIGN)
    # The formats may stop at different attempts, so each needs a nonce of its own.
    p.set(A, A + sealing.BEGINNING)
    p.set(B, 0)
    sealing.stir(p, at)
    p.emit(Opcode.RESTORE, a=sealed.pool)
    p.emit(Opcode.PAD)
    p.emit(Opcode.SQUEEZE, sealed.nonce, b=SIGNATURE_PREFIX, logn=HEADER_BYTES)
    p.emit(Opcode.SQUEEZE, sealed.secret, b=_SECRET_BYTES)
    messages.hash_nonce(p, sealed.nonce)


def _seed_generator(p: Assembler, at: Places) -> None:
    """This also flips the message's hash, and saves it."""
    sealed = at.sealed
    p.emit(Opcode.PAD)
    p.emit(Opcode.SAVE, sealed.message)
    p.emit(Opcode.RESTORE, a=sealed.message)
    p.emit(Opcode.SQUEEZE, sealed.secret + _SECRET_BYTES // WORD_BYTES, b=_DIGEST_BYTES)
    p.emit(Opcode.CLEAR)
    p.emit(Opcode.ABSORB, a=sealed.secret, b=_SECRET_BYTES + _DIGEST_BYTES)
    p.emit(Opcode.PAD)
    p.emit(Opcode.SAVE, sealed.generator)


def _sample_s2(p: Assembler, at: Places, s2: int) -> None:
    """As integers. s1 follows from it and the public key, so half of the basis is enough."""
    sampling.seed_sampler(p, at.sealed.generator, at.sealed.seed)
    p.emit(Opcode.RESTORE, a=at.sealed.message)
    p.emit(Opcode.POINT, s2, logn=LOGN)
    sampling.draw(p, at, point=s2)
    z0, z1 = sampling.lattice_point(at)
    p.mul(s2, z0, at.b01)
    p.mul(z1, z1, at.b11)
    p.add(s2, s2, z1)
    p.ifft(s2)
    p.neg(s2)
    p.toint(s2)
    # A deviation out of range makes a sample invalid, and the transform spreads that.
    p.peek(s2)
    p.require(~integers.IS_INVALID, ErrorCause.BAD_KEY)


def _encode(p: Assembler, at: Places, s2: int) -> None:
    """B = the signature's bytes, or 0 if it does not fit its format."""
    p.copy_words(at.mailbox, at.sealed.nonce, 2)
    p.copy_words(at.mailbox + 2, at.sealed.nonce + 2, 1)
    p.store(at.mailbox, HEADER_BYTES, LOGN + parameters.COMPRESSED_HEADER)
    p.set(B, 0)
    with p.when(equal(DST, TO_SIGN + _PADDED)):
        encodings.look_up(p, at, B, parameters.PADDED_BYTES)
    p.emit(Opcode.COMPRESS, at.mailbox, s2, B, LOGN)
    with p.when(equal(B, 0)):
        p.set(B, X)
    with p.when(~below(X - 1, B)):
        p.set(B, 0)


@routine
def _measure(p: Assembler, at: Places) -> None:
    """X = the Length of the signature in s, against a point that is hashed anew."""
    messages.multiply_by_public_key(p, at, at.transformed_h or at.h)
    p.emit(Opcode.RESTORE, a=at.sealed.message)
    messages.measure(p, at)
    p.require(~equal(X, Length.WILD), *_FAULT)


def _judge(p: Assembler, at: Places, s2: int) -> None:
    """A long signature stays secret, so it must not reach the encoder, whose writes show it."""
    if at.transformed_h is None:
        encodings.decode_public_key(p, at, at.sealed.public_key.start)
        p.ntt(at.h)
    integers.to_residues(p, at, at.s, s2)
    p.emit(Opcode.MEASURE, a=at.s, logn=LOGN)
    _measure(p, at)


def _release(p: Assembler, at: Places) -> None:
    """Once the very bytes that the host will read have been verified."""
    encodings.decode_signature(p, at)
    _measure(p, at)
    p.require(IS_SHORT, *_FAULT)
    wiping.wipe_descent(p, at)
    p.finish(B)


def finish_sign(p: Assembler, at: Places) -> None:
    messages.take_message(p)
    p.require(~below(DST, TO_SIGN), *messages.NOT_BEGUN)
    p.set(LOGN, KEY)
    checks.take_size(p)
    _seed_generator(p, at)

    p.set(COUNT, 0)
    with p.loop(until=equal(COUNT, sampling.MAX_ATTEMPTS)):
        _sample_s2(p, at, at.t0)
        _judge(p, at, at.t0)
        with p.when(IS_SHORT):
            _encode(p, at, at.t0)
            with p.when(~equal(B, 0)):
                _release(p, at)
            p.clear(at.memory.mailbox)
        p.set(COUNT, COUNT + 1)
    p.refuse(ErrorCause.BAD_KEY)
