"""The commands behind `make asic` and its steps."""

import argparse
import os
import sys

from asic import BUILD, command
from asic.layout import flow, orfs
from asic.layout.flow import STEPS, Layout
from asic.layout.orfs import Orfs
from asic.layout.signoff import CHECKS, Signoff
from asic.layout.summary import failures, summarise
from asic.pdk import Pdk
from docs.figures import pages, records, sky130
from docs.figures.markdown import by_columns, by_rows
from tercel import tools
from tercel.files.output import write_file
from tercel.resources import ROOT

PICTURE = ROOT / "docs" / "layout.png"


def _finish(checks: Signoff, record: bool) -> None:
    layout = checks.layout
    name, result, power = f"layout-{layout.design.top}", summarise(checks), checks.power_result()
    path = records.write(BUILD / f"{name}.json", result)
    tables = [by_rows("block", result["blocks"])]
    column = sky130.layout_column(result) | (sky130.power_column(power) if power else {})
    tables += [by_columns("", {layout.design.top: column})]
    print(*tables, sep="\n\n", end="\n\n")
    print(f"GDS: {os.path.relpath(layout.results / '6_final.gds')}")
    print(f"Picture: {os.path.relpath(layout.folder / 'layout.png')}")
    print(f"As JSON: {os.path.relpath(path)}")
    if problems := failures(result):
        raise tools.FlowError("\n  ".join(["the layout does not pass sign-off:", *problems]))
    print("The layout passes sign-off.")
    if record:
        origin = {"command": f"make asic-results MODULE={layout.design.top}"}
        results = {name: result} | ({f"power-{power['name']}": power} if power else {})
        if name == sky130.LAYOUTS["compact"]:
            write_file(PICTURE, (layout.folder / "layout.png").read_bytes())
        pages.publish({name: origin | each for name, each in results.items()})


def _run(arguments: argparse.Namespace) -> None:
    pdk, scripts, goal = Pdk(arguments.pdk), Orfs(arguments.orfs), arguments.goal
    design = flow.as_laid_out(command.chosen_design(arguments, pdk))
    if goal == "record" and not design.gated:
        raise tools.FlowError("a layout with GATING=off is not recorded: use `make asic`")
    problems = Layout.missing(design, pdk, BUILD)
    problems += [] if goal == "orfs" else scripts.missing()
    problems += [] if goal in (*STEPS, "orfs") else Signoff.missing(design, pdk)
    tools.require(problems)
    layout = Layout(design, pdk, scripts, arguments.period, BUILD)
    if goal == "orfs":
        print(os.path.relpath(layout.folder / orfs.CONFIG))
    elif goal in STEPS:
        layout.reach(layout.step(goal))
    else:
        checks = Signoff(layout, pdk, arguments.signoff_period or arguments.period)
        if goal in CHECKS:
            for step in checks.named(goal):
                figures = layout.reach(step).items()
                print(step.name, *(f"{name}={value:g}" for name, value in figures))
        else:
            _finish(checks, record=goal == "record")


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic.layout", __doc__)
    parser.add_argument(
        "--signoff-period", type=command.period, help="to check it at another period, in ns"
    )
    parser.add_argument("--orfs", default="", help="a checkout of OpenROAD-flow-scripts")
    parser.add_argument("goal", choices=("all", "record", "orfs", *STEPS, *CHECKS))
    arguments = parser.parse_args(argv)
    return tools.exit_status(lambda: _run(arguments))


if __name__ == "__main__":
    sys.exit(main())
