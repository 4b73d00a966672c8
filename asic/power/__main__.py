"""The command behind `make power`. A layout's power is a step of asic/layout."""

import argparse
import os
import sys

from asic import command
from asic.command import BUILD
from asic.pdk import WIRE_FF_PER_SINK, Pdk
from asic.power import estimate, report
from asic.synthesis import Synthesis


def _power(arguments: argparse.Namespace) -> None:
    design, pdk = command.chosen_design(arguments), Pdk(arguments.pdk)
    command.require(Synthesis.missing(design, pdk) + estimate.missing(design, pdk))
    synthesis = Synthesis(design, pdk, arguments.period, BUILD / "synthesis")
    result = estimate.of_synthesis(design, pdk, synthesis, BUILD / "power")
    path = report.record(result) if arguments.record == "yes" else report.write(result, BUILD)
    print(report.blocks_by_run(result), report.totals([result]), sep="\n\n", end="\n\n")
    print(f"Before layout: no clock tree, and {WIRE_FF_PER_SINK} fF of wire for each sink.")
    print(f"As JSON: {os.path.relpath(path)}")


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic.power", __doc__)
    parser.add_argument("--record", choices=("yes", "no"), default="no", help="in asic/results/")
    return command.exit_status(_power, parser.parse_args(argv))


if __name__ == "__main__":
    sys.exit(main())
