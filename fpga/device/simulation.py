"""Runs the whole system under Verilator, with its serial port as a pseudo-terminal."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from fpga import BUILD, SOURCES
from fpga.device import gateware, system
from fpga.device.images import Image
from tercel import tools
from tercel.cache import built_in_place
from tercel.device.protocol import BAUD_RATE
from tercel.files.output import OWNER_ONLY, new_file
from tercel.resources import module_files

_HARNESS = SOURCES / "device" / "harness"
PROFILER = _HARNESS / "profiler.h"
# `make lint` is for Tercel's own Verilog. LiteX's and VexRiscv's is taken as it comes.
_VERILATOR = ("--cc", "--build", "-O3", "-Wno-fatal", "-Wno-lint", "-Wno-style", "--no-timing")
_QUICK = ("--x-assign", "fast", "--x-initial", "fast", "-MAKEFLAGS", "OPT_FAST=-O2")
_CORE_LIBRARY = "Vtercel__ALL.a"
_SECONDS_TO_STOP = 60
FLASH_BYTES = 1 << 22

Noise = Literal["fair", "biased", "stuck", "alternating"]


@contextmanager
def running(
    image: Image,
    *,
    top: str = system.TOP,
    flash: Path | None = None,
    noise: Noise = "fair",
    profile: Path | None = None,
    state: Path | None = None,
    rest: bool = True,
) -> Iterator[str]:
    """Start the system around the core `top`, and give its port. harness/main.cpp has the rest.

    The file `flash` is made blank if it does not exist. Without it, the flash ends with the run.
    """
    command = [str(_simulator(top)), f"+noise={noise}"]
    command += [f"+profile={profile.resolve()}"] if profile else []
    command += [f"+state={state.resolve()}"] if state else []
    command += [] if rest else ["+no-rest"]
    with tempfile.TemporaryDirectory() as folder:
        system.write_rom(image.rom, Path(folder, system.ROM_FILE))
        Path(folder, f"{system.NAME}_sram.init").touch()
        command.append(f"+flash={_flash_file(flash or Path(folder, 'flash')).resolve()}")
        with subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:
            assert process.stdout
            try:
                port = process.stdout.readline().strip()
                if not Path(port).is_char_device():
                    raise tools.FlowError(f"the simulation did not start: {port}")
                yield port
            finally:
                process.communicate(timeout=_SECONDS_TO_STOP)


def _flash_file(path: Path) -> Path:
    if not path.exists():
        with new_file(path, mode=OWNER_ONLY) as file:
            file.write(b"\xff" * FLASH_BYTES)
    if path.stat().st_size != FLASH_BYTES:
        raise tools.FlowError(f"{path} is no simulated flash, which has {FLASH_BYTES:,} bytes")
    return path


def _verilate(folder: Path, name: str, top: str, *arguments: str | Path) -> None:
    naming = ("--prefix", name, "--top-module", top, "--Mdir", ".")
    tools.run("verilator", *_VERILATOR, *_QUICK, *naming, *arguments, log=folder / "build.log")


def _core(top: str) -> Path:
    folder = BUILD / "simulation" / top / "core"
    files = module_files(top)
    inputs: list[Path | str] = [*files, *_VERILATOR, *_QUICK, tools.version("verilator")]
    return built_in_place(folder, inputs, lambda: _verilate(folder, "Vtercel", top, *files))


def _simulator(top: str) -> Path:
    folder = BUILD / "simulation" / top / "system"
    core = _core(top)
    files = gateware.sources(gateware.simulated())

    def build() -> None:
        flags = f"-std=c++17 -I{core} -DCYCLES_PER_BIT={system.CLOCK_HZ // BAUD_RATE}"
        program = ("--exe", _HARNESS / "main.cpp", core / _CORE_LIBRARY, "-o", "simulator")
        _verilate(folder, "Vdevice", system.NAME, *files, *program, "-CFLAGS", flags)

    inputs = [Path(__file__), core / _CORE_LIBRARY, *sorted(_HARNESS.iterdir())]
    return built_in_place(folder, [*inputs, *gateware.INPUTS], build) / "simulator"
