"""Add up the blocks of a synthesis into one result, in the form that asic/results/ stores."""

from collections import Counter
from dataclasses import asdict

from asic.design import Design
from asic.pdk import CLOCK_GATE, CORNER, GATE_EQUIVALENT_UM2, LIBRARY, ROOT_GATE, WIRE_FF_PER_SINK
from asic.synthesis import Block, Synthesis
from docs.figures.records import Record

FLIP_FLOP = f"{LIBRARY}__df"


def _instances(blocks: dict[str, Block], module: str) -> Counter[str]:
    """How often each module and each cell occurs in and below `module`, itself included."""
    total = Counter({module: 1})
    for kind, count in blocks[module].cells.items():
        inside = _instances(blocks, kind) if kind in blocks else {kind: 1}
        total.update({name: count * each for name, each in inside.items()})
    return total


def _area(um2: float) -> Record:
    return {"mm2": round(um2 / 1e6, 4), "kge": round(um2 / GATE_EQUIVALENT_UM2 / 1000, 2)}


def summarise(design: Design, synthesis: Synthesis) -> Record:
    blocks = synthesis.run()
    instances = _instances(blocks, design.top)
    totals = {module: instances[module] * block.area_um2 for module, block in blocks.items()}
    return {
        "module": design.top,
        "verilog": {design.top: design.verilog_hash},
        "gated": design.gated,
        "tools": synthesis.versions,
        "corner": CORNER,
        "wire_ff_per_sink": WIRE_FF_PER_SINK,
        "target_period_ns": synthesis.period_ns,
        "critical_path": asdict(blocks[design.top].path),
        "logic": _area(sum(totals.values())),
        "flip_flops": sum(n for kind, n in instances.items() if kind.startswith(FLIP_FLOP)),
        "clock_gates": instances[CLOCK_GATE] + instances[ROOT_GATE],
        "macros": {
            name: {
                "count": instances[name],
                "mm2": _area(instances[name] * synthesis.areas[name])["mm2"],
            }
            for name in design.macros
        },
        "blocks": {
            module: {
                "count": instances[module],
                "each": _area(blocks[module].area_um2),
                "total": _area(totals[module]),
                "period_ns": blocks[module].path.period_ns,
                "recipe": blocks[module].recipe,
                "compared_with_rtl": asdict(blocks[module].comparison),
            }
            for module in sorted(blocks, key=lambda module: -totals[module])
        },
    }
