"""Synthesise a module and those below it, each distinct one once, from the leaves up."""

import json
import shutil
import sys
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

from asic import SOURCES
from asic.design import Design
from asic.equivalence import Comparison
from asic.mapping import RECIPES, Mapper
from asic.pdk import GATE_EQUIVALENT_UM2, LIBRARY, Pdk, cell_areas, liberty_name
from asic.timing import CriticalPath, critical_path
from tercel import tools
from tercel.cache import built_once, digest

PROGRAMS = ("yosys", "sta")
# When no recipe meets the period, a larger one is kept only if it gains more than this.
WORTHWHILE_NS = 0.1

_FLOW_FILES = (
    "arithmetic.py",
    "constraints.sdc",
    "equivalence.py",
    "gating.py",
    "mapping.py",
    "netlist.py",
    "synthesis.py",
    "tercel_sram.v",
    "timing.py",
    "timing.tcl",
)


class _Trial(NamedTuple):
    recipe: str
    area_um2: float
    cells: dict[str, int]
    path: CriticalPath


@dataclass(frozen=True)
class Block:
    """One mapped module. The area is that of its own cells, but the path may cross submodules."""

    recipe: str
    area_um2: float
    cells: dict[str, int]
    path: CriticalPath
    comparison: Comparison


class Synthesis:
    """Each module gets a folder that is named after everything that went into it."""

    def __init__(self, design: Design, pdk: Pdk, period_ns: float, folder: Path) -> None:
        self._design = design
        self._folder = folder
        self._module_folders: dict[str, Path] = {}
        self.period_ns = period_ns
        self.versions = {program: tools.version(program) for program in PROGRAMS}
        texts = {"cells": pdk.mapping_liberty()}
        texts |= {macro: pdk.macro_liberty(macro) for macro in design.macros}
        self._liberties = {name: self._stored_liberty(name, text) for name, text in texts.items()}
        self.areas = {cell: a for text in texts.values() for cell, a in cell_areas(text).items()}

    @staticmethod
    def missing(design: Design, pdk: Pdk) -> list[str]:
        liberties = (liberty_name(macro) for macro in (None, *design.macros))
        return tools.missing(*PROGRAMS) + pdk.missing(*liberties)

    def run(self) -> dict[str, Block]:
        return {design.top: self._block(design) for design in self._design.leaves_first()}

    def netlist(self, module: str) -> Path:
        return self._module_folders[module] / "netlist.v"

    def whole_netlist(self) -> str:
        """The Verilog of every mapped module, leaves first."""
        return "".join(self.netlist(module).read_text() for module in self.run())

    def timing_report(self, module: str) -> Path:
        return self._module_folders[module] / "timing.txt"

    def _stored_liberty(self, name: str, text: str) -> Path:
        def write(folder: Path) -> None:
            (folder / f"{name}.lib").write_text(text)

        return built_once(self._folder / f"{name}-{digest([text])[:12]}", write) / f"{name}.lib"

    def _block(self, design: Design) -> Block:
        liberties = [self._liberties[name] for name in ("cells", *design.macros)]
        flow = (SOURCES / name for name in _FLOW_FILES)
        settings = repr((self.versions, self.period_ns, design.gated, design.macros))
        key = digest([settings, *design.files, *liberties, *flow])

        def build(folder: Path) -> None:
            block = self._synthesise(design, liberties, folder)
            (folder / "block.json").write_text(json.dumps(asdict(block)))

        folder = built_once(self._folder / f"{design.top}-{key[:12]}", build)
        self._module_folders[design.top] = folder
        fields = json.loads((folder / "block.json").read_text())
        fields["path"] = CriticalPath(**fields["path"])
        fields["comparison"] = Comparison(**fields["comparison"])
        return Block(**fields)

    def _synthesise(self, design: Design, liberties: list[Path], folder: Path) -> Block:
        """Try the recipes from the smallest to the fastest, until one meets the period."""
        mapper = Mapper(design, liberties, folder)
        mapper.build_trees()
        below = [self.netlist(path.stem) for path in design.files[1:]]
        tried = []
        for recipe in RECIPES:
            verilog, netlist = mapper.map(recipe, self.period_ns)
            log = verilog.with_suffix(".timing")
            path = critical_path(design.top, [*below, verilog], liberties, self.period_ns, log)
            cells = Counter(cell["type"] for cell in netlist.cells.values())
            area = sum(
                self.areas[kind] * n for kind, n in cells.items() if kind.startswith(LIBRARY)
            )
            kept = _Trial(recipe.name, area, dict(cells), path)
            tried.append(kept)
            size = f"{area / GATE_EQUIVALENT_UM2 / 1000:.2f} kGE"
            print(f"{design.top}, {recipe.name}: {size}, {path.period_ns} ns", file=sys.stderr)
            if path.period_ns <= self.period_ns:
                break
        else:
            limit = min(trial.path.period_ns for trial in tried) + WORTHWHILE_NS
            kept = next(trial for trial in tried if trial.path.period_ns <= limit)
        shutil.copyfile(folder / f"{kept.recipe}.v", folder / "netlist.v")
        shutil.copyfile(folder / f"{kept.recipe}.timing", folder / "timing.txt")
        return Block(*kept, mapper.compare_with_rtl(folder / "netlist.v"))
