"""Prints the size and the clock of a design, and gives them as fields of its record."""

from collections.abc import Mapping
from dataclasses import asdict

from docs.figures.records import Record
from fpga.flow import layout
from tercel import tools

_RESOURCES = "{luts:,} LUTs, {flip_flops:,} flip-flops, {dsps} DSPs, {block_rams:g} block RAMs"


def add_resources(record: Record, resources: Mapping[str, float]) -> None:
    record.update(resources)
    print(_RESOURCES.format(**resources), flush=True)


def add_timing(record: Record, timing: layout.Timing, *, target_mhz: float, seed: int) -> None:
    record["tools"][layout.NEXTPNR] = tools.version(layout.NEXTPNR)
    record.update(device=layout.DEVICE, seed=seed, target_mhz=target_mhz, **asdict(timing))
    print(
        f"{timing.mhz} MHz on the {layout.DEVICE}, for a target of {target_mhz:g}. Critical "
        f"path, with {timing.logic_ns} ns of logic and {timing.routing_ns} ns of routing:",
        *timing.path,
        sep="\n  ",
    )
