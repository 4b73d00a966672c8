"""Falcon on a Simulator."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tercel.configs import CONFIGS, Config
from tercel.falcon.encoding import SIZES, KeyPair, check_private_key, check_signature, seed_or_fresh
from tercel.falcon.glue import Glue, simulator_bus
from tercel.simulator import Simulator

SUITABLE_CONFIGS = tuple(name for name, config in CONFIGS.items() if config.ring_operations)


class Falcon:
    """Makes keys, signs and verifies through a simulator's core, whose memory it overwrites.

    A damaged key or signature raises ValueError, and a failure of the hardware SimulatorError.
    """

    def __init__(self, simulator: Simulator) -> None:
        # Not at the top: `python -m tercel.falcon.source` must not find itself imported already.
        from tercel.falcon.library import load

        check_config(simulator.config)
        self._simulator = simulator
        self._library = load()

    def keygen(self, degree: int = 512, seed: bytes | None = None) -> KeyPair:
        """Make a key pair, from 48 bytes of seed or else from the system's generator."""
        if not isinstance(degree, int) or degree not in SIZES:
            raise ValueError(f"the degree must be 512 or 1024, not {degree!r}")
        with self._glue() as glue:
            return glue.keygen(SIZES[degree], seed_or_fresh(seed))

    def sign(self, private_key: bytes, chunks: Iterable[bytes], seed: bytes | None = None) -> bytes:
        """Sign the joined chunks. A seed is for tests: one used twice can reveal the key."""
        sizes = SIZES[check_private_key(private_key)]
        with self._glue() as glue:
            return glue.sign(sizes, private_key, chunks, seed_or_fresh(seed))

    def verify(self, public_key: bytes, chunks: Iterable[bytes], signature: bytes) -> bool:
        """Whether the signature is this key's, on the joined chunks."""
        check_signature(signature, public_key)
        with self._glue() as glue:
            return glue.verify(public_key, chunks, signature)

    @contextmanager
    def _glue(self) -> Iterator[Glue]:
        glue = Glue(self._library, simulator_bus(self._simulator))
        try:
            yield glue
        finally:
            # After a fault the simulator reads as zeros, so its own account comes first.
            self._simulator.raise_on_fault()


def check_config(config: Config) -> None:
    if not config.ring_operations:
        raise ValueError(
            f"Falcon needs the ring operations, which {config.name} lacks: "
            f"choose {' or '.join(SUITABLE_CONFIGS)}"
        )
