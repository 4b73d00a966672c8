"""Find the figures in hand-written text that are of a stale record, or of none."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from docs.figures import pages, records
from docs.figures.records import Record, Sources

# What the fields of a record measure, and the factor to that unit. Other large numbers are counts.
_FIELDS = {
    "kge": ("kGE", 1),
    "mm2": ("mm²", 1),
    "sram_mm2": ("mm²", 1),
    "mhz": ("MHz", 1),
    "nj": ("µJ", 0.001),
    "mw": ("mW", 1),
    "speedup": ("times", 1),
}
_COUNT, _LEAST_COUNT = "", 10_000
# A figure in one of these units can only have been measured, quoted or estimated.
_MEASURED_UNITS = ("kGE", "mm²", "MHz", "µJ", "mW")
_FIGURE = re.compile(
    rf"(?<![\w.,-])(\d+(?:,\d{{3}})*(?:\.(\d+))?)\s?({'|'.join(_MEASURED_UNITS)}|times|million|%)?"
)
_NOT_OURS = re.compile(r"\b(quoted|published|paper|estimated?)\b", re.IGNORECASE)
_CODE = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)

Quantity = tuple[str, float]


class _Figure(NamedTuple):
    text: str
    unit: str
    value: float
    # What its last digit is worth.
    step: float

    def is_among(self, quantities: Iterable[Quantity]) -> bool:
        """Rounded, or cut short."""
        gaps = (value - self.value for unit, value in quantities if unit == self.unit)
        return any(-0.5 <= gap / self.step < 0.999 for gap in gaps)

    @property
    def is_telling(self) -> bool:
        """Few digits would match some record by chance."""
        if self.unit == _COUNT and self.value < _LEAST_COUNT:
            return False
        return round(self.value / self.step) >= (100 if self.unit in ("times", "%") else 10)


def _telling_figures(text: str) -> Iterator[_Figure]:
    for found in _FIGURE.finditer(text):
        unit, scale = (_COUNT, 1e6) if found[3] == "million" else (found[3] or _COUNT, 1)
        value, step = float(found[1].replace(",", "")), 0.1 ** len(found[2] or "")
        if (figure := _Figure(found[0].strip(), unit, value * scale, step * scale)).is_telling:
            yield figure


def _measured(value: Any, field: str = "") -> Iterator[Quantity]:
    if field == "critical_path":
        yield "MHz", 1000 / value["period_ns"]
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _measured(part, name)
    elif isinstance(value, list):
        for part in value:
            yield from _measured(part, field)
    elif field in _FIELDS:
        unit, factor = _FIELDS[field]
        yield unit, value * factor
    elif isinstance(value, int) and value >= _LEAST_COUNT:
        yield _COUNT, value


class Proofreader:
    def __init__(self, stored: dict[str, Record]) -> None:
        self._stale: list[Quantity] = []
        self._present: list[Quantity] = []
        self._targets = [("MHz", r["target_mhz"]) for r in stored.values() if "target_mhz" in r]
        for record in stored.values():
            (self._stale if records.is_stale(record) else self._present).extend(_measured(record))
        # Totals and ratios are in no record. Those of old and new together count as stale.
        for block in pages.BLOCKS.values():
            sources = Sources(stored)
            shown = [(f.unit, f.value) for f in _telling_figures(block(sources))]
            is_stale = any(map(records.is_stale, sources.used.values()))
            (self._stale if is_stale else self._present).extend(shown)

    def objections(self, page: str) -> Iterator[str]:
        prose = _CODE.sub("", pages.BLOCK.sub("", page))
        for section in re.split(r"^(?=#+ )", prose, flags=re.MULTILINE):
            if pages.STALE_WORDS not in " ".join(section.split()):
                for sentence in re.split(r"(?<=\.)\s|\n(?=[\n|-])", section):
                    yield from self._objections_to(sentence)

    def _objections_to(self, sentence: str) -> Iterator[str]:
        for figure in _telling_figures(sentence):
            if figure.is_among(self._present) or figure.is_among(self._targets):
                continue
            if figure.is_among(self._stale):
                yield f'{figure.text} is stale: remove it, or say "{pages.STALE_WORDS}" there'
            elif figure.unit in _MEASURED_UNITS and not _NOT_OURS.search(sentence):
                yield f"{figure.text} is in no record: renew it, or call it quoted or estimated"
