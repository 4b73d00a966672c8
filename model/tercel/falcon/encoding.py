"""Falcon's standard encodings, as far as needed to say what is wrong with a key or a signature."""

import os
from dataclasses import dataclass, field

import numpy as np

from tercel.operations import Q

NONCE_BYTES = 40
SEED_BYTES = 48
DAMAGED_PRIVATE_KEY = "the private key is damaged: its polynomials do not form a Falcon key"
LOST_EXPANDED_KEY = (
    "the core no longer holds this expanded key: it was forgotten, replaced or damaged, "
    "so expand it again"
)
DAMAGED_SIGNATURE = "the signature is damaged: it is cut short, too long, or does not decode"

# The first byte is a kind plus logn.
_PUBLIC, _COMPRESSED, _PRIVATE, _FIXED_LENGTH = 0x00, 0x30, 0x50, 0x50
_RESIDUE_BITS = 14


@dataclass(frozen=True)
class Sizes:
    """In bytes. `signature` is the most that any of the three formats takes."""

    logn: int
    private_key: int
    public_key: int
    signature: int


SIZES = {
    512: Sizes(logn=9, private_key=1281, public_key=897, signature=809),
    1024: Sizes(logn=10, private_key=2305, public_key=1793, signature=1577),
}


@dataclass(frozen=True)
class KeyPair:
    private_key: bytes = field(repr=False)
    public_key: bytes


def seed_or_fresh(seed: bytes | None) -> bytes:
    if seed is None:
        return os.urandom(SEED_BYTES)
    if not isinstance(seed, bytes) or len(seed) != SEED_BYTES:
        raise ValueError(f"a seed must be {SEED_BYTES} bytes")
    return seed


def check_private_key(key: bytes) -> int:
    """Return the degree. Only signing can tell whether the polynomials belong together."""
    degree = _degree(key, "private key", _PRIVATE)
    _check_length(key, "private key", degree, SIZES[degree].private_key)
    return degree


def check_public_key(key: bytes) -> int:
    """Return the degree."""
    degree = _degree(key, "public key", _PUBLIC)
    _check_length(key, "public key", degree, SIZES[degree].public_key)
    bits = np.unpackbits(np.frombuffer(key, np.uint8, offset=1)).reshape(degree, _RESIDUE_BITS)
    too_large = bits @ (1 << np.arange(_RESIDUE_BITS)[::-1]) >= Q
    if too_large.any():
        raise ValueError(
            f"the public key is damaged: coefficient {too_large.argmax()} is not below {Q}"
        )
    return degree


def check_signature(signature: bytes, public_key: bytes) -> None:
    """Check all but the coding of the vector, which verifying does."""
    key_degree = check_public_key(public_key)
    degree = _degree(signature, "signature", _COMPRESSED, _FIXED_LENGTH)
    if degree != key_degree:
        raise ValueError(
            f"the signature is Falcon-{degree}'s, but the key is Falcon-{key_degree}'s"
        )
    if not 1 + NONCE_BYTES < len(signature) <= SIZES[degree].signature:
        raise ValueError(DAMAGED_SIGNATURE)


def identify(data: bytes) -> str | None:
    """What the first byte and the length suggest: "public key", "private key" or "signature"."""
    for sizes in SIZES.values():
        kind = data[0] - sizes.logn if data else None
        if (kind, len(data)) == (_PUBLIC, sizes.public_key):
            return "public key"
        if (kind, len(data)) == (_PRIVATE, sizes.private_key):
            return "private key"
        if kind == _COMPRESSED or (kind, len(data)) == (_FIXED_LENGTH, sizes.signature):
            return "signature"
    return None


def _degree(data: bytes, name: str, *kinds: int) -> int:
    if not isinstance(data, bytes):
        raise ValueError(f"the {name} must be bytes, not {type(data).__name__}")
    if not data:
        raise ValueError(f"the {name} is empty")
    if (found := identify(data)) not in (name, None):
        raise ValueError(f"this looks like a {found}, not a {name}")
    for degree, sizes in SIZES.items():
        if data[0] - sizes.logn in kinds:
            return degree
    raise ValueError(
        f"the {name} is damaged, or is not one of Falcon-512 or Falcon-1024: "
        f"it starts with byte 0x{data[0]:02x}"
    )


def _check_length(data: bytes, name: str, degree: int, length: int) -> None:
    if len(data) != length:
        raise ValueError(
            f"the {name} is damaged: it has {len(data):,} bytes, "
            f"and Falcon-{degree}'s has {length:,}"
        )
