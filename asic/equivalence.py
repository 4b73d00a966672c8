"""Simulate a mapped module beside its RTL, and compare every output and register.

Both are and-inverter graphs in the ASCII AIGER format. A signal is an integer with one bit for
each of many independent runs, so one pass over the graph simulates a cycle of them all. The
RTL's registers start unknown, and where a value is unknown the netlist may have either.
"""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tercel.tools import FlowError

RUNS = 4096
CYCLES = 48
CLOCK = "CLK"
RESET, RESET_CYCLES = "RST_N", 2

_ALL_RUNS = (1 << RUNS) - 1


class _Graph:
    def __init__(self, path: Path, *, starts_known: bool) -> None:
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
        # The runs in which each literal is surely true. An odd one inverts the one before it.
        self.values = [0, _ALL_RUNS] + [0, _ALL_RUNS * starts_known] * variables

    def evaluate(self, inputs: dict[str, int]) -> None:
        values = self.values
        for name, literal in self.inputs.items():
            values[literal : literal + 2] = inputs[name], inputs[name] ^ _ALL_RUNS
        for literal, a, b in self._gates:
            values[literal] = values[a] & values[b]
            values[literal + 1] = values[a ^ 1] | values[b ^ 1]

    def ones_and_zeros(self, literal: int) -> tuple[int, int]:
        return self.values[literal], self.values[literal ^ 1]

    def tick(self) -> None:
        for literal, value in [(row[0], self.ones_and_zeros(row[1])) for row in self._latches]:
            self.values[literal : literal + 2] = value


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

    for cycle in range(CYCLES):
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
    """Counts only the bits that were known in some vector."""

    vectors: int
    output_bits: int
    register_bits: int


def compare(rtl_graph: Path, netlist_graph: Path) -> Comparison:
    """Raise FlowError at the first difference. Registers are paired by name."""
    rtl, netlist = _Graph(rtl_graph, starts_known=False), _Graph(netlist_graph, starts_known=True)
    if unpaired := rtl.outputs.keys() ^ netlist.outputs.keys():
        raise FlowError(f"only one of {rtl_graph} and {netlist_graph} has {min(unpaired)}")
    pairs = {name: (literal, netlist.outputs[name]) for name, literal in rtl.outputs.items()}
    registers = sorted(rtl.registers.keys() & netlist.registers.keys())
    pairs |= {name: (rtl.registers[name], netlist.registers[name]) for name in registers}
    known: set[str] = set()
    for cycle, inputs in enumerate(_stimulus({*rtl.inputs, *netlist.inputs})):
        rtl.evaluate(inputs)
        netlist.evaluate(inputs)
        for name, (expected, found) in pairs.items():
            ones, zeros = rtl.ones_and_zeros(expected)
            if ones & netlist.values[found ^ 1] or zeros & netlist.values[found]:
                raise FlowError(f"{netlist_graph} differs from the RTL at {name} in cycle {cycle}")
            if ones or zeros:
                known.add(name)
        rtl.tick()
        netlist.tick()
    register_bits = len({netlist.registers[name] for name in known.intersection(registers)})
    return Comparison(RUNS * CYCLES, len(known & rtl.outputs.keys()), register_bits)
