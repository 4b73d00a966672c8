"""Take a layout through every step, and gather its figures as asic/results/ stores them."""

import json

from asic.layout import census, orfs, signoff
from asic.layout.signoff import Signoff
from docs.figures.records import Record
from tercel import tools


def _picture(checks: Signoff, placed: list[census.Placed]) -> None:
    plan = checks.layout.floorplan
    picture = {"die_um": (plan.width_um, plan.height_um), "groups": census.coloured(placed)}
    (checks.layout.folder / "drawing.json").write_text(json.dumps(picture))
    checks.layout.reach(checks.picture)


def summarise(checks: Signoff) -> Record:
    layout, plan = checks.layout, checks.layout.floorplan
    figures = {name: layout.reach(step) for name, step in checks.steps.items()}
    routing = figures["routing"]
    antennas = routing.pop("antennas")
    placed = list(census.cells(layout.design, layout.folder / "cells.txt"))
    _picture(checks, placed)
    versions = {program: tools.version(program) for program in ("openroad", *signoff.PROGRAMS)}
    return {
        "module": layout.design.top,
        "verilog": layout.synthesised["verilog"],
        "tools": layout.synthesised["tools"] | versions | {"OpenROAD-flow-scripts": orfs.RELEASE},
        "target_period_ns": checks.period_ns,
        "built_for_ns": layout.period_ns,
        "die": {
            "width_um": plan.width_um,
            "height_um": plan.height_um,
            "mm2": round(plan.width_um * plan.height_um / 1e6, 4),
        },
        "blocks": census.areas(placed),
        "routing": routing,
        "antenna_violations": antennas,
        "timing": {corner: layout.reach(step) for corner, step in checks.timing.items()},
        "drc": signoff.violations_by_rule(layout.folder / "drc-violations.txt"),
        "metal_inside_macros": figures["gds"].get("intrusions", 0),
        "lvs": figures["lvs"],
        "ir_drop": figures.get("ir-drop"),
    }


def failures(result: Record) -> list[str]:
    """What stands between this layout and sign-off."""
    counts = {
        "routing violations": result["routing"]["violations"],
        "nets with too large an antenna": result["antenna_violations"],
        **{
            f"{kind} violations at the {corner} corner": at[f"{kind}_violations"]
            for corner, at in result["timing"].items()
            for kind in ("setup", "hold", "slew", "capacitance")
        },
        "design rule violations": sum(result["drc"].values()),
        "pieces of metal inside a macro": result["metal_inside_macros"],
        "mismatches between layout and netlist": result["lvs"]["mismatches"],
    }
    return [f"{name}: {count}" for name, count in counts.items() if count]
