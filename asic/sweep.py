"""Synthesise one core with 1, 2, 4 and 8 PEs."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from asic import BUILD, command
from asic.design import BASIC_DEPTHS, Design
from asic.pdk import Pdk
from asic.summary import summarise
from asic.synthesis import Synthesis
from bsv.compiler import bsc, verilog
from docs.figures import baseline, pages
from docs.figures.records import Record, Sources
from docs.figures.sky130 import sram_mm2
from tercel import Command, Operation, resources, tools
from tercel.cache import built_once, digest
from tercel.configs import CONFIGS, WORDS_PER_KIB, Config
from tercel.operations import MAX_LOGN
from tercel.schedule import ours

PES = (1, 2, 4, 8)


def configuration(pes: int) -> Config:
    """`standard` with this many PEs, and as near its memory as the macros allow."""
    wanted = replace(CONFIGS["standard"], name=f"sweep{pes}", pes=pes)
    possible = [(wanted.banks << address_bits) // WORDS_PER_KIB for address_bits in BASIC_DEPTHS]
    point = replace(wanted, memory_kib=min(possible, key=lambda kib: abs(kib - wanted.memory_kib)))
    return next((c for c in CONFIGS.values() if replace(point, name=c.name) == c), point)


def _compiled(config: Config) -> Design:
    """As `make configuration` would, but apart from the user's own."""

    def generate(into: Path) -> None:
        verilog.generate(verilog.WORK, into, own=config)

    folder = BUILD / f"sweep-{digest([repr(config), *bsc.sources()])[:12]}"
    return Design(resources.top_module(config), built_once(folder, generate))


def _committed(config: Config | str) -> Design:
    return Design.chosen(resources.top_module(config), BUILD)


def _synthesise(design: Design, pdk: Pdk, period_ns: float) -> Record:
    return summarise(design, Synthesis(design, pdk, period_ns, BUILD / "synthesis"))


def point(config: Config, synthesis: Record, fft_cycles: int) -> Record:
    """A core's area, and its time for an FFT at the target clock, or at its own if slower."""
    path_ns = synthesis["critical_path"]["period_ns"]
    microseconds = fft_cycles * max(path_ns, synthesis["target_period_ns"]) / 1000
    return {
        "pes": config.pes,
        "memory_kib": config.memory_kib,
        "logic": synthesis["logic"],
        "sram_mm2": round(sram_mm2(synthesis), 4),
        "path_ns": path_ns,
        "fft_cycles": fft_cycles,
        "fft_us": round(microseconds, 3),
        "logic_mm2_us": round(synthesis["logic"]["mm2"] * microseconds, 2),
        "sram_mm2_us": round(sram_mm2(synthesis) * microseconds, 2),
    }


def _sweep(pdk: Pdk, period_ns: float) -> Record:
    configs = [configuration(pes) for pes in PES]
    designs = {config: _committed(config) for config in configs if config.name in CONFIGS}
    # Between them, these have both kinds of macro.
    problems = [each for design in designs.values() for each in Synthesis.missing(design, pdk)]
    if bsc.installed_version() != bsc.VERSION:
        problems.append(f"bsc {bsc.VERSION} is not on PATH (the Bluespec compiler)")
    tools.require(problems)

    stamps = {design.top: design.verilog_hash for design in designs.values()}
    designs |= {config: _compiled(config) for config in configs if config not in designs}
    results = {config: _synthesise(designs[config], pdk, period_ns) for config in configs}
    return {
        "command": "make asic-sweep",
        # The other points have no committed Verilog, and are made from the same sources.
        "verilog": stamps,
        "tools": results[configs[0]]["tools"] | {"bsc": bsc.VERSION},
        "corner": results[configs[0]]["corner"],
        "target_period_ns": period_ns,
        "points": [
            point(config, result, ours.cycles(config, Command(Operation.FFT, MAX_LOGN)))
            for config, result in results.items()
        ],
    }


def _run(arguments: argparse.Namespace) -> None:
    if arguments.gating != "on":
        raise tools.FlowError("the sweep is recorded with GATING=on only")
    results = {"sweep-pes": _sweep(Pdk(arguments.pdk), arguments.period)}
    print(baseline.sweep(Sources(results)))
    pages.publish(results)


def main(argv: list[str] | None = None) -> int:
    arguments = command.parser("asic.sweep", __doc__).parse_args(argv)
    return tools.exit_status(lambda: _run(arguments))


if __name__ == "__main__":
    sys.exit(main())
