"""Falcon on a Simulator, or on the model of a core that has the commands on bytes."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, Self, TypeAlias
from weakref import WeakKeyDictionary

from tercel.block import as_bytes
from tercel.configs import CONFIGS, Config
from tercel.falcon.encoding import LOST_EXPANDED_KEY, SIZES, KeyPair, seed_or_fresh, sizes_of
from tercel.falcon.forms import Encoded, read_key, read_signature
from tercel.falcon.glue import Glue, simulator_bus
from tercel.falcon.sealed import SealedCalls
from tercel.model import Machine
from tercel.signer.memories import MEMORIES
from tercel.simulator import Simulator

Task: TypeAlias = Literal["make keys", "sign", "sign from a seed", "hold an expanded key", "verify"]

# Those on which the reference runs.
SUITABLE_CONFIGS = tuple(name for name, config in CONFIGS.items() if config.ring_operations)
# NEEDED_WORDS in sw/falcon/session.c.
_NEEDED_KIB = 32
_BY_THE_REFERENCE: tuple[Task, ...] = ("make keys", "sign from a seed")

# A core cannot tell one expansion from another, so each has a token.
_LATEST_EXPANSION: WeakKeyDictionary[Machine | Simulator, object] = WeakKeyDictionary()


class Falcon:
    """Makes keys, signs and verifies through a core, whose memory it overwrites.

    On signer, signer512 and verifier, the core does all the work of signing and verifying, and may
    be a Machine. All else runs the downloaded reference through a Simulator, as does any seed.

    Keys may be raw, DER, PEM, hex or base64, and signatures raw, hex or base64.
    A damaged key or signature raises ValueError, and a failure of the hardware SimulatorError.
    """

    def __init__(self, simulator: Machine | Simulator) -> None:
        self._core = simulator
        self._check("verify")
        if not simulator.config.has_firmware:
            _library()  # Every call needs it, so a failure to get it shows here.

    def keygen(self, degree: int = 512, seed: bytes | None = None) -> KeyPair:
        """Make a key pair, from a seed of 32 bytes or more, or else from the system's generator."""
        sizes = sizes_of(degree)
        self._check("make keys")
        seed = seed_or_fresh(seed)
        with self._glue() as glue:
            return glue.keygen(sizes, seed)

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
        self._check("sign", degree)
        if seed is not None:
            self._check("sign from a seed")
        elif self._core.config.signs:
            sealed = SealedCalls(self._core)
            with sealed.wiped_on_failure():
                signature = sealed.sign(sealed.load(key), chunks, padded=padded)
                self._core.zeroize()
            return signature
        seed = seed_or_fresh(seed)
        with self._glue() as glue:
            return glue.sign(SIZES[degree], key, chunks, seed, padded=padded)

    def expand(self, private_key: Encoded) -> "ExpandedKey":
        """Seal the key in a signer, in place of any other, to sign with it many times."""
        self._check("hold an expanded key")
        key, degree = read_key(private_key, "private key")
        self._check("hold an expanded key", degree)
        return ExpandedKey(self, key, degree)

    def verify(self, public_key: Encoded, chunks: Iterable[bytes], signature: Encoded) -> bool:
        """Whether the signature is this key's, on the joined chunks."""
        key, degree = read_key(public_key, "public key")
        self._check("verify", degree)
        signature = read_signature(signature, degree)
        if self._core.config.has_firmware:
            return SealedCalls(self._core).verify(key, chunks, signature)
        with self._glue() as glue:
            return glue.verify(key, chunks, signature)

    def _check(self, task: Task, degree: int = 512) -> None:
        check_task(self._core.config, task, degree, on_model=isinstance(self._core, Machine))

    @contextmanager
    def _glue(self) -> Iterator[Glue]:
        """The reference on the core. It needs the whole memory, so this ends any sealed key."""
        simulator = self._core
        assert isinstance(simulator, Simulator)
        glue = Glue(_library(), simulator_bus(simulator), signer=simulator.config.signer)
        if simulator.config.signer and simulator.sealed:
            simulator.zeroize()
        try:
            yield glue
        finally:
            # After a fault the simulator reads as zeros, so its own account comes first.
            simulator.raise_on_fault()


class ExpandedKey:
    """A private key sealed in a signer, from `Falcon.expand`. Leaving a `with` block forgets it.

    It also ends when that core makes a key, signs with a plain key, expands another, or is reset.
    `public_key` is the raw one that the core derived.
    """

    def __init__(self, falcon: Falcon, private_key: bytes, degree: int) -> None:
        self._falcon, self._core, self._sizes = falcon, falcon._core, SIZES[degree]
        self._sealed = SealedCalls(self._core)
        # A sealed key takes no seed, so a call with one has to expand the key anew.
        self._private_key = private_key if self._core.config.signer else b""
        self._token = _LATEST_EXPANSION[self._core] = object()
        self.public_key = self._sealed.load(private_key)

    def sign(
        self, chunks: Iterable[bytes], seed: bytes | None = None, *, padded: bool = False
    ) -> bytes:
        """As `Falcon.sign`, but by the reference's `sign_tree`. Never give both the same seed."""
        if not self._is_latest():
            raise ValueError(LOST_EXPANDED_KEY)
        if seed is None:
            return self._sealed.sign(self.public_key, chunks, padded=padded)
        self._falcon._check("sign from a seed")
        # The whole message first, so that none of the caller's code runs while the key is open.
        return self._sign_openly(seed_or_fresh(seed), list(map(as_bytes, chunks)), padded)

    def forget(self) -> None:
        """Zeroize the core, unless another expanded key has taken this one's place."""
        self._private_key = b""
        if self._is_latest():
            self._core.zeroize()
            del _LATEST_EXPANSION[self._core]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.forget()

    def _is_latest(self) -> bool:
        return _LATEST_EXPANSION.get(self._core) is self._token

    def _sign_openly(self, seed: bytes, chunks: list[bytes], padded: bool) -> bytes:
        self._sealed.require_key(self.public_key)
        with self._falcon._glue() as glue, self._sealed.wiped_on_failure():
            glue.expand(self._private_key)
            signature = glue.sign_tree(self._sizes, chunks, seed, padded=padded)
            self._core.zeroize()
        self._sealed.load(self._private_key)
        return signature


def check_task(config: Config, task: Task, degree: int = 512, *, on_model: bool = False) -> None:
    """Refuse by name what this configuration, or its model, cannot do."""
    if on_model and not config.has_firmware:
        raise ValueError(f"the model of {config.name} cannot run Falcon: choose {_or(MEMORIES)}")
    if not config.has_firmware:
        check_config(config)
    if not _can(config, task):
        able = (name for name, other in CONFIGS.items() if _can(other, task))
        raise ValueError(f"{config.name} cannot {task}: choose {_or(able)}")
    if on_model and task in _BY_THE_REFERENCE:
        raise ValueError(f"the model cannot {task}: use a Simulator")
    if config.has_firmware and SIZES[degree].logn > MEMORIES[config.name].largest_logn:
        instead = "signer or verifier" if task == "verify" else "signer"
        raise ValueError(
            f"the key is Falcon-{degree}'s, a degree that {config.name} cannot hold: "
            f"choose {instead}"
        )


def check_config(config: Config) -> None:
    """Refuse a core on which the reference cannot run."""
    if config.ring_operations and config.memory_kib < _NEEDED_KIB:
        raise ValueError(
            f"Falcon needs {_NEEDED_KIB} KiB of memory, and {config.name} has {config.memory_kib}"
        )
    if not config.ring_operations:
        raise ValueError(
            f"Falcon needs the ring operations, which {config.name} lacks: "
            f"choose {_or(SUITABLE_CONFIGS)}"
        )


def _library() -> ctypes.CDLL:
    # Not at the top: `python -m tercel.falcon.source` must not find itself imported already.
    from tercel.falcon.library import load

    return load()


def _can(config: Config, task: Task) -> bool:
    if task == "hold an expanded key":
        return config.signs
    by_bytes = {"sign": config.signs, "verify": config.has_firmware}
    return config.ring_operations or by_bytes.get(task, False)


def _or(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}"
