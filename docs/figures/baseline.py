"""The blocks that set Tercel beside the published design, and 1 to 8 PEs beside each other."""

from docs.figures import published, records
from docs.figures.markdown import by_columns, table
from docs.figures.published import Chip
from docs.figures.records import Record, Sources
from docs.figures.sky130 import LAYOUTS, ROUTED_POWER, sram_mm2
from tercel.resources import top_module

COMPARED = ("paper", "compact")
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


def _areas(synthesis: Record) -> dict[str, tuple[float, str]]:
    """Each row of the comparison: a value, and how to print it."""
    parts = dict.fromkeys(_PARTS, 0.0)
    for module, block in synthesis["blocks"].items():
        part = next(name for name, words in _PARTS.items() if any(w in module for w in words))
        parts[part] += block["total"]["kge"]
    logic = synthesis["logic"]
    return {
        **{f"{part}, kGE": (kge, ".1f") for part, kge in parts.items()},
        "**all logic, kGE**": (logic["kge"], ".1f"),
        "flip-flops": (synthesis["flip_flops"], ","),
        "logic and SRAM, mm²": (logic["mm2"] + sram_mm2(synthesis), ".2f"),
        "critical path, ns": (synthesis["critical_path"]["period_ns"], ".2f"),
    }


def areas(sources: Sources) -> str:
    names = {f"synthesis-{top_module(config)}": f"`{config}`" for config in COMPARED}
    theirs, own = (_areas(sources[name]) for name in names)
    rows = (
        (label, f"{a:{style}}", f"{b:{style}}", f"{b / a:.1%}" if a else "")
        for (label, (a, style)), (b, _) in zip(theirs.items(), own.values(), strict=True)
    )
    headings = (sources.label(text, name) for name, text in names.items())
    return f"{table(('', *headings, sources.label('ratio', *names)), rows)}\n\n{sources.tools()}"


def _chip_column(chip: Chip) -> dict[str, str]:
    return {
        "process and supply": f"{chip.nm} nm, {chip.volts} V",
        "die, mm²": f"{chip.mm2:.2f}",
        "MHz": f"{1000 / chip.period_ns:.0f}",
        "µs": f"{chip.microseconds:.1f}",
        "mW": f"{chip.mw:.1f}",
        "µJ": f"{chip.mw * chip.microseconds / 1000:.2f}",
        "normalised area": f"{chip.normalised_area:.3f}",
        "normalised power": f"{chip.normalised_power:.1f}",
        "normalised energy": f"{chip.normalised_energy:.0f}",
    }


def chips(sources: Sources) -> str:
    names = LAYOUTS["compact"], ROUTED_POWER
    layout, power = (sources[name] for name in names)
    fft = power["runs"]["fft"]
    ours = Chip(130, 1.8, layout["die"]["mm2"], power["period_ns"], fft["cycles"], fft["mw"])
    heading = sources.label("`compact`, routed", *names)
    columns = {
        "the paper": _chip_column(published.PLAIN),
        "the paper, pipelined": _chip_column(published.PIPELINED),
        heading: _chip_column(ours),
    }
    return by_columns("FFT, n = 1024", columns)


def _with_sram(point: Record) -> float:
    return float(point["logic_mm2_us"] + point["sram_mm2_us"])


def sweep(sources: Sources) -> str:
    header = ("PEs", "KiB", "logic, kGE", "SRAM, mm²", "path, ns", "cycles", "µs")
    rows = (
        (
            each["pes"],
            each["memory_kib"],
            f"{each['logic']['kge']:,.1f}",
            f"{each['sram_mm2']:.2f}",
            f"{each['path_ns']:.2f}",
            each["fft_cycles"],
            f"{each['fft_us']:.2f}",
            f"{each['logic_mm2_us']:.1f}",
            f"{_with_sram(each):.1f}",
        )
        for each in sources["sweep-pes"]["points"]
    )
    return f"{table((*header, 'logic, mm²·µs', 'with SRAM'), rows)}\n\n{sources.tools()}"


def plot(record: Record) -> str:
    """One bar for each point, of its logic's area times its time and then its SRAM's."""
    points, origin = record["points"], " of earlier Verilog" * records.is_stale(record)
    left, top, pitch, longest = 120, 64, 34, 400
    scale = longest / max(map(_with_sram, points))

    def box(x: float, y: float, width: float, height: float, part: str) -> str:
        size = f'width="{width:.1f}" height="{height}"'
        return f'<rect x="{x:.1f}" y="{y}" {size} fill="{_COLOURS[part]}"/>'

    def text(x: float, y: float, words: str, colour: str = "black") -> str:
        return f'<text x="{x:.1f}" y="{y}" fill="{colour}">{words}</text>'

    shapes = [
        text(12, 24, f"Area × time for an FFT of n = 1024, in mm²·µs, from synthesis{origin}"),  # noqa: RUF001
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
