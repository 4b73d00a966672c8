"""Compiles the driver, the glue and the reference into a shared library, once, in the cache."""

import ctypes
import os
import platform
import shlex
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tercel import tools
from tercel.cache import built_once, digest
from tercel.falcon.source import reference_source
from tercel.resources import ROOT, cache_directory

SW = ROOT / "sw"
# The simulator runs on the glue's stack, and leaves the core's values there.
WIPED_STACK_BYTES = 32768

# The reference reads its integers through pointers of other types.
_FLAGS = ("-std=c99", "-O2", "-fPIC", "-fno-strict-aliasing", "-fno-semantic-interposition")
# A user's copy may default to native floating point. Seeds come from Python.
_REFERENCE_FLAGS = ("-DFALCON_FPEMU=1", "-DFALCON_RAND_GETENTROPY=0")
_GLUE_FLAGS = ("-DTERCEL_CALLBACK_BUS", f"-DTERCEL_FALCON_STACK_BYTES={WIPED_STACK_BYTES}")
_KEPT_FROM_REFERENCE = ("codec", "common", "fpr", "keygen", "rng", "shake", "sign")


@dataclass(frozen=True)
class Unit:
    """A C file, the folders of whatever it includes, and flags of its own."""

    source: Path
    folders: tuple[Path, ...]
    flags: tuple[str, ...] = ()


def reference_unit(name: str, *flags: str) -> Unit:
    reference = reference_source()
    return Unit(reference / f"{name}.c", (reference,), (*_REFERENCE_FLAGS, *flags))


def glue_unit(source: Path, *flags: str) -> Unit:
    folders = (source.parent, SW / "driver", SW / "falcon", reference_source())
    return Unit(source, folders, (*_REFERENCE_FLAGS, *_GLUE_FLAGS, *flags))


def units() -> list[Unit]:
    """Everything in the library."""
    ours = [path for folder in ("driver", "falcon") for path in sorted((SW / folder).glob("*.c"))]
    return [*map(reference_unit, _KEPT_FROM_REFERENCE), *map(glue_unit, ours)]


@cache
def load() -> ctypes.CDLL:
    return ctypes.CDLL(str(build(units())))


def build(parts: Iterable[Unit]) -> Path:
    """Link a shared library. Object files are cached singly, so that variants share them."""
    objects = [str(_compile(unit)) for unit in parts]
    # Symbolic, so that another Falcon in the same process cannot take the place of ours.
    binding = ["-Wl,-Bsymbolic"] if sys.platform == "linux" else []
    return _cached(["-shared", *binding, *objects], [], "falcon.so")


def _compile(unit: Unit) -> Path:
    includes = [f"-I{folder}" for folder in unit.folders]
    inputs = [path for folder in unit.folders for path in sorted(folder.glob("*.[ch]"))]
    arguments = [*_FLAGS, *unit.flags, *includes, "-c", str(unit.source)]
    return _cached(arguments, inputs, f"{unit.source.stem}.o")


def _cached(arguments: Sequence[str], inputs: Iterable[Path], name: str) -> Path:
    command = [*shlex.split(os.environ.get("CC") or "cc"), *arguments]
    key = digest([sys.platform, platform.machine(), *command, *inputs])
    folder = built_once(
        cache_directory() / "falcon-build" / key[:16],
        lambda partial: _run([*command, "-o", str(partial / name)]),
    )
    return folder / name


def _run(command: Sequence[str]) -> None:
    if tools.missing(command[0]):
        raise OSError(
            f"Falcon needs a C compiler, and there is no {command[0]}: install gcc, or set CC"
        )
    try:
        tools.output(*command)
    except tools.FlowError as error:
        raise OSError(f"cannot compile the Falcon library: {error}") from None
