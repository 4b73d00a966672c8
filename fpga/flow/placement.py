"""Places a netlist that nextpnr has packed, with the program in placer/.

nextpnr's own placers fill every LUT of a tile, which leaves a datapath this wide too few wires.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any, NamedTuple

from fpga import BUILD, SOURCES
from fpga.device.entropy import STAGE
from fpga.flow.netlist import Module
from tercel import tools
from tercel.cache import built_in_place

_PLACER = sorted((SOURCES / "flow" / "placer").iterdir())
_LUT, _FLIP_FLOP, _DSP, _RAM = _KINDS = ("TRELLIS_COMB", "TRELLIS_FF", "MULT18X18D", "DP16KD")
_WRITE_PORT = "TRELLIS_RAMW"  # of a distributed memory

# The LFE5U-85F. DSPs and block RAMs come in fours, which start at _BLOCK_COLUMNS.
_WIDTH, _HEIGHT, _MARGIN = 127, 96, 2
_BLOCK_COLUMNS = (*range(4, 59, 9), *range(69, 115, 9))
_BLOCK_ROWS = {_DSP: (10, 34, 58), _RAM: (22, 46, 70, 82)}
_BLOCK_NAMES = {
    _DSP: {offset: f"MULT18_{offset}" for offset in (0, 1, 4, 5)},
    _RAM: {2 * index: f"EBR{index}" for index in range(4)},
}
_SITES = {
    (first + offset, row): (kind, name)
    for kind, rows in _BLOCK_ROWS.items()
    for row in rows
    for first in _BLOCK_COLUMNS
    for offset, name in _BLOCK_NAMES[kind].items()
}

# Roughly nextpnr's delays at speed grade 6, in ns.
_CLOCK_TO_OUTPUT = {_FLIP_FLOP: 0.52, _RAM: 5.83}
_THROUGH_DSP, _SETUP = 3.93, 0.1
_THROUGH_LUT, _FROM_CARRY = {"F": 0.24, "FCO": 0.45}, {"F": 0.4, "FCO": 0.07}
_LUT_INPUTS = ("A", "B", "C", "D", "FCI")
_CLOCKS = ("CLK", "CLKA", "CLKB", "WCK")
# Inputs with a wire of their own, from a cell of the same block.
_DIRECT = ("FCI", "DI", "WD", "WAD0", "WAD1", "WAD2", "WAD3")
_MOST_CELLS_ON_A_NET = 200  # A larger net goes everywhere, wherever its cells are.


class _Pin(NamedTuple):
    cell: str
    port: str


def place(module: Module, folder: Path, *, mhz: float, seed: int) -> None:
    """Give each LUT, flip-flop, DSP and block RAM a site. Pins and clocks are left to nextpnr."""
    design = _Design(module["cells"])
    text = "".join(f"{' '.join(map(str, line))}\n" for line in design.lines())
    arguments = ("design.txt", "sites.txt", f"{1000 / mhz:g}", str(seed))

    def run_placer() -> None:
        (folder / "design.txt").write_text(text)
        tools.run(_placer(), *arguments, log=folder / "placement.log")

    built_in_place(folder, [text, *_PLACER, *arguments], run_placer)
    sites = (folder / "sites.txt").read_text().splitlines()
    for name, number in design.numbers.items():
        cell = module["cells"][name]
        cell["attributes"]["BEL"] = _site_name(cell["type"], *map(int, sites[number].split()))


def _placer() -> Path:
    folder = BUILD / "placer"
    flags = (
        "-std=c++17",
        "-O3",
        "-fno-math-errno",
        "-ffp-contract=off",
        "-Wall",
        "-Wextra",
        "-Werror",
    )
    command = ("g++", *flags, SOURCES / "flow" / "placer" / "main.cpp", "-o", "placer")
    built_in_place(
        folder, [*_PLACER, *flags], lambda: tools.run(*command, log=folder / "build.log")
    )
    return folder / "placer"


def _site_name(kind: str, column: int, row: int, slot: int) -> str:
    part = {_LUT: f"K{slot % 2}", _FLIP_FLOP: f"FF{slot % 2}", _WRITE_PORT: "RAMW"}.get(kind)
    name = f"SLICE{'ABCD'[slot // 2]}.{part}" if part else _SITES[column, row][1]
    return f"X{column}/Y{row}/{name}"


def _numbering() -> defaultdict[Hashable, int]:
    numbers: defaultdict[Hashable, int] = defaultdict(lambda: len(numbers))
    return numbers


def _counted(rows: Iterable[Iterable[Any]]) -> list[Iterable[Any]]:
    listed = list(rows)
    return [[len(listed)], *listed]


class _Design:
    """The netlist in the terms of placer/design.h."""

    def __init__(self, cells: dict[str, Any]) -> None:
        self._cells = {name: c for name, c in cells.items() if c["type"] in (*_KINDS, _WRITE_PORT)}
        self._drivers = dict(self._pins("output"))
        self._loads: defaultdict[int, list[_Pin]] = defaultdict(list)
        for net, pin in self._pins("input"):
            if net in self._drivers and pin.port not in _CLOCKS:
                self._loads[net].append(pin)
        self._blocks = list(self._find_blocks())
        members = (name for block in self._blocks for name in block)
        self.numbers = {name: number for number, name in enumerate(members)}
        for name in self._of_kind(_WRITE_PORT):  # It takes the place of two LUTs.
            self.numbers[name] = self.numbers[name.replace("$RAMW_SLICE", "$RAMW_BLOCK0")]

    def lines(self) -> Iterator[Iterable[Any]]:
        nodes = _numbering()
        arcs = list(self._arcs())
        earlier = defaultdict(list)
        for source, target, *_ in arcs:
            earlier[target].append(source)
        for node in TopologicalSorter(earlier).static_order():
            nodes[node]
        taken = {row for _, row in _SITES}
        yield _WIDTH, _HEIGHT, _MARGIN, _WIDTH - _MARGIN - 1, len(nodes)
        yield from _counted([y] for y in range(_MARGIN, _HEIGHT - _MARGIN) if y not in taken)
        yield from _counted((_KINDS.index(kind), *at) for at, (kind, _) in _SITES.items())
        yield from _counted(self._cell_rows())
        yield from _counted((len(net), *net) for net in self._nets())
        yield from _counted(sorted((nodes[a], nodes[b], *rest) for a, b, *rest in arcs))

    def _of_kind(self, kind: str) -> list[str]:
        return [name for name, cell in self._cells.items() if cell["type"] == kind]

    def _pins(self, direction: str) -> Iterator[tuple[int, _Pin]]:
        for name, cell in self._cells.items():
            for port, nets in cell["connections"].items():
                if nets and cell["port_directions"][port] == direction:
                    yield nets[0], _Pin(name, port)

    def _net(self, name: str, port: str) -> Any:
        return next(iter(self._cells[name]["connections"].get(port, ())), None)

    def _fed_by(self, name: str, output: str, port: str) -> list[str]:
        return [
            pin.cell for pin in self._loads.get(self._net(name, output), ()) if pin.port == port
        ]

    def _find_blocks(self) -> Iterator[dict[str, int]]:
        """The cells that must stay together, each with its distance in slots from the first."""
        for name, cell in self._cells.items():
            mode = cell["parameters"].get("MODE")
            if mode == "CCU2" and self._net(name, "FCI") not in self._drivers:
                row = [name]
                while following := self._fed_by(row[-1], "FCO", "FCI"):
                    row += following
            elif name.endswith("$DPRAM_COMB0"):
                memory = name.removesuffix("$DPRAM_COMB0")
                row = [f"{memory}$DPRAM_COMB{i}" for i in range(4)]
                row += [f"{memory}$RAMW_BLOCK{i}" for i in range(2)]
            elif mode in ("CCU2", "DPRAM", "RAMW_BLOCK") or cell["type"] == _WRITE_PORT:
                continue
            elif self._net(name, "DI") is None:
                row = [name]
            else:
                continue
            yield {
                member: slot
                for slot, first in enumerate(row)
                for member in (first, *self._fed_by(first, "F", "DI"))
            }

    def _cell_rows(self) -> Iterator[tuple[int, ...]]:
        numbers = _numbering()

        def controls(name: str, ports: Iterable[str], parameters: Iterable[str]) -> int:
            settings = (self._cells[name]["parameters"].get(key) for key in parameters)
            return numbers[(*(self._net(name, port) for port in ports), *settings)]

        for number, block in enumerate(self._blocks):
            for name, slot in block.items():
                of_tile = controls(name, ("CLK", "LSR"), ("CLKMUX", "LSRMUX", "SRMODE"))
                of_slice = controls(name, ("CE",), ("CEMUX", "GSR"))
                yield _KINDS.index(self._cells[name]["type"]), number, slot, of_tile, of_slice

    def _nets(self) -> Iterator[list[int]]:
        for net, loads in self._loads.items():
            pins = (self._drivers[net], *(pin for pin in loads if pin.port not in _DIRECT))
            cells = list(dict.fromkeys(self.numbers[pin.cell] for pin in pins))
            if 1 < len(cells) <= _MOST_CELLS_ON_A_NET:
                yield cells

    def _arcs(self) -> Iterator[tuple[Hashable, Hashable, int, int, float]]:
        """A timing node is a LUT's output, all the outputs of another cell, or the paths' end."""
        for net, loads in self._loads.items():
            driver = self._drivers[net]
            kind = self._cells[driver.cell]["type"]
            source = driver if kind == _LUT else driver.cell
            for load in loads:
                ends = (load if load.port in _DIRECT else driver, load)
                wire = [self.numbers[pin.cell] for pin in ends]
                for target, delay in self._onward(load):
                    yield source, target, wire[0], wire[1], delay + _CLOCK_TO_OUTPUT.get(kind, 0)

    def _onward(self, load: _Pin) -> list[tuple[Hashable, float]]:
        kind = self._cells[load.cell]["type"]
        if kind == _LUT and load.port in _LUT_INPUTS and not load.cell.startswith(STAGE):
            delays = _FROM_CARRY if load.port == "FCI" else _THROUGH_LUT
            used = (port for port in delays if self._net(load.cell, port) in self._loads)
            return [(_Pin(load.cell, port), delays[port]) for port in used]
        return [(load.cell, _THROUGH_DSP)] if kind == _DSP else [(None, _SETUP)]
