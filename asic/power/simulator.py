"""Run a circuit cycle by cycle in events.cpp, and count its activity."""

import ctypes
import weakref
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from asic.equivalence import CLOCK
from asic.power.circuit import Circuit
from tercel import tools
from tercel.cache import built_once, digest
from tercel.resources import cache_directory

COMPILER = "g++"

_PORT_BITS = 64
_SOURCE = Path(__file__).with_name("events.cpp")
_OPTIONS = ("-std=c++17", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC")
_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "open": (c_void_p, c_void_p, c_size_t, c_void_p, c_size_t, c_uint32),
    "close": (None, c_void_p),
    "add_memory": (None, c_void_p, c_void_p, c_size_t, c_size_t, c_size_t),
    "set": (None, c_void_p, c_void_p, c_size_t, c_uint64),
    "get": (c_uint64, c_void_p, c_void_p, c_size_t),
    "advance": (None, c_void_p, c_uint64),
    "note_settled_values": (None, c_void_p),
    "counters": (None, c_void_p, c_void_p, c_void_p),
}


@cache
def _library() -> ctypes.CDLL:
    def build(folder: Path) -> None:
        tools.run(COMPILER, *_OPTIONS, _SOURCE, "-o", "events.so", log=folder / "compiler.log")

    folder = cache_directory() / "simulators" / f"events-{digest([*_OPTIONS, _SOURCE])[:16]}"
    library = ctypes.CDLL(str(built_once(folder, build) / "events.so"))
    for name, (result, *arguments) in _PROTOTYPES.items():
        function = getattr(library, f"events_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def _array(nodes: list[int]) -> "ctypes.Array[c_uint32]":
    return (c_uint32 * len(nodes))(*nodes)


@dataclass(frozen=True)
class Activity:
    """Counts over some cycles, by node and by memory. Subtract two to get those in between."""

    cycles: int
    toggles: NDArray[np.uint64]
    settled_toggles: NDArray[np.uint64]  # from one cycle's end to the next, so without glitches
    high_ps: NDArray[np.uint64]
    reads: NDArray[np.uint64]
    writes: NDArray[np.uint64]

    def __sub__(self, earlier: "Activity") -> "Activity":
        return Activity(**{name: now - getattr(earlier, name) for name, now in vars(self).items()})


class GateSimulator:
    """Flip-flops and memories start at random values, and inputs at 0."""

    def __init__(self, circuit: Circuit, seed: int = 1) -> None:
        self._circuit = circuit
        self._ports = {name: _array(nodes) for name, nodes in circuit.ports().items()}
        self._events = events = _library()
        tables, sinks = np.array(circuit.tables, dtype=np.uint64), circuit.sinks()
        self._handle = events.events_open(
            tables.ctypes, len(tables), sinks.ctypes, len(sinks), seed
        )
        weakref.finalize(self, events.events_close, self._handle)
        for memory in circuit.memories:
            buses = (memory.address, memory.mask, memory.data)
            nodes = [memory.enable, memory.write, *chain(*buses, memory.result)]
            events.events_add_memory(self._handle, _array(nodes), *map(len, buses))
        self.cycles = 0
        self._plan_cycle()
        events.events_advance(self._handle, 4 * circuit.netlist.period_ps)

    def _plan_cycle(self) -> None:
        """A cycle starts as an edge reaches the first flip-flop. Inputs change after the last."""
        period, latencies = self._circuit.netlist.period_ps, self._circuit.netlist.clock_latencies()
        first, last = min(latencies, default=0), max(latencies, default=0)
        rise, fall = -first % period, (period // 2 - first) % period
        self._changes = [(rise, {CLOCK: 1}), (fall, {CLOCK: 0}), (period, {})]
        self._input_time = last - first + 1
        if self._input_time >= period:
            raise tools.FlowError(f"the clock's skew of {last - first} ps exceeds its period")

    def cycle(self, **inputs: int) -> None:
        """Change these inputs after a rising edge, and run until just before the next one."""
        now = 0
        changes = [*self._changes, (self._input_time, inputs)]
        for time, values in sorted(changes, key=lambda change: change[0]):
            self._events.events_advance(self._handle, time - now)
            now = time
            for port, value in values.items():
                self._events.events_set(self._handle, *self._port(port), value)
        self._events.events_note_settled_values(self._handle)
        self.cycles += 1

    def __getitem__(self, port: str) -> int:
        return int(self._events.events_get(self._handle, *self._port(port)))

    def _port(self, name: str) -> tuple["ctypes.Array[c_uint32]", int]:
        if name not in self._ports:
            raise tools.FlowError(f"the netlist has no port {name}")
        if len(self._ports[name]) > _PORT_BITS:
            raise tools.FlowError(f"the port {name} is wider than {_PORT_BITS} bits")
        return self._ports[name], len(self._ports[name])

    def activity(self) -> Activity:
        """Everything since power-up."""
        nodes = np.zeros((len(self._circuit.tables), 3), dtype=np.uint64)
        memories = np.zeros((len(self._circuit.memories), 2), dtype=np.uint64)
        self._events.events_counters(self._handle, nodes.ctypes, memories.ctypes)
        return Activity(self.cycles, *nodes.T, *memories.T)
