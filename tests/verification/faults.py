"""The faults that can be planted in bsc's Verilog, the seeded draw among them, and the planting.

A fault changes one token of one assignment, or keeps one register from its reset. Its name
and its chance of being drawn depend on that assignment alone, so both outlast other edits.
"""

import hashlib
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from verification.design import Assignment, Module, lasting_name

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
    # The module, the assignment's target, the token, and which of those alike it is.
    place: str

    @property
    def value(self) -> str:
        old = self.assignment.value
        return old[: self.start] + self.new + old[self.stop :]

    @property
    def line(self) -> int:
        return self.module.line_at(self.assignment.start + self.start)

    def __str__(self) -> str:
        change = f"becomes {_lasting(self.new) or 'nothing'}"
        change = {"reset": "is lost", "choice": "is inverted"}.get(self.kind, change)
        return f"{self.place} {change}"


def _lasting(token: str) -> str:
    signal, bracket, bits = token.partition("[")
    return lasting_name(signal) + bracket + bits


def _lot(place: str, seed: int) -> int:
    return int.from_bytes(hashlib.sha256(f"{place} {seed}".encode()).digest())


def _condition_start(value: str, question_mark: int) -> int:
    depth = 0
    for at in reversed(range(question_mark)):
        depth += (value[at] in ")]}") - (value[at] in "([{")
        if depth < 0 or (depth == 0 and value[at] in ",?:"):
            return at + 1
    return 0


def _faults_in(
    module: Module, assignment: Assignment, seed: int, seen: Counter[str]
) -> Iterator[Fault]:
    def place_of(token: str) -> str:
        place = f"{module.name} {lasting_name(assignment.target)}: {_lasting(token)}"
        seen[place] += 1
        return place if seen[place] == 1 else f"{place} #{seen[place]}"

    value = assignment.value
    if assignment.clocked and value != f"{assignment.target}_D_IN":
        yield Fault(
            module, assignment, "reset", 0, len(value), assignment.target, place_of("reset")
        )
    for token in _TOKEN.finditer(value):
        (start, stop), place = token.span(), place_of(token[0])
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
                number ^= 1 << _lot(place, seed) % int(token["width"])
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
        yield Fault(module, assignment, token.lastgroup, start, stop, new, place)


def possible_faults(module: Module, seed: int) -> list[Fault]:
    """One for each place. `seed` chooses which bit of a constant is flipped."""
    seen = Counter[str]()
    return [f for each in module.assignments() for f in _faults_in(module, each, seed, seen)]


def draw(modules: Iterable[Module], seed: int) -> dict[int, Fault]:
    """From a module with k places, √k / 4 of them. Numbers start at 1.

    In plain proportion, the cores' many copies of one decoder would crowd out the arithmetic.
    """
    drawn: list[Fault] = []
    for module in modules:
        faults = sorted(possible_faults(module, seed), key=lambda fault: _lot(fault.place, seed))
        chosen = faults[: math.ceil(math.sqrt(len(faults)) / 4)]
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
