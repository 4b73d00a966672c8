"""A layout's results as Markdown tables, for the terminal and for docs/layout.md."""

from asic import records
from asic.layout import published
from asic.layout.published import Chip
from asic.pdk import CORNERS, GATE_EQUIVALENT_UM2
from asic.summary import Result
from asic.tables import table
from tercel import resources

PAGE = resources.ROOT / "docs" / "layout.md"
PICTURE = PAGE.with_suffix(".png")


def shortest_period_ns(result: Result, corner: str) -> float:
    """Every path has one cycle, so slack and period trade one for one."""
    return float(result["target_period_ns"] - result["timing"][corner]["setup_slack_ns"])


def logic_mm2(result: Result) -> float:
    return float(sum(block["mm2"] for name, block in result["blocks"].items() if name != "SRAM"))


def blocks(result: Result) -> str:
    def row(name: str, cells: object, mm2: float, is_logic: bool) -> tuple[object, ...]:
        kge = f"{mm2 * 1000 / GATE_EQUIVALENT_UM2:.1f}" if is_logic else ""
        return name, cells, kge, f"{mm2:.3f}", f"{mm2 / result['die']['mm2']:.1%}"

    parts, die = result["blocks"], result["die"]
    rows = [row(name, f"{b['cells']:,}", b["mm2"], name != "SRAM") for name, b in parts.items()]
    logic_cells = sum(block["cells"] for name, block in parts.items() if name != "SRAM")
    rows.append(row("all but SRAM", f"{logic_cells:,}", logic_mm2(result), True))
    rows.append(
        row(f"die, {die['width_um']:.0f} by {die['height_um']:.0f} µm", "", die["mm2"], False)
    )
    return table(("block", "cells", "kGE", "mm²", "of the die"), rows)


def timing(result: Result) -> str:
    rows = (
        (
            f"{corner}, `{CORNERS[corner]}`",
            f"{figures['setup_slack_ns']:+.2f}",
            f"{figures['hold_slack_ns']:+.2f}",
            f"{1000 / shortest_period_ns(result, corner):.0f}",
            f"{figures['slew_violations']:,}",
            f"{figures['capacitance_violations']:,}",
        )
        for corner, figures in result["timing"].items()
    )
    slack = f"setup slack at {result['target_period_ns']:g} ns"
    return table(("corner", slack, "hold slack", "MHz at most", "slow edges", "overloads"), rows)


def checks(result: Result) -> str:
    routing, lvs, drop = result["routing"], result["lvs"], result["ir_drop"]
    verdict = "differ" if lvs["mismatches"] else "match"
    rows = {
        "routing": f"{routing['violations']} violations in {routing['wire_mm']:,} mm of wire",
        "antennas": f"{result['antenna_violations']} violations",
        "DRC": "; ".join(f"{n} of {rule}" for rule, n in result["drc"].items()) or "0 violations",
        "our metal in macros, outside their pins": f"{result['metal_inside_macros']} pieces",
        "LVS": f"{lvs['devices']:,} cells and {lvs['nets']:,} nets {verdict}",
        "IR drop in an FFT, at worst": "skipped: only a whole core has a power"
        if drop is None
        else f"{drop['vdd_mv']:.2f} mV on VDD, {drop['vss_mv']:.2f} mV on VSS",
    }
    return table(("check", "result"), rows.items())


def comparison(result: Result, power: Result) -> str:
    fft = power["runs"]["fft"]
    ours = Chip(130, 1.8, result["die"]["mm2"], power["period_ns"], fft["cycles"], fft["mw"])
    slow_ns = shortest_period_ns(result, "slow")

    def column(chip: Chip, slow_period_ns: float | None = None) -> dict[str, str]:
        def also_slow(value: str, slow: str) -> str:
            return f"{value} ({slow})" if slow_period_ns else value

        slow = slow_period_ns or chip.period_ns
        return {
            "process and supply": f"{chip.nm} nm, {chip.volts} V",
            "die, mm²": f"{chip.mm2:.2f}",
            "MHz (slow corner)": also_slow(f"{1000 / chip.period_ns:.0f}", f"{1000 / slow:.0f}"),
            "µs (slow corner)": also_slow(
                f"{chip.microseconds:.1f}", f"{chip.cycles * slow / 1000:.1f}"
            ),
            "mW": f"{chip.mw:.1f}",
            "µJ": f"{chip.mw * chip.microseconds / 1000:.2f}",
            "normalised area": f"{chip.normalised_area:.3f}",
            "normalised power": f"{chip.normalised_power:.1f}",
            "normalised energy": f"{chip.normalised_energy:.0f}",
        }

    columns = [column(published.PLAIN), column(published.PIPELINED), column(ours, slow_ns)]
    rows = ((label, *(figures[label] for figures in columns)) for label in columns[0])
    return table(("FFT, n = 1024", "the paper", "the paper, pipelined", "`compact`"), rows)


def largest_recorded() -> Result:
    modules = (path.stem.removeprefix("layout-") for path in records.FOLDER.glob("layout-*.json"))
    return max(
        (records.read("layout", module) for module in modules), key=lambda r: r["die"]["mm2"]
    )


def page() -> str:
    result = largest_recorded()
    stamp = (
        f"`{result['module']}`, Verilog `{result['verilog_hash'][:8]}`. {records.stamp([result])}"
    )
    sections = {
        "blocks": f"{blocks(result)}\n\n{stamp}",
        "timing": timing(result),
        "checks": checks(result),
        "comparison": comparison(result, records.read("power", "compact-layout")),
    }
    return records.fill(PAGE, sections)
