"""Where `standard` and the system have their DSPs and block RAMs on the LFE5U-85F.

nextpnr places these blocks as if they could go anywhere, and moves them to their few rows only
when the logic has settled. Fixed beforehand, they draw the system into this arrangement:

    row 10   PE 0's multipliers 0, 1 |                       | PE 1's multipliers 1, 0
    row 22                           | the banks' one half   |
    row 34   PE 0's multipliers 2, 3 |                       | PE 1's multipliers 3, 2
    row 46                           | the banks' other half |
    rows 58 to 82           ROM      |          CPU          |      RAM

nextpnr also fills every LUT of a tile, which leaves a datapath this wide too few wires, and it has
no working option for density. So some rows are filled with idle LUTs, and lend their wires.
"""

import itertools
import math
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from fpga import tools
from fpga.netlist import Module

CONFIG = "standard"
_DSP, _RAM = "MULT18X18D", "DP16KD"
# The blocks come in fours, which start at these columns.
_COLUMNS = (*range(4, 59, 9), *range(69, 115, 9))
_DSP_ROWS, _RAM_ROWS = (10, 34, 58), (22, 46, 70, 82)
# Columns and rows to keep free of logic: every third row, and more where the wires are busiest.
_PE_ROWS = (*range(4, 89, 3), 33)
_BANK_ROWS = (*(row for row in range(3, 58) if row % 12 in (1, 3, 5, 7)), *range(61, 89, 3))
_IDLE = ((range(2, 43), _PE_ROWS), (range(43, 85), _BANK_ROWS), (range(85, 125), _PE_ROWS))


class Group(NamedTuple):
    """The cells of this kind whose names match take the free sites nearest to a point."""

    kind: str
    names: str
    column: int
    row: int


Plan = tuple[Group, ...]


def _core(multiplier_rows: tuple[int, int], bank_rows: tuple[int, int], fft_rom_row: int) -> Plan:
    upper, lower = bank_rows
    return (
        *(
            Group(_DSP, f"*pe_{pe}.multiplier_multiplier_{unit}.*", column, row)
            for pe, columns in enumerate(((13, 33), (110, 90)))
            for row, units in zip(multiplier_rows, ((0, 1), (2, 3)), strict=True)
            for unit, column in zip(units, columns, strict=True)
        ),
        Group(_RAM, "*fftRom*", 63, fft_rom_row),
        Group(_RAM, "*nttRom*", 63, 46),
        # The crossbar keeps each bit in its place in the word, so it groups them by quarter.
        Group(_RAM, "*bank_*.words.0.0", 50, upper),
        Group(_RAM, "*bank_*.words.0.1", 77, upper),
        Group(_RAM, "*bank_*.words.0.2", 50, lower),
        Group(_RAM, "*bank_*.words.0.3", 77, lower),
    )


# Alone, the core spreads over the whole chip, so its blocks stand around the middle row.
CORE = _core(multiplier_rows=(34, 58), bank_rows=(22, 70), fft_rom_row=46)
SYSTEM = (
    *_core(multiplier_rows=(10, 34), bank_rows=(22, 46), fft_rom_row=22),
    Group(_DSP, "VexRiscv.*", 56, 58),
    Group(_RAM, "VexRiscv.*", 54, 76),
    Group(_RAM, "rom.*", 32, 76),
    Group(_RAM, "sram.*", 86, 76),
)


def apply(module: Module, plan: Plan) -> None:
    """Fix the plan's cells. Earlier groups have the first choice."""
    free = {kind: dict(_sites(kind)) for kind in (_DSP, _RAM)}
    for group in plan:
        cells = [
            cell
            for name, cell in sorted(module["cells"].items())
            if cell["type"] == group.kind and fnmatchcase(name, group.names)
        ]
        if not cells:
            raise tools.FlowError(f"no {group.kind} matches {group.names} in {__file__}")
        sites = free[group.kind]
        nearest = sorted(sites, key=lambda site: math.dist(site, (group.column, group.row)))
        for cell, site in zip(cells, sorted(nearest[: len(cells)]), strict=True):
            cell["attributes"]["BEL"] = sites.pop(site)


def thin_out(module: Module) -> None:
    """Fill the idle rows with LUTs that are connected to nothing."""
    for columns, rows in _IDLE:
        for column, row, part, lut in itertools.product(columns, rows, "ABCD", "01"):
            if row not in _DSP_ROWS + _RAM_ROWS:
                module["cells"][f"idle.{column}.{row}.{part}{lut}"] = {
                    "type": "LUT4",
                    "parameters": {"INIT": "0" * 16},
                    "attributes": {"BEL": f"X{column}/Y{row}/SLICE{part}.K{lut}"},
                    "port_directions": {},
                    "connections": {},
                }


def _sites(kind: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Each site's column and row, and nextpnr's name for it."""
    rows = _DSP_ROWS if kind == _DSP else _RAM_ROWS
    if kind == _DSP:
        names = {offset: f"MULT18_{offset}" for offset in (0, 1, 4, 5)}
    else:
        names = {2 * index: f"EBR{index}" for index in range(4)}
    for row in rows:
        for first in _COLUMNS:
            for offset, name in names.items():
                yield (first + offset, row), f"X{first + offset}/Y{row}/{name}"
