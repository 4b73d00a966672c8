"""Falcon by the commands on bytes, with each refusal of the core put into a user's words."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tercel.block import Block, RefusedError
from tercel.falcon.encoding import (
    DAMAGED_PRIVATE_KEY,
    DAMAGED_SIGNATURE,
    LOST_EXPANDED_KEY,
    SEED_BYTES,
)
from tercel.model import Machine
from tercel.registers import ErrorCause, ErrorDetail
from tercel.simulator import Simulator, SimulatorError

# Any other refusal of input that has passed the host's checks is a failure of the hardware.
_MEANINGS = {
    (ErrorCause.BAD_KEY, ErrorDetail.NONE): DAMAGED_PRIVATE_KEY,
    (ErrorCause.BAD_KEY, ErrorDetail.ENCODING): DAMAGED_PRIVATE_KEY,
    (ErrorCause.BAD_KEY, ErrorDetail.NO_KEY): LOST_EXPANDED_KEY,
    (ErrorCause.BAD_KEY, ErrorDetail.UNSEEDED): LOST_EXPANDED_KEY,
    (ErrorCause.BAD_SIGNATURE, ErrorDetail.ENCODING): DAMAGED_SIGNATURE,
    (ErrorCause.BAD_SIGNATURE, ErrorDetail.NOT_BEGUN): (
        "the core was used for something else between two chunks, and it holds one message at a "
        "time: make the chunks first, or on another core"
    ),
}


class SealedCalls:
    """Loading, signing and verifying, on raw keys and signatures that the caller has checked."""

    def __init__(self, core: Machine | Simulator) -> None:
        self._block = Block(core)

    def load(self, private_key: bytes) -> bytes:
        """Seal the key in place of any other, with fresh entropy, and return its public key."""
        with self.wiped_on_failure(), _explained():
            if self._block.core.sealed:
                self._block.core.zeroize()
            self._block.add_entropy(os.urandom(SEED_BYTES))
            return self._block.load_key(private_key)

    def sign(self, public_key: bytes, chunks: Iterable[bytes], *, padded: bool) -> bytes:
        """Sign with the loaded key, which must be this public key's."""
        self._require_latest(public_key)
        with _explained():
            return self._block.sign(chunks, padded=padded)

    def require_key(self, public_key: bytes) -> None:
        self._require_latest(public_key)
        with _explained():
            # No register says whether a key is loaded.
            self._block.begin_sign()
        self._block.abandon()

    def verify(self, public_key: bytes, chunks: Iterable[bytes], signature: bytes) -> bool:
        if len(signature) > self._block.capacity:
            # It decodes, but coefficients that take so many bits are far beyond the bound.
            return False
        with _explained():
            return self._block.verify(public_key, chunks, signature)

    @contextmanager
    def wiped_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._block.core.zeroize()
            raise

    def _require_latest(self, public_key: bytes) -> None:
        if self._block.last_public_key != public_key:
            raise ValueError(LOST_EXPANDED_KEY)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except RefusedError as refusal:
        if meaning := _MEANINGS.get((refusal.cause, refusal.detail)):
            raise ValueError(meaning) from None
        raise SimulatorError(f"Falcon failed: {refusal}") from None
