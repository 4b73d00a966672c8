"""Find and run the programs that the flow needs."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from uuid import uuid4

SCRIPTS = Path(__file__).resolve().parent

_VERSION_FLAGS = {
    "yosys": "-V",
    "sta": "-version",
    "openroad": "-version",
    "klayout": "-v",
    "magic": "--version",
    "netgen-lvs": "-batch",
}
_SOURCES = {
    "yosys": "Yosys, from conda-forge or Debian's package yosys",
    "sta": "OpenSTA, Debian's package opensta",
    "openroad": "OpenROAD 26Q2: see openroad.readthedocs.io for how to get it",
    "klayout": "KLayout, Debian's package klayout",
    "magic": "Magic 8.3.411 or later, from conda-forge",
    "netgen-lvs": "Netgen, Debian's package netgen-lvs",
}
_LOG_LINES_SHOWN = 12


class FlowError(Exception):
    """Something that the user can put right. Its text is the whole report."""


def missing(*programs: str) -> list[str]:
    """One line for each of the programs that is not on PATH."""
    return [
        f"{program} is not on PATH ({_SOURCES[program]})"
        for program in programs
        if not shutil.which(program)
    ]


def version(program: str) -> str:
    command = [program, _VERSION_FLAGS[program]]
    words = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    return next(word for word in words if any(letter.isdigit() for letter in word))


def run(command: Sequence[str], log: Path, variables: Mapping[str, object] | None = None) -> str:
    """Run a program in its log's folder, with extra environment variables. Return its output."""
    environment = os.environ | {name: str(value) for name, value in (variables or {}).items()}
    with log.open("w") as output:
        status = subprocess.run(
            command,
            cwd=log.parent,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
        ).returncode
    text = log.read_text(errors="replace")
    if status != 0:
        tail = "\n".join(text.splitlines()[-_LOG_LINES_SHOWN:])
        raise FlowError(f"{command[0]} failed with status {status}; {log} ends:\n{tail}")
    return text


def yosys(script: str, stem: Path) -> None:
    """Run a Yosys script, and keep it beside its log as STEM.ys."""
    path = stem.with_suffix(".ys")
    path.write_text(script)
    run(["yosys", "-s", path.name], stem.with_suffix(".log"))


def write_whole(path: Path, text: str) -> None:
    """Write a file such that a run stopped at any moment leaves the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Runs side by side may write the same file.
    partial = path.with_name(f"{path.name}.{uuid4().hex}.partial")
    partial.write_text(text)
    partial.replace(path)
