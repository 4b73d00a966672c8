"""A netlist in OpenSTA: its delays before the simulation, and its power after."""

import re
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from asic.equivalence import CLOCK
from asic.pdk import LIBRARY, Pdk, liberty_name
from asic.power.annotation import PinActivity
from asic.power.cells import CellType, Kind, read_cells
from asic.power.circuit import TimedNetlist
from asic.power.sdf import label_senses, read_sdf
from asic.timing import CONSTRAINTS
from tercel import tools

PROGRAM = "openroad"
IDEAL_CLOCK_SLEW_NS = 0.1
SUPPLY_VOLTS = 1.8

_SCRIPTS = Path(__file__).resolve().parent
_FIRST_CELL = re.compile(r"(?=\bcell \()")
_CLOCK_TO_OUTPUT = re.compile(r"timing \(\) \{[^{}]*rising_edge(?:[^{}]+|\{[^{}]*\})*+\}")
# Taps and fill have no liberty, and no pins.
_INERT = CellType(Kind.LOGIC, (), {})


class Watts(NamedTuple):
    internal: float
    switching: float
    leakage: float


@dataclass(frozen=True)
class Power:
    """The port CLK stands among the instances, for the net that it drives."""

    instances: dict[str, Watts]
    annotated_pins: int
    pins: int


def lefs(macros: Iterable[str]) -> list[str]:
    return [f"{LIBRARY}.tlef", f"{LIBRARY}_merged.lef", *(f"{macro}.lef" for macro in macros)]


class Analysis:
    """Works in a folder, which it empties. Give it a netlist or a layout first."""

    def __init__(self, pdk: Pdk, macros: list[str], folder: Path, program: str = PROGRAM) -> None:
        self._pdk, self._macros, self._folder, self._program = pdk, macros, folder, program
        self._variables: dict[str, object] = {"SCRIPTS": _SCRIPTS}
        self._ideal_clock = False
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        # Synthesis's header, for its wire load, and every cell with its power tables.
        header, _ = _FIRST_CELL.split(pdk.mapping_liberty(), maxsplit=1)
        _, cells = _FIRST_CELL.split(pdk.text(liberty_name()), maxsplit=1)
        self._liberties = {LIBRARY: header + label_senses(cells)}
        self._liberties |= {macro: pdk.macro_liberty(macro) for macro in macros}

    def use_netlist(self, module: str, verilog: str, period_ns: float) -> None:
        (self._folder / "netlist.v").write_text(verilog)
        if self._program == PROGRAM:  # OpenSTA on its own needs no LEF.
            for name in lefs(self._macros):
                (self._folder / name).write_text(self._pdk.text(name))
        self._ideal_clock = True
        self._variables |= {
            "MODULE": module,
            "CONSTRAINTS": CONSTRAINTS,
            "PERIOD_NS": period_ns,
            "CLOCK_SLEW_NS": IDEAL_CLOCK_SLEW_NS,
        }

    def use_layout(self, files: Iterable[Path]) -> None:
        for path in files:
            shutil.copyfile(path, self._folder / f"layout{path.suffix}")

    def timed_netlist(self) -> TimedNetlist:
        self._run("delays", self._liberties)
        period, inputs, *rows = (self._folder / "netlist.txt").read_text().splitlines()
        instances = dict(row.split() for row in rows)
        cells = read_cells("".join(self._liberties.values()))
        for cell in set(instances.values()) - cells.keys():
            if not re.search(r"__(tap|fill)", cell):
                raise tools.FlowError(f"the netlist has a {cell}, which no liberty file describes")
            cells[cell] = _INERT
        timing = read_sdf((self._folder / "delays.sdf").read_text())
        period_ps = round(1000 * float(period))
        return TimedNetlist(period_ps, self._ideal_clock, inputs.split(), instances, cells, timing)

    def power(
        self, netlist: TimedNetlist, runs: Mapping[str, Mapping[str, PinActivity]]
    ) -> dict[str, Power]:
        for run, pins in runs.items():
            rows = (f"{pin} {density:.6g} {duty:.6g}\n" for pin, (density, duty) in pins.items())
            (self._folder / f"{run}.activity").write_text("".join(rows))
        ideal = netlist.clock_arrivals if netlist.ideal_clock else ()
        (self._folder / "ideal_clock.txt").write_text("".join(f"{pin}\n" for pin in ideal))
        # OpenSTA passes no activity through a macro, but starts afresh at an output with no arc.
        cut = {macro: _CLOCK_TO_OUTPUT.sub("", self._liberties[macro]) for macro in self._macros}
        self._run("power", self._liberties | cut, RUNS=" ".join(runs))
        return {run: self._read_power(run, pins[CLOCK].density) for run, pins in runs.items()}

    def _read_power(self, run: str, clock_density: float) -> Power:
        first, *rows = map(str.split, (self._folder / f"{run}.power").read_text().splitlines())
        instances = {name: Watts(*map(float, watts[:3])) for name, *watts in rows}
        # OpenSTA leaves out a net that a port drives. With no clock tree, this one is large.
        annotated, pins, farads = first
        instances[CLOCK] = Watts(0, float(farads) * SUPPLY_VOLTS**2 * clock_density / 2, 0)
        return Power(instances, int(annotated), int(pins))

    def _run(self, script: str, liberties: Mapping[str, str], **variables: str) -> None:
        for name, text in liberties.items():
            (self._folder / f"{name}.lib").write_text(text)
        command = [
            self._program,
            "-no_init",
            "-no_splash",
            "-exit",
            str(_SCRIPTS / f"{script}.tcl"),
        ]
        tools.run(
            *command, log=self._folder / f"{script}.log", variables=self._variables | variables
        )
