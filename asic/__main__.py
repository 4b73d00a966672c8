"""The commands behind the make targets in rules.mk."""

import argparse
import math
import os
import sys

from asic import records, tables, tools
from asic.design import Design, snapshot
from asic.pdk import WIRE_FF_PER_SINK, Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis
from tercel import resources

BUILD = resources.ROOT / "build" / "asic"


def _period(text: str) -> float:
    period = float(text)
    if not (math.isfinite(period) and period > 0):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive time in ns")
    return period


def _require(problems: list[str]) -> None:
    if problems:
        raise tools.FlowError("\n  ".join(["cannot start:", *dict.fromkeys(problems)]))


def _chosen_design(arguments: argparse.Namespace) -> Design:
    top = arguments.module or resources.top_module(arguments.config)
    return Design.chosen(top, BUILD, gated=arguments.gating == "on")


def _synthesis(design: Design, pdk: Pdk, arguments: argparse.Namespace) -> Synthesis:
    return Synthesis(design, pdk, arguments.period, BUILD / "synthesis")


def _synth(arguments: argparse.Namespace) -> None:
    design, pdk = _chosen_design(arguments), Pdk(arguments.pdk)
    _require(Synthesis.missing(design, pdk))
    synthesis = _synthesis(design, pdk, arguments)
    result = summarise(design, synthesis)
    report = records.write(result, BUILD)
    path = result["critical_path"]
    print(tables.blocks(result), tables.totals([result]), sep="\n\n", end="\n\n")
    print(
        f"Before layout: typical corner, ideal clock, {WIRE_FF_PER_SINK} fF of wire for each sink."
    )
    print(f"Critical path: {path['start']} -> {path['end']}")
    print(f"In full: {os.path.relpath(synthesis.timing_report(design.top))}")
    print(f"As JSON: {os.path.relpath(report)}")


def _record(arguments: argparse.Namespace) -> None:
    verilog, pdk = snapshot(BUILD), Pdk(arguments.pdk)
    designs = [Design(module, verilog) for module in records.SYNTHESISED]
    _require([problem for design in designs for problem in Synthesis.missing(design, pdk)])
    results = [summarise(design, _synthesis(design, pdk, arguments)) for design in designs]
    for result in results:
        records.write(result, records.FOLDER)
    tools.write_whole(records.PAGE, records.page())
    print(tables.totals(results))


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m asic", description=__doc__)
    parser.add_argument("--pdk", default="", help="a folder with the Sky130 files at any depth")
    parser.add_argument("--config", default="compact")
    parser.add_argument("--module", help="a generated module, in place of the configuration's top")
    parser.add_argument("--period", type=_period, required=True, help="the target clock, in ns")
    parser.add_argument("--gating", choices=("on", "off"), default="on")
    commands = parser.add_subparsers(required=True)
    commands.add_parser("synth").set_defaults(run=_synth)
    commands.add_parser("record").set_defaults(run=_record)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments)
    except (tools.FlowError, OSError, ValueError) as error:
        print(f"asic: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
