"""Fill each block, from `<!-- table: NAME -->` to `<!-- end -->`, on whatever page holds it."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from docs.figures import baseline, fpga, leakage, records, sky130, verification
from docs.figures.records import STALE_MARK, Record, Sources
from tercel.files.output import write_file
from tercel.resources import ROOT

BLOCK = re.compile(r"<!-- table: ([\w-]+) -->.*?<!-- end -->", re.DOTALL)
PLOT = ROOT / "docs" / "sweep.svg"
LEAKAGE_PLOT = ROOT / "docs" / "leakage.svg"
STALE_WORDS = "earlier Verilog"


def _headline_chips(sources: Sources) -> str:
    return f"- {fpga.headline_clock(sources)}\n- {sky130.headline_layout(sources)}"


BLOCKS: dict[str, Callable[[Sources], str]] = {
    "headline": sky130.headline,
    "headline-signing": fpga.headline_signing,
    "headline-chips": _headline_chips,
    "synthesis": sky130.synthesis,
    "layouts": sky130.layouts,
    "published-chip": baseline.chips,
    "power": sky130.power,
    "calls": sky130.calls,
    "baseline": baseline.areas,
    "sweep": baseline.sweep,
    "ecp5": fpga.size_and_clock,
    "xc7": fpga.xilinx,
    "speed": fpga.speed,
    "break-even": fpga.break_even,
    "mlkem": fpga.mlkem,
    "soak": verification.soak,
    "soak-signer": verification.soak_signer,
    "test-units": verification.units,
    "mutate": verification.mutate,
    "coverage": verification.coverage,
    "leakage": leakage.block,
}


def render(name: str, sources: Sources) -> str:
    """A block's text, which says so if a record behind it is stale."""
    text = BLOCKS[name](sources)
    stale = [records.is_stale(record) for record in sources.used.values()]
    if all(stale):
        return f"{BLOCKS[name](Sources(sources.used, mark=''))}\n\n*Measured on {STALE_WORDS}.*"
    return f"{text}\n\n*{STALE_MARK} Measured on {STALE_WORDS}.*" if any(stale) else text


def filled(page: str, stored: dict[str, Record]) -> str:
    def block(found: re.Match[str]) -> str:
        if found[1] not in BLOCKS:
            return found[0]
        return f"<!-- table: {found[1]} -->\n{render(found[1], Sources(stored))}\n<!-- end -->"

    return BLOCK.sub(block, page)


def pages() -> list[Path]:
    return [ROOT / "README.md", *sorted([*ROOT.glob("*/README.md"), *ROOT.glob("docs/*.md")])]


def outdated() -> dict[Path, str]:
    """The files that do not show the records as they are, each with the text that would."""
    stored = records.stored()
    texts = {page: filled(page.read_text(), stored) for page in pages()}
    texts[PLOT] = baseline.plot(stored["sweep-pes"])
    texts[LEAKAGE_PLOT] = leakage.plot(stored["leakage"])
    return {path: text for path, text in texts.items() if path.read_text() != text}


def update() -> None:
    for path, text in outdated().items():
        write_file(path, text.encode())
        print(f"Rewrote {os.path.relpath(path)}")


def publish(results: Mapping[str, Record]) -> None:
    """Make these the committed records, and show them. It is a flow's last step, if all is well."""
    for name, record in results.items():
        print(f"Recorded {os.path.relpath(records.write(records.path_of(name), record))}")
    update()
