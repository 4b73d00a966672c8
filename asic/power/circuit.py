"""A netlist with its delays, as the nodes and sinks that events.cpp simulates."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, cached_property
from itertools import count, takewhile

import numpy as np

from asic.equivalence import CLOCK
from asic.power.cells import CellType, Kind, truth_table
from asic.power.sdf import Timing, Wire
from tercel.tools import FlowError

SINK = np.dtype(
    [("source", "u4"), ("target", "u4"), ("operand", "u4"), ("delay", "u2", 4), ("role", "u1")],
    align=True,
)
_NO_DELAY = (0, 0, 0, 0)
_CLOCK_PINS = {Kind.FLIP_FLOP: "CLK", Kind.MEMORY: "clk"}
_table = cache(truth_table)


class _Role(IntEnum):
    GATE_INPUT = 0
    FLIP_FLOP_CLOCK = 1
    MEMORY_CLOCK = 2


@dataclass(frozen=True)
class TimedNetlist:
    """Flat. `instances` gives each one's cell, and `inputs` has a name for each bit."""

    period_ps: int
    ideal_clock: bool
    inputs: Sequence[str]
    instances: Mapping[str, str]
    cells: Mapping[str, CellType]
    timing: Timing

    def cell(self, instance: str) -> CellType:
        return self.cells[self.instances[instance]]

    @cached_property
    def clock_arrivals(self) -> dict[str, int]:
        """When the clock's rising edge reaches each pin of the clock network."""
        loads = defaultdict(list)
        for load, wire in self.timing.wires.items():
            loads[wire.driver].append(load)
        arrivals, drivers = {CLOCK: 0}, [CLOCK]
        for driver in drivers:
            for load in loads[driver]:
                arrivals[load] = arrivals[driver] + self.timing.wires[load].delay[1]
                instance, _, pin = load.rpartition("/")
                if instance in self.instances and self.cell(instance).kind not in _CLOCK_PINS:
                    for output in self.cell(instance).functions:
                        drivers.append(f"{instance}/{output}")
                        arc = self.timing.arcs[instance, pin, output]
                        arrivals[drivers[-1]] = arrivals[load] + max(arc[1], arc[3])
        return dict.fromkeys(arrivals, 0) if self.ideal_clock else arrivals

    def clock_latencies(self) -> list[int]:
        """The clock's arrival at each flip-flop and macro."""
        kinds = ((instance, self.cell(instance).kind) for instance in self.instances)
        pins = [f"{name}/{_CLOCK_PINS[kind]}" for name, kind in kinds if kind in _CLOCK_PINS]
        if unclocked := [pin for pin in pins if pin not in self.clock_arrivals]:
            raise FlowError(f"the port {CLOCK} does not reach {unclocked[0]}")
        return [self.clock_arrivals[pin] for pin in pins]


@dataclass(frozen=True)
class Memory:
    instance: str
    enable: int
    write: int
    address: list[int]
    mask: list[int]
    data: list[int]
    result: list[int]


class Circuit:
    """`nodes` gives the node of each pin and port, which is the one that drives its net."""

    def __init__(self, netlist: TimedNetlist) -> None:
        self.netlist = netlist
        self.tables: list[int] = []
        self.memories: list[Memory] = []
        self._sinks: list[tuple[int, int, int, Sequence[int], _Role]] = []
        self._instant = netlist.clock_arrivals if netlist.ideal_clock else {}
        wires = netlist.timing.wires
        self.nodes: dict[str, int] = {}
        for driver in (*netlist.inputs, *(wire.driver for wire in wires.values())):
            self._node(driver)
        self.nodes |= {load: self.nodes[wire.driver] for load, wire in wires.items()}
        builders = {
            Kind.LOGIC: self._add_logic,
            Kind.FLIP_FLOP: self._add_flip_flop,
            Kind.CLOCK_GATE: self._add_clock_gate,
            Kind.MEMORY: self._add_memory,
        }
        for instance, cell in netlist.instances.items():
            if netlist.cell(instance).kind not in builders:
                raise FlowError(f"{instance} is a {cell}, which the simulator has no model of")
            builders[netlist.cell(instance).kind](instance)

    def sinks(self) -> "np.ndarray[tuple[int], np.dtype[np.void]]":
        # The sort is stable, so a memory is read before its outputs are sampled.
        return np.array(sorted(self._sinks, key=lambda sink: sink[0]), dtype=SINK)

    def ports(self) -> dict[str, list[int]]:
        """Each port's nodes, from its lowest bit."""
        bits: dict[str, dict[int, int]] = defaultdict(dict)
        for name, node in self.nodes.items():
            if port := re.fullmatch(r"(\w+)(?:\[(\d+)\])?", name):
                bits[port[1]][int(port[2] or 0)] = node
        return {port: [nodes[i] for i in sorted(nodes)] for port, nodes in bits.items()}

    def _new_node(self) -> int:
        self.tables.append(0)
        return len(self.tables) - 1

    def _node(self, output: str) -> int:
        if output not in self.nodes:
            self.nodes[output] = self._new_node()
        return self.nodes[output]

    def _gate(self, node: int, table: int, *inputs: tuple[int, Sequence[int]]) -> int:
        """Each input is a node, and its delays to this one."""
        self.tables[node] = table
        for i, (source, delays) in enumerate(inputs):
            self._sinks.append((source, node, i, delays, _Role.GATE_INPUT))
        return node

    def _wire(self, pin: str) -> Wire:
        if pin not in self.netlist.timing.wires:
            raise FlowError(f"nothing drives {pin}")
        wire = self.netlist.timing.wires[pin]
        return wire._replace(delay=(0, 0)) if pin in self._instant else wire

    def _arc(self, instance: str, pin: str, output: str) -> Sequence[int]:
        if f"{instance}/{output}" in self._instant:
            return _NO_DELAY
        return self.netlist.timing.arcs[instance, pin, output]

    def _sampled(self, pin: str) -> int:
        """An input as a clocked cell sees it, after its wire and its setup time.

        So a change that comes too late for an edge is missed, as it may be on silicon.
        """
        driver, wire = self._wire(pin)
        setup = self.netlist.timing.setups.get(pin, (0, 0))
        delays = (wire[0] + setup[0], wire[1] + setup[1]) * 2
        if not any(delays):
            return self.nodes[driver]
        return self._gate(self._new_node(), _table("A", ("A",)), (self.nodes[driver], delays))

    def _add_logic(self, instance: str) -> None:
        cell = self.netlist.cell(instance)
        for output, function in cell.functions.items():
            inputs = []
            for pin in cell.inputs:
                driver, wire = self._wire(f"{instance}/{pin}")
                arc = self._arc(instance, pin, output)
                delays = [delay + wire[i // 2] for i, delay in enumerate(arc)]
                inputs.append((self.nodes[driver], delays))
            self._gate(self._node(f"{instance}/{output}"), _table(function, cell.inputs), *inputs)

    def _capture(self, clock: int, data: int, instance: str, pin: str, output: str) -> None:
        node, arc = self._node(f"{instance}/{output}"), self._arc(instance, pin, output)
        self._sinks.append((clock, node, data, arc, _Role.FLIP_FLOP_CLOCK))

    def _add_flip_flop(self, instance: str) -> None:
        clock, data = self._sampled(f"{instance}/CLK"), self._sampled(f"{instance}/D")
        self._capture(clock, data, instance, "CLK", "Q")

    def _add_clock_gate(self, instance: str) -> None:
        clock, enable = self._sampled(f"{instance}/CLK"), self._sampled(f"{instance}/GATE")
        held = self._new_node()
        latch = _table("CLK&HELD | !CLK&GATE", ("CLK", "GATE", "HELD"))
        self._gate(held, latch, (clock, _NO_DELAY), (enable, _NO_DELAY), (held, _NO_DELAY))
        arc = self._arc(instance, "CLK", "GCLK")
        self._both(self._node(f"{instance}/GCLK"), clock, held, arc)

    def _both(self, node: int, a: int, b: int, delays: Sequence[int]) -> int:
        return self._gate(node, _table("A&B", ("A", "B")), (a, delays), (b, delays))

    def _bus(self, name: str) -> Iterator[str]:
        return takewhile(self.nodes.__contains__, (f"{name}[{i}]" for i in count()))

    def _add_memory(self, instance: str) -> None:
        clock, running, selected, write = (
            self._sampled(f"{instance}/{pin}") for pin in ("clk", "rstb", "ce", "we")
        )
        address, mask, data = (
            [self._sampled(pin) for pin in self._bus(f"{instance}/{bus}")]
            for bus in ("addr", "wmask", "din")
        )
        enable = self._both(self._new_node(), running, selected, _NO_DELAY)
        result = [self._new_node() for _ in data]
        self._sinks.append((clock, len(self.memories), 0, _NO_DELAY, _Role.MEMORY_CLOCK))
        self.memories.append(Memory(instance, enable, write, address, mask, data, result))
        for i, bit in enumerate(result):
            self._capture(clock, bit, instance, "clk", f"dout[{i}]")
