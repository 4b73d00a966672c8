"""The design as a folder for OpenROAD-flow-scripts (ORFS), and the means to run its stages."""

import os
import re
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from asic.layout.floorplan import Floorplan
from asic.pdk import LIBRARY
from asic.timing import CONSTRAINTS
from tercel import tools
from tercel.files.output import write_file

RELEASE = "26Q2"
PROGRAMS = ("make", "openroad", "yosys", "klayout")
HOOKS = Path(__file__).resolve().parent / "hooks"
CONFIG, NETLIST, SDC = "config.mk", "synthesised.v", "constraints.sdc"

# The layout is built at the slow corner, whose limits on edges and loads are the hardest to keep.
# Its cells take 1.85 to 2 times as long as at the typical one.
BUILD_CORNER, BUILD_SLOWDOWN = "slow", 1.85

# The pins of the larger full adders block each other.
_BANNED_CELLS = ("macro_sparecell", "clkdly*", "dlymetal*", "sd*", "sed*", "buf_16", "fa_2", "fa_4")


@dataclass(frozen=True)
class Stage:
    """ORFS's make targets, the variables that first matter in them, and the files they leave."""

    targets: tuple[str, ...]
    settings: Mapping[str, object]
    results: tuple[str, ...]

    def hooks(self) -> list[Path]:
        """With those that they name in turn."""
        found = [value for value in self.settings.values() if isinstance(value, Path)]
        for path in found:
            named = re.findall(r"HOOKS\)/([\w.-]+)", path.read_text())
            found += [HOOKS / name for name in named if HOOKS / name not in found]
        return found


def stages(plan: Floorplan, platform: str, period_ns: float, crowded: bool) -> dict[str, Stage]:
    """In order. `platform` is the folder of the Sky130 files, as seen from the design's."""
    files = f"$(TERCEL){platform}"
    parts = ("cells", "sram") if plan.macros else ("cells",)
    floorplan = {
        "PERIOD_NS": round(period_ns * BUILD_SLOWDOWN, 3),
        "TECH_LEF": f"{files}/technology.lef",
        "SC_LEF": f"{files}/cells.lef",
        "LIB_FILES": " ".join(f"{files}/{part}-{BUILD_CORNER}.lib" for part in parts),
        "DIE_AREA": plan.die_area,
        "CORE_AREA": plan.core_area,
        # Synthesis chose its buffers without knowing where the cells would be.
        "REMOVE_ABC_BUFFERS": 1,
        "MAKE_TRACKS": HOOKS / "tracks.tcl",
        "FASTROUTE_TCL": HOOKS / "layers.tcl",
        "TAPCELL_TCL": HOOKS / "taps.tcl",
        "PDN_TCL": HOOKS / "grid.tcl",
        "MACRO_PLACES": plan.macro_places,
    }
    place = {
        "PLACE_DENSITY": plan.density,
        "PLACE_PINS_ARGS": "-min_distance 2 -min_distance_in_tracks",
        "GPL_TIMING_DRIVEN": 0,
        "GPL_ROUTABILITY_DRIVEN": 0,
        "PRE_GLOBAL_PLACE_TCL": HOOKS / "room-for-roms.tcl",
        "POST_GLOBAL_PLACE_TCL": HOOKS / "true-roms.tcl",
    }
    buffer = {"PRE_RESIZE_TCL": HOOKS / "first-buffers.tcl", "SLEW_MARGIN": 30, "CAP_MARGIN": 25}
    if plan.macros:
        floorplan |= {
            "ADDITIONAL_LEFS": f"{files}/sram.lef",
            "MACRO_PLACEMENT_TCL": HOOKS / "macros.tcl",
            "MACRO_PLACE_HALO": "0 0",
            "LOGIC_BAND": f"{plan.logic_bottom_um} {plan.logic_top_um}",
            "POST_PDN_TCL": HOOKS / "logic-band.tcl",
        }
    clock = {
        "PRE_CTS_TCL": HOOKS / "clock-gates.tcl",
        "CTS_ARGS": f"-root_buf {LIBRARY}__clkbuf_16 -buf_list {LIBRARY}__clkbuf_8 "
        "-no_insertion_delay -dont_use_dummy_load -apply_ndr none -repair_clock_nets",
        "SKIP_CTS_REPAIR_TIMING": 1,
        "POST_CTS_TCL": HOOKS / "timing-repair.tcl",
        "HOLD_SLACK_MARGIN": 0.2,
        "SKIP_LAST_GASP": 1,
        "SKIP_BUFFER_REMOVAL": 1,
    }
    global_route = {
        "PRE_GLOBAL_ROUTE_TCL": HOOKS / "few-access-points.tcl",
        "SKIP_ANTENNA_REPAIR": 1,
        "POST_GLOBAL_ROUTE_TCL": HOOKS / "diodes.tcl",
    }
    # The second and third passes lay every wire again, which takes long and seldom pays. But in a
    # crowded core, one pass leaves many violations on the borders of the router's tiles. `reroute`
    # starts with the same tiles, and would spend an hour on what it cannot move.
    passes = 8 if crowded else 1
    route = {
        "PRE_DETAIL_ROUTE_TCL": HOOKS / "half-tracks.tcl",
        "DETAILED_ROUTE_ARGS": f"-no_pin_access -verbose 1 -droute_end_iter {passes - 1}",
        "SKIP_ANTENNA_REPAIR_POST_DRT": 1,
    }
    reroute = {"PRE_FILLCELL_TCL": HOOKS / ("lanes.tcl" if crowded else "reroute.tcl")}
    mend = {
        "PRE_FINAL_REPORT_TCL": HOOKS / "mend.tcl",
        "RCX_RULES": f"{files}/extraction.rules",
        # Our own check of the IR drop has the cells' real activity.
        "PWR_NETS_VOLTAGES": "",
        "GND_NETS_VOLTAGES": "",
    }
    finish = {
        "GDS_FILES": " ".join(f"{files}/{part}.gds" for part in parts),
        "KLAYOUT_TECH_FILE": f"{files}/klayout.lyt",
    }
    reading = ("yosys-canonicalize", "yosys", "1_synth")
    placing = ("3_1_place_gp_skip_io", "3_2_place_iop", "3_3_place_gp")
    buffering = ("3_4_place_resized", "3_5_place_dp", "3_place", "3_place.sdc")
    final = tuple(f"6_final.{kind}" for kind in ("odb", "def", "v", "spef"))
    return {
        "floorplan": Stage((*reading, "floorplan"), floorplan, ("2_floorplan.odb",)),
        "place": Stage(placing, place, ("3_3_place_gp.odb",)),
        "buffer": Stage(buffering, buffer, ("3_place.odb",)),
        "clock": Stage(("cts",), clock, ("4_cts.odb",)),
        "global-route": Stage(("grt",), global_route, ("5_1_grt.odb",)),
        "route": Stage(("5_2_route",), route, ("5_2_route.odb",)),
        "reroute": Stage(("5_3_fillcell", "5_route", "5_route.sdc"), reroute, ("5_route.odb",)),
        "mend": Stage(("finish",), mend, final),
        "finish": Stage(("gds",), finish, ("6_final.gds",)),
    }


def folder_of(kind: str, top: str) -> Path:
    """Where ORFS keeps its "results" or its "reports", within the design's folder."""
    return Path(kind, "sky130hd", top, "base")


def write_design(folder: Path, top: str, netlist: str, every_stage: Mapping[str, Stage]) -> None:
    """The netlist is ours, since the arithmetic and the clock gating need that."""
    write_file(folder / NETLIST, netlist.encode())
    write_file(folder / SDC, CONSTRAINTS.read_bytes() + HOOKS.with_name(SDC).read_bytes())
    shutil.copytree(HOOKS, folder / HOOKS.name, dirs_exist_ok=True)
    settings: dict[str, object] = {
        "PLATFORM": "sky130hd",
        "DESIGN_NAME": top,
        "WORK_HOME": "$(TERCEL).",
        "HOOKS": f"$(TERCEL){HOOKS.name}",
        "SYNTH_NETLIST_FILES": f"$(TERCEL){NETLIST}",
        "SDC_FILE": f"$(TERCEL){SDC}",
        "ABC_CLOCK_PERIOD_IN_PS": 0,
        # The hooks need variables that ORFS would hide from their stages.
        "KEEP_VARS": 1,
    }
    for stage in every_stage.values():
        for name, value in stage.settings.items():
            settings[name] = f"$(HOOKS)/{value.name}" if isinstance(value, Path) else value
    lines = [
        f"# For OpenROAD-flow-scripts {RELEASE}. In its folder flow/: make DESIGN_CONFIG=this file",
        "TERCEL := $(dir $(abspath $(DESIGN_CONFIG)))",
        f"export DONT_USE_CELLS = {' '.join(f'{LIBRARY}__{kind}' for kind in _BANNED_CELLS)}",
        "# The platform's own settings are read later, and would otherwise win.",
        *(f"override export {name} = {value}" for name, value in settings.items()),
    ]
    write_file(folder / CONFIG, "".join(f"{line}\n" for line in lines).encode())


class Orfs:
    """A checkout of OpenROAD-flow-scripts, or its folder flow/. It uses the tools on PATH."""

    def __init__(self, folder: str) -> None:
        self._given = folder.strip()
        checkout = Path(self._given).expanduser().resolve()
        self.flow = checkout if checkout.name == "flow" else checkout / "flow"

    def missing(self) -> list[str]:
        problems = tools.missing(*PROGRAMS)
        if not self._given:
            return [*problems, f"give a checkout of OpenROAD-flow-scripts {RELEASE} as ORFS="]
        if not (self.flow / "scripts" / "variables.yaml").is_file():
            return [*problems, f"ORFS={self._given} is no checkout of OpenROAD-flow-scripts"]
        return problems

    def scripts(self) -> list[Path]:
        """What decides a result, so another release must take every stage again."""
        return [self.flow / "Makefile", *sorted((self.flow / "scripts").glob("*.*"))]

    def run(self, stage: Stage, folder: Path, log: Path) -> str:
        variables = {
            "OPENROAD_EXE": tools.find("openroad"),
            "YOSYS_EXE": tools.find("yosys"),
            # Its scripts need PyYAML, which this environment has.
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "NUM_CORES": len(os.sched_getaffinity(0)),
            "SKIP_REPORT_METRICS": 1,
            # Threads that spin while they wait slow the router on a shared machine.
            "OMP_WAIT_POLICY": "passive",
        }
        targets = (f"do-{target}" for target in stage.targets)
        command = ("make", "-C", str(self.flow), f"DESIGN_CONFIG={folder / CONFIG}", *targets)
        return tools.run(*command, log=log, variables=variables)
