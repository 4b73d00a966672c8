"""The blocks that show synthesis, layout and power."""

import math
import re

from docs.figures.markdown import by_columns, by_rows, table
from docs.figures.records import Record, Sources
from tercel.configs import CONFIGS
from tercel.resources import top_module

SYNTHESISED = ("mkTransformPE", "mkRingPE", "mkThreeRingPE", *map(top_module, CONFIGS))
LAYOUT, LAYOUT_POWER = f"layout-{top_module('compact')}", "power-compact-layout"
RUNS = {"fft": "FFT", "ifft": "IFFT", "ntt": "NTT", "idle": "idle"}
_POWERS = {
    LAYOUT_POWER: "`compact`, routed",
    "power-compact": "`compact`",
    "power-compact-ungated": "`compact`, ungated",
    "power-paper": "`paper`",
}


def sram_mm2(synthesis: Record) -> float:
    return float(sum(macro["mm2"] for macro in synthesis["macros"].values()))


def sram_kib(synthesis: Record) -> int:
    """What the macros hold, which is more than the host can reach. Their names give their shape."""
    bits = (
        macro["count"] * math.prod(map(int, re.findall(r"(\d+)x(\d+)", name)[0]))
        for name, macro in synthesis["macros"].items()
    )
    return int(sum(bits)) // 8192


def synthesis_row(result: Record) -> dict[str, object]:
    path_ns = result["critical_path"]["period_ns"]
    return {
        "logic, kGE": f"{result['logic']['kge']:.1f}",
        "logic, mm²": f"{result['logic']['mm2']:.3f}",
        "flip-flops": result["flip_flops"],
        "macros": sum(macro["count"] for macro in result["macros"].values()),
        "SRAM, KiB": sram_kib(result),
        "SRAM, mm²": f"{sram_mm2(result):.3f}",
        "path, ns": f"{path_ns:.2f}",
        "MHz": f"{1000 / path_ns:.0f}",
    }


def synthesis(sources: Sources) -> str:
    names = {module: f"synthesis-{module}" for module in SYNTHESISED}
    rows = {
        sources.label(f"`{module}`", name): synthesis_row(sources[name])
        for module, name in names.items()
        if name in sources
    }
    return f"{by_rows('module', rows)}\n\n{sources.tools()}"


def headline(sources: Sources) -> str:
    def row(config: str, name: str) -> tuple[object, ...]:
        result = sources[name]
        return (
            sources.label(f"`{config}`", name),
            f"{result['logic']['kge']:.0f}",
            sram_kib(result),
            f"{sram_mm2(result):.1f}",
            f"{1000 / result['critical_path']['period_ns']:.0f}",
        )

    names = {config: f"synthesis-{top_module(config)}" for config in CONFIGS}
    rows = (row(config, name) for config, name in names.items() if name in sources)
    return table(("Sky130, before layout", "logic, kGE", "SRAM, KiB", "SRAM, mm²", "MHz"), rows)


def headline_layout(sources: Sources) -> str:
    layout, energy = sources[LAYOUT], sources[LAYOUT_POWER]["runs"]["fft"]["nj"] / 1000
    text = (
        f"`compact` has a routed Sky130 layout of {layout['die']['mm2']:.2f} mm². At the typical "
        f"corner it meets {1000 / layout['target_period_ns']:.0f} MHz, and takes an estimated "
        f"{energy:.1f} µJ for an FFT of n = 1024."
    )
    return sources.label(text, LAYOUT, LAYOUT_POWER)


def shortest_period_ns(layout: Record, corner: str) -> float:
    """Every path has one cycle, so slack and period trade one for one."""
    return float(layout["target_period_ns"] - layout["timing"][corner]["setup_slack_ns"])


def timing_table(layout: Record) -> str:
    rows = {
        corner: {
            f"setup slack at {layout['target_period_ns']:g} ns": f"{at['setup_slack_ns']:+.2f}",
            "hold slack": f"{at['hold_slack_ns']:+.2f}",
            "MHz at most": f"{1000 / shortest_period_ns(layout, corner):.0f}",
            "slow edges": at["slew_violations"],
            "overloads": at["capacitance_violations"],
        }
        for corner, at in layout["timing"].items()
    }
    return by_rows("corner", rows)


def checks_table(layout: Record) -> str:
    die, routing, lvs, drop = (layout[part] for part in ("die", "routing", "lvs", "ir_drop"))
    verdict = "differ" if lvs["mismatches"] else "match"
    rows = {
        "die": f"{die['width_um']:.0f} by {die['height_um']:.0f} µm, {die['mm2']:.2f} mm²",
        "routing": f"{routing['violations']} violations in {routing['wire_mm']:,} mm of wire",
        "antennas": f"{layout['antenna_violations']} violations",
        "DRC": "; ".join(f"{n} of {rule}" for rule, n in layout["drc"].items()) or "0 violations",
        "our metal in macros, outside their pins": f"{layout['metal_inside_macros']} pieces",
        "LVS": f"{lvs['devices']:,} cells and {lvs['nets']:,} nets {verdict}",
        "IR drop in an FFT, at worst": "skipped: only a whole core has a power"
        if drop is None
        else f"{drop['vdd_mv']:.2f} mV on VDD, {drop['vss_mv']:.2f} mV on VSS",
    }
    return table(("check", "result"), rows.items())


def layout_timing(sources: Sources) -> str:
    return timing_table(sources[LAYOUT])


def layout_checks(sources: Sources) -> str:
    return f"{checks_table(sources[LAYOUT])}\n\n{sources.tools()}"


def power_column(result: Record) -> dict[str, str]:
    runs = {RUNS[name]: run for name, run in result["runs"].items()}
    return {
        "clock, MHz": f"{1000 / result['period_ns']:.1f}",
        **{f"{name}, µJ": f"{run['nj'] / 1000:.2f}" for name, run in runs.items() if "nj" in run},
        **{f"{name}, mW": f"{run['mw']:.1f}" for name, run in runs.items()},
        "leakage, µW": f"{1000 * runs['idle']['leakage_mw']:.1f}",
        "glitches' share of the FFT": (
            f"{1 - runs['FFT']['mw_without_glitches'] / runs['FFT']['mw']:.0%}"
        ),
    }


def power(sources: Sources) -> str:
    columns = {sources.label(text, n): power_column(sources[n]) for n, text in _POWERS.items()}
    return f"{by_columns('n = 1024', columns)}\n\n{sources.tools()}"
