"""The commands behind `make asic` and its steps."""

import argparse
import os
import shutil
import sys

from asic import command, records, tools
from asic.layout import flow, orfs, report
from asic.layout.flow import Layout
from asic.layout.signoff import CHECKS, Signoff
from asic.layout.summary import failures, summarise
from asic.pdk import Pdk
from asic.power import report as power_report

STEPS = (*flow.BUILDING, "extract")


def _finish(checks: Signoff, record: bool) -> None:
    folder = checks.layout.folder
    result = summarise(checks)
    path = records.write(result, command.BUILD)
    print(report.blocks(result), report.timing(result), report.checks(result), sep="\n\n")
    power = checks.power_result()
    if power:
        print(f"\n{power_report.totals([power])}\n\n{report.comparison(result, power)}")
    print(f"\nGDS: {os.path.relpath(folder / 'final.gds')}\nAs JSON: {os.path.relpath(path)}")
    if problems := failures(result):
        raise tools.FlowError("\n  ".join(["the layout does not pass sign-off:", *problems]))
    if record:
        records.write(result, records.FOLDER)
        if power:
            power_report.record(power)
        if report.largest_recorded()["module"] == result["module"]:
            shutil.copyfile(folder / "layout.png", report.PICTURE)
            tools.write_whole(report.PAGE, report.page())


def _run(arguments: argparse.Namespace) -> None:
    design, pdk, goal = command.chosen_design(arguments), Pdk(arguments.pdk), arguments.goal
    if goal == "record" and not design.gated:
        raise tools.FlowError("a layout with GATING=off is not recorded: use `make asic`")
    builds_only = goal in (*STEPS, "orfs")
    command.require(
        Layout.missing(design, pdk) + ([] if builds_only else Signoff.missing(design, pdk))
    )
    layout = Layout(design, pdk, arguments.period, command.BUILD, arguments.signoff_period)
    if goal == "orfs":
        print(os.path.relpath(orfs.export(layout, command.BUILD / "orfs" / design.top)))
    elif goal in STEPS:
        layout.reach(layout.steps[goal])
    elif goal in CHECKS:
        for step in Signoff(layout, pdk).named(goal):
            print(step.name, *(f"{name}={value:g}" for name, value in layout.reach(step).items()))
    else:
        _finish(Signoff(layout, pdk), record=goal == "record")


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic.layout", __doc__)
    parser.add_argument(
        "--signoff-period", type=command.period, help="the clock at which it is checked, in ns"
    )
    parser.add_argument("goal", choices=("all", "record", "orfs", *STEPS, *CHECKS))
    return command.exit_status(_run, parser.parse_args(argv))


if __name__ == "__main__":
    sys.exit(main())
