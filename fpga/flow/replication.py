"""Gives each signal with many loads several drivers, one for each group of loads that lie together.

Selects and enables reach every bit of a 1,024-bit datapath, and so most of the chip. Neither Yosys
nor nextpnr copies their drivers. Without copies they set the clock, and nextpnr's router, which
searches from the driver for every load, spends most of its time on them.
"""

import copy
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fpga.flow.netlist import Module, unused_bits

MOST_LOADS = 48
# The cells that are cheap to copy, and their outputs.
_OUTPUTS = {"LUT4": "Z", "TRELLIS_FF": "Q"}
# A net with more pins than this says little about which cells belong together.
_LOCAL_PINS = 24
_DIMENSIONS = 16
_SMOOTHING_STEPS = 60


class _Pin(NamedTuple):
    cell: str
    port: str
    position: int


def replicate(module: Module, most_loads: int = MOST_LOADS) -> None:
    """Copy LUTs and flip-flops until none drives more than `most_loads` inputs."""
    cells = module["cells"]
    new_bits = unused_bits(module)
    loads: defaultdict[int, list[_Pin]] = defaultdict(list)

    def note_loads(name: str) -> None:
        for bit, pin in _pins(name, cells[name], "input"):
            loads[bit].append(pin)

    def is_overloaded(cell: dict[str, Any]) -> bool:
        # An asynchronous set marks the reset synchroniser, whose copies might disagree.
        if cell["type"] not in _OUTPUTS or cell["parameters"].get("SRMODE") == "ASYNC":
            return False
        return len(loads[cell["connections"][_OUTPUTS[cell["type"]]][0]]) > most_loads

    def split(name: str) -> None:
        output = _OUTPUTS[cells[name]["type"]]
        (bit,) = cells[name]["connections"][output]
        points = np.array([places[pin.cell] for pin in loads[bit]])
        kept, *moved = ([loads[bit][i] for i in group] for group in _groups(points, most_loads))
        loads[bit] = kept
        for group in moved:
            new_bit = next(new_bits)
            twin = f"{name}$copy{new_bit}"
            cells[twin] = copy.deepcopy(cells[name])
            cells[twin]["connections"][output] = [new_bit]
            module["netnames"][f"{twin}.{output}"] = {"bits": [new_bit], "attributes": {}}
            places[twin] = np.mean([places[pin.cell] for pin in group], axis=0)
            note_loads(twin)
            loads[new_bit] = group
            for pin in group:
                cells[pin.cell]["connections"][pin.port][pin.position] = new_bit

    places = _places(cells)
    for name in cells:
        note_loads(name)
    # A copy loads the cells before it, so flip-flops wait until no LUT is left to copy.
    while overloaded := [name for name, cell in cells.items() if is_overloaded(cell)]:
        for name in [name for name in overloaded if cells[name]["type"] == "LUT4"] or overloaded:
            split(name)


def _pins(name: str, cell: dict[str, Any], *directions: str) -> Iterator[tuple[int, _Pin]]:
    for port, bits in cell["connections"].items():
        if cell["port_directions"][port] in directions:
            for position, bit in enumerate(bits):
                if isinstance(bit, int):
                    yield bit, _Pin(name, port, position)


def _places(cells: dict[str, Any]) -> dict[str, NDArray[np.float64]]:
    """A point for each cell, near those of the cells that a placer will put near it.

    The points start at random, and each step moves them to the mean of their nets' centres.
    """
    pins = [
        (index, bit)
        for index, (name, cell) in enumerate(cells.items())
        for bit, _ in _pins(name, cell, "input", "output")
    ]
    cell_of, net_of = np.array(pins).T
    local = np.bincount(net_of)[net_of] <= _LOCAL_PINS
    cell_of, net_of = cell_of[local], net_of[local]

    def means(values: NDArray[Any], owners: NDArray[Any], count: int) -> NDArray[Any]:
        sizes = np.bincount(owners, minlength=count).clip(1)
        return np.array([np.bincount(owners, row, count) / sizes for row in values])

    points = np.random.default_rng(0).random((_DIMENSIONS, len(cells))) - 0.5
    for _ in range(_SMOOTHING_STEPS):
        centres = means(points[:, cell_of], net_of, net_of.max() + 1)
        points = means(centres[:, net_of], cell_of, len(cells))
    return dict(zip(cells, points.T, strict=True))


def _groups(points: NDArray[np.float64], largest: int) -> Iterator[NDArray[np.intp]]:
    """The points' indices, cut across their longest direction until no group is too large."""
    if len(points) <= largest:
        yield np.arange(len(points))
        return
    centred = points - points.mean(axis=0)
    along = centred @ np.linalg.svd(centred, full_matrices=False).Vh[0]
    order = np.argsort(along, kind="stable")
    # The cut that leaves the least variance falls in a gap, if there is one.
    sizes = np.arange(1, len(points))
    gain = np.cumsum(along[order])[:-1] ** 2 / (sizes * sizes[::-1])
    smallest = max(1, len(points) // 5)
    cut = smallest + int(np.argmax(gain[smallest - 1 : len(points) - smallest]))
    for part in (order[:cut], order[cut:]):
        yield from (part[group] for group in _groups(points[part], largest))
