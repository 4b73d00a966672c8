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
from tercel.configs import CONFIGS, POLYNOMIAL_CONFIGS
from tercel.files.output import write_file


def missing(design: Design, pdk: Pdk) -> list[str]:
    if _config(design) in CONFIGS.keys() - POLYNOMIAL_CONFIGS.keys():
        return [f"{design.top} has no FFT that a host can run, and power measures that"]
    if not re.fullmatch(r"mkTercel[A-Z][a-z]+", design.top):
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


def of_layout(design: Design, pdk: Pdk, layout: Path) -> Record:
    """Also leaves fft.power in the layout's folder: each cell's watts, for the IR drop."""
    analysis = Analysis(pdk, design.macros, layout / "power")
    analysis.use_layout(layout)
    result, fft = _estimate(design, analysis)
    cells = (f"{name} {sum(watts):.6g}\n" for name, watts in fft.instances.items() if name != CLOCK)
    write_file(layout / "fft.power", "".join(cells).encode())
    return result | {"name": f"{_name(design)}-layout"}


def _config(design: Design) -> str:
    return design.top.removeprefix("mkTercel").lower()


def _name(design: Design) -> str:
    return _config(design) if design.gated else f"{_config(design)}-ungated"


def _estimate(design: Design, analysis: Analysis) -> tuple[Record, Power]:
    """The result, and the power of the FFT in full."""
    config = _config(design)
    netlist = analysis.timed_netlist()
    circuit = Circuit(netlist)
    activities = workload.run(GateSimulator(circuit), config, workload.falcon_vectors(config))
    runs = activities | {"settled": without_glitches(circuit, activities["fft"])}
    powers = analysis.power(netlist, {name: annotate(circuit, run) for name, run in runs.items()})
    owners, period_ns = blocks(design, netlist), netlist.period_ps / 1000
    figures = {name: _figures(run, powers[name], owners) for name, run in activities.items()}
    for name in figures.keys() - {"idle"}:
        figures[name]["nj"] = round(figures[name]["mw"] * runs[name].cycles * period_ns / 1000, 1)
    figures["fft"]["mw_without_glitches"] = _total(powers["settled"].instances.values())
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
            "total": powers["fft"].pins,
        },
        "runs": figures,
    }
    return result, powers["fft"]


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
        },
        "macro_reads": int(activity.reads.sum()),
        "macro_writes": int(activity.writes.sum()),
    }
