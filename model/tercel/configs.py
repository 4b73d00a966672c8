"""The configurations: those that configs.toml ships, and those that `make configuration` made."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

WORDS_PER_KIB = 64
DEFAULT_CONFIG = "standard"
OWN_FILE = "config.toml"

_PACKAGE = Path(__file__).resolve().parent
_OWN_NAME = re.compile(r"[a-z][a-z0-9_]{0,31}")
# These would give a module the name of mkTercelAxi, mkTercelWishbone, mkTercelAhb or mkCoreAround.
_NAMES_IN_BLUESPEC = ("axi", "wishbone", "ahb", "around")
_OWN_CHOICES: dict[str, tuple[object, ...]] = {
    # Those that have twiddle ROMs.
    "pes": (1, 2, 4, 8),
    # From one polynomial of n = 1024 to addresses of 15 bits.
    "memory_kib": (8, 16, 32, 64, 128, 256, 512),
    "operations": ("transforms", "ring"),
    "queue_depth": tuple(range(1, 16)),
}
_LEAST_KIB_FOR_RING = 16


@dataclass(frozen=True)
class Config:
    """The parameters of one build of the core."""

    name: str
    pes: int
    memory_kib: int
    ring_operations: bool
    queue_depth: int
    # Whether it also has every operation from 32 on.
    signer: bool = False
    # Whether Falcon's commands on bytes, and zeroize, are all that it has.
    bytes_only: bool = False

    @property
    def has_firmware(self) -> bool:
        """Whether it has a sequencer, and with it commands on bytes."""
        return self.signer or self.bytes_only

    @property
    def firmware(self) -> str:
        """The name of its program, if it has one."""
        return "signer" if self.signer else self.name

    @property
    def signs(self) -> bool:
        """Whether it can seal a key and sign with it, which takes floating point."""
        return self.has_firmware and self.pes > 0

    @property
    def all_rings(self) -> bool:
        """Whether it also computes in the rings of ML-KEM and ML-DSA."""
        return self.ring_operations and self.name != DEVICE.name

    @property
    def words(self) -> int:
        """The size of the data memory, in complex words of 16 bytes."""
        return self.memory_kib * WORDS_PER_KIB

    @property
    def banks(self) -> int:
        return 4 * self.pes

    def parameters(self) -> dict[str, object]:
        """As configs.toml has them."""
        operations = "signer" if self.signer else "ring" if self.ring_operations else "transforms"
        return {
            "pes": self.pes,
            "memory_kib": self.memory_kib,
            "operations": "bytes" if self.bytes_only else operations,
            "queue_depth": self.queue_depth,
        }

    def toml(self) -> str:
        return "".join(f"{key} = {json.dumps(x)}\n" for key, x in self.parameters().items())


def _config(name: str, pes: int, memory_kib: int, operations: str, queue_depth: int) -> Config:
    ring_operations, signer = operations in ("ring", "signer"), operations == "signer"
    return Config(
        name, pes, memory_kib, ring_operations, queue_depth, signer, operations == "bytes"
    )


CONFIGS = {
    name: _config(name, **parameters)
    for name, parameters in tomllib.loads((_PACKAGE / "configs.toml").read_text()).items()
}
# Those whose host can run operations on polynomials.
POLYNOMIAL_CONFIGS = {name: config for name, config in CONFIGS.items() if not config.bytes_only}

# The published processor, bsv/paper. It has only the FFT and its inverse, in a memory layout of its
# own, so it is not among the configurations that the rest of Tercel runs on.
PAPER = Config("paper", pes=2, memory_kib=8, ring_operations=False, queue_depth=0)

# The FPGA signing device's core: `signer` with one PE, since two leave the ECP5 too full to route.
# Only its Wishbone top is generated.
DEVICE = replace(CONFIGS["signer"], name="device", pes=1)
_TAKEN_NAMES = (*CONFIGS, PAPER.name, DEVICE.name)


def own_directory() -> Path:
    """It has a folder for each of the user's own configurations, with its Verilog."""
    in_checkout = _PACKAGE.parents[1] / "build" / "configs"
    return Path(os.environ.get("TERCEL_CONFIGS") or in_checkout).resolve()


def own_names() -> list[str]:
    found = (path.parent.name for path in own_directory().glob(f"*/{OWN_FILE}"))
    return sorted(name for name in found if name not in _TAKEN_NAMES)


def config_names() -> list[str]:
    """All that `resolve` knows."""
    return [*CONFIGS, *own_names()]


def check_own_name(name: str) -> None:
    if name in (*_TAKEN_NAMES, *_NAMES_IN_BLUESPEC):
        raise ValueError(f"Tercel itself uses the name {name}: choose another")
    if not _OWN_NAME.fullmatch(name):
        raise ValueError(
            f"{name!r} cannot be part of a Verilog module's name: start with a small letter, and "
            "use at most 32 small letters, digits and _"
        )


def own_config(name: str, parameters: Mapping[str, Any]) -> Config:
    """The configuration, or ValueError if it cannot be built."""
    check_own_name(name)
    if parameters.keys() != _OWN_CHOICES.keys():
        raise ValueError(f"the parameters must be {', '.join(_OWN_CHOICES)}")
    for key, choices in _OWN_CHOICES.items():
        if parameters[key] not in choices or type(parameters[key]) is not type(choices[0]):
            wanted = f"{', '.join(map(str, choices[:-1]))} or {choices[-1]}"
            raise ValueError(f"{key} must be {wanted}, not {parameters[key]!r}")
    config = _config(name, **parameters)
    if config.ring_operations and config.memory_kib < _LEAST_KIB_FOR_RING:
        raise ValueError(
            f"the ring operations need {_LEAST_KIB_FOR_RING} KiB of memory, for two polynomials "
            "of n = 1024: give more memory, or choose the operations `transforms`"
        )
    return config


def resolve(config: Config | str) -> Config:
    """Return the configuration itself, given it or its name."""
    if isinstance(config, Config):
        return config
    if isinstance(config, str) and config in CONFIGS:
        return CONFIGS[config]
    if isinstance(config, str) and config in own_names():
        path = own_directory() / config / OWN_FILE
        try:
            return own_config(config, tomllib.loads(path.read_text(encoding="utf-8-sig")))
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None
    choices = ", ".join(config_names())
    if isinstance(config, str) and config == PAPER.name:
        raise ValueError(
            "paper is only a baseline, for tercel.simulator.PaperSimulator, `tercel bench` and "
            f"`make synth`: choose {choices}"
        )
    raise ValueError(f"no configuration is named {config!r}: choose {choices}")
