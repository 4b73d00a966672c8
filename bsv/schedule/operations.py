"""Read operations.toml, and refuse a definition that the hardware could not follow.

This imports nothing from `tercel`, part of which is generated from what it reads.
"""

import keyword
import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DEFINITIONS = "bsv/schedule/operations.toml"
MODES = "bsv/pe/Mode.bsv"
FIRST_PROGRAM_CODE = 32
CODES = 64
ADDRESSES = ("dst", "a", "b")

_NO_ROUTE = "Nowhere"
_NAME = re.compile(r"[a-z][a-z0-9_]*")
_TYPE = re.compile(r"(float|roundable|residue|integer)(?:\[(n/2|1)\])?")
# The operations that Passes.bsv spells out.
_IN_PASSES = {"fft", "ifft", "ntt", "intt", "zeroize", "split", "merge"}
_KEYS = {"code", "summary", "note", "command", "inputs", "outputs", "outputs_at", "pe", "rings"}


@dataclass(frozen=True)
class Operand:
    name: str
    address: str
    kind: str
    length: str  # n, n/2 or 1


@dataclass(frozen=True)
class Elementwise:
    """dst = mode(x, y), word by word. `reads` has the addresses of x and, if it is used, of y."""

    mode: str
    reads: tuple[str, ...]
    route: str


@dataclass(frozen=True)
class Operation:
    name: str
    code: int
    summary: str
    note: str
    command: str
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]
    elementwise: Elementwise | None
    rings: bool

    @property
    def is_program(self) -> bool:
        return self.code >= FIRST_PROGRAM_CODE

    def length_at(self, address: str) -> str | None:
        """That of the operand at this address of the command, if there is one."""
        return next((x.length for x in self.inputs + self.outputs if x.address == address), None)


def read_modes(root: Path) -> dict[str, str]:
    """The PE's modes in order of their codes, each with the route that `routeOf` gives it."""
    text = re.sub("//.*", "", (root / MODES).read_text())
    modes = re.findall(r"\w+", re.findall(r"enum \{([^}]*)\} Mode ", text)[0])
    arms = re.findall(r"(?s)function Route routeOf.*?case \(mode\)(.*?)endcase", text)[0]
    routes = {
        mode: route
        for labels, route in re.findall(r"([^:;]+):\s*(\w+);", arms)
        for mode in re.findall(r"\w+", labels)
    }
    return {mode: routes.get(mode, _NO_ROUTE) for mode in modes}


def read_operations(root: Path) -> list[Operation]:
    """In order of their codes."""
    path, modes, operations = root / DEFINITIONS, read_modes(root), []
    for name, table in tomllib.loads(path.read_text(encoding="utf-8-sig")).items():
        try:
            operations.append(_operation(name, table, modes))
        except KeyError as error:
            raise ValueError(f"{path.name}: {name} lacks the key {error}") from None
        except (AttributeError, TypeError, ValueError) as error:
            raise ValueError(f"{path.name}: {name}: {error}") from None
    operations.sort(key=lambda operation: operation.code)
    last = 0
    for operation in operations:
        if operation.code == last:
            raise ValueError(f"{path.name}: {operation.name}: another operation has code {last}")
        # The engine takes every code from its first to its last for an operation.
        if not operation.is_program and operation.code != last + 1:
            raise ValueError(f"{path.name}: {operation.name}: the next free code is {last + 1}")
        last = operation.code
    return operations


def _operation(name: str, table: dict[str, Any], modes: dict[str, str]) -> Operation:
    if not _NAME.fullmatch(name) or keyword.iskeyword(name):
        raise ValueError("a name has only small letters, digits and _, and is no keyword of Python")
    if unknown := table.keys() - _KEYS:
        raise ValueError(f"there is no key {min(unknown)!r}")
    if table["code"] not in range(1, CODES):
        raise ValueError(f"the code must be 1 to {CODES - 1}")
    inputs = _operands(table.get("inputs", {}), ["a", "b", "dst"])
    outputs = _operands(table["outputs"] if inputs else {}, table.get("outputs_at", ["dst", "b"]))
    summary = table["summary"] if inputs else ""
    command = table.get("command", f"dst = {summary}") if inputs else table["command"]
    elementwise = _elementwise(table["pe"], inputs, outputs, modes) if "pe" in table else None
    if table["code"] < FIRST_PROGRAM_CODE and not elementwise and name not in _IN_PASSES:
        raise KeyError("pe")
    note = table.get("note", "")
    # They go into strings and comments of five languages, and into argparse's help.
    if re.search(r'["\\\n%|]|\*/', summary + note + command):
        raise ValueError("a text is one line, with no quotation mark, \\, %, | or */")
    rings = table.get("rings", False)
    if rings and {x.kind for x in inputs + outputs} != {"residue"}:
        raise ValueError("only an operation on residues can have rings")
    code = table["code"]
    return Operation(name, code, summary, note, command, inputs, outputs, elementwise, rings)


def _operands(types: dict[str, str], addresses: list[str]) -> tuple[Operand, ...]:
    if len(types) > len(addresses):
        raise ValueError(f"{', '.join(types)} do not fit the addresses {', '.join(addresses)}")
    operands = []
    for (name, text), address in zip(types.items(), addresses, strict=False):
        if not (found := _TYPE.fullmatch(text)):
            raise ValueError(f"{text!r} is not float, roundable, residue or integer")
        operands.append(Operand(name, address, found[1], found[2] or "n"))
    return tuple(operands)


def _elementwise(
    pe: dict[str, str],
    inputs: tuple[Operand, ...],
    outputs: tuple[Operand, ...],
    modes: dict[str, str],
) -> Elementwise:
    if modes.get(pe["mode"], _NO_ROUTE) == _NO_ROUTE:
        raise ValueError(f"{pe['mode']} must be in the enum Mode and in routeOf, in {MODES}")
    reads = (pe["x"], pe["y"]) if "y" in pe else (pe["x"],)
    if set(reads) != {operand.address for operand in inputs} or "dst" in reads:
        raise ValueError("x and y must name the addresses of the inputs: a, or a and b")
    shorter = [(x.address, x.length) for x in inputs + outputs if x.length != "n"]
    if len(outputs) != 1 or (shorter and (shorter != [("b", "1")] or reads != ("b", "a"))):
        raise ValueError("a PE takes n coefficients, or a scalar at b as x, and gives one result")
    return Elementwise(pe["mode"], reads, modes[pe["mode"]])
