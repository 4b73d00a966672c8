"""Simulate a mapped module beside its RTL, and compare every output and register.

Both are and-inverter graphs in the ASCII AIGER format. A signal is an integer with one bit for
each of many independent runs, so one pass over the graph simulates a cycle of them all.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from asic.tools import FlowError

RUNS = 4096
# Registers without a reset start at zero in the RTL, and at whatever suits the netlist.
SETTLING_CYCLES = 16
COMPARED_CYCLES = 32
CLOCK = "CLK"
RESET, RESET_CYCLES = "RST_N", 2

_ALL_RUNS = (1 << RUNS) - 1


class _Graph:
    def __init__(self, path: Path) -> None:
        lines = iter(path.read_text().splitlines())
        variables, *counts = map(int, next(lines).split()[1:6])
        inputs, self._latches, outputs, self._gates = (
            [tuple(map(int, next(lines).split())) for _ in range(count)] for count in counts
        )
        self.inputs: dict[str, int] = {}
        self.outputs: dict[str, int] = {}
        self.registers: dict[str, int] = {}
        tables = {
            "i": (inputs, self.inputs),
            "o": (outputs, self.outputs),
            "l": (self._latches, self.registers),
        }
        for line in iter(lines.__next__, "c"):
            symbol, *names = line.split()
            rows, literals = tables[symbol[0]]
            literals |= dict.fromkeys(names, rows[int(symbol[1:])][0])
        # Indexed by literal: an odd one is the inverse of the even one before it.
        self.values = [0, _ALL_RUNS] * (variables + 1)

    def evaluate(self, inputs: dict[str, int]) -> None:
        values = self.values
        for name, literal in self.inputs.items():
            self._set(literal, inputs[name])
        for literal, a, b in self._gates:
            values[literal] = value = values[a] & values[b]
            values[literal + 1] = value ^ _ALL_RUNS

    def tick(self) -> None:
        for literal, value in [(latch[0], self.values[latch[1]]) for latch in self._latches]:
            self._set(literal, value)

    def _set(self, literal: int, value: int) -> None:
        self.values[literal : literal + 2] = value, value ^ _ALL_RUNS


def _port_and_index(name: str) -> tuple[str, int]:
    match = re.fullmatch(r"(.*)\[(\d+)\]", name)
    return (match[1], int(match[2])) if match else (name, 0)


def _stimulus(names: set[str]) -> Iterator[dict[str, int]]:
    """Inputs for each cycle. Uniform bits alone would never carry far, nor cancel."""
    generator = random.Random(0)
    quarter = (1 << RUNS // 4) - 1
    uniform, long_runs, near_equal, mostly_ones = (quarter << i * RUNS // 4 for i in range(4))

    def coin() -> int:
        return generator.getrandbits(RUNS)

    for cycle in range(SETTLING_CYCLES + COMPARED_CYCLES):
        shared = [coin() for _ in range(64)]
        values, previous = {}, 0
        for name in sorted(names, key=_port_and_index):
            rare = coin() & coin() & coin() & coin()
            values[name] = previous = (
                coin() & uniform
                | (previous ^ rare) & long_runs
                | (shared[_port_and_index(name)[1] % 64] ^ rare) & near_equal
                | ~rare & mostly_ones
            )
        yield values | {CLOCK: _ALL_RUNS, RESET: 0 if cycle < RESET_CYCLES else _ALL_RUNS}


@dataclass(frozen=True)
class Comparison:
    vectors: int
    output_bits: int
    register_bits: int


def compare(rtl_graph: Path, netlist_graph: Path) -> Comparison:
    """Raise FlowError at the first difference. Registers are paired by name."""
    rtl, netlist = _Graph(rtl_graph), _Graph(netlist_graph)
    if unpaired := rtl.outputs.keys() ^ netlist.outputs.keys():
        raise FlowError(f"only one of {rtl_graph} and {netlist_graph} has {min(unpaired)}")
    pairs = {name: (literal, netlist.outputs[name]) for name, literal in rtl.outputs.items()}
    registers = sorted(rtl.registers.keys() & netlist.registers.keys())
    pairs |= {name: (rtl.registers[name], netlist.registers[name]) for name in registers}
    for cycle, inputs in enumerate(_stimulus({*rtl.inputs, *netlist.inputs})):
        rtl.evaluate(inputs)
        netlist.evaluate(inputs)
        for name, (expected, found) in pairs.items():
            if cycle >= SETTLING_CYCLES and rtl.values[expected] != netlist.values[found]:
                raise FlowError(f"{netlist_graph} differs from the RTL at {name} in cycle {cycle}")
        rtl.tick()
        netlist.tick()
    register_bits = len({netlist.registers[name] for name in registers})
    return Comparison(RUNS * COMPARED_CYCLES, len(rtl.outputs), register_bits)
