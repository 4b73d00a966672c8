"""The steps from a netlist to a checked GDS, and what each is given."""

import os
from collections.abc import Mapping
from pathlib import Path

from asic.design import Design
from asic.layout import floorplan, platform
from asic.layout.steps import Figures, Step, figures_in, reach
from asic.pdk import Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis
from asic.timing import CONSTRAINTS
from docs.figures.records import Record
from tercel import resources, tools
from tercel.files.output import write_file

SCRIPTS = Path(__file__).resolve().parent / "steps"
PROGRAMS = ("openroad",)
# Each starts from the database that the one before it wrote.
BUILDING = (
    *("floorplan", "macros", "grid", "place", "buffer", "clock", "repair"),
    *("global-route", "access", "route", "mend", "size", "antennas", "fill"),
)
WITH_MACROS = (resources.top_module("compact"),)
PLACEMENT_DENSITY = 0.45


class Layout:
    def __init__(
        self,
        design: Design,
        pdk: Pdk,
        period_ns: float,
        build: Path,
        signoff_ns: float | None = None,
    ) -> None:
        self.design = design
        self.period_ns = period_ns
        self.signoff_ns = signoff_ns or period_ns
        self.folder = build / "layout" / (design.top if design.gated else f"{design.top}-ungated")
        self.folder.mkdir(parents=True, exist_ok=True)
        self.platform = platform.unpack(pdk, design.macros, build / "layout")
        synthesis = Synthesis(design, pdk, period_ns, build / "synthesis")
        self.synthesised: Record = summarise(design, synthesis)
        write_file(self.folder / "synthesised.v", synthesis.whole_netlist().encode())
        self.floorplan = self._plan()
        self.steps = self._building_steps()

    @staticmethod
    def missing(design: Design, pdk: Pdk) -> list[str]:
        if design.macros and design.top not in WITH_MACROS:
            return [f"{design.top} has no floorplan: use CONFIG=compact, or stop at `make synth`"]
        return [
            *Synthesis.missing(design, pdk),
            *tools.missing(*PROGRAMS),
            *platform.missing(pdk, design.macros),
        ]

    def reach(self, step: Step) -> Figures:
        return reach(step, self.folder)

    def openroad(
        self,
        name: str,
        follows: Step | None,
        settings: Mapping[str, object] | None = None,
        *,
        script: str | None = None,
        outputs: tuple[str, ...] = (),
    ) -> Step:
        """A step that runs steps/NAME.tcl after steps/common.tcl."""
        scripts = [SCRIPTS / "common.tcl", SCRIPTS / f"{script or name}.tcl"]
        variables = {"MODULE": self.design.top, "PERIOD_NS": self.period_ns, **(settings or {})}

        def run() -> Figures:
            main = self.folder / f"{name}.tcl"
            main.write_text("".join(f"source {{{path}}}\n" for path in scripts))
            surroundings = {
                "STEP": name,
                "FROM": follows.name if follows else "",
                "PLATFORM": os.path.relpath(self.platform, self.folder),
                "STEPS": SCRIPTS,
                "CONSTRAINTS": CONSTRAINTS,
                "THREADS": len(os.sched_getaffinity(0)),
                # Threads that spin while they wait slow the router on a shared machine.
                "OMP_WAIT_POLICY": "passive",
            }
            command = ["openroad", "-no_init", "-no_splash", "-exit", main.name]
            return figures_in(
                tools.run(
                    *command, log=main.with_suffix(".log"), variables=variables | surroundings
                )
            )

        inputs: list[str | Path] = [repr(variables), *scripts, CONSTRAINTS]
        inputs += sorted(SCRIPTS.glob(f"{name}-*.tcl"))
        if not follows:
            inputs += [self.folder / "synthesised.v", self.platform.name, tools.version("openroad")]
        return Step(name, run, inputs, follows, outputs)

    def _plan(self) -> floorplan.Floorplan:
        logic_um2 = self.synthesised["logic"]["mm2"] * 1e6
        if not self.design.macros:
            return floorplan.without_macros(logic_um2)
        size = floorplan.macro_size((self.platform / "sram.lef").read_text())
        return floorplan.with_macros(logic_um2, *size)

    def _building_steps(self) -> dict[str, Step]:
        plan = self.floorplan
        die = {"DIE_AREA": plan.die_area}
        logic = {"LOGIC": f"{plan.logic_bottom_um} {plan.logic_top_um}"}
        settings: dict[str, Mapping[str, object]] = {
            "floorplan": die | {"CORE_AREA": plan.core_area},
            "macros": {"MACRO_PLACES": plan.macro_places},
            "grid": {"MACRO_PLACES": plan.macro_places},
            "place": die | logic | {"DENSITY": PLACEMENT_DENSITY},
        }
        steps: dict[str, Step] = {}
        last = None
        for name in BUILDING:
            steps[name] = last = self.openroad(
                name, last, settings.get(name), outputs=(f"{name}.odb",)
            )
        final = tuple(f"final.{kind}" for kind in ("odb", "def", "v", "spef", "sdc"))
        clock = {"PERIOD_NS": self.signoff_ns}
        return steps | {"extract": self.openroad("extract", last, clock, outputs=final)}
