"""The tables and the plot of docs/baseline.md, from the results in asic/results/."""

from collections.abc import Sequence
from pathlib import Path

from asic import records, tables
from asic.summary import Result
from tercel import Command, Operation, resources
from tercel.configs import CONFIGS, PAPER, Config
from tercel.operations import MAX_LOGN
from tercel.schedule import ours, paper

COMPARED = ("paper", "compact")
PES = (1, 2, 4, 8)
PAGE = resources.ROOT / "docs" / "baseline.md"
PLOT = PAGE.with_name("sweep.svg")

# A module belongs to the first part that its name has a word of.
_PARTS = {
    "multipliers": ("Multiplier",),
    "adders": ("Adder", "SumAndDifference"),
    "PE's delay line and multiplexers": ("PE",),
    "modular unit and NTT ROM": ("Modular", "NttRom"),
    "FFT ROMs": ("Rom",),
    "control, crossbar, buffers, registers": ("Core",),
    "AXI ports": ("Tercel",),
}
_COLOURS = {"logic": "#1f5f99", "sram": "#b8cde0"}


def point(config: Config, synthesis: Result, fft_cycles: int) -> Result:
    """A core's area, and its time for an FFT at the target clock, or at its own if slower."""
    path_ns = synthesis["critical_path"]["period_ns"]
    microseconds = fft_cycles * max(path_ns, synthesis["target_period_ns"]) / 1000
    sram_mm2 = sum(macro["mm2"] for macro in synthesis["macros"].values())
    return {
        "module": synthesis["module"],
        "verilog_hash": synthesis["verilog_hash"],
        "pes": config.pes,
        "memory_kib": config.memory_kib,
        "logic": synthesis["logic"],
        "sram_mm2": round(sram_mm2, 4),
        "path_ns": path_ns,
        "fft_cycles": fft_cycles,
        "fft_us": round(microseconds, 3),
        "logic_mm2_us": round(synthesis["logic"]["mm2"] * microseconds, 2),
        "sram_mm2_us": round(sram_mm2 * microseconds, 2),
    }


def sweep_table(points: Sequence[Result]) -> str:
    header = ("PEs", "KiB", "logic, kGE", "SRAM, mm²", "path, ns", "cycles", "µs")
    rows = (
        (
            each["pes"],
            each["memory_kib"],
            f"{each['logic']['kge']:,.1f}",
            f"{each['sram_mm2']:.2f}",
            f"{each['path_ns']:.2f}",
            f"{each['fft_cycles']:,}",
            f"{each['fft_us']:.2f}",
            f"{each['logic_mm2_us']:.1f}",
            f"{_with_sram(each):.1f}",
            f"`{each['verilog_hash'][:8]}`",
        )
        for each in points
    )
    return tables.table((*header, "logic, mm²·µs", "with SRAM", "Verilog"), rows)


def _with_sram(point: Result) -> float:
    return float(point["logic_mm2_us"] + point["sram_mm2_us"])


def _cycles(config: Config, logn: int) -> int:
    if config == PAPER:
        return paper.hardware_cycles(logn)
    return ours.cycles(config, Command(Operation.FFT, logn))


def _cycles_table() -> str:
    logns = list(paper.PUBLISHED_CYCLES)
    rows = {"as published": list(paper.PUBLISHED_CYCLES.values())}
    rows |= {f"`{c.name}`": [_cycles(c, n) for n in logns] for c in (PAPER, CONFIGS["compact"])}
    return tables.table(
        ("n", *(str(1 << logn) for logn in logns)),
        ((name, *(f"{count:,}" for count in counts)) for name, counts in rows.items()),
    )


def _figures(config: Config, synthesis: Result) -> dict[str, tuple[float, str]]:
    """Each row of the comparison: a value, and how to print it."""
    parts = dict.fromkeys(_PARTS, 0.0)
    for module, block in synthesis["blocks"].items():
        part = next(name for name, words in _PARTS.items() if any(w in module for w in words))
        parts[part] += block["total"]["kge"]
    summary = point(config, synthesis, _cycles(config, MAX_LOGN))
    logic = synthesis["logic"]["kge"]
    return {
        **{f"{part}, kGE": (kge, ".1f") for part, kge in parts.items()},
        "**all logic, kGE**": (logic, ".1f"),
        "less the modular unit and NTT ROM": (logic - parts["modular unit and NTT ROM"], ".1f"),
        "flip-flops": (synthesis["flip_flops"], ","),
        "logic and SRAM, mm²": (summary["logic"]["mm2"] + summary["sram_mm2"], ".2f"),
        "critical path, ns": (summary["path_ns"], ".2f"),
        "FFT of n = 1024, µs": (summary["fft_us"], ".2f"),
    }


def _comparison(baseline: Result, compact: Result) -> str:
    theirs, own = _figures(PAPER, baseline), _figures(CONFIGS["compact"], compact)
    rows: list[Sequence[str]] = [
        (name, f"{a:{style}}", f"{b:{style}}", f"{b / a:.1%}" if a else "")
        for (name, (a, style)), (b, _) in zip(theirs.items(), own.values(), strict=True)
    ]
    rows.append(("Verilog", *(f"`{r['verilog_hash'][:8]}`" for r in (baseline, compact)), ""))
    return tables.table(("", "`paper`", "`compact`", "ratio"), rows)


def _plot(points: Sequence[Result]) -> str:
    """One bar for each point, of its logic's area times its time and then its SRAM's."""
    left, top, pitch, longest = 120, 64, 34, 400
    scale = longest / max(map(_with_sram, points))

    def box(x: float, y: float, width: float, height: float, part: str) -> str:
        size = f'width="{width:.1f}" height="{height}"'
        return f'<rect x="{x:.1f}" y="{y}" {size} fill="{_COLOURS[part]}"/>'

    def text(x: float, y: float, words: str, colour: str = "black") -> str:
        return f'<text x="{x:.1f}" y="{y}" fill="{colour}">{words}</text>'

    shapes = [
        text(12, 24, "Area × time for an FFT of n = 1024, in mm²·µs, from synthesis"),  # noqa: RUF001
        *(box(left, 38, 12, 12, "logic"), text(left + 18, 49, "logic")),
        *(box(left + 80, 38, 12, 12, "sram"), text(left + 98, 49, "SRAM")),
    ]
    for index, each in enumerate(points):
        y, logic, whole = top + index * pitch, each["logic_mm2_us"], _with_sram(each)
        shapes += [
            text(
                12, y + 17, f"{each['pes']} PE{'s' * (each['pes'] > 1)}, {each['memory_kib']} KiB"
            ),
            box(left, y, whole * scale, 24, "sram"),
            box(left, y, logic * scale, 24, "logic"),
            text(left + 6, y + 17, f"{logic:.1f}", "white"),
            text(left + whole * scale + 6, y + 17, f"{whole:.1f} in all"),
        ]
    size = f'width="{left + longest + 90}" height="{top + pitch * len(points)}"'
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="13">'
    )
    return "\n".join([head, '<rect width="100%" height="100%" fill="white"/>', *shapes, "</svg>\n"])


def documents() -> dict[Path, str]:
    """The page and the plot, made anew from the results."""
    syntheses = [records.read("synthesis", resources.top_module(name)) for name in COMPARED]
    sweep = records.read("sweep", "pes")
    sections = {
        "cycles": _cycles_table(),
        "comparison": f"{_comparison(*syntheses)}\n\n{records.stamp(syntheses)}",
        "sweep": f"{sweep_table(sweep['points'])}\n\n{records.stamp([sweep])}",
    }
    for pes in sorted(set(PES) - {each["pes"] for each in sweep["points"]}):
        sections["sweep"] += f"\nThe point of {pes} PEs is not recorded: `make asic-sweep` adds it."
    return {PAGE: records.fill(PAGE, sections), PLOT: _plot(sweep["points"])}
