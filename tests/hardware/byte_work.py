"""What the commands on bytes work on: the reference's keys and signatures, encoded."""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from signer import reference
from tercel import Command, Operation
from tercel.operations import FIRST_ON_BYTES, WORD_BYTES
from tercel.signer import parameters
from tercel.signer.memories import MEMORIES

ON_BYTES = tuple(operation for operation in Operation if operation >= FIRST_ON_BYTES)
FORMS = ("compressed", "padded", "fixed")


@dataclass(frozen=True)
class Call:
    """A command on bytes, and what goes into the mailbox before it."""

    operation: Operation
    data: bytes = field(default=b"", repr=False)
    a: int = 0

    @property
    def command(self):
        return Command(self.operation, a=self.a, b=len(self.data))

    def mail(self, config):
        """The address and the words, as far as they fit."""
        memory = MEMORIES[config.name]
        data = self.data[: memory.mailbox_bytes]
        halves = np.frombuffer(data + bytes(-len(data) % WORD_BYTES), np.uint64)
        return memory.mailbox.start, halves.reshape(-1, 2)


def _fields(values, bits):
    digits = np.asarray(values, np.int64)[:, np.newaxis] >> np.arange(bits)[::-1] & 1
    return np.packbits(digits).tobytes()


def encoded_public_key(h):
    header = parameters.PUBLIC_KEY_HEADER + reference.logn_of(h)
    return bytes([header]) + _fields(h, parameters.RESIDUE_BITS)


def encoded_signature(nonce, s2, form):
    logn = reference.logn_of(s2)
    if form == "fixed":
        body = _fields(s2, parameters.FIXED_LENGTH_BITS)
        return bytes([parameters.FIXED_LENGTH_HEADER + logn]) + nonce + body
    bits = "".join(f"{x < 0:d}{abs(x) % 128:07b}{'0' * (abs(x) // 128)}1" for x in s2.tolist())
    body = np.packbits([bit == "1" for bit in bits]).tobytes()
    signature = bytes([parameters.COMPRESSED_HEADER + logn]) + nonce + body
    return signature.ljust(parameters.PADDED_BYTES[logn] * (form == "padded"), b"\0")


@cache
def encoded_keys(logn, number):
    """The private key and the public one."""
    (f, g, large_f, _), h = reference.key(logn, number)
    small, large = parameters.SMALL_BITS[logn], parameters.LARGE_BITS
    body = _fields(f, small) + _fields(g, small) + _fields(large_f, large)
    return bytes([parameters.PRIVATE_KEY_HEADER + logn]) + body, encoded_public_key(h)


def signing(rng, logn, number, chunks, form):
    """The calls that take a core from its reset to a signature."""
    return [
        Call(Operation.ADD_ENTROPY, rng.randbytes(parameters.MIN_SEED_BYTES)),
        Call(Operation.LOAD_KEY, encoded_keys(logn, number)[0]),
        Call(Operation.BEGIN_SIGN, a=int(form == "padded")),
        *(Call(Operation.ABSORB_MESSAGE, chunk) for chunk in chunks),
        Call(Operation.FINISH_SIGN),
    ]


def verifying(rng, logn, number, chunks, form):
    """The calls that verify a signature of the reference's."""
    nonce, private = rng.randbytes(parameters.NONCE_BYTES), reference.key(logn, number)[0]
    point = reference.hash_to_point(nonce + b"".join(chunks), logn)
    s2 = reference.sign(True, private, point, nonce).s2
    return [
        Call(Operation.BEGIN_VERIFY, encoded_signature(nonce, s2, form)),
        *(Call(Operation.ABSORB_MESSAGE, chunk) for chunk in chunks),
        Call(Operation.FINISH_VERIFY, encoded_keys(logn, number)[1]),
    ]
