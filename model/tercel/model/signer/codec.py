"""Falcon's encodings of polynomials, and a signature's length, as the units work them out."""

import re

import numpy as np

from tercel.operations import Integers, Q
from tercel.signer.instructions import NORM_BITS, Decoding, Length
from tercel.signer.parameters import LARGE_BITS, NORM_BOUND, RESIDUE_BITS

_LOW_BITS, _LARGEST = 7, 2047
# A compressed coefficient: its sign, the low bits, and the rest in unary.
_COEFFICIENT = re.compile("([01])([01]{7})(0{0,15})1")


def _bits(data: bytes) -> str:
    return "".join(f"{byte:08b}" for byte in data)


def _bytes(bits: str) -> bytes:
    return np.packbits([bit == "1" for bit in bits]).tobytes()


def unpack(data: bytes, width: int) -> tuple[Integers, Decoding]:
    """Fields of `width` bits. All but residues are signed, and may not be the least such number."""
    weights = 1 << np.arange(width, dtype=np.int64)[::-1]
    values = np.unpackbits(np.frombuffer(data, np.uint8)).reshape(-1, width) @ weights
    if width == RESIDUE_BITS:
        is_malformed = values >= Q
    else:
        is_malformed = values == weights[0]
        values -= 2 * (values & weights[0])
        values = values % Q if width > LARGE_BITS else values
    values[is_malformed] = 0
    return values, Decoding.MALFORMED if is_malformed.any() else Decoding.EXACT


def decompress(data: bytes, n: int) -> tuple[Integers, Decoding]:
    """The residues that the data have, up to n. Minus zero is malformed, but does not end them."""
    bits, position, values, has_minus_zero = _bits(data), 0, list[int](), False
    while len(values) < n and (found := _COEFFICIENT.match(bits, position)):
        size = int(found[2], 2) | len(found[3]) << _LOW_BITS
        has_minus_zero |= found[1] == "1" and size == 0
        values.append((-size if found[1] == "1" else size) % Q)
        position = found.end()
    rest = bits[position:]
    if has_minus_zero or len(values) < n or "1" in rest:
        return np.array(values, np.int64), Decoding.MALFORMED
    return np.array(values, np.int64), Decoding.EXACT if len(rest) < 8 else Decoding.PADDED


def pack(residues: Integers) -> bytes:
    return _bytes("".join(f"{x:0{RESIDUE_BITS}b}" for x in residues.tolist()))


def compress(integers: Integers) -> bytes | None:
    values = integers.tolist()
    if max(map(abs, values)) > _LARGEST:
        return None
    parts = ((x < 0, *divmod(abs(x), 1 << _LOW_BITS)) for x in values)
    return _bytes("".join(f"{sign:d}{low:07b}{'0' * high}1" for sign, high, low in parts))


def squared_norm(integers: Integers) -> int:
    """Of the numbers between -q/2 and q/2 that they equal mod q."""
    return int(np.square((integers + Q // 2) % Q - Q // 2).sum())


def length_of(norm: int, logn: int) -> Length:
    if norm >> NORM_BITS:
        return Length.WILD
    return Length.SHORT if norm <= NORM_BOUND[logn - 1] else Length.LONG
