"""Falcon's standard encodings, as far as needed to say what is wrong with a key or a signature."""

import os
import re
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tercel.operations import Q
from tercel.signer.parameters import MIN_SEED_BYTES

NONCE_BYTES = 40
SEED_BYTES = 48
DAMAGED_PRIVATE_KEY = "the private key is damaged: its polynomials do not form a Falcon key"
LOST_EXPANDED_KEY = (
    "the core no longer holds this expanded key: it was forgotten, replaced or damaged, "
    "so expand it again"
)
DAMAGED_SIGNATURE = "the signature is damaged: it is cut short, or does not decode"

Kind: TypeAlias = Literal["private key", "public key", "signature"]
KeyKind: TypeAlias = Literal["private key", "public key"]
_Integers: TypeAlias = NDArray[np.int64]

# The first byte is one of these plus logn.
_KEY_HEADERS = {"public key": 0x00, "private key": 0x50}
_NIST, _COMPRESSED, _FIXED_LENGTH = 0x20, 0x30, 0x50
_RESIDUE_BITS, _FIXED_LENGTH_BITS = 14, 12
# Key generation keeps the squared norm of (f, g) below 1.17^2 q.
_KEY_BOUND = 16823
# A compressed coefficient: its sign, 7 low bits, and the rest in unary. There is no minus zero.
_COEFFICIENT = re.compile("(?!100000001)[01]([01]{7})(0{0,15})1")


@dataclass(frozen=True)
class Sizes:
    """In bytes. `signature` is the most that any of the three formats takes."""

    logn: int
    private_key: int
    public_key: int
    signature: int

    def of_key(self, kind: KeyKind) -> int:
        return self.private_key if kind == "private key" else self.public_key


SIZES = {
    512: Sizes(logn=9, private_key=1281, public_key=897, signature=809),
    1024: Sizes(logn=10, private_key=2305, public_key=1793, signature=1577),
}
PADDED_BYTES = {512: 666, 1024: 1280}
_SMALL_BITS = {512: 6, 1024: 5}
# Of the squared norm of a valid (s1, s2).
_SIGNATURE_BOUND = {512: 34_034_726, 1024: 70_265_242}


@dataclass(frozen=True)
class KeyPair:
    private_key: bytes = field(repr=False)
    public_key: bytes


def sizes_of(degree: int) -> Sizes:
    if not isinstance(degree, int) or degree not in SIZES:
        raise ValueError(f"the degree must be 512 or 1024, not {degree!r}")
    return SIZES[degree]


def seed_or_fresh(seed: bytes | None) -> bytes:
    if seed is None:
        return os.urandom(SEED_BYTES)
    if not isinstance(seed, bytes):
        raise ValueError(f"a seed must be bytes, not {type(seed).__name__}")
    if len(seed) < MIN_SEED_BYTES:
        raise ValueError(f"a seed must have at least {MIN_SEED_BYTES} bytes, not {len(seed)}")
    return seed


def identify(data: bytes) -> Kind | None:
    """What the data is, if it is whole and well formed. Damage may hide inside a private key."""
    for degree, sizes in SIZES.items():
        if (data[:1], len(data)) == (_header("private key", degree), sizes.private_key):
            return "private key"
        if (data[:1], len(data)) == (_header("public key", degree), sizes.public_key):
            return "public key" if _residues(data).max() < Q else None
        if data and data[0] - sizes.logn in (_COMPRESSED, _FIXED_LENGTH):
            magnitudes, end = _decode_signature(data, degree)
            if end == len(data) and magnitudes @ magnitudes <= _SIGNATURE_BOUND[degree]:
                return "signature"
    return None


# ---- Keys


def check_key(key: bytes, kind: KeyKind) -> int:
    """Return the degree. Only signing can tell whether a private key's parts belong together."""
    _check_kind(key, kind)
    degree = next((degree for degree in SIZES if key[:1] == _header(kind, degree)), None)
    if degree is None:
        raise ValueError(
            f"the {kind} is damaged, or is not one of Falcon-512 or Falcon-1024: "
            f"it has {len(key):,} bytes, and starts with 0x{key[0]:02x}"
        )
    if len(key) != (length := SIZES[degree].of_key(kind)):
        raise ValueError(
            f"the {kind} is damaged: it has {len(key):,} bytes, "
            f"and Falcon-{degree}'s has {length:,}{_line_ending(key[length:])}"
        )
    if kind == "public key" and (too_large := _residues(key) >= Q).any():
        raise ValueError(
            f"the public key is damaged: coefficient {too_large.argmax()} is not below {Q}"
        )
    return degree


def with_header(data: bytes) -> bytes:
    """The key that lacks only its first byte, as BouncyCastle's do, or else the data unchanged.

    A key that lost its last byte is as long, but its coefficients then come out far too large.
    """
    for degree, sizes in SIZES.items():
        if len(data) + 1 == sizes.public_key:
            key = _header("public key", degree) + data
            if _residues(key).max() < Q:
                return key
        if len(data) + 1 == sizes.private_key:
            key = _header("private key", degree) + data
            if np.square(_f_and_g(key, degree)).sum() < _KEY_BOUND:
                return key
    return data


def is_pair(keys: KeyPair) -> bool:
    """Whether h f = g mod q, for two keys that have passed their checks."""
    h = _residues(keys.public_key)
    if len(keys.private_key) != SIZES[len(h)].private_key:
        return False
    f, g = _f_and_g(keys.private_key, len(h))
    low, high = np.append(np.convolve(h, f), 0).reshape(2, -1)
    return not ((low - high - g) % Q).any()


def _header(kind: KeyKind, degree: int) -> bytes:
    return bytes([_KEY_HEADERS[kind] + SIZES[degree].logn])


def _residues(public_key: bytes) -> _Integers:
    return _fields(public_key[1:], _RESIDUE_BITS, signed=False)


def _f_and_g(private_key: bytes, degree: int) -> _Integers:
    """F follows them, with a byte for each coefficient."""
    return _fields(private_key[1:-degree], _SMALL_BITS[degree], signed=True).reshape(2, degree)


# ---- Signatures


def check_signature(signature: bytes, degree: int) -> None:
    """Refuse all that the reference cannot decode for a key of this degree."""
    _check_kind(signature, "signature")
    _check_first_byte(signature, degree)
    _, end = _decode_signature(signature, degree)
    if end is None:
        raise ValueError(DAMAGED_SIGNATURE)
    if extra := signature[end:]:
        padding = f" (a padded one is filled with zeros to exactly {PADDED_BYTES[degree]:,})"
        raise ValueError(
            f"the signature has {len(extra):,} byte{'s' * (len(extra) > 1)} too many: "
            f"it ends after {end:,}{_line_ending(extra) or padding * (not any(extra))}"
        )


def _check_first_byte(signature: bytes, degree: int) -> None:
    first, logn = signature[0], SIZES[degree].logn
    standard = bytes([_COMPRESSED + logn])
    for other, sizes in SIZES.items():
        if other != degree and first - sizes.logn in (_COMPRESSED, _FIXED_LENGTH):
            raise ValueError(f"the signature is Falcon-{other}'s, but the key is Falcon-{degree}'s")
    if first - logn == _COMPRESSED:
        return
    if first - logn == _FIXED_LENGTH:
        if identify(standard + signature[1:]) != "signature":
            return
        cause = "which falcon-rust puts on a compressed signature"
    elif first - logn == _NIST:
        cause = "as inside the signed messages of NIST's interface"
    elif signature[-int.from_bytes(signature[:2]) :][0] - logn == _NIST:
        cause = "and looks like a whole signed message of NIST's interface"
    elif identify(standard + signature[1:]) == "signature":
        cause = "but decodes otherwise"
    else:
        raise ValueError(
            "the signature is damaged, or is not one of Falcon-512 or Falcon-1024: "
            f"it starts with byte 0x{first:02x}"
        )
    raise ValueError(
        f"the signature starts with byte 0x{first:02x}, {cause}: the standard encoding starts "
        f"with 0x{standard.hex()}, and one signature must not have two encodings"
    )


def _decode_signature(signature: bytes, degree: int) -> tuple[_Integers, int | None]:
    """The magnitudes of s2, and where the signature ends: None if it does not decode."""
    sizes, start = SIZES[degree], 1 + NONCE_BYTES
    nothing = np.zeros(0, np.int64), None
    if signature[0] - sizes.logn == _FIXED_LENGTH:
        if len(signature) < sizes.signature:
            return nothing
        s2 = abs(_fields(signature[start : sizes.signature], _FIXED_LENGTH_BITS, signed=True))
        return (s2, sizes.signature) if s2.max() < 1 << (_FIXED_LENGTH_BITS - 1) else nothing

    bits = "".join(f"{byte:08b}" for byte in signature[start : start + 3 * degree])
    magnitudes, position = [], 0
    for _ in range(degree):
        if not (match := _COEFFICIENT.match(bits, position)):
            return nothing
        magnitudes.append(int(match[1], 2) + (len(match[2]) << 7))
        position = match.end()
    used = -(-position // 8)
    if "1" in bits[position : 8 * used]:
        return nothing
    end, padded = start + used, PADDED_BYTES[degree]
    is_padded = end < padded <= len(signature) and not any(signature[end:padded])
    return np.array(magnitudes, np.int64), padded if is_padded else end


# ---- Both


def _check_kind(data: bytes, kind: Kind) -> None:
    if not data:
        raise ValueError(f"the {kind} is empty")
    if (found := identify(data)) not in (kind, None):
        raise ValueError(f"this looks like a {found}, not a {kind}")


def _line_ending(extra: bytes) -> str:
    return " (a line ending was added, as to text)" if extra in (b"\n", b"\r\n") else ""


def _fields(data: bytes, bits: int, *, signed: bool) -> _Integers:
    """The integers of `bits` bits that fill the data, most significant bit first."""
    weights = 1 << np.arange(bits, dtype=np.int64)[::-1]
    weights[0] *= -1 if signed else 1
    return np.unpackbits(np.frombuffer(data, np.uint8)).reshape(-1, bits) @ weights
