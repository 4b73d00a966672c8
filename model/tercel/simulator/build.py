"""Compile Verilog and a C++ harness into a shared library, once."""

import platform
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tercel import tools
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
        for program in ("verilator", "make"):
            tools.find(program)
        if sys.stderr is not None and sys.stderr.isatty():
            print(f"Compiling {top} with Verilator. This happens once.", file=sys.stderr)
        # Verilator's makefiles cannot cope with spaces, which the user's own paths may hold.
        with tempfile.TemporaryDirectory(prefix="tercel-") as scratch:
            for source in sources:
                shutil.copy(source, scratch)
            names = [source.name for source in sources if source.suffix != ".h"]
            tools.output("verilator", "-j", "2", *arguments, *names, folder=Path(scratch))
            shutil.copy(Path(scratch, "obj_dir", _LIBRARY), folder)

    folder = cache_directory() / "simulators" / f"{top}-{key[:16]}"
    try:
        return built_once(folder, build) / _LIBRARY
    except tools.FlowError as error:
        raise SimulatorError(
            "cannot build the simulator, which needs Verilator 5, make and a C++ compiler (the "
            f"model works without them): {error}"
        ) from error
    except OSError as error:
        raise SimulatorError(
            f"cannot build the simulator for {folder.parent}: {error}. "
            "Set TERCEL_CACHE to keep it elsewhere, or TMPDIR to compile it elsewhere."
        ) from error
