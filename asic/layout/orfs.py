"""The design as a folder that OpenROAD-flow-scripts takes as it is."""

import shutil
from pathlib import Path

from asic.layout.flow import PLACEMENT_DENSITY, SCRIPTS, Layout
from asic.timing import CONSTRAINTS


def export(layout: Layout, folder: Path) -> Path:
    """Return its config.mk. The netlist is ours, since the arithmetic and the gating need that."""
    plan = layout.floorplan
    files = {"SYNTH_NETLIST_FILES": layout.folder / "synthesised.v"}
    files["PDN_TCL"] = SCRIPTS / "grid-plan.tcl"
    if plan.macros:
        files |= {
            "MACRO_PLACEMENT_TCL": SCRIPTS / "macros-plan.tcl",
            "ADDITIONAL_LEFS": layout.platform / "sram.lef",
            "ADDITIONAL_LIBS": layout.platform / "sram-typical.lib",
            "ADDITIONAL_GDS": layout.platform / "sram.gds",
        }
    folder.mkdir(parents=True, exist_ok=True)
    for path in files.values():
        shutil.copyfile(path, folder / path.name)
    constraints = CONSTRAINTS.read_text().replace("$::env(PERIOD_NS)", str(layout.period_ns))
    (folder / CONSTRAINTS.name).write_text(constraints)
    settings = {
        "PLATFORM": "sky130hd",
        "DESIGN_NAME": layout.design.top,
        "VERILOG_FILES": "$(SYNTH_NETLIST_FILES)",
        "SDC_FILE": f"$(TERCEL){CONSTRAINTS.name}",
        **{name: f"$(TERCEL){path.name}" for name, path in files.items()},
        "DIE_AREA": plan.die_area,
        "CORE_AREA": plan.core_area,
        "PLACE_DENSITY": PLACEMENT_DENSITY,
        "MACRO_PLACES": plan.macro_places,
    }
    lines = [
        "# In OpenROAD-flow-scripts/flow: make DESIGN_CONFIG=this file",
        "TERCEL := $(dir $(abspath $(DESIGN_CONFIG)))",
        *(f"export {name} = {value}" for name, value in settings.items()),
    ]
    config = folder / "config.mk"
    config.write_text("\n".join(lines) + "\n")
    return config
