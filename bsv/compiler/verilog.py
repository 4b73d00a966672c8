"""Generate bsv/generated/ with bsc, and stamp it with one hash over all that went into it."""

import argparse
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from bsv.compiler import bsc
from bsv.compiler.renumbering import same_circuit
from bsv.top import wrappers
from tercel.cache import digest
from tercel.configs import CONFIGS, DEVICE, PAPER, Config
from tercel.resources import (
    BUSES,
    ENTROPY_SOURCE,
    GENERATED,
    LINT_WAIVERS,
    SRAM,
    read_manifest,
    top_module,
)
from tercel.tools import FlowError

MANIFEST = "manifest.json"
SHIPPED = (*CONFIGS.values(), DEVICE, PAPER)
WORK = bsc.ROOT / "build" / "verilog"

_ARGUMENTS = ("-verilog", "-remove-dollar", "-u")
_WAIVERS = """\
`verilator_config
// bsc names whole vectors and structs of which only some bits are read.
lint_off -rule UNUSED -file "*mk*.v"
// The sampler has no use for the tile that a multiplier can lend.
lint_off -rule PINCONNECTEMPTY -file "*mkSampler.v"
"""
_INSTANCE = re.compile(r"^  (?!module\b|assign\b)(\w+) (?:#\(|\w+\(\.)", re.MULTILINE)


def _named(files: list[Path]) -> list[str | Path]:
    return [part for path in files for part in (path.name, path)]


def verilog_stamp(folder: Path) -> str:
    """The hash of all the Verilog, without its sources."""
    return digest(_named([SRAM, *sorted(folder.glob("*.v"))]))


def stamp(folder: Path) -> str:
    """The hash of the sources, the flags, bsc's version and the Verilog in `folder`."""
    settings = [bsc.VERSION, *bsc.FLAGS, *_ARGUMENTS, *map(repr, SHIPPED)]
    return digest([*settings, *_named(bsc.sources()), verilog_stamp(folder)])


def hierarchy(folder: Path, tops: Sequence[str] = ()) -> dict[str, list[str]]:
    """The modules that these top levels use, by default all, each with all those below it."""
    modules: dict[str, list[str]] = {}

    def below(module: str) -> list[str]:
        if module == SRAM.stem:
            return []
        if module not in modules:
            path = folder / f"{module}.v"
            if not path.is_file():
                raise FlowError(f"the design uses {module}, which is not one of its own modules")
            children = set(_INSTANCE.findall(path.read_text()))
            modules[module] = sorted(children.union(*map(below, children)))
        return modules[module]

    every_top = (*folder.glob("mkTercel*.v"), *folder.glob(f"{ENTROPY_SOURCE}.v"))
    for top in tops or [path.stem for path in every_top]:
        below(top)
    return dict(sorted(modules.items()))


def _packages(config: Config, work: Path) -> list[Path]:
    if config == PAPER:
        return [bsc.BSV / "paper" / "Paper.bsv"]
    if config == DEVICE:
        return [wrappers.package_path(config), bsc.BSV / "entropy" / "EntropySource.bsv"]
    if config in SHIPPED:
        return [wrappers.package_path(config)]
    return [wrappers.write_package(config, wrappers.package_path(config, work))]


def _tops(config: Config) -> list[str]:
    if config == DEVICE:
        return [top_module(config, "wishbone"), ENTROPY_SOURCE]
    return [top_module(config, bus) for bus in (BUSES[:1] if config == PAPER else BUSES)]


def _compile(work: Path, output: Path, flags: Sequence[str], configs: Sequence[Config]) -> set[str]:
    """Put these configurations' modules into `output`, and return their names."""
    # bsc recompiles what is older than its sources, but takes no notice of changed flags.
    work = work / digest([*bsc.FLAGS, *flags, *_ARGUMENTS])[:8]
    work.mkdir(parents=True, exist_ok=True)
    with FileLock(work / "lock"):
        for config in configs:
            for package in _packages(config, work):
                bsc.run([*flags, *_ARGUMENTS, str(package)], work)
        modules = hierarchy(work, [top for config in configs for top in _tops(config)])
        output.mkdir(exist_ok=True)
        for module in modules:
            # Records hold a file's hash, so it stays unless its circuit changes.
            path, fresh = output / f"{module}.v", (work / f"{module}.v").read_text()
            if not path.is_file() or not same_circuit(path.read_text(), fresh):
                path.write_text(fresh)
    (output / LINT_WAIVERS.name).write_text(_WAIVERS)
    return set(modules)


def _write_manifest(output: Path, **more: object) -> None:
    manifest = {
        "bsc": bsc.VERSION,
        "hash": stamp(output),
        "verilog_hash": verilog_stamp(output),
        "modules": hierarchy(output),
    }
    (output / MANIFEST).write_text(json.dumps(manifest | more, indent=2) + "\n")


def generate(
    work: Path, output: Path, flags: Sequence[str] = (), own: Config | None = None
) -> None:
    """Replace the Verilog in `output` by that of every shipped configuration, or of one's `own`.

    `work` may hold an earlier run, whose unchanged packages are not compiled again.
    """
    modules = _compile(work, output, flags, [own] if own else SHIPPED)
    for path in output.glob("*.v"):
        if path.stem not in modules:
            path.unlink()
    if own:
        beside = read_manifest()["verilog_hash"]
        _write_manifest(output, parameters=own.parameters(), made_beside=beside)
    else:
        _write_manifest(output)


def require_bsc() -> None:
    if (found := bsc.installed_version()) != bsc.VERSION:
        raise FlowError(f"this needs bsc {bsc.VERSION} on PATH, and found {found or 'none'}")


def main() -> None:
    by_name = {config.name: config for config in SHIPPED}
    parser = argparse.ArgumentParser(prog="python -m bsv.compiler.verilog", description=__doc__)
    parser.add_argument("--only", choices=by_name, help="the others are then stale")
    only = parser.parse_args().only
    try:
        require_bsc()
        if only:
            _compile(WORK, GENERATED, (), [by_name[only]])
            _write_manifest(GENERATED, hash=f"stale: only {only} was regenerated")
        else:
            generate(WORK, GENERATED)
    except FlowError as error:
        sys.exit(f"make verilog: {error}")


if __name__ == "__main__":
    main()
