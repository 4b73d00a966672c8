"""The steps from a netlist to a GDS, each a stage of OpenROAD-flow-scripts."""

import os
from dataclasses import dataclass, replace
from pathlib import Path

from asic.design import Design
from asic.layout import floorplan, orfs, platform
from asic.layout.orfs import Orfs, Stage
from asic.layout.steps import Figures, Step, figures_in, reach
from asic.pdk import Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis
from docs.figures.records import Record
from tercel import resources, tools

STEPS = (
    *("floorplan", "place", "buffer", "clock"),
    *("global-route", "route", "reroute", "mend", "finish"),
)
# Only 128x32 has a GDS that we can pin.
MACRO_DEPTHS = range(7, 8)


@dataclass(frozen=True)
class Recipe:
    # The cells' area, as a share of the room for logic.
    utilisation: float = 0.4
    # Whether the wires fill that room and spill over the macros. The router then needs more help.
    crowded: bool = False


# The cores that have a floorplan.
CORES = {
    resources.top_module("compact"): Recipe(crowded=True),
    # Keccak's wires need more room than the multipliers'.
    resources.top_module("verifier"): Recipe(utilisation=0.25),
}


def as_laid_out(design: Design) -> Design:
    return replace(design, depths=MACRO_DEPTHS)


class Layout:
    def __init__(self, design: Design, pdk: Pdk, flow: Orfs, period_ns: float, build: Path) -> None:
        self.design = design
        self.period_ns = period_ns
        self.folder = build / "layout" / (design.top if design.gated else f"{design.top}-ungated")
        self.folder.mkdir(parents=True, exist_ok=True)
        self.results = self.folder / orfs.folder_of("results", design.top)
        self.platform = platform.unpack(pdk, design.macros, build / "layout")
        synthesis = Synthesis(design, pdk, period_ns, build / "synthesis")
        self.synthesised: Record = summarise(design, synthesis)
        recipe = CORES.get(design.top, Recipe())
        self.floorplan = self._plan(recipe.utilisation)
        files = os.path.relpath(self.platform, self.folder)
        stages = orfs.stages(self.floorplan, files, period_ns, recipe.crowded)
        orfs.write_design(self.folder, design.top, synthesis.whole_netlist(), stages)
        self._flow, self._stages = flow, stages

    @staticmethod
    def missing(design: Design, pdk: Pdk, build: Path) -> list[str]:
        if design.macros and design.top not in CORES:
            choices = "use CONFIG=verifier or compact, or stop at `make synth`"
            return [f"{design.top} has no floorplan: {choices}"]
        if " " in str(build):
            return [f"OpenROAD-flow-scripts cannot work in {build}, whose path has a space"]
        return [*Synthesis.missing(design, pdk), *platform.missing(pdk, design.macros)]

    def reach(self, step: Step) -> Figures:
        return reach(step, self.folder)

    def step(self, name: str) -> Step:
        stage, position = self._stages[name], STEPS.index(name)
        log = self.folder / f"{name}.log"
        settings = {key: getattr(value, "name", value) for key, value in stage.settings.items()}
        inputs: list[str | Path] = [repr(settings), *stage.hooks()]
        if position == 0:
            inputs += [self.folder / orfs.NETLIST, self.folder / orfs.SDC]
            inputs += [*self._flow.scripts(), tools.version("openroad")]
        return Step(
            name,
            lambda: figures_in(self._flow.run(stage, self.folder, log)),
            inputs,
            self.step(STEPS[position - 1]) if position else None,
            self._outputs(stage),
        )

    def _outputs(self, stage: Stage) -> list[str]:
        return [str(orfs.folder_of("results", self.design.top) / name) for name in stage.results]

    def _plan(self, utilisation: float) -> floorplan.Floorplan:
        logic_um2 = self.synthesised["logic"]["mm2"] * 1e6
        if not self.design.macros:
            return floorplan.without_macros(logic_um2, utilisation)
        (macros,) = self.synthesised["macros"].values()
        size = floorplan.macro_size((self.platform / "sram.lef").read_text())
        banks = macros["count"] // floorplan.QUARTERS
        return floorplan.with_macros(logic_um2, utilisation, banks, *size)
