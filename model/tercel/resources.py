"""Where the Verilog and the C sources are, in a checkout and in an installed package."""

import json
import os
from pathlib import Path
from typing import Any, Literal, get_args

from platformdirs import user_cache_path

from tercel.cache import digest
from tercel.configs import CONFIGS, PAPER, Config, own_directory, own_names, resolve

Bus = Literal["axi", "wishbone", "ahb"]
BUSES: tuple[Bus, ...] = get_args(Bus)

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the files under data/, laid out as in the checkout.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
GENERATED = ROOT / "bsv" / "generated"
SRAM = ROOT / "bsv" / "memory" / "tercel_sram.v"
LINT_WAIVERS = GENERATED / "waivers.vlt"
# The one generated module that is part of no core. The FPGA device has it.
ENTROPY_SOURCE = "mkEntropySource"


def cache_directory() -> Path:
    """The folder for compiled simulators and downloads: TERCEL_CACHE, or the user's cache."""
    return Path(os.environ.get("TERCEL_CACHE") or user_cache_path("tercel")).resolve()


def top_module(config: Config | str, bus: Bus = "axi") -> str:
    if config == PAPER.name and bus == "axi":
        config = PAPER
    suffix = "" if bus == "axi" else bus.capitalize()
    return f"mkTercel{resolve(config).name.capitalize()}{suffix}"


def read_manifest(generated: Path = GENERATED) -> dict[str, Any]:
    return dict(json.loads((generated / "manifest.json").read_text()))


def verilog_folder(name: str) -> Path:
    """Where this configuration's Verilog is, with that of every module in it."""
    if name in (*CONFIGS, PAPER.name):
        return GENERATED
    parameters, folder = resolve(name).parameters(), own_directory() / name
    manifest, remedy = read_manifest(folder), f"run `make configuration CONFIG={name}`"
    if manifest["parameters"] != parameters:
        raise ValueError(f"the Verilog of {name} was made with other parameters: {remedy}")
    if manifest["made_beside"] != read_manifest()["verilog_hash"]:
        raise ValueError(f"Tercel's hardware has changed since {name} was made: {remedy}")
    return folder


def _folder_of(module: str) -> Path:
    if module not in read_manifest()["modules"]:
        for name in own_names():
            if (own_directory() / name / f"{module}.v").is_file():
                return verilog_folder(name)
    return GENERATED


def module_files(module: str, generated: Path | None = None) -> list[Path]:
    """The Verilog of a generated module and of everything below it."""
    generated = generated or _folder_of(module)
    below = read_manifest(generated)["modules"][module]
    return [SRAM if name == SRAM.stem else generated / f"{name}.v" for name in (module, *below)]


def verilog_stamp(module: str, generated: Path | None = None) -> str:
    """The hash of a module's Verilog, by which a report says what it was measured on."""
    return digest(module_files(module, generated))


def verilog_files(config: Config | str, bus: Bus = "axi") -> list[Path]:
    return module_files(top_module(config, bus))
