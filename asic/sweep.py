"""Synthesise the baseline beside `compact`, or one core with 1, 2, 4 and 8 PEs."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from asic import baseline, command, records, tables, tools
from asic.command import BUILD, require
from asic.design import MACROS, Design
from asic.pdk import Pdk
from asic.summary import FORMAT, Result, summarise
from asic.synthesis import Synthesis
from bsv.compiler import bsc, verilog
from tercel import Command, Operation, resources
from tercel.cache import built_once, digest
from tercel.configs import CONFIGS, WORDS_PER_KIB, Config
from tercel.operations import MAX_LOGN
from tercel.schedule import ours


def configuration(pes: int) -> Config:
    """`standard` with this many PEs, and as near its memory as the macros allow."""
    wanted = replace(CONFIGS["standard"], name=f"sweep{pes}", pes=pes)
    possible = [(wanted.banks << address_bits) // WORDS_PER_KIB for address_bits in MACROS]
    point = replace(wanted, memory_kib=min(possible, key=lambda kib: abs(kib - wanted.memory_kib)))
    return next((c for c in CONFIGS.values() if replace(point, name=c.name) == c), point)


def _compiled(config: Config) -> Design:
    """As `make configuration` would, but apart from the user's own."""

    def generate(into: Path) -> None:
        try:
            verilog.generate(verilog.WORK, into, own=config)
        except RuntimeError as error:
            raise tools.FlowError(str(error)) from error

    folder = BUILD / f"sweep-{digest([repr(config), *bsc.sources()])[:12]}"
    return Design(resources.top_module(config), built_once(folder, generate))


def _committed(config: Config | str) -> Design:
    return Design.chosen(resources.top_module(config), BUILD)


def _synthesise(design: Design, pdk: Pdk, period_ns: float) -> Result:
    return summarise(design, Synthesis(design, pdk, period_ns, BUILD / "synthesis"))


def _baseline(pdk: Pdk, period_ns: float) -> str:
    designs = [_committed(name) for name in baseline.COMPARED]
    require([problem for design in designs for problem in Synthesis.missing(design, pdk)])
    results = [_synthesise(design, pdk, period_ns) for design in designs]
    for result in results:
        records.write(result, records.FOLDER)
    return tables.totals(results)


def _sweep(pdk: Pdk, period_ns: float) -> str:
    configs = [configuration(pes) for pes in baseline.PES]
    designs = {config: _committed(config) for config in configs if config.name in CONFIGS}
    # Between them, these have both kinds of macro.
    problems = [each for design in designs.values() for each in Synthesis.missing(design, pdk)]
    if bsc.installed_version() != bsc.VERSION:
        problems.append(f"bsc {bsc.VERSION} is not on PATH (the Bluespec compiler)")
    require(problems)

    designs |= {config: _compiled(config) for config in configs if config not in designs}
    results = {config: _synthesise(designs[config], pdk, period_ns) for config in configs}
    sweep = {
        "format": FORMAT,
        "kind": "sweep",
        "module": "pes",
        "tools": results[configs[0]]["tools"] | {"bsc": bsc.VERSION},
        "corner": results[configs[0]]["corner"],
        "target_period_ns": period_ns,
        "points": [
            baseline.point(config, result, ours.cycles(config, Command(Operation.FFT, MAX_LOGN)))
            for config, result in results.items()
        ],
    }
    records.write(sweep, records.FOLDER)
    return baseline.sweep_table(sweep["points"])


def _run(arguments: argparse.Namespace) -> None:
    if arguments.gating != "on":
        raise tools.FlowError("the baseline and the sweep are recorded with GATING=on only")
    print(arguments.measure(Pdk(arguments.pdk), arguments.period))
    for path, text in baseline.documents().items():
        tools.write_whole(path, text)


def main(argv: list[str] | None = None) -> int:
    parser = command.parser("asic.sweep", __doc__)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("baseline").set_defaults(measure=_baseline)
    commands.add_parser("pes").set_defaults(measure=_sweep)
    return command.exit_status(_run, parser.parse_args(argv))


if __name__ == "__main__":
    sys.exit(main())
