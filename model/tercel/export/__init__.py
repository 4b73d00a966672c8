"""Everything that an integrator needs to put one configuration of the core into a design."""

from pathlib import Path
from string import Template

from tercel import __version__, resources
from tercel.configs import Config
from tercel.export import sample
from tercel.export.bench import bench_files
from tercel.export.roms import rom_contents
from tercel.operations import COMMANDS, RINGS
from tercel.signer.memories import MEMORIES

_HERE = Path(__file__).parent
_EXAMPLES = resources.ROOT / "examples" / "c"
# NEEDED_WORDS in sw/falcon/session.c.
_GLUE_KIB = 32


def bundle(config: Config) -> dict[str, bytes]:
    """The contents of each file, by its path within the bundle."""
    rtl = sorted({path for bus in resources.BUSES for path in resources.verilog_files(config, bus)})
    example = [_EXAMPLES / name for name in (f"{_example(config)}.c", "board.h")]
    boards = [_EXAMPLES / f"board_{name}.c" for name in ("mapped", "simulated")]
    folders = {
        "rtl": [*rtl, resources.LINT_WAIVERS],
        "driver": _c_files("driver"),
        "falcon": _c_files("falcon") if _suits_the_glue(config) else [],
        "mlkem": _c_files("mlkem") if _suits_mlkem(config) else [],
        "example": [*example, *boards, _HERE.parent / "simulator" / "harness.cpp"],
    }
    copied = {
        "LICENSE": resources.ROOT / "LICENSE",
        "tercel.rdl": resources.ROOT / "bsv" / "bus" / "tercel.rdl",
        **{f"{folder}/{path.name}": path for folder, paths in folders.items() for path in paths},
    }
    templates = {
        "README.md": "\n".join(_template(f"readme/{part}.md") for part in _readme_parts(config)),
        **{name: _template(name) for name in ("tercel.core", "Makefile")},
    }
    values = _values(config, rtl)
    made = {
        **{name: Template(text).substitute(values) for name, text in templates.items()},
        **{f"rom/{path.stem}.hex": rom_contents(path) for path in rtl if "Rom" in path.stem},
        **{f"tb/{name}": text for name, text in bench_files(config).items()},
    }
    if config.has_firmware:
        made["example/sample.h"] = sample.c_header(with_private_key=config.signs)
    return {name: path.read_bytes() for name, path in copied.items()} | {
        name: text.encode() for name, text in made.items()
    }


def _c_files(folder: str) -> list[Path]:
    return sorted((resources.ROOT / "sw" / folder).glob("*.[ch]"))


def _example(config: Config) -> str:
    return "sign" if config.signs else "verify" if config.has_firmware else "main"


def _suits_the_glue(config: Config) -> bool:
    return config.ring_operations and config.memory_kib >= _GLUE_KIB


def _suits_mlkem(config: Config) -> bool:
    return config.signer and config.all_rings


def _readme_parts(config: Config) -> list[str]:
    wanted = {
        "contents": True,
        "verifying": config.has_firmware,
        "signing": config.signs,
        "glue": _suits_the_glue(config),
        "mlkem": _suits_mlkem(config),
        "tools": True,
    }
    return [part for part, is_wanted in wanted.items() if is_wanted]


def _template(name: str) -> str:
    return (_HERE / f"{name}.in").read_text()


def _summary(config: Config) -> str:
    if not config.bytes_only:
        return (
            "A ring processor for Falcon signatures, bit-exact with the reference implementation,\n"
            f"with {config.pes} PE(s) and {config.memory_kib} KiB of data memory."
        )
    return f"A block that {'signs and verifies' if config.signs else 'verifies'} Falcon signatures."


def _values(config: Config, rtl: list[Path]) -> dict[str, object]:
    values: dict[str, object] = {
        "version": __version__,
        "config": config.name,
        "summary": _summary(config),
        "operations": ", ".join(op.name for op in COMMANDS.values() if op.runs_on(config)),
        "rings": ", ".join(name for name, ring in RINGS.items() if ring.runs_on(config)),
        "axi_top": resources.top_module(config),
        "wishbone_top": resources.top_module(config, "wishbone"),
        "ahb_top": resources.top_module(config, "ahb"),
        "rtl_files": ", ".join(f"rtl/{path.name}" for path in rtl),
        "example": _example(config),
        "example_does": {
            "main": "multiplies two polynomials",
            "verify": "verifies a signature",
            "sign": "signs a message and verifies it",
        }[_example(config)],
        "bench_does": "verifies a signature" if config.bytes_only else "runs transforms",
    }
    if config.has_firmware:
        memory = MEMORIES[config.name]
        values["degrees"] = "Falcon-512" + " and Falcon-1024" * (memory.largest_logn == 10)
        values["mailbox"] = f"{memory.mailbox_bytes:,} bytes from word {memory.mailbox.start}"
    return values
