"""Signatures that need no private key: choose a short s1 and s2, and solve for the public key."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from tercel import model
from tercel.operations import Integers, Q
from tercel.vectors.draw import Draw
from tercel.vectors.primitives.hashing import NONCE_BYTES, hash_to_point
from tercel.vectors.primitives.primitive import Arrays, as_array
from tercel.vectors.primitives.verifier import (
    COMPRESSED_HEADER,
    FIXED_BITS,
    FIXED_HEADER,
    KEY_BITS,
    PADDED_BYTES,
)

FORMATS = ("compressed", "padded", "fixed-length")


@dataclass(frozen=True)
class Signed:
    """The encoders check nothing, so that they can write what a decoder must refuse."""

    h: Integers
    nonce: bytes
    message: bytes
    s2: Integers

    @property
    def logn(self) -> int:
        return len(self.h).bit_length() - 1

    def key(self) -> bytes:
        return bytes([self.logn]) + _packed(f"{x:0{KEY_BITS}b}" for x in self.h.tolist())

    def signature(self, form: str = "compressed") -> bytes:
        if form == "fixed-length":
            fields = (f"{x % (1 << FIXED_BITS):0{FIXED_BITS}b}" for x in self.s2.tolist())
            return bytes([FIXED_HEADER + self.logn]) + self.nonce + _packed(fields)
        signature = self.compressed_from(self.codes())
        return signature.ljust(PADDED_BYTES[self.logn], b"\0") if form == "padded" else signature

    def codes(self) -> list[str]:
        """The bits of each compressed coefficient."""
        return [f"{x < 0:d}{abs(x) & 127:07b}{'0' * (abs(x) >> 7)}1" for x in self.s2.tolist()]

    def compressed_from(self, codes: Iterable[str]) -> bytes:
        return bytes([COMPRESSED_HEADER + self.logn]) + self.nonce + _packed(codes)

    def inputs(self, signature: bytes | None = None, key: bytes | None = None) -> Arrays:
        """Those of a vector, with another signature or key if one is given."""
        key = self.key() if key is None else key
        signature = self.signature() if signature is None else signature
        return as_array(key), as_array(self.message), as_array(signature)


def sign(draw: Draw, s1: Integers, s2: Integers, message_bytes: int = 33) -> Signed | None:
    """h = (point - s1) / s2, unless s2 has no inverse."""
    divisors = model.ntt(s2 % Q).tolist()
    if 0 in divisors:
        return None
    nonce, message = draw.octets(NONCE_BYTES), draw.octets(message_bytes)
    dividend = model.ntt((hash_to_point(nonce + message, len(s2)) - s1) % Q)
    inverses = np.array([pow(divisor, -1, Q) for divisor in divisors], np.int64)
    return Signed(model.intt(dividend * inverses % Q), nonce, message, s2)


def _packed(codes: Iterable[str]) -> bytes:
    bits = "".join(codes)
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8, "big")
