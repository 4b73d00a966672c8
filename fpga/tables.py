"""The tables of docs/fpga.md, made from the reports so that the two cannot disagree."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from fpga import REPORTS
from tercel.configs import CONFIGS
from tercel.falcon.encoding import SIZES
from tercel.resources import ROOT, verilog_stamp

PAGE = ROOT / "docs" / "fpga.md"
PE = "mkRingPE"
_RESOURCES = {
    "luts": "LUTs",
    "flip_flops": "flip-flops",
    "dsps": "DSPs",
    "block_rams": "block RAMs",
}
_JOBS = {f"{job}_{n}": f"{job} Falcon-{n}" for job in ("sign", "verify") for n in SIZES}
_CALLS = {"expand": "expand a Falcon-{} key", "sign_expanded": "sign Falcon-{}, key expanded"}
_SHOWN_LOGN = 9


def _read(name: str) -> dict[str, Any]:
    path = REPORTS / f"{name}.json"
    return dict(json.loads(path.read_text())) if path.is_file() else {}


def _table(
    heading: Sequence[str], rows: Iterable[Sequence[Any]], *reports: Mapping[str, Any]
) -> str:
    lines = [heading, ["---", *["---:"] * (len(heading) - 1)], *rows]
    table = "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)
    return "\n".join([table, "", *provenance([report for report in reports if report])])


def provenance(reports: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    """Names the tools, and every figure that is not of today's Verilog."""
    tools = sorted({" ".join(tool) for report in reports for tool in report["tools"].items()})
    if tools:
        yield f"Measured with {', '.join(tools)}."
    earlier = defaultdict(list)
    for report in reports:
        if report["verilog"] != verilog_stamp(report["top"]):
            earlier[report["verilog"][:12]].append(f"`{report['top']}`")
    for stamp, tops in earlier.items():
        yield f"**Measured on an earlier Verilog, `{stamp}`:** {', '.join(tops)}."


def _cell(value: Any) -> str:
    return value if isinstance(value, str) else f"{value:,}".removesuffix(".0")


def _size(report: Mapping[str, Any]) -> list[Any]:
    return [report.get(resource, "not measured") for resource in _RESOURCES]


def _clock(report: Mapping[str, Any]) -> str:
    if "mhz" not in report:
        return "does not fit" if "does_not_fit" in report else "not routed"
    verdict = "meets" if report["mhz"] >= report["target_mhz"] else "**misses**"
    return f"{report['mhz']:.1f} MHz ({verdict} {report['target_mhz']:g}, seed {report['seed']})"


def _ecp5() -> str:
    reports = {f"one PE, `{PE}`": _read(f"ecp5-{PE}")}
    reports |= {f"`{name}`": _read(f"ecp5-{name}") for name in CONFIGS}
    reports["the system"] = _read("ecp5-system")
    rows = ([name, *_size(report), _clock(report)] for name, report in reports.items())
    return _table(["", *_RESOURCES.values(), "clock"], rows, *reports.values())


def _xc7() -> str:
    reports = {f"`{name}`": _read(f"xc7-{name}") for name in CONFIGS}
    rows = [[name, *_size(report)] for name, report in reports.items()]
    rows.append(["NTHU, as published", 12_483, 14_423, 56, 22])
    return _table(["", *_RESOURCES.values()], rows, *reports.values())


def _speed(report: Mapping[str, Any]) -> str:
    rows = [
        [name, job["software"]["cycles"], job["tercel"]["cycles"], f"{job['speedup']:.1f}"]
        for name, job in ((name, report[key]) for key, name in _JOBS.items())
    ]
    for call, name in _CALLS.items():
        rows += ([name.format(n), "", report[f"signer_{n}"]["calls"][call], ""] for n in SIZES)
    return _table(["", "cycles in software", "cycles with Tercel", "speed-up"], rows, report)


def _programs(report: Mapping[str, Any]) -> str:
    columns = [report[f"signer_{n}"]["programs"] for n in SIZES]
    rows = ([f"`{name}`", *(column[name] for column in columns)] for name in columns[0])
    return _table(["", *(f"Falcon-{n}" for n in SIZES)], rows)


def _remaining(report: Mapping[str, Any]) -> str:
    columns = [report[key]["tercel"]["per_cent_by_kind"] for key in _JOBS]
    kinds = dict.fromkeys(kind for column in columns for kind in column)
    rows = ([kind, *(f"{c[kind]}%" if kind in c else "" for c in columns)] for kind in kinds)
    return _table(["", *_JOBS.values()], rows)


def _break_even(report: Mapping[str, Any]) -> str:
    column = report["logn"].index(_SHOWN_LOGN)
    rows = (
        [
            f"`{name}`",
            *(size or "never" for size in cycles["pays_from"].values()),
            *(cycles[way][column] for way in ("software", "on_chip", "with_transfers")),
        ]
        for name, cycles in report["operations"].items()
    )
    at_size = f"cycles at n = {1 << _SHOWN_LOGN}: software"
    heading = ["", "pays from n: on chip", "with transfers", at_size, "on chip", "with transfers"]
    return _table(heading, rows, report)


def _from_report(name: str, make: Callable[[Mapping[str, Any]], str]) -> str:
    report = _read(name)
    return make(report) if report else "Not measured."


def render(name: str) -> str:
    tables: dict[str, Callable[[], str]] = {
        "ecp5": _ecp5,
        "xc7": _xc7,
        "speed": lambda: _from_report("cycles-falcon", _speed),
        "programs": lambda: _from_report("cycles-falcon", _programs),
        "remaining": lambda: _from_report("cycles-falcon", _remaining),
        "break_even": lambda: _from_report("cycles-break-even", _break_even),
    }
    return tables[name]()


def page() -> str:
    """The page, with every table up to date."""
    marked = re.compile(r"(<!-- table: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
    return marked.sub(lambda found: f"{found[1]}{render(found[2])}\n{found[3]}", PAGE.read_text())


def update() -> None:
    PAGE.write_text(page())


if __name__ == "__main__":
    update()
