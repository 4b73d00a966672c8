"""What a finished layout holds: its cells by block, as areas and as a picture."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from asic.design import Design
from asic.pdk import LIBRARY
from asic.power.blocks import block_by_path
from docs.figures.records import Record

ADDED = "buffers, taps, diodes"
COLOURS = {
    "multipliers": 0x0072B2,
    "adders": 0x009E73,
    "modular unit": 0xCC79A7,
    "Keccak": 0x0072B2,
    "ROMs": 0xF0E442,
    "rest of PE": 0x56B4E9,
    "core": 0xE69F00,
    "bus": 0xD55E00,
    "clock": 0x000000,
    ADDED: 0xD0D0D0,
    "SRAM": 0x8C96A8,
}

Box = tuple[int, int, int, int]


class Placed(NamedTuple):
    block: str
    box_nm: Box

    @property
    def um2(self) -> float:
        left, bottom, right, top = self.box_nm
        return (right - left) * (top - bottom) / 1e6


def cells(design: Design, listing: Path) -> Iterator[Placed]:
    """From the file that checks/census.tcl writes. Fillers are left out."""
    by_path = block_by_path(design)
    for line in listing.read_text().splitlines():
        name, master, on_clock, left, bottom, right, top = line.split()
        kind = master.removeprefix(f"{LIBRARY}__")
        if kind.startswith("fill"):
            continue
        if kind == master:
            block = "SRAM"
        elif on_clock == "1":
            block = "clock"
        elif kind.startswith(("buf", "clkbuf", "dly", "tap", "diode")):
            block = ADDED
        else:
            block = by_path(name)
        yield Placed(block, (int(left), int(bottom), int(right), int(top)))


def areas(placed: list[Placed]) -> Record:
    totals: dict[str, list[float]] = {block: [] for block in COLOURS}
    for cell in placed:
        totals[cell.block].append(cell.um2)
    return {
        block: {"cells": len(sizes), "mm2": round(sum(sizes) / 1e6, 4)}
        for block, sizes in totals.items()
        if sizes
    }


def coloured(placed: list[Placed]) -> list[tuple[int, list[Box]]]:
    """For checks/picture.py. Cells are smaller than a few pixels, so the last drawn stand out."""
    boxes = defaultdict(list)
    for cell in placed:
        boxes[cell.block].append(cell.box_nm)
    return [(COLOURS[block], boxes[block]) for block in reversed(COLOURS)]
