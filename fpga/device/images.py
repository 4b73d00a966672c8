"""Cross-compiles the firmware images, all with the same compiler flags."""

import bisect
import hashlib
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import litex

from fpga import BUILD, SOURCES
from fpga.device import gateware, system
from tercel import tools
from tercel.cache import built_in_place
from tercel.falcon.source import reference_source
from tercel.mlkem.source import aws_lc_source, mlkem_source
from tercel.resources import ROOT

FLAGS = ("-march=rv32im", "-mabi=ilp32", "-O2", "-fno-strict-aliasing")
# Scheduling before register allocation helps elsewhere, but makes Keccak 44% larger with spills.
FLAGS_BY_FILE = dict.fromkeys(("shake.c", "keccak1600.c"), ("-fno-schedule-insns",))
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
# The glue wipes this much stack after a secret. A signer needs far less than the reference.
GLUE_STACK_BYTES = 2048
MLKEM_STACK_BYTES = 17 * 1024
_OURS = (
    *("-Wall", "-Wextra", "-Werror"),
    *(f"-DTERCEL_FALCON_STACK_BYTES={GLUE_STACK_BYTES}", "-DTERCEL_FALCON_SIGNER_ONLY=1"),
)
_SIZES = (*system.Memory._fields, "stack_bytes")  # Symbols of link.ld that are no addresses.
_PREFIX = "riscv64-unknown-elf-"
COMPILER = f"{_PREFIX}gcc"
_DRIVER_FOLDER = ROOT / "sw" / "driver"
_GLUE = ROOT / "sw" / "falcon"
_MLKEM = ROOT / "sw" / "mlkem"
_LITEX = Path(litex.__file__).parent / "soc"
_ALWAYS_KEPT = ("codec", "common", "fpr", "rng", "shake", "sign")

FIRMWARE = SOURCES / "device" / "firmware"
_INCLUDED = (FIRMWARE, _DRIVER_FOLDER, _GLUE, _MLKEM)
SERVER = [
    FIRMWARE / f"{name}.c"
    for name in (
        *("main", "frame", "requests", "message", "sent_key"),
        *("stored_key", "key_store", "flash", "entropy"),
    )
]
DRIVER = [FIRMWARE / "coprocessor.c", *sorted(_DRIVER_FOLDER.glob("*.c"))]
_ON_SIGNER = [FIRMWARE / "engine_tercel.c", *DRIVER, *sorted(_GLUE.glob("*.c"))]


@dataclass(frozen=True)
class Image:
    """A linked firmware image."""

    folder: Path
    memory: system.Memory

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
        content = self.binary.read_bytes().ljust(self.memory.rom_bytes, b"\0")
        return [word for (word,) in struct.iter_unpack("<I", content)]

    @cached_property
    def symbols(self) -> list[tuple[int, str]]:
        """Addresses and names, in the order of the addresses."""
        listing = tools.output(f"{_PREFIX}nm", "--numeric-sort", self.elf)
        rows = (line.split() for line in listing.splitlines())
        # GCC adds suffixes such as .isra.0 to what it specialises.
        return [(int(at, 16), name.split(".")[0]) for at, _, name in rows if name not in _SIZES]

    def function_at(self, address: int) -> str:
        after = bisect.bisect(self.symbols, address, key=lambda symbol: symbol[0])
        return self.symbols[after - 1][1]


def accelerated() -> Image:
    """The device's firmware. The glue takes the place of fft.c, and includes three more files."""
    return build("accelerated", [*SERVER, *_ON_SIGNER], _ALWAYS_KEPT, system.ON_BOARD)


def software() -> Image:
    """The same firmware with the reference alone: the baseline."""
    ours = [*SERVER, FIRMWARE / "engine_software.c"]
    return build("software", ours, (*_ALWAYS_KEPT, "falcon", "fft", "keygen", "vrfy"))


def signing_cycles() -> Image:
    """Times signing with an expanded key, and the core's programs."""
    ours = [FIRMWARE / "signing_cycles.c", FIRMWARE / "frame.c", *_ON_SIGNER]
    return build("signing-cycles", ours, _ALWAYS_KEPT, linking=("-Wl,--wrap=tercel_run",))


def break_even() -> Image:
    """Times each operation at each size, in software and on Tercel."""
    ours = [FIRMWARE / "break_even.c", FIRMWARE / "frame.c", _GLUE / "chip.c", _GLUE / "session.c"]
    return build("break-even", [*ours, *DRIVER], ("fft", "fpr"))


def mlkem_cycles() -> Image:
    """Times ML-KEM on Tercel, and in mlkem-native's portable C with AWS-LC's Keccak."""
    ours = [FIRMWARE / "mlkem_cycles.c", FIRMWARE / "frame.c", *DRIVER, *sorted(_MLKEM.glob("*.c"))]
    keccak = aws_lc_source() / "crypto" / "fipsmodule" / "sha"
    theirs = [mlkem_source() / "mlkem_native_bcm.c", keccak / "keccak1600.c", keccak / "sha3.c"]
    options = [f"-I{mlkem_source()}", f"-idirafter{aws_lc_source() / 'include'}"]
    options += ["-DOPENSSL_NANOLIBC", "-DOPENSSL_NO_ASM", "-DNDEBUG"]
    # Outside its FIPS build, AWS-LC makes these empty too.
    options += [f"-DFIPS_service_indicator_{x}_state()=" for x in ("lock", "unlock", "update")]
    stack = f"-Wl,--defsym=stack_bytes={MLKEM_STACK_BYTES}"
    return build("mlkem-cycles", ours, linking=(stack,), others=theirs, options=options)


def build(
    name: str,
    ours: Sequence[Path],
    reference_modules: Sequence[str] = (),
    memory: system.Memory = system.SIMULATED,
    linking: Sequence[str] = (),
    others: Sequence[Path] = (),
    options: Sequence[str] = (),
) -> Image:
    """Link our files, the board's support, those modules of the Falcon reference, and `others`."""
    folder = BUILD / "firmware" / name
    reference = reference_source()
    headers = gateware.simulated()
    ours = [FIRMWARE / "start.S", FIRMWARE / "board.c", *ours]
    theirs = [*(reference / f"{module}.c" for module in reference_modules), *others]
    script = FIRMWARE / "link.ld"

    def compile_and_link() -> None:
        foreign = (reference, headers, _LITEX / "software/include", _LITEX / "cores/cpu/vexriscv")
        gcc = [COMPILER, *_COMMON, *options, *(f"-I{path}" for path in _INCLUDED)]
        gcc += [f"-idirafter{path}" for path in foreign]
        objects = [f"{index}-{file.stem}.o" for index, file in enumerate([*ours, *theirs])]
        log = folder / "build.log"
        for file, made in zip([*ours, *theirs], objects, strict=True):
            flags = _OURS if file in ours else FLAGS_BY_FILE.get(file.name, ())
            tools.run(*gcc, *flags, "-c", file, "-o", made, log=log)
        link = [f"-Wl,--defsym={symbol}={size}" for symbol, size in memory._asdict().items()]
        link += ["-nostartfiles", "-Wl,--gc-sections", *linking, f"-L{headers}", f"-T{script}"]
        tools.run(*gcc, *link, *objects, "-o", "firmware.elf", log=log)
        tools.run(f"{_PREFIX}objcopy", "-Obinary", "firmware.elf", "firmware.bin", log=log)

    inputs: list[Path | str] = [Path(__file__), script, *ours, *options, *gateware.INPUTS]
    inputs += [file for path in _INCLUDED for file in sorted(path.glob("*.h"))]
    inputs += [*sorted(reference.glob("*.[ch]")), tools.version(COMPILER)]
    return Image(built_in_place(folder, inputs, compile_and_link), memory)
