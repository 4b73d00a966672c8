"""NIST's known-answer procedure for Falcon: its generator, its cases and its response file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from tercel.falcon.encoding import NONCE_BYTES, SEED_BYTES, SIZES, KeyPair

CASES = 100
RESPONSE_SHA1 = {
    512: "a57400cbaee7109358859a56c735a3cf048a9da2",
    1024: "affdeb3aa83bf9a2039fa9c17d65fd3e3b9828e2",
}

_KEY_BYTES, _BLOCK_BYTES = 32, 16
_MESSAGE_STEP = 33
_EMBEDDED_SIGNATURE, _COMPRESSED = 0x20, 0x30
_LENGTH_BYTES = 2


class Generator:
    """AES-256 CTR_DRBG without a derivation function (SP 800-90A)."""

    def __init__(self, seed: bytes) -> None:
        self._key, self._counter = bytes(_KEY_BYTES), 0
        self._update(seed)

    def take(self, length: int) -> bytes:
        output = self._encrypt(bytes(length))
        self._update(bytes(SEED_BYTES))
        return output

    def _update(self, data: bytes) -> None:
        state = self._encrypt(data)
        self._key, self._counter = state[:_KEY_BYTES], int.from_bytes(state[_KEY_BYTES:])

    def _encrypt(self, data: bytes) -> bytes:
        first = ((self._counter + 1) % 256**_BLOCK_BYTES).to_bytes(_BLOCK_BYTES)
        self._counter += -(-len(data) // _BLOCK_BYTES)
        return Cipher(algorithms.AES(self._key), modes.CTR(first)).encryptor().update(data)


@dataclass(frozen=True)
class Case:
    count: int
    seed: bytes
    message: bytes
    key_seed: bytes
    nonce: bytes
    signing_seed: bytes


def cases() -> Iterator[Case]:
    master = Generator(bytes(range(SEED_BYTES)))
    for count in range(CASES):
        seed = master.take(SEED_BYTES)
        message = master.take(_MESSAGE_STEP * (count + 1))
        own = Generator(seed)
        yield Case(count, seed, message, *map(own.take, (SEED_BYTES, NONCE_BYTES, SEED_BYTES)))


def heading(degree: int) -> str:
    return f"# Falcon-{degree}\n\n"


def response(degree: int, case: Case, keys: KeyPair, signature: bytes) -> str:
    """One case's lines. NIST's signed message has the text between the nonce and the vector."""
    vector = bytes([_EMBEDDED_SIGNATURE + SIZES[degree].logn]) + signature[1 + NONCE_BYTES :]
    signed = len(vector).to_bytes(_LENGTH_BYTES) + case.nonce + case.message + vector
    fields: dict[str, int | bytes] = {
        "count": case.count,
        "seed": case.seed,
        "mlen": len(case.message),
        "msg": case.message,
        "pk": keys.public_key,
        "sk": keys.private_key,
        "smlen": len(signed),
        "sm": signed,
    }
    lines = (
        f"{name} = {value.hex().upper() if isinstance(value, bytes) else value}\n"
        for name, value in fields.items()
    )
    return "".join(lines) + "\n"


def signed_messages(text: str) -> Iterator[tuple[bytes, bytes, bytes]]:
    """Each case of a response file: the public key, the message, and a compressed signature."""
    for key, signed in re.findall(r"^pk = (\w+)$.*?^sm = (\w+)$", text, re.MULTILINE | re.DOTALL):
        yield bytes.fromhex(key), *_repack(bytes.fromhex(signed))


def _repack(signed: bytes) -> tuple[bytes, bytes]:
    length, rest = int.from_bytes(signed[:_LENGTH_BYTES]), signed[_LENGTH_BYTES:]
    nonce, message, vector = rest[:NONCE_BYTES], rest[NONCE_BYTES:-length], rest[-length:]
    return message, bytes([vector[0] - _EMBEDDED_SIGNATURE + _COMPRESSED]) + nonce + vector[1:]
