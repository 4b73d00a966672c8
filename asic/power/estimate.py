"""Simulate a netlist, price its activity, and add it up in the form that asic/results/ stores."""

import re
from collections.abc import Iterable
from pathlib import Path

from asic.design import Design
from asic.equivalence import CLOCK
from asic.pdk import CORNER, Pdk
from asic.power import opensta, simulator, workload
from asic.power.annotation import annotate, without_glitches
from asic.power.blocks import BLOCKS, blocks
from asic.power.circuit import Circuit
from asic.power.opensta import Analysis, Power, Watts
from asic.power.simulator import Activity, GateSimulator
from asic.synthesis import Synthesis
from docs.figures.records import Record
from tercel import tools
from tercel.files.output import write_file

# Each cell's watts in the core's main work, for the IR drop.
CELL_POWERS = "cells.power"


def missing(design: Design, pdk: Pdk) -> list[str]:
    if not re.fullmatch(r"mkTercel[A-Z][a-z0-9]+", design.top):
        return [f"{design.top} cannot run Falcon's data: power needs a whole core with AXI ports"]
    files = opensta.lefs(design.macros)
    return tools.missing(opensta.PROGRAM, simulator.COMPILER) + pdk.missing(*files)


def of_synthesis(design: Design, pdk: Pdk, synthesis: Synthesis, parent: Path) -> Record:
    verilog = synthesis.whole_netlist()
    analysis = Analysis(pdk, design.macros, parent / _name(design))
    analysis.use_netlist(design.top, verilog, synthesis.period_ns)
    result, _ = _estimate(design, analysis)
    result["tools"]["yosys"] = synthesis.versions["yosys"]
    return result


def of_layout(design: Design, pdk: Pdk, folder: Path, files: Iterable[Path]) -> Record:
    """From a database, its constraints and its parasitics. Leaves CELL_POWERS in the folder."""
    analysis = Analysis(pdk, design.macros, folder / "power")
    analysis.use_layout(files)
    result, power = _estimate(design, analysis)
    cells = (f"{name} {sum(w):.6g}\n" for name, w in power.instances.items() if name != CLOCK)
    write_file(folder / CELL_POWERS, "".join(cells).encode())
    return result | {"name": f"{_name(design)}-layout"}


def _config(design: Design) -> str:
    return design.top.removeprefix("mkTercel").lower()


def _name(design: Design) -> str:
    return _config(design) if design.gated else f"{_config(design)}-ungated"


def _estimate(design: Design, analysis: Analysis) -> tuple[Record, Power]:
    """The result, and the power of the first run in full."""
    config = _config(design)
    netlist = analysis.timed_netlist()
    circuit = Circuit(netlist)
    activities = workload.run(GateSimulator(circuit), workload.of(config))
    first = next(iter(activities))
    runs = activities | {"settled": without_glitches(circuit, activities[first])}
    powers = analysis.power(netlist, {name: annotate(circuit, run) for name, run in runs.items()})
    owners, period_ns = blocks(design, netlist), netlist.period_ps / 1000
    figures = {name: _figures(run, powers[name], owners) for name, run in activities.items()}
    for name in figures.keys() - {"idle"}:
        figures[name]["nj"] = round(figures[name]["mw"] * runs[name].cycles * period_ns / 1000, 1)
    figures[first]["mw_without_glitches"] = _total(powers["settled"].instances.values())
    result = {
        "name": _name(design),
        "module": design.top,
        "level": "synthesis" if netlist.ideal_clock else "layout",
        "gating": design.gated,
        "verilog": {design.top: design.verilog_hash},
        "tools": {opensta.PROGRAM: tools.version(opensta.PROGRAM)},
        "corner": CORNER,
        "period_ns": period_ns,
        "pins": {
            "annotated": min(power.annotated_pins for power in powers.values()),
            "total": powers[first].pins,
        },
        "runs": figures,
    }
    return result, powers[first]


def _milliwatts(watts: Iterable[float]) -> float:
    return float(f"{1000 * sum(watts):.5g}")


def _total(cells: Iterable[Watts]) -> float:
    return _milliwatts(map(sum, cells))


def _figures(activity: Activity, power: Power, owners: dict[str, str]) -> Record:
    cells = power.instances
    parts = zip(Watts._fields, zip(*cells.values(), strict=True), strict=True)
    return {
        "cycles": activity.cycles,
        "mw": _total(cells.values()),
        **{f"{part}_mw": _milliwatts(watts) for part, watts in parts},
        "blocks_mw": {
            block: _total(watts for name, watts in cells.items() if owners[name] == block)
            for block in BLOCKS
            if block in owners.values()
        },
        "macro_reads": int(activity.reads.sum()),
        "macro_writes": int(activity.writes.sum()),
    }
