"""One module of a netlist in Yosys's JSON format, and the means to add cells to it."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

# A net's number, or one of the constants "0", "1" and "x".
Bit = int | str
Cell = dict[str, Any]


def pins(cell: Cell, direction: str) -> Iterator[tuple[str, list[Bit]]]:
    """The cell's "input" or "output" pins, each with its bits."""
    for pin, bits in cell["connections"].items():
        if cell["port_directions"][pin] == direction:
            yield pin, bits


class Netlist:
    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        self._module = json.loads(path.read_text())["modules"][name]
        self.cells: dict[str, Cell] = self._module["cells"]
        nets = (bit for net in self._module["netnames"].values() for bit in net["bits"])
        self._last_net = max(bit for bit in nets if isinstance(bit, int))

    def write(self, path: Path) -> None:
        path.write_text(json.dumps({"modules": {self.name: self._module}}))

    def ports(self, direction: str) -> dict[str, list[Bit]]:
        ports = self._module["ports"]
        return {
            name: port["bits"] for name, port in ports.items() if port["direction"] == direction
        }

    def wire(self, name: str) -> list[Bit]:
        """Empty if there is none of that name."""
        return list(self._module["netnames"].get(name, {}).get("bits", []))

    def readers(self) -> Counter[Bit]:
        """How many cell inputs and module outputs read each net."""
        inputs = [bits for cell in self.cells.values() for _, bits in pins(cell, "input")]
        return Counter(bit for bits in (*inputs, *self.ports("output").values()) for bit in bits)

    def new_net(self) -> int:
        self._last_net += 1
        return self._last_net

    def add(
        self,
        kind: str,
        inputs: dict[str, list[Bit]],
        outputs: dict[str, list[Bit]],
        **parameters: int,
    ) -> Cell:
        cell = {
            "type": kind,
            "parameters": parameters,
            "port_directions": dict.fromkeys(inputs, "input") | dict.fromkeys(outputs, "output"),
            "connections": inputs | outputs,
        }
        self.cells[f"$added${self.new_net()}"] = cell
        return cell

    def gate(self, kind: str, **inputs: Bit) -> Bit:
        """Add a cell of one-bit inputs, and return its output Y."""
        output = self.new_net()
        self.add(kind, {pin: [bit] for pin, bit in inputs.items()}, {"Y": [output]})
        return output
