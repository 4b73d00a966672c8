"""Prints the result of a flow, and stores it with what it was measured on."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fpga import REPORTS, tables, tools
from fpga.flow import layout
from tercel.resources import verilog_stamp

FORMAT_VERSION = 2
_RESOURCES = "{luts:,} LUTs, {flip_flops:,} flip-flops, {dsps} DSPs, {block_rams:g} block RAMs"


class Report:
    """Make it before the flow reads the Verilog, so that the stamp names what was read."""

    def __init__(self, path: Path, top: str, **facts: Any) -> None:
        self._path = path
        stamp = {"top": top, "verilog": verilog_stamp(top)}
        self._facts = {"format": FORMAT_VERSION, **stamp, "tools": {}, **facts}

    def add_tool(self, name: str, program: str) -> None:
        self._facts["tools"][name] = tools.version(program)

    def add(self, **facts: Any) -> None:
        self._facts.update(facts)

    def add_resources(self, resources: Mapping[str, float]) -> None:
        self.add_tool("Yosys", tools.yosys())
        self.add(**resources)
        print(_RESOURCES.format(**resources), flush=True)

    def add_timing(self, timing: layout.Timing, *, target_mhz: float, seed: int) -> None:
        self.add_tool("nextpnr", tools.nextpnr())
        self.add(device=layout.DEVICE, seed=seed, target_mhz=target_mhz, **asdict(timing))
        print(
            f"{timing.mhz} MHz on the {layout.DEVICE}, for a target of {target_mhz:g}. Critical "
            f"path, with {timing.logic_ns} ns of logic and {timing.routing_ns} ns of routing:",
            *timing.path,
            sep="\n  ",
        )

    def save(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_text(json.dumps(self._facts, indent=2) + "\n")
        print(f"wrote {self._path}")
        if self._path.parent == REPORTS:
            tables.update()
