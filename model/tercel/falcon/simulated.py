"""Falcon on a Simulator."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Self
from weakref import WeakKeyDictionary

from tercel.configs import CONFIGS, Config
from tercel.falcon.encoding import (
    LOST_EXPANDED_KEY,
    SIZES,
    KeyPair,
    Sizes,
    seed_or_fresh,
)
from tercel.falcon.forms import Encoded, read_key, read_signature
from tercel.falcon.glue import Glue, simulator_bus
from tercel.signer import layout
from tercel.simulator import Simulator

SUITABLE_CONFIGS = tuple(name for name, config in CONFIGS.items() if config.ring_operations)
# NEEDED_WORDS in sw/falcon/session.c.
_NEEDED_KIB = 32

# A core cannot tell one key from another of its degree, so each expansion has a token.
_LATEST_EXPANSION: WeakKeyDictionary[Simulator, object] = WeakKeyDictionary()


class Falcon:
    """Makes keys, signs and verifies through a simulator's core, whose memory it overwrites.

    Keys may be raw, DER, PEM, hex or base64, and signatures raw, hex or base64.
    A damaged key or signature raises ValueError, and a failure of the hardware SimulatorError.
    """

    def __init__(self, simulator: Simulator) -> None:
        # Not at the top: `python -m tercel.falcon.source` must not find itself imported already.
        from tercel.falcon.library import load

        check_config(simulator.config)
        self._simulator = simulator
        self._library = load()

    def keygen(self, degree: int = 512, seed: bytes | None = None) -> KeyPair:
        """Make a key pair, from a seed of 32 bytes or more, or else from the system's generator."""
        if not isinstance(degree, int) or degree not in SIZES:
            raise ValueError(f"the degree must be 512 or 1024, not {degree!r}")
        with self._glue() as glue:
            return glue.keygen(SIZES[degree], seed_or_fresh(seed))

    def sign(
        self,
        private_key: Encoded,
        chunks: Iterable[bytes],
        seed: bytes | None = None,
        *,
        padded: bool = False,
    ) -> bytes:
        """Sign the joined chunks. A seed is for tests: one used twice can reveal the key.

        A `padded` signature has 666 bytes, or 1,280 at degree 1024. One too long is made again.
        """
        key, degree = read_key(private_key, "private key")
        with self._glue() as glue:
            return glue.sign(SIZES[degree], key, chunks, seed_or_fresh(seed), padded=padded)

    def expand(self, private_key: Encoded) -> "ExpandedKey":
        """Leave the key on a signer, in place of any other, to sign with it many times."""
        config = self._simulator.config
        if not config.signer:
            raise ValueError(f"{config.name} cannot hold an expanded key: choose signer")
        key, degree = read_key(private_key, "private key")
        token = _LATEST_EXPANSION[self._simulator] = object()
        with self._glue() as glue:
            glue.expand(key)
        return ExpandedKey(self, SIZES[degree], token)

    def verify(self, public_key: Encoded, chunks: Iterable[bytes], signature: Encoded) -> bool:
        """Whether the signature is this key's, on the joined chunks."""
        key, degree = read_key(public_key, "public key")
        signature = read_signature(signature, degree)
        with self._glue() as glue:
            return glue.verify(key, chunks, signature)

    @contextmanager
    def _glue(self) -> Iterator[Glue]:
        signer = self._simulator.config.signer
        glue = Glue(self._library, simulator_bus(self._simulator), signer=signer)
        try:
            yield glue
        finally:
            # After a fault the simulator reads as zeros, so its own account comes first.
            self._simulator.raise_on_fault()


class ExpandedKey:
    """A private key in a signer's memory, from `Falcon.expand`. Leaving a `with` block forgets it.

    It also ends when that core makes a key, signs with a plain key, expands another, or is reset.
    """

    def __init__(self, falcon: Falcon, sizes: Sizes, token: object) -> None:
        self._falcon, self._sizes, self._token = falcon, sizes, token
        self._fingerprint = self._fingerprint_on_core()

    def sign(
        self, chunks: Iterable[bytes], seed: bytes | None = None, *, padded: bool = False
    ) -> bytes:
        """As `Falcon.sign`, but by the reference's `sign_tree`. Never give both the same seed."""
        if not self._is_latest() or self._fingerprint_on_core() != self._fingerprint:
            raise ValueError(LOST_EXPANDED_KEY)
        with self._falcon._glue() as glue:
            return glue.sign_tree(self._sizes, chunks, seed_or_fresh(seed), padded=padded)

    def forget(self) -> None:
        """Zeroize the core, unless another expanded key has taken this one's place."""
        if self._is_latest():
            with self._falcon._glue() as glue:
                glue.forget_key()
            del _LATEST_EXPANSION[self._falcon._simulator]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.forget()

    def _is_latest(self) -> bool:
        return _LATEST_EXPANSION.get(self._falcon._simulator) is self._token

    def _fingerprint_on_core(self) -> bytes:
        """Of f, since commands that bypass `Falcon` can expand another key and leave the token."""
        words = self._falcon._simulator.read(layout.B01, 1 << (self._sizes.logn - 1))
        return hashlib.sha256(words.tobytes()).digest()


def check_config(config: Config) -> None:
    if config.ring_operations and config.memory_kib < _NEEDED_KIB:
        raise ValueError(
            f"Falcon needs {_NEEDED_KIB} KiB of memory, and {config.name} has {config.memory_kib}"
        )
    if not config.ring_operations:
        raise ValueError(
            f"Falcon needs the ring operations, which {config.name} lacks: "
            f"choose {', '.join(SUITABLE_CONFIGS[:-1])} or {SUITABLE_CONFIGS[-1]}"
        )
