"""The named configurations. bsv/top/Configurations.bsv builds the same ones."""

from dataclasses import dataclass

WORDS_PER_KIB = 64
DEFAULT_CONFIG = "standard"


@dataclass(frozen=True)
class Config:
    """The parameters of one build of the core."""

    name: str
    pes: int
    memory_kib: int
    ring_operations: bool
    queue_depth: int
    # Whether it also has the sequencer, and with it the operations from 32 on.
    signer: bool = False

    @property
    def words(self) -> int:
        """The size of the data memory, in complex words of 16 bytes."""
        return self.memory_kib * WORDS_PER_KIB

    @property
    def banks(self) -> int:
        return 4 * self.pes


CONFIGS = {
    config.name: config
    for config in (
        Config("compact", pes=1, memory_kib=8, ring_operations=False, queue_depth=2),
        Config("standard", pes=2, memory_kib=32, ring_operations=True, queue_depth=4),
        Config("wide", pes=4, memory_kib=32, ring_operations=True, queue_depth=4),
        Config("signer", pes=2, memory_kib=184, ring_operations=True, queue_depth=4, signer=True),
    )
}

# The published processor, bsv/paper. It has only the FFT and its inverse, in a memory layout of its
# own, so it is not among the configurations that the rest of Tercel runs on.
PAPER = Config("paper", pes=2, memory_kib=8, ring_operations=False, queue_depth=0)


def resolve(config: Config | str) -> Config:
    """Return the configuration itself, given it or its name."""
    if isinstance(config, Config):
        return config
    if isinstance(config, str) and config == PAPER.name:
        raise ValueError(
            "paper is only a baseline, for tercel.simulator.PaperSimulator, `tercel bench` and "
            f"`make synth`: choose {', '.join(CONFIGS)}"
        )
    if not isinstance(config, str) or config not in CONFIGS:
        raise ValueError(f"no configuration is named {config!r}: choose {', '.join(CONFIGS)}")
    return CONFIGS[config]
