"""Yosys's JSON netlists, in which a net is a number and a constant is a string."""

import itertools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Module = dict[str, Any]


def read(path: Path, top: str) -> tuple[dict[str, Any], Module]:
    """The whole design, with its cell library, and the top module in it."""
    design = json.loads(path.read_text())
    return design, design["modules"][top]


def unused_bits(module: Module) -> Iterator[int]:
    used = (bit for net in module["netnames"].values() for bit in net["bits"])
    return itertools.count(1 + max(bit for bit in used if isinstance(bit, int)))
