"""Compile Verilog and a C++ harness into a shared library, once."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tercel.cache import built_once, digest
from tercel.resources import cache_directory

_LIBRARY = "simulator.so"
_OPTIONS = (
    *("--cc", "--exe", "--build", "--prefix", "Vtop", "-o", _LIBRARY, "-O3"),
    # Warnings differ between Verilator's versions. They are the lint's business, not the user's.
    *("-Wno-fatal", "-Wno-lint", "-Wno-style"),
    # Registers and memory start at random values, as they do in silicon.
    *("-DBSV_NO_INITIAL_BLOCKS", "--x-initial", "unique", "--x-assign", "fast"),
    *("-CFLAGS", "-fPIC -fvisibility=hidden", "-LDFLAGS", "-shared"),
    # Verilator may bring a newer C++ library than the one that Python has loaded.
    *(("-LDFLAGS", "-static-libstdc++ -Wl,--exclude-libs,ALL") if sys.platform == "linux" else ()),
    # Few large files compile quicker than many small ones.
    *("--output-split", "0", "-MAKEFLAGS", "OPT_FAST=-O2", "-MAKEFLAGS", "OPT_GLOBAL=-O1"),
)


class SimulatorError(RuntimeError):
    """The simulator could not be built, or the simulated hardware did not answer as it should."""


def shared_library(top: str, sources: Sequence[Path], options: Sequence[str] = ()) -> Path:
    """The library made from these .v, .cpp and .h files. In C++ the top module is `Vtop`."""
    arguments = ["--top-module", top, *_OPTIONS, *options]
    key = digest([sys.platform, platform.machine(), *arguments, *sources])

    def build(folder: Path) -> None:
        _require_tools()
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"Compiling {top} with Verilator. This happens once.", file=sys.stderr)
        # Verilator's makefiles cannot cope with spaces, which the user's own paths may hold.
        with tempfile.TemporaryDirectory(prefix="tercel-") as scratch:
            for source in sources:
                shutil.copy(source, scratch)
            names = [source.name for source in sources if source.suffix != ".h"]
            _verilate([*arguments, *names], Path(scratch))
            shutil.copy(Path(scratch, "obj_dir", _LIBRARY), folder)

    folder = cache_directory() / "simulators" / f"{top}-{key[:16]}"
    try:
        return built_once(folder, build) / _LIBRARY
    except OSError as error:
        raise SimulatorError(
            f"cannot build the simulator in {folder.parent}: {error}. "
            "Set TERCEL_CACHE to use another folder."
        ) from error


def _require_tools() -> None:
    if missing := [tool for tool in ("verilator", "make") if shutil.which(tool) is None]:
        raise SimulatorError(
            f"the simulator needs Verilator 5, make and a C++ compiler, but {missing[0]} is not on "
            "PATH (on Debian: apt-get install verilator make g++). The model works without them."
        )


def _verilate(arguments: Sequence[str], folder: Path) -> None:
    # A calling make's flags and variables are not meant for this one.
    environment = {k: v for k, v in os.environ.items() if k not in ("MAKEFLAGS", "MFLAGS")}
    result = subprocess.run(
        ["verilator", "-j", "2", *arguments],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if result.returncode:
        ending = "\n".join(result.stdout.splitlines()[-20:])
        raise SimulatorError(f"Verilator could not build the simulator:\n{ending}")
