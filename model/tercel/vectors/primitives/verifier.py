"""Whether a signature is valid, said as plainly as can be: it shares nothing with the firmware."""

import re

import numpy as np

from tercel import model
from tercel.operations import Integers, Q
from tercel.signer.parameters import NORM_BOUND
from tercel.vectors.primitives.hashing import NONCE_BYTES, hash_to_point

LOGNS = (9, 10)
# A signature's first byte is one of these plus logn. A public key's is logn.
COMPRESSED_HEADER, FIXED_HEADER = 0x30, 0x50
PADDED_BYTES = {9: 666, 10: 1280}
KEY_BITS, FIXED_BITS = 14, 12
LARGEST_COEFFICIENT = 2047
# The sign, 7 low bits, and the rest in unary. There is no minus zero.
_COMPRESSED = re.compile("(?!100000001)([01])([01]{7})(0{0,15})1")


def is_valid(key: bytes, message: bytes, signature: bytes) -> bool:
    """As the reference's falcon_verify decides, if it is left to tell the format."""
    if not key or (logn := key[0]) not in LOGNS:
        return False
    h, s2 = _fields(key[1:], KEY_BITS, 1 << logn), _s2(signature, logn)
    if h is None or h.max() >= Q or s2 is None:
        return False
    point = hash_to_point(signature[1 : 1 + NONCE_BYTES] + message, 1 << logn)
    product = model.intt(model.ntt(h) * model.ntt(s2 % Q) % Q)
    s1 = (point - product + Q // 2) % Q - Q // 2
    return bool(s1 @ s1 + s2 @ s2 <= NORM_BOUND[logn - 1])


def _s2(signature: bytes, logn: int) -> Integers | None:
    body, n = signature[1 + NONCE_BYTES :], 1 << logn
    if body and signature[0] == COMPRESSED_HEADER + logn:
        return _decompress(body, n, may_be_padded=len(signature) == PADDED_BYTES[logn])
    if body and signature[0] == FIXED_HEADER + logn:
        fields, sign = _fields(body, FIXED_BITS, n), 1 << FIXED_BITS - 1
        return None if fields is None or sign in fields else (fields ^ sign) - sign
    return None


def _fields(data: bytes, bits: int, count: int) -> Integers | None:
    if 8 * len(data) != bits * count:
        return None
    weights = 1 << np.arange(bits, dtype=np.int64)[::-1]
    return np.unpackbits(np.frombuffer(data, np.uint8)).reshape(count, bits) @ weights


def _decompress(body: bytes, n: int, *, may_be_padded: bool) -> Integers | None:
    bits = "".join(f"{byte:08b}" for byte in body)
    s2, position = [], 0
    for _ in range(n):
        if not (match := _COMPRESSED.match(bits, position)):
            return None
        magnitude = int(match[2], 2) + (len(match[3]) << 7)
        s2.append(-magnitude if match[1] == "1" else magnitude)
        position = match.end()
    rest = bits[position:]
    return None if "1" in rest or (len(rest) >= 8 and not may_be_padded) else np.array(s2, np.int64)
