"""Which block each cell of a flat netlist belongs to."""

import re
from collections.abc import Callable

from asic.design import Design
from asic.equivalence import CLOCK
from asic.power.cells import Kind
from asic.power.circuit import TimedNetlist

# The first of these that a module's name matches.
_MODULES = {
    "multipliers": "FloatMultiplier",
    "adders": "FloatAdder|FloatSumAndDifference",
    "modular unit": "ModularUnit|ResidueMultiplier|ThreeRingUnit",
    "Keccak": "Keccak",
    "ROMs": "Rom",
    "rest of PE": "PE$",
    "other units": "Units|Divider|Sampler|Estimate|Exponential",
    "bus": "^mkTercel",
    "core": "",
}
BLOCKS = (*_MODULES, "clock", "SRAM")

_SUBMODULE = re.compile(r"^\s*(mk\w+) (\w+)\(", re.MULTILINE)


def _paths(design: Design, module: str, path: str = "") -> dict[str, str]:
    """The block of this module and of each one below it, by the prefix of its cells' names."""
    paths = {path: next(block for block, name in _MODULES.items() if re.search(name, module))}
    for submodule, name in _SUBMODULE.findall((design.generated / f"{module}.v").read_text()):
        paths |= _paths(design, submodule, f"{path}{name}/")
    return paths


def block_by_path(design: Design) -> Callable[[str], str]:
    """Gives the block of the innermost module in a cell's name."""
    paths = _paths(design, design.top)
    prefixes = sorted(paths, key=len, reverse=True)
    return lambda name: paths[next(prefix for prefix in prefixes if name.startswith(prefix))]


def blocks(design: Design, netlist: TimedNetlist) -> dict[str, str]:
    """By instance. The clock's block has its gates and buffers, and the nets that they drive."""
    by_path = block_by_path(design)

    def block(instance: str) -> str:
        cell = netlist.cell(instance)
        if cell.kind is Kind.MEMORY:
            return "SRAM"
        if any(f"{instance}/{output}" in netlist.clock_arrivals for output in cell.functions):
            return "clock"
        # The layout flow names a buffer without a path, so it goes with the cell that it follows.
        if "/" not in instance and len(cell.inputs) == 1:
            driver = netlist.timing.wires[f"{instance}/{cell.inputs[0]}"].driver.rpartition("/")[0]
            if driver and netlist.cell(driver).kind is not Kind.MEMORY:
                return block(driver)
            if driver:
                instance = driver
        return by_path(instance)

    return {CLOCK: "clock"} | {instance: block(instance) for instance in netlist.instances}
