"""Generate bsv/generated/ with bsc, and stamp it with one hash over all that went into it."""

import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from bsv.compiler import bsc
from bsv.compiler.renumbering import same_circuit
from tercel.cache import digest
from tercel.resources import GENERATED, LINT_WAIVERS, SRAM

MANIFEST = "manifest.json"

_ARGUMENTS = ("-verilog", "-remove-dollar", "-u")
_TOPS = ("top/Configurations.bsv", "paper/Paper.bsv")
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
    settings = [bsc.VERSION, *bsc.FLAGS, *_ARGUMENTS, *_TOPS]
    return digest([*settings, *_named(bsc.sources()), verilog_stamp(folder)])


def hierarchy(folder: Path) -> dict[str, list[str]]:
    """The modules that some top level uses, each with all those below it."""
    modules: dict[str, list[str]] = {}

    def below(module: str) -> list[str]:
        if module == SRAM.stem:
            return []
        if module not in modules:
            path = folder / f"{module}.v"
            if not path.is_file():
                raise RuntimeError(f"the design uses {module}, which is not one of its own modules")
            children = set(_INSTANCE.findall(path.read_text()))
            modules[module] = sorted(children.union(*map(below, children)))
        return modules[module]

    for top in folder.glob("mkTercel*.v"):
        below(top.stem)
    return dict(sorted(modules.items()))


def generate(
    work: Path, output: Path, flags: Sequence[str] = (), packages: Sequence[str] = _TOPS
) -> None:
    """Compile in `work`, which may hold an earlier run, and replace the Verilog in `output`."""
    # bsc recompiles what is older than its sources, but takes no notice of changed flags.
    work = work / digest([*bsc.FLAGS, *flags, *_ARGUMENTS])[:8]
    for package in packages:
        bsc.run([*flags, *_ARGUMENTS, package], work)
    modules = hierarchy(work)
    output.mkdir(exist_ok=True)
    for path in output.glob("*.v"):
        if path.stem not in modules:
            path.unlink()
    for module in modules:
        # Records of layouts and proofs hold a file's hash, so it stays unless its circuit changes.
        path, fresh = output / f"{module}.v", (work / f"{module}.v").read_text()
        if not path.is_file() or not same_circuit(path.read_text(), fresh):
            path.write_text(fresh)
    (output / LINT_WAIVERS.name).write_text(_WAIVERS)
    manifest = {
        "bsc": bsc.VERSION,
        "hash": stamp(output),
        "verilog_hash": verilog_stamp(output),
        "modules": modules,
    }
    (output / MANIFEST).write_text(json.dumps(manifest, indent=2) + "\n")


def main() -> None:
    if (found := bsc.installed_version()) != bsc.VERSION:
        sys.exit(f"This needs bsc {bsc.VERSION} on PATH, and found {found or 'none'}.")
    try:
        generate(bsc.ROOT / "build" / "verilog", GENERATED)
    except RuntimeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
