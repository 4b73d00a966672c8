"""Power results as Markdown tables, for the terminal and for docs/power.md."""

import json
from pathlib import Path

from asic import records, tools
from asic.power.blocks import BLOCKS
from asic.summary import Result
from asic.tables import table
from tercel import resources

PAGE = resources.ROOT / "docs" / "power.md"
COLUMNS = {
    "compact-layout": "`compact`, routed",
    "compact": "`compact`",
    "compact-ungated": "`compact`, ungated",
    "paper": "`paper`",
}
_RUNS = {"fft": "FFT", "ifft": "IFFT", "ntt": "NTT", "idle": "idle"}


def write(result: Result, folder: Path) -> Path:
    path = folder / f"power-{result['name']}.json"
    tools.write_whole(path, json.dumps(result, indent=2) + "\n")
    return path


def record(result: Result) -> Path:
    """Store a result in asic/results/, and renew the page's tables."""
    path = write(result, records.FOLDER)
    tools.write_whole(PAGE, page())
    return path


def recorded() -> list[Result]:
    names = (name for name in COLUMNS if (records.FOLDER / f"power-{name}.json").exists())
    return [records.read("power", name) for name in names]


def _heading(result: Result) -> str:
    return COLUMNS.get(result["name"], f"`{result['name']}`")


def _summary(result: Result) -> dict[str, str]:
    runs, pins = result["runs"], result["pins"]
    rows = {"clock, MHz": f"{1000 / result['period_ns']:.1f}"}
    for name, label in _RUNS.items():
        if name != "idle":
            rows[f"{label}, µJ"] = f"{runs[name]['nj'] / 1000:.2f}" if name in runs else ""
    rows |= {
        f"{label}, mW": f"{runs[n]['mw']:.1f}" if n in runs else "" for n, label in _RUNS.items()
    }
    glitches = 1 - runs["fft"]["mw_without_glitches"] / runs["fft"]["mw"]
    return rows | {
        "leakage, µW": f"{1000 * runs['idle']['leakage_mw']:.1f}",
        "glitches' share of the FFT": f"{glitches:.0%}",
        "pins annotated": f"{pins['annotated']:,}",
        "pins in all": f"{pins['total']:,}",
        "Verilog": f"`{result['verilog_hash'][:8]}`",
    }


def totals(results: list[Result]) -> str:
    columns = [_summary(result) for result in results]
    rows = ((label, *(column[label] for column in columns)) for label in columns[0])
    return table(("n = 1024", *map(_heading, results)), rows)


def _blocks(columns: dict[str, Result]) -> str:
    runs = columns.values()
    rows = [(block, *(f"{run['blocks_mw'][block]:.1f}" for run in runs)) for block in BLOCKS]
    return table(("mW", *columns), [*rows, ("all", *(f"{run['mw']:.1f}" for run in runs))])


def blocks_by_run(result: Result) -> str:
    return _blocks({_RUNS[name]: run for name, run in result["runs"].items()})


def page() -> str:
    results = recorded()
    versions = {
        f"{tool} {version}" for result in results for tool, version in result["tools"].items()
    }
    sections = {
        "totals": f"{totals(results)}\n\nWith {', '.join(sorted(versions))}.",
        "fft": _blocks({_heading(result): result["runs"]["fft"] for result in results}),
        "runs": f"Each run of {_heading(results[0])}:\n\n{blocks_by_run(results[0])}",
    }
    return records.fill(PAGE, sections)
