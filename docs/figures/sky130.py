"""The blocks that show synthesis, layout and power."""

import math
import re
from collections.abc import Callable

from docs.figures.markdown import by_columns, by_rows, table
from docs.figures.records import Record, Sources
from tercel.configs import CONFIGS
from tercel.resources import top_module

SYNTHESISED = ("mkTransformPE", "mkRingPE", "mkThreeRingPE", *map(top_module, CONFIGS))
LAYOUTS = {config: f"layout-{top_module(config)}" for config in ("verifier", "compact")}
ROUTED_POWER = "power-compact-layout"
RUNS = {
    "fft": "FFT",
    "ifft": "IFFT",
    "ntt": "NTT",
    "verify": "verify",
    "sign": "sign",
    "idle": "idle",
}
CALLS = {"power-verifier-layout": "`verifier`, routed", "power-signer512": "`signer512`"}
_POWERS = {
    ROUTED_POWER: "`compact`, routed",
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
    def sentence(config: str, name: str) -> str:
        layout, power = sources[name], f"power-{config}-layout"
        run, figures = next(iter(sources[power]["runs"].items()))
        work = {"fft": "an FFT of n = 1024", "verify": "a Falcon-512 verification"}[run]
        text = (
            f"`{config}` has a routed Sky130 layout of {layout['die']['mm2']:.2f} mm² for "
            f"{1000 / layout['target_period_ns']:.0f} MHz, and takes an estimated "
            f"{figures['nj'] / 1000:.1f} µJ for {work}."
        )
        return sources.label(text, name, power)

    return " ".join(sentence(*each) for each in LAYOUTS.items() if each[1] in sources)


def layout_column(layout: Record) -> dict[str, object]:
    die, routing, lvs, drop = (layout[part] for part in ("die", "routing", "lvs", "ir_drop"))
    corners = layout["timing"]

    def each(value: Callable[[Record], str]) -> str:
        return ", ".join(map(value, corners.values()))

    def total(*kinds: str) -> int:
        return sum(at[f"{kind}_violations"] for at in corners.values() for kind in kinds)

    return {
        "die": f"{die['width_um']:.0f} by {die['height_um']:.0f} µm, {die['mm2']:.2f} mm²",
        "wire, mm": routing["wire_mm"],
        f"MHz: {', '.join(corners)}": each(lambda at: f"{1000 / at['period_ns']:.0f}"),
        "setup slack, ns": each(lambda at: f"{at['setup_slack_ns']:+.2f}"),
        "hold slack, ns": each(lambda at: f"{at['hold_slack_ns']:+.2f}"),
        "slow edges and overloads": total("slew", "capacitance"),
        "routing and antenna violations": routing["violations"] + layout["antenna_violations"],
        "DRC violations": sum(layout["drc"].values()) + layout["metal_inside_macros"],
        "LVS": f"{lvs['devices']:,} cells {'differ' if lvs['mismatches'] else 'match'}",
        "IR drop, mV": f"{max(drop['vdd_mv'], drop['vss_mv']):.2f}"
        if drop
        else "skipped: not a whole core",
    }


def layouts(sources: Sources) -> str:
    columns = {
        sources.label(f"`{config}`", name): layout_column(sources[name])
        for config, name in LAYOUTS.items()
        if name in sources
    }
    return f"{by_columns('', columns)}\n\n{sources.tools()}"


def power_column(result: Record) -> dict[str, str]:
    runs = {RUNS[name]: run for name, run in result["runs"].items()}
    name, first = next(iter(runs.items()))
    idle = runs.pop("idle")
    return {
        **{f"{name}, µJ": f"{run['nj'] / 1000:.2f}" for name, run in runs.items()},
        **{f"{name}, mW": f"{run['mw']:.1f}" for name, run in runs.items()},
        "idle, mW": f"{idle['mw']:.2f}",
        "leakage, µW": f"{1000 * idle['leakage_mw']:.1f}",
        f"glitches' share, {name}": f"{1 - first['mw_without_glitches'] / first['mw']:.0%}",
    }


def power(sources: Sources) -> str:
    columns = {
        sources.label(text, name): power_column(sources[name])
        for name, text in _POWERS.items()
        if name in sources
    }
    return f"{by_columns('n = 1024', columns)}\n\n{sources.tools()}"


def calls(sources: Sources) -> str:
    def row(result: Record) -> dict[str, object]:
        (name, run), (_, idle) = result["runs"].items()
        return {
            "call": name,
            "cycles": run["cycles"],
            "µs": f"{run['cycles'] * result['period_ns'] / 1000:.1f}",
            "mW": f"{run['mw']:.1f}",
            "µJ": f"{run['nj'] / 1000:.2f}",
            "idle, mW": f"{idle['mw']:.2f}",
        }

    rows = {sources.label(text, n): row(sources[n]) for n, text in CALLS.items() if n in sources}
    return by_rows("Falcon-512", rows)
