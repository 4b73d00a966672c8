"""Take a layout through every step, and gather its figures as asic/results/ stores them."""

import json
import re
from pathlib import Path

from asic.layout import census, flow, signoff
from asic.layout.signoff import Signoff
from docs.figures.records import Record
from tercel import tools


def _wiring(folder: Path) -> Record:
    """From the router's last report."""
    log = "".join((folder / f"{step}.log").read_text() for step in ("mend", "antennas"))
    return {
        "wire_mm": round(int(re.findall(r"Total wire length = (\d+) um", log)[-1]) / 1000),
        "vias": int(re.findall(r"Total number of vias = (\d+)", log)[-1]),
    }


def _picture(checks: Signoff, placed: list[census.Placed]) -> None:
    plan = checks.layout.floorplan
    picture = {"die_um": (plan.width_um, plan.height_um), "groups": census.coloured(placed)}
    (checks.layout.folder / "drawing.json").write_text(json.dumps(picture))
    checks.layout.reach(checks.picture)


def summarise(checks: Signoff) -> Record:
    layout, plan = checks.layout, checks.layout.floorplan
    figures = {name: layout.reach(step) for name, step in checks.steps.items()}
    placed = list(census.cells(layout.design, layout.folder / "cells.txt"))
    _picture(checks, placed)
    versions = {program: tools.version(program) for program in (*flow.PROGRAMS, *signoff.PROGRAMS)}
    return {
        "module": layout.design.top,
        "verilog": layout.synthesised["verilog"],
        "tools": layout.synthesised["tools"] | versions,
        "target_period_ns": layout.signoff_ns,
        "built_for_ns": layout.period_ns,
        "die": {
            "width_um": plan.width_um,
            "height_um": plan.height_um,
            "mm2": round(plan.width_um * plan.height_um / 1e6, 4),
        },
        "blocks": census.areas(placed),
        "routing": _wiring(layout.folder) | figures["routing"],
        "antenna_violations": layout.reach(layout.steps["antennas"])["violations"],
        "timing": {corner: layout.reach(step) for corner, step in checks.timing.items()},
        "drc": signoff.violations_by_rule(layout.folder / "drc-violations.txt"),
        "metal_inside_macros": figures["gds"].get("intrusions", 0),
        "lvs": figures["lvs"],
        "ir_drop": figures.get("ir-drop"),
    }


def failures(result: Record) -> list[str]:
    """What stands between this layout and sign-off."""
    typical = result["timing"]["typical"]
    counts = {
        "routing violations": result["routing"]["violations"],
        "nets with too large an antenna": result["antenna_violations"],
        "setup violations": typical["setup_violations"],
        "hold violations": typical["hold_violations"],
        "design rule violations": sum(result["drc"].values()),
        "pieces of metal inside a macro": result["metal_inside_macros"],
        "mismatches between layout and netlist": result["lvs"]["mismatches"],
    }
    return [f"{name}: {count}" for name, count in counts.items() if count]
