"""The commands behind `make synth`, `make synth-results` and `make asic-baseline`."""

import argparse
import os
import sys
from dataclasses import replace

from asic import BUILD, command
from asic.design import ALL_DEPTHS, Design
from asic.pdk import WIRE_FF_PER_SINK, Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis
from docs.figures import baseline, pages, records, sky130
from docs.figures.markdown import by_rows
from docs.figures.records import Record
from tercel import tools
from tercel.resources import top_module

_RECORDED = {
    "synth-results": sky130.SYNTHESISED,
    "asic-baseline": tuple(map(top_module, baseline.COMPARED)),
}


def _blocks(result: Record) -> str:
    """An area leaves out the block's submodules, and a path includes them."""
    rows = {
        module: {
            "count": block["count"],
            "kGE each": f"{block['each']['kge']:.1f}",
            "kGE": f"{block['total']['kge']:.1f}",
            "mm²": f"{block['total']['mm2']:.4f}",
            "share": f"{block['total']['kge'] / result['logic']['kge']:.1%}",
            "path, ns": f"{block['period_ns']:.2f}",
        }
        for module, block in result["blocks"].items()
    }
    return by_rows("block", rows)


def _totals(*results: Record) -> str:
    return by_rows("module", {result["module"]: sky130.synthesis_row(result) for result in results})


def _verdict(path_ns: float, period_ns: float) -> str:
    slack = period_ns - path_ns
    return f"It {'misses' if slack < 0 else 'meets'} PERIOD={period_ns:g} by {abs(slack):.2f} ns."


def _synth(arguments: argparse.Namespace) -> None:
    pdk = Pdk(arguments.pdk)
    design = command.chosen_design(arguments, pdk)
    tools.require(Synthesis.missing(design, pdk))
    synthesis = Synthesis(design, pdk, arguments.period, BUILD / "synthesis")
    result = summarise(design, synthesis)
    report = records.write(BUILD / f"synthesis-{design.top}.json", result)
    path = result["critical_path"]
    print(_blocks(result), _totals(result), sep="\n\n", end="\n\n")
    print(
        f"Before layout: typical corner, ideal clock, {WIRE_FF_PER_SINK} fF of wire for each sink."
    )
    if densest := set(replace(design, depths=ALL_DEPTHS).macros) - set(design.macros):
        print(f"The SRAM would be smaller with {', '.join(sorted(densest))}, from `make pdk`.")
    print(f"Critical path: {path['start']} -> {path['end']}")
    print(_verdict(path["period_ns"], arguments.period))
    print(f"In full: {os.path.relpath(synthesis.timing_report(design.top))}")
    print(f"As JSON: {os.path.relpath(report)}")


def _record(arguments: argparse.Namespace) -> None:
    if arguments.gating != "on":
        raise tools.FlowError("synthesis is recorded with GATING=on only")
    pdk, origin = Pdk(arguments.pdk), {"command": f"make {arguments.target}"}
    modules = _RECORDED[arguments.target]
    designs = [replace(Design.chosen(module, BUILD), depths=ALL_DEPTHS) for module in modules]
    tools.require(problem for design in designs for problem in Synthesis.missing(design, pdk))
    results = [
        summarise(design, Synthesis(design, pdk, arguments.period, BUILD / "synthesis"))
        for design in designs
    ]
    print(_totals(*results))
    pages.publish({f"synthesis-{result['module']}": origin | result for result in results})


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic", __doc__)
    parser.add_argument("target", choices=("synth", *_RECORDED))
    arguments = parser.parse_args(argv)
    flow = _record if arguments.target in _RECORDED else _synth
    return tools.exit_status(lambda: flow(arguments))


if __name__ == "__main__":
    sys.exit(main())
