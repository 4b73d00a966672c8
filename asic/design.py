"""What to build: a generated module, the files below it, and the SRAM macros that it needs."""

import json
import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from asic import SOURCES
from bsv.compiler import bsc, verilog
from tercel import resources
from tercel.cache import built_once, digest
from tercel.configs import DEFAULT_CONFIG, Config, own_names, resolve
from tercel.tools import FlowError

# As tercel_sram.v chooses them, by address width.
MACROS = {7: "sram22_128x32m4w8", 8: "sram22_256x128m4w8"}
# Builds any other depth from the deepest of those.
TILED_SRAM = SOURCES / "tercel_tiled_sram.v"

_BANK = re.compile(r"tercel_sram\s*#\(\s*\.ADDRESS_WIDTH\((?:\d+'d)?(\d+)\)")
_TILED = "tiled"


def tile_banks(folder: Path) -> None:
    """Give each module with a bank that fits no macro a version in which that bank is tiled."""

    def tiled(bank: re.Match[str]) -> str:
        fits = int(bank[1]) in MACROS
        return bank[0] if fits else bank[0].replace(resources.SRAM.stem, TILED_SRAM.stem)

    for path in folder.glob("*.v"):
        text = path.read_text()
        if (changed := _BANK.sub(tiled, text)) != text:
            (folder / _TILED).mkdir(exist_ok=True)
            (folder / _TILED / path.name).write_text(changed + TILED_SRAM.read_text())


def snapshot(folder: Path, generated: Path = resources.GENERATED) -> Path:
    """A copy of the generated Verilog, so that a long run may overlap with `make verilog`."""
    files = sorted(generated.iterdir())

    def copy(into: Path) -> None:
        for path in files:
            shutil.copy(path, into)
        tile_banks(into)

    return built_once(folder / f"verilog-{digest([*files, TILED_SRAM])[:12]}", copy)


def ungated_verilog(folder: Path, own: Config | None = None) -> Path:
    """The same design compiled so that no stage rests, to show what resting saves."""
    if bsc.installed_version() != bsc.VERSION:
        raise FlowError(f"cannot start: GATING=off needs bsc {bsc.VERSION} on PATH")

    def generate(into: Path) -> None:
        verilog.generate(folder / "bsc", into, ("-D", "UNGATED"), own)
        tile_banks(into)

    key = digest([*bsc.sources(), TILED_SRAM, repr(own)])
    return built_once(folder / f"ungated-{key[:12]}", generate)


@dataclass(frozen=True)
class Design:
    top: str
    generated: Path = resources.GENERATED
    gated: bool = True

    @classmethod
    def chosen(
        cls, top: str, folder: Path, *, gated: bool = True, config: str = DEFAULT_CONFIG
    ) -> "Design":
        """The design as it is now in this configuration's Verilog, safe from later changes."""
        if gated:
            return cls(top, snapshot(folder, resources.verilog_folder(config)))
        own = resolve(config) if config in own_names() else None
        return cls(top, ungated_verilog(folder, own), gated=False)

    def __post_init__(self) -> None:
        if self.top not in self._modules:
            choices = ", ".join(sorted(self._modules))
            raise FlowError(f"no generated module is named {self.top!r}: choose {choices}")

    @property
    def verilog_hash(self) -> str:
        return resources.verilog_stamp(self.top, self.generated)

    @property
    def _modules(self) -> dict[str, list[str]]:
        return dict(json.loads((self.generated / "manifest.json").read_text())["modules"])

    @property
    def files(self) -> list[Path]:
        """The module's own Verilog first. The behavioural SRAM is not among them."""
        names = (self.top, *self._modules[self.top])
        return [self._file(f"{name}.v") for name in names if name != resources.SRAM.stem]

    def _file(self, name: str) -> Path:
        tiled = self.generated / _TILED / name
        return tiled if tiled.exists() else self.generated / name

    @property
    def macros(self) -> list[str]:
        widths = {int(width) for path in self.files for width in _BANK.findall(path.read_text())}
        return sorted({MACROS.get(width, MACROS[max(MACROS)]) for width in widths})

    def leaves_first(self) -> list["Design"]:
        """This module and each one below it, none before its own submodules."""
        designs = (replace(self, top=path.stem) for path in self.files)
        return sorted(designs, key=lambda design: len(design.files))
