"""The size of the die, and where the SRAM macros stand.

    +---------+---------+---------+---------+
    | bank 1  | bank 3  | bank 1  | bank 3  |
    | bank 0  | bank 2  | bank 0  | bank 2  |
    +---- quarter 0 ----+---- quarter 1 ----+
    |                 logic                 |
    +---- quarter 2 ----+---- quarter 3 ----+
    | bank 0  | bank 2  | bank 0  | bank 2  |
    | bank 1  | bank 3  | bank 1  | bank 3  |
    +---------+---------+---------+---------+

There is a column for each bank of 128 words. Equal bits of all banks meet, so the macros of one
quarter of the word stand together. All pins face the logic, and those of the outer rows open on a
channel for buffers.
"""

import math
import re
from dataclasses import astuple, dataclass

from tercel.tools import FlowError

QUARTERS = 4
# The placer fills this much more than the cells' share of the room, and leaves the rest to buffers.
_PACKING = 1.25

SITE_UM, ROW_UM = 0.46, 2.72
MARGIN_UM = 4 * ROW_UM
CHANNEL_UM = 12 * ROW_UM
# Macros stand on multiples of these, so that every one meets the routing tracks alike.
_STEP_X_UM, _STEP_Y_UM = 2 * SITE_UM, ROW_UM


@dataclass(frozen=True)
class Macro:
    bank: int
    quarter: int
    x_um: float
    y_um: float
    orientation: str


@dataclass(frozen=True)
class Floorplan:
    width_um: float
    height_um: float
    # The room for logic spans the die's width, between these heights.
    logic_bottom_um: float
    logic_top_um: float
    utilisation: float
    macros: tuple[Macro, ...] = ()

    @property
    def density(self) -> float:
        return round(_PACKING * self.utilisation, 2)

    @property
    def die_area(self) -> str:
        return f"0 0 {self.width_um} {self.height_um}"

    @property
    def core_area(self) -> str:
        """Where the rows are."""
        side = 12 * SITE_UM
        return f"{side:g} {ROW_UM} {self.width_um - side:g} {self.height_um - ROW_UM:g}"

    @property
    def macro_places(self) -> str:
        """As a Tcl list, for hooks/macros.tcl."""
        return " ".join(str(value) for macro in self.macros for value in astuple(macro))


def _rounded_up(length: float, step: float) -> float:
    return round(math.ceil(length / step) * step, 3)


def macro_size(lef: str) -> tuple[float, float]:
    size = re.search(r"\bSIZE\s+([\d.]+)\s+BY\s+([\d.]+)", lef)
    if not size:
        raise FlowError("the SRAM macro's LEF gives no SIZE")
    return float(size[1]), float(size[2])


def without_macros(logic_um2: float, utilisation: float) -> Floorplan:
    side = _rounded_up(math.sqrt(logic_um2 / utilisation) + 2 * MARGIN_UM, ROW_UM)
    return Floorplan(side, side, 0, side, utilisation)


def with_macros(
    logic_um2: float, utilisation: float, banks: int, macro_width: float, macro_height: float
) -> Floorplan:
    column = _rounded_up(macro_width + ROW_UM, _STEP_X_UM)
    left = _rounded_up(MARGIN_UM, _STEP_X_UM)
    width = round(2 * left + banks * column, 3)
    row = _rounded_up(macro_height, _STEP_Y_UM)
    memory = ROW_UM + row + CHANNEL_UM + row
    height = _rounded_up(2 * memory + logic_um2 / utilisation / (banks * column), _STEP_Y_UM)

    def place(bank: int, quarter: int) -> Macro:
        across, outer = divmod(quarter % 2 * banks + bank, 2)
        on_top, mirrored = quarter < 2, across % 2 == 1
        from_edge = ROW_UM if outer else ROW_UM + row + CHANNEL_UM
        y = height - from_edge - macro_height if on_top else from_edge
        # The data pins fill the right half of a macro's lower edge, so neighbours mirror.
        x = left + across * column + mirrored * (column - macro_width)
        orientation = (("MX", "R180"), ("R0", "MY"))[on_top][mirrored]
        return Macro(bank, quarter, round(x, 3), round(y, 3), orientation)

    macros = tuple(place(bank, quarter) for bank in range(banks) for quarter in range(QUARTERS))
    band = round(memory, 3), round(height - memory, 3)
    return Floorplan(width, height, *band, utilisation, macros)
