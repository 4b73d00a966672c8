"""What a sealed core has to answer, worked out with hashlib and the reference alone."""

import ctypes
import struct
from collections.abc import Iterable
from hashlib import shake_256
from typing import NamedTuple

from crosscheck import reference
from tercel import Simulator
from tercel.block import Block
from tercel.model import Machine

_ENTROPY, _PRIVATE_KEY, _COMPRESSED, _PADDED = 1, 2, 3, 4
_SAMPLER_CALL = struct.Struct("=2Q")
_Probe = ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_uint64)


class MismatchError(AssertionError):
    """The core's answer is not the reference's."""


class Signing(NamedTuple):
    """The arguments of the reference's sign_tree_finish."""

    private_key: bytes
    nonce: bytes
    message: bytes
    seed: bytes
    form: int


class Derivation:
    """The manual's recipe for nonces and seeds. Tell it each command that the core accepts."""

    def __init__(self) -> None:
        self._pool = shake_256()

    def add_entropy(self, entropy: bytes) -> None:
        self._record(_ENTROPY, entropy)

    def load_key(self, private_key: bytes) -> None:
        self._private_key = private_key
        self._record(_PRIVATE_KEY, private_key)

    def begin_sign(self, *, padded: bool) -> None:
        self._record(_PADDED if padded else _COMPRESSED, b"")
        self._form = reference.PADDED if padded else reference.COMPRESSED
        output = self._pool.digest(72)
        self.nonce, self.secret = output[:40], output[40:]

    def finish_sign(self, message: bytes) -> Signing:
        seed = self.secret + shake_256(self.nonce + message).digest(64)
        return Signing(self._private_key, self.nonce, message, seed, self._form)

    def _record(self, tag: int, data: bytes) -> None:
        self._pool.update(struct.pack("<2H", tag, len(data)) + data)


class Watched:
    """A signer whose public key, signatures and samples are each compared with the reference's.

    It takes a Simulator, or the name of a configuration to model.
    """

    def __init__(self, core: Simulator | str) -> None:
        self._calls = bytearray()
        self.core = Machine(core, on_sample=self._note_floats) if isinstance(core, str) else core
        self.block, self.derivation = Block(self.core), Derivation()

    @property
    def samples(self) -> int:
        """Of the last signature."""
        return len(self._calls) // _SAMPLER_CALL.size

    def reset(self) -> None:
        self.core.reset()
        self.derivation = Derivation()

    def add_entropy(self, entropy: bytes) -> None:
        """No more than the mailbox holds, since each command makes a record."""
        self.block.add_entropy(entropy)
        self.derivation.add_entropy(entropy)

    def load_key(self, private_key: bytes) -> None:
        if self.block.load_key(private_key) != reference.make_public(private_key):
            raise MismatchError("the public key differs from the reference's")
        self.derivation.load_key(private_key)

    def sign(self, chunks: Iterable[bytes], *, padded: bool = False) -> bytes:
        """Each chunk is absorbed by commands of its own."""
        self.block.begin_sign(padded=padded)
        self.derivation.begin_sign(padded=padded)
        message = b""
        for chunk in chunks:
            self.block.absorb([chunk])
            message += chunk
        return self.finish_sign(message)

    def finish_sign(self, message: bytes) -> bytes:
        self.last = self.derivation.finish_sign(message)
        self._calls.clear()
        probe = _Probe(self._note_bits)
        self._watch(probe)
        try:
            signature = self.block.finish_sign()
        finally:
            self._watch(None)
        if self._calls != reference.sampler_calls(*self.last):
            raise MismatchError("a centre or a deviation differs from the reference's")
        if signature != reference.sign_tree_finish(*self.last):
            raise MismatchError("the signature differs from the reference's")
        return signature

    def _watch(self, probe: object) -> None:
        if isinstance(self.core, Simulator):
            self.core.library.tercel_sim_watch_sampler(probe)

    def _note_bits(self, centre: int, inverse_deviation: int) -> None:
        self._calls += _SAMPLER_CALL.pack(centre, inverse_deviation)

    def _note_floats(self, centre: float, inverse_deviation: float) -> None:
        self._calls += struct.pack("=2d", centre, inverse_deviation)
