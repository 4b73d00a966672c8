"""The committed results in verification/results/, and the page that shows them."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from asic.records import fill
from tercel.cache import digest
from tercel.resources import ROOT, verilog_stamp
from verification.summaries import SUMMARIES, Result

FOLDER = Path(__file__).with_name("results")
PAGE = ROOT / "docs" / "verification.md"
WORK = ROOT / "build" / "verification"

_VERSION_FLAGS = {"verilator": "--version", "iverilog": "-V"}


def stamp(modules: Iterable[str], *tools: str) -> Result:
    """What a result is about to be measured on. Exits if a tool is missing."""
    versions = {}
    for tool in tools:
        if shutil.which(tool) is None:
            sys.exit(f"This needs {tool} on PATH (on Debian: apt-get install {tool}).")
        banner = subprocess.run([tool, _VERSION_FLAGS[tool]], capture_output=True, text=True).stdout
        versions[tool] = re.findall(r"\d+\.\d+", banner)[0]
    return {"verilog": {module: verilog_stamp(module) for module in modules}, "tools": versions}


def outdated(result: Result) -> list[str]:
    """The modules of a result that have changed since, in themselves or below."""
    return [module for module, then in result["verilog"].items() if verilog_stamp(module) != then]


def read(kind: str) -> Result | None:
    path = FOLDER / f"{kind}.json"
    return dict(json.loads(path.read_text())) if path.exists() else None


def _section(kind: str, result: Result | None) -> str:
    if result is None:
        return f"No run of `make {kind}` is recorded yet."
    tools = " and ".join(f"{tool} {version}" for tool, version in result["tools"].items())
    verilog = digest(result["verilog"].values())[:12]
    return f"{SUMMARIES[kind](result).text}\n\nVerilog `{verilog}`, {tools}."


def page() -> str:
    return fill(PAGE, {kind: _section(kind, read(kind)) for kind in SUMMARIES})


def report(kind: str, result: Result, *, keep: bool) -> None:
    """Print a result, and with `keep` make it the record. Exits if it falls short."""
    print(_section(kind, result))
    if keep:
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / f"{kind}.json").write_text(json.dumps(result, indent=1) + "\n")
        PAGE.write_text(page())
    if shortfalls := SUMMARIES[kind](result).shortfalls:
        sys.exit("\n".join(shortfalls))


if __name__ == "__main__":
    PAGE.write_text(page())
