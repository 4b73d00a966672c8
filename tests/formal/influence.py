"""Show that data cannot affect control: no path of wires leads from the one to the other.

The search takes no notice of values or of time, so its answer holds for every run. In the signer
it stops at the disclosures.
"""

import json
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from formal import disclosures
from formal.design import Design, Fault
from formal.outcome import Outcome
from tercel import tools
from tercel.configs import Config
from tercel.resources import Bus, top_module

# Yosys numbers the bits that are not constants.
Bit = int | str
# A bit, or a cell through which each input reaches each output.
Node = Bit | tuple[str]
Cell = dict[str, Any]

_SRAM = "tercel_sram"
_FLAG = "core.control_outOfRange"
_COUNTER = "core.control_cycles"
_READ_DATA: dict[Bus, str] = {"axi": "s_axi_rdata", "wishbone": "wb_dat_r", "ahb": "s_ahb_hrdata"}
_SHOW_THE_FLAG = {("irq", 0), ("s_axil_rdata", 4)}
# Output bit i of these cells depends on bit i of each word at these ports, and on all other ports.
_BITWISE = {
    "$dff": ("D",),
    "$not": ("A",),
    **dict.fromkeys(("$and", "$or", "$xor", "$mux", "$pmux"), ("A", "B")),
}


class Netlist:
    """A flat module from Yosys's JSON, as a graph of which bit can affect which."""

    def __init__(self, module: dict[str, Any]) -> None:
        self.nets: dict[str, list[Bit]] = {n: v["bits"] for n, v in module["netnames"].items()}
        self.outputs = [n for n, port in module["ports"].items() if port["direction"] == "output"]
        self.memories: dict[str, Cell] = {}
        self.disclosures: dict[str, Cell] = {}
        self._affects: dict[Node, list[Node]] = defaultdict(list)
        for name, cell in module["cells"].items():
            if cell["type"] == disclosures.CELL:
                self.disclosures[name] = cell
            elif not cell["type"].startswith("$"):
                self.memories[name] = cell
            else:
                for source, sink in _edges(name, cell):
                    if not isinstance(source, str):
                        self._affects[source].append(sink)

    def reached_from(self, sources: Iterable[Bit], avoiding: Iterable[Bit] = ()) -> set[Node]:
        barrier = set(avoiding)
        reached: set[Node] = set(sources)
        frontier = deque(reached)
        while frontier:
            for node in self._affects[frontier.popleft()]:
                if node not in reached and node not in barrier:
                    reached.add(node)
                    frontier.append(node)
        return reached


def _edges(name: str, cell: Cell) -> Iterator[tuple[Node, Node]]:
    ports = cell["connections"]
    result = "Q" if "Q" in ports else "Y"
    if result not in ports:
        raise tools.FlowError(f"cannot follow data through a cell of type {cell['type']}")
    outputs = ports[result]
    yield from (((name,), bit) for bit in outputs)
    for port, bits in ports.items():
        if port == result:
            continue
        # An operand of another width is cut or extended, perhaps with its sign.
        lines_up = len(bits) == len(outputs) or cell["type"] == "$pmux"
        if port in _BITWISE.get(cell["type"], ()) and lines_up:
            yield from ((bit, outputs[i % len(outputs)]) for i, bit in enumerate(bits))
        else:
            yield from ((bit, (name,)) for bit in bits)


def _leaks(netlist: Netlist, bus: Bus) -> dict[str, list[str]]:
    """For each claim, the signals that data reaches and must not."""
    nets = netlist.nets
    srams = [cell for cell in netlist.memories.values() if cell["type"] == _SRAM]
    data = [bit for cell in srams for bit in cell["connections"]["read_data"]]
    # The other buses' inputs carry commands too, so there data starts at the SRAMs.
    if bus == "axi":
        data += nets["s_axi_wdata"]
    anyhow = netlist.reached_from(data)
    if not anyhow.issuperset([*nets[_READ_DATA[bus]], *nets[_FLAG]]):
        raise tools.FlowError("the search lost its way: data must reach the bus and the flag")
    for name, cell in netlist.disclosures.items():
        if not anyhow.issuperset(cell["connections"]["A"]):
            raise tools.FlowError(f"the search lost its way: data must reach all of {name}")

    def among(signals: dict[str, list[Bit]], reached: set[Node] = anyhow) -> list[str]:
        return sorted(name for name, bits in signals.items() if not reached.isdisjoint(bits))

    memory_pins = {
        f"{name}.{port}": bits
        for name, cell in netlist.memories.items()
        for port, bits in cell["connections"].items()
        if port not in ("read_data", "write_data")
    }
    outputs = {name: nets[name] for name in netlist.outputs if name != _READ_DATA[bus]}
    without_flag = {
        name: [bit for i, bit in enumerate(bits) if (name, i) not in _SHOW_THE_FLAG]
        for name, bits in outputs.items()
    }
    return {
        "addresses": among(memory_pins),
        "cycle_count": among({_COUNTER: nets[_COUNTER]}),
        "register_enables": among({n: bits for n, bits in nets.items() if n.endswith("_EN")}),
        "bus_outputs": among(without_flag),
        "only_the_flag": among(outputs, netlist.reached_from(data, avoiding=nets[_FLAG])),
    }


@dataclass(frozen=True)
class Influence:
    """Follow every path from data, in a configuration's top level for each bus."""

    config: Config

    def __str__(self) -> str:
        return "paths in the netlist"

    def _design(self) -> Design:
        tops = tuple(top_module(self.config, bus) for bus in _READ_DATA)
        # Every pin of a ROM must be free of data, so what is inside does not matter.
        return Design(tops, cut=(_SRAM, "mk*Rom*"))

    def inputs(self, generated: Path) -> list[Path]:
        """The files on which the outcome depends."""
        code = [Path(__file__).with_stem(name) for name in ("influence", "design", "disclosures")]
        return [*code, *self._design().files(generated)]

    def check(self, generated: Path, work: Path, fault: Fault | None = None) -> Outcome:
        design, path = self._design(), work / "netlist.json"
        tops = " ".join(design.modules)
        script = [
            *design.read(generated, work, fault),
            "setattr -set keep 1 w:*_EN w:control_outOfRange w:control_cycles; opt_clean -purge",
            f"flatten {tops}; delete t:$scopeinfo; json -o {path.name} {tops}",
        ]
        for disclosure in disclosures.SIGNER if self.config.signs else ():
            disclosure.isolate(work)
        tools.yosys("\n".join(script), work / "build")
        modules = json.loads(path.read_text())["modules"]
        path.unlink()
        leaks = [_leaks(Netlist(modules[top_module(self.config, b)]), b) for b in _READ_DATA]
        claims = (fault.claim,) if fault else tuple(leaks[0])
        failures = (
            f"{claim} fails: data reaches {signal}"
            for claim in claims
            for on_bus in leaks
            for signal in on_bus[claim]
        )
        return Outcome(claims, next(failures, None))
