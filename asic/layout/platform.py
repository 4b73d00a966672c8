"""The Sky130 files that a layout needs, unpacked into one folder under fixed names."""

from pathlib import Path

from asic import magic_rules
from asic.pdk import CORNERS, LIBRARY, Pdk, liberty_name
from tercel.cache import built_once, digest

_TECHNOLOGY = {
    "technology.lef": f"{LIBRARY}.tlef",
    "cells.lef": f"{LIBRARY}_merged.lef",
    "cells.gds": f"{LIBRARY}.gds",
    "extraction.rules": "rcx_patterns.rules",
    "klayout.lyt": "sky130hd.lyt",
    "magic.tech": magic_rules.NAME,
}


def _sources(macros: list[str]) -> dict[str, str]:
    """Each file's name here, and its name in the PDK."""
    names = _TECHNOLOGY | {
        f"cells-{name}.lib": liberty_name(None, c) for name, c in CORNERS.items()
    }
    for macro in macros:
        names |= {"sram.lef": f"{macro}.lef", "sram.gds": f"{macro}.gds"}
        names |= {f"sram-{name}.lib": liberty_name(macro, c) for name, c in CORNERS.items()}
    return names


def missing(pdk: Pdk, macros: list[str]) -> list[str]:
    return pdk.missing(*_sources(macros).values())


def unpack(pdk: Pdk, macros: list[str], parent: Path) -> Path:
    """A design has one kind of macro, or none."""
    sources = _sources(macros)

    def write(folder: Path) -> None:
        for name, source in sources.items():
            (folder / name).write_bytes(pdk.contents(source))
        for macro in macros:
            for name, corner in CORNERS.items():
                (folder / f"sram-{name}.lib").write_text(pdk.macro_liberty(macro, corner))

    return built_once(parent / f"platform-{digest(map(pdk.path, sources.values()))[:12]}", write)
