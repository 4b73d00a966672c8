"""The command behind `make power`. A layout's power is a step of asic/layout."""

import argparse
import os
import sys

from asic import BUILD, command
from asic.pdk import WIRE_FF_PER_SINK, Pdk
from asic.power import estimate
from asic.synthesis import Synthesis
from docs.figures import pages, records, sky130
from docs.figures.markdown import by_columns
from tercel import tools
from tercel.resources import verilog_stamp


def _power(arguments: argparse.Namespace) -> None:
    pdk = Pdk(arguments.pdk)
    design = command.chosen_design(arguments, pdk)
    tools.require(Synthesis.missing(design, pdk) + estimate.missing(design, pdk))
    # Ungated Verilog is not committed, so the committed Verilog of the same sources stands for it.
    verilog = {design.top: verilog_stamp(design.top)}
    synthesis = Synthesis(design, pdk, arguments.period, BUILD / "synthesis")
    result = estimate.of_synthesis(design, pdk, synthesis, BUILD / "power")
    again = f"make power MODULE={design.top} GATING={arguments.gating} RECORD=yes"
    result |= {"command": again, "verilog": verilog}
    name = f"power-{result['name']}"
    path = records.write(BUILD / f"{name}.json", result)
    blocks = {
        sky130.RUNS[run]: {block: f"{mw:.1f}" for block, mw in figures["blocks_mw"].items()}
        for run, figures in result["runs"].items()
    }
    totals = {result["name"]: sky130.power_column(result)}
    print(by_columns("mW", blocks), by_columns("", totals), sep="\n\n", end="\n\n")
    print(f"Before layout: no clock tree, and {WIRE_FF_PER_SINK} fF of wire for each sink.")
    print(f"As JSON: {os.path.relpath(path)}")
    if arguments.record == "yes":
        pages.publish({name: result})


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic.power", __doc__)
    parser.add_argument("--record", choices=("yes", "no"), default="no", help="in asic/results/")
    arguments = parser.parse_args(argv)
    return tools.exit_status(lambda: _power(arguments))


if __name__ == "__main__":
    sys.exit(main())
