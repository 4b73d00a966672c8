"""What to build: a generated module, the files below it, and the SRAM macros that it needs."""

import json
import re
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from asic.pdk import Pdk, liberty_name
from bsv.compiler import bsc, verilog
from tercel import resources
from tercel.cache import built_once, digest
from tercel.configs import DEFAULT_CONFIG, Config, own_names, resolve
from tercel.tools import FlowError

# As tercel_sram.v chooses them, by their address bits.
MACROS = {
    6: "sram22_64x32m4w8",
    7: "sram22_128x32m4w8",
    8: "sram22_256x128m4w8",
    9: "sram22_512x128m4w8",
    10: "sram22_1024x64m4w8",
}
# Every design can be built from the macros of these address bits, so a PDK folder needs no others.
BASIC_DEPTHS = range(7, 9)
ALL_DEPTHS = range(min(MACROS), max(MACROS) + 1)

_BANK = re.compile(r"tercel_sram\s*#\(\s*\.ADDRESS_WIDTH\((?:\d+'d)?(\d+)\)")


def depths_in(pdk: Pdk) -> range:
    """The macros to choose from: all of them, or the basic ones if the folder lacks any."""
    return BASIC_DEPTHS if pdk.missing(*map(liberty_name, MACROS.values())) else ALL_DEPTHS


def snapshot(folder: Path, generated: Path = resources.GENERATED) -> Path:
    """A copy of the generated Verilog, so that a long run may overlap with `make verilog`."""
    files = sorted(generated.iterdir())

    def copy(into: Path) -> None:
        for path in files:
            shutil.copy(path, into)

    return built_once(folder / f"verilog-{digest(files)[:12]}", copy)


def ungated_verilog(folder: Path, own: Config | None = None) -> Path:
    """The same design compiled so that no stage rests, to show what resting saves."""
    if bsc.installed_version() != bsc.VERSION:
        raise FlowError(f"cannot start: GATING=off needs bsc {bsc.VERSION} on PATH")

    def generate(into: Path) -> None:
        verilog.generate(folder / "bsc", into, ("-D", "UNGATED"), own)

    key = digest([*bsc.sources(), repr(own)])
    return built_once(folder / f"ungated-{key[:12]}", generate)


@dataclass(frozen=True)
class Design:
    top: str
    generated: Path = resources.GENERATED
    gated: bool = True
    # The address bits of the macros that its banks may take.
    depths: range = BASIC_DEPTHS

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
        return [self.generated / f"{name}.v" for name in names if name != resources.SRAM.stem]

    @property
    def macros(self) -> list[str]:
        widths = {int(width) for path in self.files for width in _BANK.findall(path.read_text())}
        shallowest, deepest = self.depths[0], self.depths[-1]
        return sorted({MACROS[min(max(width, shallowest), deepest)] for width in widths})

    def with_macros_of(self, pdk: Pdk) -> "Design":
        return replace(self, depths=depths_in(pdk))

    def leaves_first(self) -> list["Design"]:
        """This module and each one below it, none before its own submodules."""
        designs = (replace(self, top=path.stem) for path in self.files)
        return sorted(designs, key=lambda design: len(design.files))
