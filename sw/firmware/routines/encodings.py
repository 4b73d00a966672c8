"""Keys and signatures in the mailbox, of B bytes. Each is refused where the reference would."""

from collections.abc import Mapping

from sw.firmware.assembler import Assembler, Operand, below, equal, routine
from sw.firmware.places import Places, VerifyingPlaces
from tercel.operations import MAX_LOGN
from tercel.registers import ErrorCause, ErrorDetail
from tercel.signer import parameters
from tercel.signer.instructions import LOGN, B, Decoding, Opcode, Value, X, Y, fields
from tercel.signer.parameters import HEADER_BYTES, LEAST_STANDARD_LOGN, SIGNATURE_PREFIX

_BAD_KEY = ErrorCause.BAD_KEY, ErrorDetail.ENCODING
_BAD_SIGNATURE = ErrorCause.BAD_SIGNATURE, ErrorDetail.ENCODING
_DECODED = ~equal(X, Decoding.MALFORMED)


def look_up(p: Assembler, at: VerifyingPlaces, register: Value, table: Mapping[int, int]) -> None:
    """The register = the table's entry for LOGN."""
    p.set(register, table[LEAST_STANDARD_LOGN])
    if at.memory.largest_logn == MAX_LOGN:
        with p.when(equal(LOGN, MAX_LOGN)):
            p.set(register, table[MAX_LOGN])


def require_in_mailbox(p: Assembler, at: VerifyingPlaces) -> None:
    p.require(below(B, at.memory.mailbox_bytes + 1), ErrorCause.BAD_SIZE, ErrorDetail.TOO_LONG)


@routine
def _read_header(p: Assembler, at: VerifyingPlaces) -> None:
    """Sets LOGN, and Y to the rest of the first byte: to no header at all if that has no degree."""
    p.peek(at.mailbox, quarter=0)
    p.mask(LOGN, X, 0x0F)
    p.mask(Y, X, 0xF0)
    with p.when(~below(LOGN - 1, MAX_LOGN)):
        p.set(Y, -1)
    with p.when(equal(B, 0)):
        p.set(Y, -1)


def _require_degree(p: Assembler, at: VerifyingPlaces) -> None:
    degrees = at.memory.largest_logn + 1 - LEAST_STANDARD_LOGN
    p.require(below(LOGN - LEAST_STANDARD_LOGN, degrees), ErrorCause.BAD_SIZE, ErrorDetail.DEGREE)


def _check_key(p: Assembler, at: VerifyingPlaces, header: int, size: Mapping[int, int]) -> None:
    _read_header(p, at)
    p.require(equal(Y, header), *_BAD_KEY)
    _require_degree(p, at)
    look_up(p, at, Y, size)
    p.require(equal(B, Y), *_BAD_KEY)


def check_public_key(p: Assembler, at: VerifyingPlaces) -> None:
    """Its header and length. Sets LOGN."""
    _check_key(p, at, parameters.PUBLIC_KEY_HEADER, parameters.PUBLIC_KEY_BYTES)


def decode_public_key(p: Assembler, at: VerifyingPlaces, source: Operand) -> None:
    p.emit(Opcode.UNPACK, at.h, source, fields(parameters.RESIDUE_BITS, HEADER_BYTES), LOGN)
    p.require(_DECODED, *_BAD_KEY)


def decode_private_key(p: Assembler, at: Places) -> None:
    """Sets LOGN, and f, g and F in the first work slots."""
    _check_key(p, at, parameters.PRIVATE_KEY_HEADER, parameters.PRIVATE_KEY_BYTES)
    for index, dst in enumerate(at.work[:3]):
        places = {
            logn: fields(
                bits if index < 2 else parameters.LARGE_BITS,
                HEADER_BYTES + index * (bits << logn) // 8,
            )
            for logn, bits in parameters.SMALL_BITS.items()
        }
        look_up(p, at, Y, places)
        p.emit(Opcode.UNPACK, dst, at.mailbox, Y, LOGN)
        p.require(_DECODED, *_BAD_KEY)


@routine
def decode_signature(p: Assembler, at: VerifyingPlaces) -> None:
    """Sets LOGN, and s."""
    _read_header(p, at)
    with p.when(equal(Y, parameters.FIXED_LENGTH_HEADER)):
        _require_degree(p, at)
        look_up(p, at, Y, parameters.FIXED_LENGTH_BYTES)
        p.require(equal(B, Y), *_BAD_SIGNATURE)
        place = fields(parameters.FIXED_LENGTH_BITS, SIGNATURE_PREFIX)
        p.emit(Opcode.UNPACK, at.s, at.mailbox, place, LOGN)
        p.require(_DECODED, *_BAD_SIGNATURE)
        p.leave()
    p.require(equal(Y, parameters.COMPRESSED_HEADER), *_BAD_SIGNATURE)
    _require_degree(p, at)
    require_in_mailbox(p, at)
    p.require(below(SIGNATURE_PREFIX, B), *_BAD_SIGNATURE)
    p.emit(Opcode.DECOMPRESS, at.s, at.mailbox, B, LOGN)
    p.require(_DECODED, *_BAD_SIGNATURE)
    with p.when(equal(X, Decoding.PADDED)):
        look_up(p, at, Y, parameters.PADDED_BYTES)
        p.require(equal(B, Y), *_BAD_SIGNATURE)
