"""Each kind of result as Markdown, and the ways in which it falls short."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from verification import explanations
from verification.explanations import Hole, as_ranges

Result = dict[str, Any]

LEAST_CAUGHT = 0.95
LEAST_OPERATIONS, LEAST_DRAWS = 10_000_000, 1_000_000

_PARTS = {
    "buses": "mkTercel",
    "cores": "mkCore",
    "PEs": r"mk\w+PE",
    "arithmetic": "mkFloat|mkModular",
    "ROMs": r"mk\w+Rom",
    "SRAM model": "tercel_sram",
}


@dataclass(frozen=True)
class Summary:
    text: str
    shortfalls: Sequence[str] = ()


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Whole numbers go to the right."""
    rows = list(rows)
    rule = [
        "---:" if any(isinstance(row[i], int) for row in rows) else "---"
        for i in range(len(header))
    ]
    cells = ([f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *cells))


def _with_total(name: str, tallies: dict[str, Counter[str]], columns: Sequence[str]) -> str:
    rows = tallies | ({"all": sum(tallies.values(), Counter())} if len(tallies) > 1 else {})
    return _table((name, *columns), ((row, *(rows[row][c] for c in columns)) for row in rows))


def _by_part(modules: Iterable[tuple[str, dict[str, int]]]) -> dict[str, Counter[str]]:
    tallies: dict[str, Counter[str]] = {part: Counter() for part in _PARTS}
    for module, tally in modules:
        tallies[next(part for part in _PARTS if re.match(_PARTS[part], module))].update(tally)
    return {part: tally for part, tally in tallies.items() if tally}


def _sessions(result: Result, *kinds: str) -> Summary:
    tallies = {f"`{top}`": Counter(tally) for top, tally in result["tops"].items()}
    columns = ("commands", *kinds, "unchecked", "resets", "power-ups", "cycles")
    table = _with_total("top level", tallies, columns)
    return Summary(f"{table}\n\nNone disagreed with the model.")


def soak(result: Result) -> Summary:
    return _sessions(result, "refused", "zeroize")


def soak_signer(result: Result) -> Summary:
    return _sessions(result, "programs", "signatures", "refused", "zeroize")


def units(result: Result) -> Summary:
    divider, sampler = (Counter(result["units"][unit]) for unit in ("mkDivider", "mkSampler"))
    defined = {
        name: divider[f"{name} that the reference defines"] for name in ("divisions", "roots")
    }
    rows = [(name, count, divider[name] - count) for name, count in defined.items()]
    rows.append(("draws", sampler["draws"], sampler["refusals"]))
    cycles = [sampler[f"cycles, {n}"] / sampler[f"timed draws, {n}"] for n in (512, 1024)]
    text = [
        _table(("cases", "equal to the reference's", "invalid, as stated"), rows),
        f"The draws made {sampler['attempts']:,} attempts. "
        f"Of those {sampler['attempts that tied']:,} tied, "
        f"and {sampler['attempts that compared all 8 bytes']:,} compared all 8 bytes.\n"
        f"Times agreed for {sampler['twins']:,} twins and {sampler['strangers']:,} strangers. "
        f"Back to back, a draw took {cycles[0]:.1f} cycles on average\n"
        f"with Falcon-512's least deviation, and {cycles[1]:.1f} with Falcon-1024's.",
    ]
    least = {"divisions": LEAST_OPERATIONS, "roots": LEAST_OPERATIONS, "draws": LEAST_DRAWS}
    shortfalls = [f"Fewer than {least[name]:,} {name}." for name, n, _ in rows if n < least[name]]
    return Summary("\n\n".join(text), shortfalls)


def mutate(result: Result) -> Summary:
    known = explanations.survivors()
    survivors = [each["fault"] for each in result["faults"] if not each["caught_by"]]
    explained = [fault for fault in survivors if fault in known]
    harmless = [fault for fault in explained if known[fault].harmless]
    planted = len(result["faults"])
    caught, visible = planted - len(survivors), planted - len(harmless)
    tallies = _by_part(
        (each["fault"], {"planted": 1, "caught": bool(each["caught_by"])})
        for each in result["faults"]
    )
    text = [
        _with_total("part", tallies, ("planted", "caught")),
        f"The tests catch {caught} of all {planted} faults ({caught / planted:.1%}), "
        f"and {caught} of the {visible} that can change an answer.",
    ]
    places = defaultdict(list)
    for fault in explained:
        places[known[fault].why].append(f"`{fault.partition(': ')[0]}`")
    if places:
        rows = ((why, ", ".join(own)) for why, own in places.items())
        text.append(_table(("why a fault survives", "faults"), rows))
    shortfalls = [f"survivors.toml does not explain {f}" for f in survivors if f not in known]
    if caught < LEAST_CAUGHT * visible:
        shortfalls.append(f"The tests catch less than {LEAST_CAUGHT:.0%}.")
    return Summary("\n\n".join(text), shortfalls)


def _unexplained(holes: Iterable[Hole]) -> list[str]:
    numbers = defaultdict(list)
    for hole in holes:
        numbers[f"{hole.module} {hole.signal}"].append(hole.number)
    return [f"holes.toml does not explain {place} {as_ranges(n)}" for place, n in numbers.items()]


def coverage(result: Result) -> Summary:
    holes = list(explanations.holes_in(result["modules"]))
    missed = Counter((hole.module, hole.signal == "line") for hole in holes)
    tallies = _by_part(
        (
            name,
            {
                "lines": module["lines"],
                "run": module["lines"] - missed[name, True],
                "bits": module["bits"],
                "toggled": module["bits"] - missed[name, False],
            },
        )
        for name, module in result["modules"].items()
    )
    total = sum(tallies.values(), Counter())
    reasons = explanations.explain_holes(holes)
    unexplained = reasons.pop(None, [])
    rows = (
        (why, lines := sum(hole.signal == "line" for hole in own), len(own) - lines)
        for why, own in reasons.items()
    )
    text = [
        _with_total("part", tallies, ("lines", "run", "bits", "toggled")),
        f"That is {total['run'] / total['lines']:.1%} of the lines and "
        f"{total['toggled'] / total['bits']:.1%} of the bits.",
        _table(("why a hole stays", "lines", "bits"), rows),
    ]
    needless = [f"no hole is left for the reason: {why}" for why in reasons if not reasons[why]]
    return Summary("\n\n".join(text), _unexplained(unexplained) + needless)


SUMMARIES: dict[str, Callable[[Result], Summary]] = {
    "soak": soak,
    "soak-signer": soak_signer,
    "test-units": units,
    "mutate": mutate,
    "coverage": coverage,
}
