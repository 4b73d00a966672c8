"""The faults that can be planted in bsc's Verilog, the seeded draw among them, and the planting.

A fault changes one token of one assignment, or keeps one register from its reset.
"""

import math
import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from verification.design import Assignment, Module

SELECTOR = "TERCEL_FAULT"

_SWAPS = {"&&": "||", "==": "!=", "+": "-", "&": "|", "<<": ">>", "<": "<=", ">": ">="}
_OPERATORS = _SWAPS | {new: old for old, new in _SWAPS.items()} | {"^": "|", "*": "+"}
_BASES = {"b": 2, "d": 10, "h": 16}
_TOKEN = re.compile(
    r"""(?P<unspecified>\d+'\w+\s*/\*\ unspecified\ value\ \*/)
    | (?P<constant>(?P<width>\d+)'(?P<base>[bdh])(?P<digits>[0-9A-Fa-f]+))
    | (?P<select>(?P<signal>\w+)\[(?P<high>\d+)(?::(?P<low>\d+))?\])
    | (?P<operator>&&|\|\||[=!<>]=|<<|>>|[-+*&|^<>])
    | (?P<negation>[!~])
    | (?P<choice>\?)
    | \w+""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Fault:
    """In the assignment's value, `new` takes the place of the text from `start` to `stop`."""

    module: Module
    assignment: Assignment
    kind: str
    start: int
    stop: int
    new: str

    @property
    def value(self) -> str:
        old = self.assignment.value
        return old[: self.start] + self.new + old[self.stop :]

    def __str__(self) -> str:
        line = self.module.line_at(self.assignment.start + self.start)
        change = f"{self.assignment.value[self.start : self.stop]} becomes {self.new or 'nothing'}"
        change = {"reset": "no reset", "choice": "condition inverted"}.get(self.kind, change)
        return f"{self.module.name}.v:{line}: {change}"


def _condition_start(value: str, question_mark: int) -> int:
    depth = 0
    for at in reversed(range(question_mark)):
        depth += (value[at] in ")]}") - (value[at] in "([{")
        if depth < 0 or (depth == 0 and value[at] in ",?:"):
            return at + 1
    return 0


def _faults_in(module: Module, assignment: Assignment, rng: random.Random) -> Iterator[Fault]:
    value = assignment.value
    if assignment.clocked and value != f"{assignment.target}_D_IN":
        yield Fault(module, assignment, "reset", 0, len(value), assignment.target)
    for token in _TOKEN.finditer(value):
        start, stop = token.span()
        match token.lastgroup:
            case "operator":
                new = _OPERATORS[token[0]]
            case "negation":
                new = ""
            case "choice":
                start, stop = _condition_start(value, start), start
                new = f" !({value[start:stop]}) "
            case "constant":
                number = int(token["digits"], _BASES[token["base"]])
                number ^= 1 << rng.randrange(int(token["width"]))
                digits = format(number, {"b": "b", "d": "d", "h": "X"}[token["base"]])
                new = f"{token['width']}'{token['base']}{digits}"
            case "select":
                bits = [int(bit) for bit in token.group("high", "low") if bit]
                move = -1 if bits[-1] else 1
                if bits[0] + move > int(module.top_bits[token["signal"]]):
                    continue
                new = f"{token['signal']}[{':'.join(str(bit + move) for bit in bits)}]"
            case _:
                continue
        yield Fault(module, assignment, token.lastgroup, start, stop, new)


def possible_faults(module: Module, rng: random.Random) -> list[Fault]:
    """One for each place. `rng` chooses which bit of a constant is flipped."""
    return [fault for each in module.assignments() for fault in _faults_in(module, each, rng)]


def draw(modules: Iterable[Module], seed: int) -> dict[int, Fault]:
    """From a module with k places, √k / 4 of them. Numbers start at 1.

    In plain proportion, the cores' many copies of one decoder would crowd out the arithmetic.
    """
    drawn: list[Fault] = []
    for module in modules:
        rng = random.Random(f"{module.name} {seed}")
        faults = possible_faults(module, rng)
        chosen = rng.sample(faults, math.ceil(math.sqrt(len(faults)) / 4))
        drawn += sorted(chosen, key=lambda fault: fault.assignment.start + fault.start)
    return dict(enumerate(drawn, start=1))


def _rewritten(module: Module, values: Mapping[Assignment, str]) -> str:
    text = module.text
    for assignment in sorted(values, key=lambda each: -each.start):
        stop = assignment.start + len(assignment.value)
        text = text[: assignment.start] + values[assignment] + text[stop:]
    return text


def plant_one(fault: Fault) -> dict[str, str]:
    """The new text of the fault's module."""
    return {fault.module.name: _rewritten(fault.module, {fault.assignment: fault.value})}


def plant_all(faults: Mapping[int, Fault]) -> dict[str, str]:
    """New texts for Verilator. At power-up the environment names one fault, or 0 for none."""
    values: dict[Module, dict[Assignment, str]] = defaultdict(dict)
    for number, fault in faults.items():
        otherwise = values[fault.module].get(fault.assignment, fault.assignment.value)
        values[fault.module][fault.assignment] = (
            f"fault == {number} ? ({fault.value}) : ({otherwise})"
        )
    selector = f'integer fault; initial fault = $c32("std::atoi(std::getenv(\\"{SELECTOR}\\"))");'
    return {
        module.name: _rewritten(module, own).replace("input  CLK;", f"input  CLK; {selector}", 1)
        for module, own in values.items()
    }
