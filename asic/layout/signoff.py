"""The steps that stream a finished layout out, and check it."""

import json
from collections import Counter
from pathlib import Path

from asic.design import Design
from asic.layout import lvs, orfs
from asic.layout.flow import Layout
from asic.layout.steps import Figures, Step, figures_in
from asic.pdk import CORNERS, Pdk
from asic.power import estimate
from docs.figures.records import Record
from tercel import tools
from tercel.files.output import write_file

SCRIPTS = Path(__file__).resolve().parent / "checks"
PROGRAMS = ("klayout", "magic", "netgen-lvs")
CHECKS = ("routing", "timing", "gds", "drc", "lvs", "power", "ir-drop")
# The slow corner is checked at a slower clock: 65 MHz for 125.
SLOWDOWNS = {"typical": 1, "slow": 125 / 65, "fast": 1}

_POWER = "power-result.json"


def violations_by_rule(report: Path) -> dict[str, int]:
    """From the lines that drc.tcl writes: four coordinates, then the rule."""
    return dict(Counter(line.split(maxsplit=4)[4] for line in report.read_text().splitlines()))


def _made_with(script: Path, program: str) -> list[str | Path]:
    """A result names its tools' versions, so another version must take the step again."""
    return [script, tools.version(program)]


def _is_core(design: Design) -> bool:
    """Only a whole core can run Falcon's data, and so has a power."""
    return bool(design.macros)


class Signoff:
    def __init__(self, layout: Layout, pdk: Pdk, period_ns: float) -> None:
        self.layout, self.period_ns = layout, period_ns
        self._pdk = pdk
        finished = layout.step("finish")
        self.timing = {corner: self._timing(corner, finished) for corner in CORNERS}
        census = self._openroad("census", finished, ("cells.txt", "boxes.spice", "design.spice"))
        self.picture = self._klayout("picture", "picture.py", census, ("layout.png",))
        self._gds = self._klayout("gds", "black_boxes.py", census, ("boxed.gds",))
        connections = self._magic("connections", "extracted.spice")
        steps = [
            self._openroad("routing", finished),
            *self.timing.values(),
            self._gds,
            self._magic("drc", "drc-violations.txt"),
            Step("lvs", self._compare, _made_with(Path(lvs.__file__), "netgen-lvs"), connections),
        ]
        if _is_core(layout.design):
            method = sorted(Path(estimate.__file__).parent.glob("*.*"))
            outputs = (estimate.CELL_POWERS, _POWER)
            power = Step("power", self._estimate_power, method, self.timing["typical"], outputs)
            steps += [power, self._openroad("ir-drop", power)]
        self.steps = {step.name: step for step in steps}

    @staticmethod
    def missing(design: Design, pdk: Pdk) -> list[str]:
        return tools.missing(*PROGRAMS) + (
            estimate.missing(design, pdk) if _is_core(design) else []
        )

    def named(self, check: str) -> list[Step]:
        steps = [step for name, step in self.steps.items() if name.startswith(check)]
        if not steps:
            raise tools.FlowError(f"{check} needs a whole core, which can run Falcon's data")
        return steps

    def power_result(self) -> Record | None:
        if "power" not in self.steps:
            return None
        self.layout.reach(self.steps["power"])
        return dict(json.loads((self.layout.folder / _POWER).read_text()))

    def _estimate_power(self) -> Figures:
        layout = self.layout
        files = (layout.results / "6_final.odb", layout.folder / "typical.sdc")
        result = estimate.of_layout(
            layout.design, self._pdk, layout.folder, [*files, layout.results / "6_final.spef"]
        )
        write_file(self.layout.folder / _POWER, json.dumps(result).encode())
        return {f"{name}_mw": run["mw"] for name, run in result["runs"].items()}

    def _run(self, name: str, *command: str, **more: object) -> str:
        layout = self.layout
        variables = {
            "MODULE": layout.design.top,
            "BOXES": " ".join(layout.design.macros),
            "PLATFORM": layout.platform,
            "RESULTS": layout.results,
            "REPORTS": layout.folder / orfs.folder_of("reports", layout.design.top),
            "HOOKS": orfs.HOOKS,
            "SDC_FILE": orfs.SDC,
        }
        return tools.run(*command, log=layout.folder / f"{name}.log", variables=variables | more)

    def _openroad(
        self, name: str, follows: Step, outputs: tuple[str, ...] = (), **variables: object
    ) -> Step:
        script = SCRIPTS / f"{name.partition('_')[0]}.tcl"

        def run() -> Figures:
            options = ("-no_init", "-no_splash", "-threads", "max", "-exit")
            return figures_in(self._run(name, "openroad", *options, str(script), **variables))

        return Step(name, run, [script, repr(variables)], follows, outputs)

    def _timing(self, corner: str, follows: Step) -> Step:
        period_ns = round(self.period_ns * SLOWDOWNS[corner], 3)
        outputs = (f"{corner}.sdc",)
        return self._openroad(
            f"timing_{corner}", follows, outputs, CORNER=corner, PERIOD_NS=period_ns
        )

    def _klayout(self, name: str, script: str, follows: Step, outputs: tuple[str, ...]) -> Step:
        def run() -> Figures:
            return figures_in(self._run(name, "klayout", "-zz", "-r", str(SCRIPTS / script)))

        return Step(name, run, _made_with(SCRIPTS / script, "klayout"), follows, outputs)

    def _magic(self, name: str, output: str) -> Step:
        script, technology = SCRIPTS / f"{name}.tcl", self.layout.platform / "magic.tech"

        def run() -> Figures:
            options = ("-dnull", "-noconsole", "-norcfile", "-T", str(technology))
            # Magic reports an error in its script, and exits with status 0.
            if figures := figures_in(self._run(name, "magic", *options, str(script))):
                return figures
            raise tools.FlowError(f"Magic did not finish: see {self.layout.folder / name}.log")

        return Step(name, run, _made_with(script, "magic"), self._gds, (output,))

    def _compare(self) -> Figures:
        folder, top = self.layout.folder, self.layout.design.top
        sources = {"layout": ["extracted.spice"], "netlist": ["boxes.spice", "design.spice"]}
        for side, names in sources.items():
            spice = "".join((folder / name).read_text() for name in names)
            (folder / f"{side}.spice").write_text(lvs.black_boxed(spice, top))
        circuits = (f"{side}.spice {top}" for side in sources)
        options = ("nosetup", "lvs-report.txt", "-blackbox")
        return lvs.verdict(self._run("lvs", "netgen-lvs", "-batch", "lvs", *circuits, *options))
