"""Why a fault survives or a hole stays, from survivors.toml and holes.toml."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path
from typing import Any

LINE = "line:"


def _reasons(name: str) -> list[dict[str, Any]]:
    return list(tomllib.loads(Path(__file__).with_name(name).read_text())["reason"])


def as_ranges(numbers: Iterable[int]) -> str:
    """As in "0-3,7"."""
    runs = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def from_ranges(text: str) -> set[int]:
    ends = (span.split("-") for span in text.split(",") if span)
    return {number for span in ends for number in range(int(span[0]), int(span[-1]) + 1)}


@dataclass(frozen=True)
class Hole:
    """A bit that never toggled, or, with a signal "line:TARGET", a line that never ran."""

    module: str
    signal: str
    number: int


def holes_in(modules: dict[str, Any]) -> Iterator[Hole]:
    for name, module in modules.items():
        lines = {LINE + target: ranges for target, ranges in module["lines_not_run"].items()}
        for signal, ranges in (lines | module["bits_not_toggled"]).items():
            yield from (Hole(name, signal, number) for number in sorted(from_ranges(ranges)))


def _covers(place: str, hole: Hole) -> bool:
    module, signal, ranges = place.split()
    return (
        fnmatchcase(hole.module, module)
        and fnmatchcase(hole.signal, signal)
        and hole.signal.startswith(LINE) == signal.startswith(LINE)
        and hole.number in from_ranges(ranges)
    )


def explain_holes(holes: Iterable[Hole]) -> dict[str | None, list[Hole]]:
    """The holes by their reason. Those without one are under None."""
    reasons = _reasons("holes.toml")
    sorted_out: dict[str | None, list[Hole]] = {reason["why"]: [] for reason in reasons}
    for hole in holes:
        fitting = (r["why"] for r in reasons if any(_covers(place, hole) for place in r["places"]))
        sorted_out.setdefault(next(fitting, None), []).append(hole)
    return sorted_out


@dataclass(frozen=True)
class Survival:
    why: str
    harmless: bool


def survivors() -> dict[str, Survival]:
    """By fault."""
    return {
        fault: Survival(reason["why"], reason["harmless"])
        for reason in _reasons("survivors.toml")
        for fault in reason["faults"]
    }
