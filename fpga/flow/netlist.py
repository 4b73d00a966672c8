"""Yosys's JSON netlists, in which a net is a number and a constant is a string."""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Module = dict[str, Any]


class Netlist:
    """A flat design, with its cell library. Change it through `module`."""

    def __init__(self, path: Path, top: str) -> None:
        self._design = json.loads(path.read_text())
        self.module: Module = self._design["modules"][top]

    def text(self) -> str:
        return json.dumps(self._design)


def unused_bits(module: Module) -> Iterator[int]:
    used = (bit for net in module["netnames"].values() for bit in net["bits"])
    return itertools.count(1 + max(bit for bit in used if isinstance(bit, int)))
