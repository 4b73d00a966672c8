"""Cross-compiles the firmware images, all with the same compiler flags."""

import bisect
import hashlib
import struct
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import litex

from fpga import BUILD, SOURCES, gateware, system, tools
from fpga.cache import build_once
from tercel.falcon.source import reference_source
from tercel.resources import ROOT

FLAGS = ("-march=rv32im", "-mabi=ilp32", "-O2", "-fno-strict-aliasing")
_COMMON = (
    *FLAGS,
    "-misa-spec=2.2",  # In which the base set has the CSR instructions.
    "--specs=picolibc.specs",
    "--picolibc-buildtype=release",  # Its default copies memory byte by byte.
    "-std=gnu99",
    "-ffunction-sections",
    "-fdata-sections",
    "-g",
)
_STRICT = ("-Wall", "-Wextra", "-Werror")
_PREFIX = "riscv64-unknown-elf-"
_FIRMWARE = SOURCES / "firmware"
_DRIVER = ROOT / "sw" / "driver"
_GLUE = ROOT / "sw" / "falcon"
_LITEX = Path(litex.__file__).parent / "soc"


@dataclass(frozen=True)
class Image:
    """A linked firmware image."""

    folder: Path

    @property
    def elf(self) -> Path:
        return self.folder / "firmware.elf"

    @property
    def binary(self) -> Path:
        return self.folder / "firmware.bin"

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.binary.read_bytes()).hexdigest()

    @property
    def rom(self) -> list[int]:
        """Every word of the ROM."""
        content = self.binary.read_bytes().ljust(system.ROM_BYTES, b"\0")
        return [word for (word,) in struct.iter_unpack("<I", content)]

    def function_at(self, address: int) -> str:
        after = bisect.bisect(self._functions, address, key=lambda function: function[0])
        return self._functions[after - 1][1]

    @cached_property
    def _functions(self) -> list[tuple[int, str]]:
        listing = tools.output(tools.find(f"{_PREFIX}nm"), "--numeric-sort", self.elf)
        symbols = (line.split() for line in listing.splitlines())
        # GCC adds suffixes such as .isra.0 to the functions that it specialises.
        return [(int(at, 16), name.split(".")[0]) for at, kind, name in symbols if kind in "tTW"]


def compiler() -> str:
    return tools.find(f"{_PREFIX}gcc")


def accelerated() -> Image:
    """The device's firmware. The glue takes the place of fft.c, and includes two more files."""
    return _build("accelerated", [*_server(), *_engine(*sorted(_GLUE.glob("*.c")))], "sign")


def software() -> Image:
    """The same firmware with the reference alone: the baseline."""
    ours = [*_server(), _FIRMWARE / "engine_software.c"]
    return _build("software", ours, "falcon", "fft", "sign", "vrfy")


def break_even() -> Image:
    """Times each operation at each size, in software and on Tercel."""
    ours = [_FIRMWARE / "break_even.c", _FIRMWARE / "frame.c"]
    engine = _engine(_GLUE / "chip.c", _GLUE / "session.c")
    return _build("break-even", [*ours, *engine], "falcon", "fft", "sign")


def _engine(*glue: Path) -> list[Path]:
    return [_FIRMWARE / "engine_tercel.c", *sorted(_DRIVER.glob("*.c")), *glue]


def _server() -> list[Path]:
    return [_FIRMWARE / name for name in ("main.c", "frame.c", "requests.c")]


def _build(name: str, ours: list[Path], *reference_modules: str) -> Image:
    folder = BUILD / "firmware" / name
    reference = reference_source()
    headers = gateware.simulated()
    ours = [_FIRMWARE / "start.S", _FIRMWARE / "board.c", *ours]
    modules = ("codec", "common", "fpr", "rng", "shake", *reference_modules)
    theirs = [reference / f"{module}.c" for module in modules]
    script = _FIRMWARE / "link.ld"

    def build() -> None:
        foreign = (reference, headers, _LITEX / "software/include", _LITEX / "cores/cpu/vexriscv")
        gcc = [compiler(), *_COMMON, f"-I{_DRIVER}", f"-I{_GLUE}"]
        gcc += [f"-idirafter{path}" for path in foreign]
        objects = [f"{index}-{file.stem}.o" for index, file in enumerate([*ours, *theirs])]
        log = folder / "build.log"
        for file, made in zip([*ours, *theirs], objects, strict=True):
            tools.run(*gcc, *(_STRICT if file in ours else ()), "-c", file, "-o", made, log=log)
        link = ("-nostartfiles", "-Wl,--gc-sections", f"-L{headers}", f"-T{script}")
        tools.run(*gcc, *link, *objects, "-o", "firmware.elf", log=log)
        objcopy = tools.find(f"{_PREFIX}objcopy")
        tools.run(objcopy, "-Obinary", "firmware.elf", "firmware.bin", log=log)

    included = [file for path in {file.parent for file in ours} for file in path.glob("*.h")]
    inputs = [Path(__file__), script, *ours, *sorted(included), *sorted(reference.glob("*.[ch]"))]
    return Image(build_once(folder, [*inputs, *gateware.INPUTS, tools.version(compiler())], build))
