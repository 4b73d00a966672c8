"""The Verilog of the measured cores, as text. This reads only bsc's regular output."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from tercel.resources import Bus, module_files, top_module

# A module is judged in the first of these that holds it. `standard` uses every part that it
# shares, and simulates faster than `wide` and `signer`.
_ENGINES = ("standard", "compact", "wide")
TOPS: list[tuple[str, Bus]] = [(config, "axi") for config in (*_ENGINES, "signer", "verifier")]
TOPS += [(config, "wishbone") for config in _ENGINES]
TOP_MODULES = [top_module(*top) for top in TOPS]

_DECLARATION = re.compile(
    r"^ +(input|output|wire|reg) +(?:wire |reg )? *"
    r"(?:\[ *([^]:]+?) ?: ?0\])? *(\w+(?:,\s+\w+)*)[;,]?$",
    re.MULTILINE,
)
_ASSIGNMENT = re.compile(r"(\w+) (<?=)\s+(?:`BSV_ASSIGNMENT_DELAY\s+)?([^;]+?) ?;")
_COMMENT = re.compile(r"//.*")
_NUMBERED_WIRE = re.compile(r"__[hq]\d+$")
_NAMED_EXPRESSION = re.compile(r"___d\d+$")


def lasting_name(signal: str) -> str:
    """Without the serial numbers that bsc gives anew after any edit of the module.

    It cuts an expression's name to a length, so even the letters at the end depend on them.
    """
    if _NAMED_EXPRESSION.search(signal) or "_ETC_" in signal:
        return re.sub(r"[\d_]+", "_", signal)[:24].rstrip("_")
    return _NUMBERED_WIRE.sub("", signal)


@dataclass(frozen=True)
class Assignment:
    """`value` is the right-hand side, which begins at `start` in the module's text."""

    target: str
    value: str
    start: int
    clocked: bool


@dataclass(frozen=True)
class Module:
    name: str
    text: str

    @cached_property
    def _code(self) -> str:
        """Without the initial block, and with blanks for the comments."""
        logic = self.text.partition("// synopsys translate_off")[0]
        return _COMMENT.sub(lambda comment: " " * len(comment[0]), logic)

    @cached_property
    def _declarations(self) -> list[tuple[str, str, str]]:
        return [
            (kind, name, top_bit or "0")
            for kind, top_bit, names in _DECLARATION.findall(self._code)
            for name in re.findall(r"\w+", names)
        ]

    @cached_property
    def top_bits(self) -> dict[str, str]:
        """Each signal's highest bit: a number, or in the SRAM an expression."""
        return {name: top_bit for _, name, top_bit in self._declarations}

    @property
    def ports(self) -> list[str]:
        return [name for kind, name, _ in self._declarations if kind in ("input", "output")]

    @property
    def registers(self) -> list[str]:
        return sorted({each.target for each in self.assignments() if each.clocked})

    def assignments(self) -> Iterator[Assignment]:
        for match in _ASSIGNMENT.finditer(self._code):
            yield Assignment(match[1], match[3], match.start(3), clocked=match[2] == "<=")

    def line_at(self, offset: int) -> int:
        return self.text.count("\n", 0, offset) + 1

    def lasting_lines(self, lines: Iterable[int]) -> dict[str, list[int]]:
        """Each line as the next assignment's target, and a number among that target's lines."""
        ends = [(self.line_at(a.start + len(a.value)), a.target) for a in self.assignments()]
        counts, wanted, places, line = Counter[str](), set(lines), dict[str, list[int]](), 1
        for end, target in ends:
            name = lasting_name(target)
            for number in range(line, end + 1):
                if number in wanted:
                    places.setdefault(name, []).append(counts[name])
                counts[name] += 1
            line = end + 1
        if late := [number for number in wanted if number >= line]:
            places["end"] = sorted(number - line for number in late)
        return places


def modules(tops: Iterable[str] = TOP_MODULES) -> dict[str, Module]:
    """Every module under these top levels, by name."""
    paths = {path for top in tops for path in module_files(top)}
    return {path.stem: Module(path.stem, path.read_text()) for path in sorted(paths)}


@cache
def top_with(module: str) -> tuple[str, Bus]:
    return next(
        top for top in TOPS if any(path.stem == module for path in module_files(top_module(*top)))
    )


def write_copy(folder: Path, changed: Mapping[str, str]) -> Path:
    """All the Verilog, with these modules' texts in place of their own."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, module in modules().items():
        (folder / f"{name}.v").write_text(changed.get(name, module.text))
    return folder
