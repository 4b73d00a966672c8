"""Everything that an integrator needs to put one configuration of the core into a design."""

from pathlib import Path
from string import Template

from tercel import __version__, registers, resources
from tercel.configs import Config
from tercel.export.roms import rom_contents
from tercel.operations import COMMANDS
from tercel.vectors.generate import SeededVectors
from tercel.vectors.memh import memh_files

_HERE = Path(__file__).parent
# Icarus is slow: both directions at a small size, and one FFT as Falcon-1024 runs it.
_TEST_VECTORS = (
    SeededVectors(ops=["fft", "ifft", "ntt", "intt"], logns=[5], kinds=["random"]),
    SeededVectors(ops=["fft"], logns=[10], kinds=["random"]),
)


def bundle(config: Config) -> dict[str, bytes]:
    """The contents of each file, by its path within the bundle."""
    rtl = sorted({path for bus in resources.BUSES for path in resources.verilog_files(config, bus)})
    driver = sorted((resources.ROOT / "sw" / "driver").glob("*.[ch]"))
    copied = {
        "LICENSE": resources.ROOT / "LICENSE",
        "tercel.rdl": resources.ROOT / "bsv" / "bus" / "tercel.rdl",
        "tb/tercel_tb.v": _HERE / "tercel_tb.v",
        **{f"rtl/{path.name}": path for path in (*rtl, resources.LINT_WAIVERS)},
        **{f"driver/{path.name}": path for path in driver},
    }
    vectors = memh_files([vector for seeded in _TEST_VECTORS for vector in seeded])
    made = {
        **{name: _fill_in(name, config, rtl) for name in ("README.md", "tercel.core")},
        **{f"rom/{path.stem}.hex": rom_contents(path) for path in rtl if "Rom" in path.stem},
        **{f"tb/{name}": text for name, text in vectors.items()},
        "tb/core.vh": _test_bench_constants(config),
    }
    return {name: path.read_bytes() for name, path in copied.items()} | {
        name: text.encode() for name, text in made.items()
    }


def _fill_in(name: str, config: Config, rtl: list[Path]) -> str:
    return Template((_HERE / f"{name}.in").read_text()).substitute(
        version=__version__,
        config=config.name,
        pes=config.pes,
        memory_kib=config.memory_kib,
        operations=", ".join(op.name for op in COMMANDS.values() if op.runs_on(config)),
        axi_top=resources.top_module(config),
        wishbone_top=resources.top_module(config, "wishbone"),
        ahb_top=resources.top_module(config, "ahb"),
        rtl_files=", ".join(f"rtl/{path.name}" for path in rtl),
    )


def _test_bench_constants(config: Config) -> str:
    constants = {
        "STATUS": registers.STATUS,
        "STATUS_DONE": registers.STATUS_DONE.mask,
        "CYCLES": registers.CYCLES,
        "SOURCES": registers.SOURCES,
        "COMMAND": registers.COMMAND,
        "COMMAND_OPERATION_SHIFT": registers.COMMAND_OPERATION.lsb,
        "COMMAND_LOGN_SHIFT": registers.COMMAND_LOGN.lsb,
    }
    lines = [f"localparam {name} = {value};\n" for name, value in constants.items()]
    return "".join([f"`define TERCEL_TOP {resources.top_module(config)}\n", *lines])
