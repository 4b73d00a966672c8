"""Synthesise a module and those below it, each distinct one once, from the leaves up."""

import hashlib
import json
import shutil
import sys
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock

from asic import tools
from asic.design import Design
from asic.equivalence import Comparison
from asic.mapping import RECIPES, Mapper
from asic.pdk import GATE_EQUIVALENT_UM2, LIBRARY, Pdk, cell_areas, liberty_name
from asic.timing import CriticalPath, critical_path

PROGRAMS = ("yosys", "sta")
# A recipe that misses the target is kept over a smaller one only if it gains more than this.
WORTHWHILE_NS = 0.1

_FLOW_FILES = (
    "arithmetic.py",
    "constraints.sdc",
    "equivalence.py",
    "mapping.py",
    "synthesis.py",
    "tercel_sram.v",
    "timing.tcl",
)


@dataclass(frozen=True)
class Block:
    """One mapped module. The area is that of its own cells, but the path may cross submodules."""

    recipe: str
    area_um2: float
    cells: dict[str, int]
    path: CriticalPath
    comparison: Comparison


class Synthesis:
    def __init__(self, design: Design, pdk: Pdk, period_ns: float, folder: Path) -> None:
        self._design = design
        self._folder = folder
        self.period_ns = period_ns
        self.versions = {program: tools.version(program) for program in PROGRAMS}
        self._liberty_texts = {"cells": pdk.mapping_liberty()}
        self._liberty_texts |= {macro: pdk.macro_liberty(macro) for macro in design.macros}
        self.areas: dict[str, float] = {}
        for text in self._liberty_texts.values():
            self.areas |= cell_areas(text)
        folder.mkdir(parents=True, exist_ok=True)

    @staticmethod
    def missing(design: Design, pdk: Pdk) -> list[str]:
        liberties = (liberty_name(macro) for macro in (None, *design.macros))
        return tools.missing(*PROGRAMS) + pdk.missing(*liberties)

    def netlist(self, module: str) -> Path:
        return self._folder / module / "netlist.v"

    def timing_report(self, module: str) -> Path:
        return self._folder / module / "timing.txt"

    def run(self) -> dict[str, Block]:
        # Two runs at once would map the modules that they share in the same folders.
        with FileLock(self._folder / "lock"):
            for name, text in self._liberty_texts.items():
                self._liberty(name).write_text(text)
            return {design.top: self._cached(design) for design in self._design.leaves_first()}

    def _liberty(self, name: str) -> Path:
        return self._folder / f"{name}.lib"

    def _cached(self, design: Design) -> Block:
        record = self._folder / design.top / "block.json"
        liberties = [self._liberty(name) for name in ("cells", *design.macros)]
        inputs = [*design.files, *liberties, *(tools.SCRIPTS / name for name in _FLOW_FILES)]
        digest = hashlib.sha256(repr((self.versions, self.period_ns)).encode())
        for path in inputs:
            digest.update(path.read_bytes())
        key = digest.hexdigest()
        if not record.exists() or json.loads(record.read_text())["key"] != key:
            record.parent.mkdir(exist_ok=True)
            record.unlink(missing_ok=True)
            block = self._synthesise(design, liberties)
            tools.write_whole(record, json.dumps({"key": key, "block": asdict(block)}))
        fields = json.loads(record.read_text())["block"]
        fields["path"] = CriticalPath(**fields["path"])
        fields["comparison"] = Comparison(**fields["comparison"])
        return Block(**fields)

    def _synthesise(self, design: Design, liberties: list[Path]) -> Block:
        """Try every recipe, and keep the smallest result among those that are fast enough."""
        module, folder = design.top, self._folder / design.top
        mapper = Mapper(design.files[0], design.files[1:], liberties, folder)
        mapper.build_trees()
        below = [self.netlist(path.stem) for path in design.files[1:]]
        cells, areas, paths = {}, {}, {}
        for recipe in RECIPES:
            name = recipe.name
            verilog, netlist = mapper.map(recipe, self.period_ns)
            log = verilog.with_suffix(".timing")
            paths[name] = critical_path(module, [*below, verilog], liberties, self.period_ns, log)
            cells[name] = Counter(cell["type"] for cell in netlist.cells.values())
            logic = (kind for kind in cells[name] if kind.startswith(LIBRARY))
            areas[name] = sum(self.areas[kind] * cells[name][kind] for kind in logic)
            size = areas[name] / GATE_EQUIVALENT_UM2 / 1000
            print(f"{module}, {name}: {size:.2f} kGE, {paths[name].period_ns} ns", file=sys.stderr)
        fastest = min(path.period_ns for path in paths.values())
        limit = self.period_ns if fastest <= self.period_ns else fastest + WORTHWHILE_NS
        best = min(
            (name for name in paths if paths[name].period_ns <= limit), key=areas.__getitem__
        )
        shutil.copyfile(folder / f"{best}.v", self.netlist(module))
        shutil.copyfile(folder / f"{best}.timing", self.timing_report(module))
        comparison = mapper.compare_with_rtl(self.netlist(module))
        return Block(best, areas[best], dict(cells[best]), paths[best], comparison)
