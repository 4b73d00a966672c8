"""The commands behind the make targets in rules.mk."""

import argparse
import os
import sys

from asic import command, records, tables, tools
from asic.command import BUILD, chosen_design, require
from asic.design import Design, snapshot
from asic.pdk import WIRE_FF_PER_SINK, Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis


def _synthesis(design: Design, pdk: Pdk, arguments: argparse.Namespace) -> Synthesis:
    return Synthesis(design, pdk, arguments.period, BUILD / "synthesis")


def _synth(arguments: argparse.Namespace) -> None:
    design, pdk = chosen_design(arguments), Pdk(arguments.pdk)
    require(Synthesis.missing(design, pdk))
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
    require([problem for design in designs for problem in Synthesis.missing(design, pdk)])
    results = [summarise(design, _synthesis(design, pdk, arguments)) for design in designs]
    for result in results:
        records.write(result, records.FOLDER)
    tools.write_whole(records.PAGE, records.page())
    print(tables.totals(results))


def main(argv: list[str] | None = None) -> int:
    commands = {"synth": _synth, "record": _record}
    parser = command.parser("asic", __doc__)
    parser.add_argument("command", choices=commands)
    arguments = parser.parse_args(argv)
    return command.exit_status(commands[arguments.command], arguments)


if __name__ == "__main__":
    sys.exit(main())
