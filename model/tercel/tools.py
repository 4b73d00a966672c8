"""Find and run other programs, for the simulator and for every flow."""

import errno
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Container, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import IO, Any

_SOURCES = {
    "bsc": "the Bluespec compiler",
    "cadical": "Debian's package cadical",
    "g++": "Debian's package g++",
    "iverilog": "Debian's package iverilog",
    "klayout": "Debian's package klayout",
    "magic": "Magic 8.3.411 or later, from conda-forge",
    "make": "Debian's package make",
    "netgen-lvs": "Debian's package netgen-lvs",
    "openroad": "OpenROAD 26Q2: see openroad.readthedocs.io for how to get it",
    "riscv64": "run `make fpga-setup`",
    "sta": "OpenSTA, Debian's package opensta",
    "verilator": "Verilator 5, Debian's package verilator",
    "yosys": "from conda-forge, or Debian's package yosys",
    "yowasp": "run `make fpga-setup`",
}
_VERSION_FLAGS = {
    "bsc": "-v",
    "iverilog": "-V",
    "klayout": "-v",
    "netgen-lvs": "-batch",
    "openroad": "-version",
    "sta": "-version",
    "yosys": "-V",
}
_VERSION = re.compile(r"(?<![\w.])v?\d+[.Q]\d[\w.+-]*")
_LINES_SHOWN = 20


class FlowError(RuntimeError):
    """A program is missing or failed, or its result will not do. The text is the whole report."""


def _which(program: str) -> str | None:
    """On PATH, or else in this Python environment, which need not have been activated."""
    return shutil.which(program) or shutil.which(program, path=Path(sys.executable).parent)


def missing(*programs: str) -> list[str]:
    """One line for each of the programs that is not installed."""

    def line(program: str) -> str:
        source = _SOURCES.get(program) or _SOURCES.get(program.partition("-")[0])
        return f"{program} is not on PATH" + (f" ({source})" if source else "")

    return [line(program) for program in programs if not _which(program)]


def require(problems: Iterable[str]) -> None:
    """Name all that is missing at once, before any work."""
    if lines := list(dict.fromkeys(problems)):
        raise FlowError("\n  ".join(["cannot start:", *lines]))


def find(program: str) -> str:
    if found := _which(program):
        return found
    raise FlowError(*missing(program))


def version(program: str) -> str:
    """Its number, or all that the program says if that holds none."""
    banner = _banner(find(program), _VERSION_FLAGS.get(program, "--version"))
    return found[0] if (found := _VERSION.search(banner)) else banner.strip()


@cache
def _banner(path: str, flag: str) -> str:
    return output(path, flag)


def output(*command: str | Path, folder: Path | None = None) -> str:
    """Run a program, and return what it printed."""
    done = subprocess.run(**_launch(command, folder, subprocess.PIPE, {}))
    return _checked(done, done.stdout, "its output", (0,))


def run(
    *command: str | Path,
    log: Path,
    variables: Mapping[str, object] | None = None,
    good: Container[int] = (0,),
) -> str:
    """The same for a long run: in the folder of a log, which fills as it goes.

    `variables` join its environment, and `good` are the exit statuses that are no failure.
    """
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("w") as stream:
        done = subprocess.run(**_launch(command, log.parent, stream, variables or {}))
    return _checked(done, log.read_text(errors="replace"), str(log), good)


def run_until(sign: str, *command: str | Path, log: Path) -> bool:
    """Like `run`, but ends the program once it prints the sign. Returns whether it finished."""
    launch = _launch(command, log.parent, subprocess.PIPE, {})
    with log.open("w", buffering=1) as stream, subprocess.Popen(**launch) as process:
        for line in process.stdout or ():
            stream.write(line)
            if sign in line:
                process.kill()
                return False
    done = subprocess.CompletedProcess[str](process.args, process.returncode)
    _checked(done, log.read_text(), str(log), (0,))
    return True


def _launch(
    command: tuple[str | Path, ...],
    folder: Path | None,
    stream: IO[str] | int,
    variables: Mapping[str, object],
) -> dict[str, Any]:
    """The arguments of `subprocess.run` or `Popen`."""
    # A calling make's flags and variables are not meant for one that the program starts.
    inherited = {k: v for k, v in os.environ.items() if k not in ("MAKEFLAGS", "MFLAGS")}
    return {
        "args": [Path(find(str(command[0]))).absolute(), *command[1:]],
        "cwd": folder,
        "env": inherited | {name: str(value) for name, value in variables.items()},
        "stdin": subprocess.DEVNULL,
        "stdout": stream,
        "stderr": subprocess.STDOUT,
        "text": True,
        "errors": "replace",
    }


def _checked(
    done: subprocess.CompletedProcess[str], text: str, place: str, good: Container[int]
) -> str:
    if (status := done.returncode) not in good:
        ending = "\n".join(text.splitlines()[-_LINES_SHOWN:])
        # A full disk is no fault of the program or of its input.
        for code in (errno.ENOSPC, errno.EDQUOT):
            if os.strerror(code) in ending:
                raise OSError(code, f"{done.args[0].name}: {os.strerror(code)}")
        raise FlowError(f"{done.args[0].name} failed with status {status}; {place} ends:\n{ending}")
    return text


def yosys(script: str, stem: Path) -> None:
    """Run a Yosys script, and keep it beside its log as STEM.ys."""
    path = stem.with_suffix(".ys")
    path.write_text(script)
    run("yosys", "-s", path.name, log=stem.with_suffix(".log"))


def exit_status(flow: Callable[[], int | None]) -> int:
    """Run a flow for the command line, and report its failure without a traceback."""
    try:
        return flow() or 0
    except (FlowError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
