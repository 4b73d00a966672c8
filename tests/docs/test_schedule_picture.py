"""The introduction's picture of the banks is the schedule's. With RENEW=1, it is drawn again."""

import os

from tercel import Command, Operation
from tercel.resources import ROOT
from tercel.schedule import ours, paper

PICTURE = ROOT / "docs" / "schedule.svg"
LOGN, CYCLES = 10, 40
LEFT, CELL = 80, 19
COLOURS = {"R": "#9ecbff", "W": "#ffc680", "B": "#8ddb9f", "": "#f0f2f4"}


def bank_rows(trace):
    return {
        f"bank {bank}": ["R" * (bank in use.reads) + "W" * (bank in use.writes) for use in trace]
        for bank in range(4)
    }


def pe_row(trace, delays):
    """Each read starts a butterfly after each of these delays."""
    starts = {cycle + delay for cycle, use in enumerate(trace) if use.reads for delay in delays}
    return ["B" * (cycle in starts) for cycle in range(len(trace))]


def text(x, y, words, anchor="middle", weight="normal"):
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def cell(x, y, mark):
    yield f'<rect x="{x}" y="{y}" width="{CELL - 1}" height="{CELL - 1}" fill="{COLOURS[mark]}"/>'
    if mark:
        yield text(x + CELL // 2, y + 14, mark)


def panel(top, title, rows):
    yield text(16, top, title, "start", "bold")
    for cycle in range(0, CYCLES, 5):
        yield text(LEFT + cycle * CELL + CELL // 2, top + 22, cycle)
    yield text(LEFT - 8, top + 22, "cycle", "end")
    for index, (label, marks) in enumerate(rows.items()):
        y = top + 28 + index * CELL + 6 * label.startswith("PE")
        yield text(LEFT - 8, y + 14, label, "end")
        for cycle, mark in enumerate(marks[:CYCLES]):
            yield from cell(LEFT + cycle * CELL, y, mark)


def draw():
    published = paper.bank_use(LOGN)
    compact = ours.bank_use("compact", Command(Operation.FFT, logn=LOGN))
    every_second = pe_row(published, [0])
    every_cycle = pe_row(compact, [ours._FIRST_BEAT_AT, ours._FIRST_BEAT_AT + 1])
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 380" width="860" height="380"'
        ' font-family="Helvetica, Arial, \'DejaVu Sans\', sans-serif" font-size="13"'
        ' fill="#1f2328">',
        '<rect x="0.5" y="0.5" width="859" height="379" rx="8" fill="#ffffff" stroke="#d0d7de"/>',
        *panel(
            28,
            f"The published design: two PEs, {len(published):,} cycles for an FFT of n = 1024",
            bank_rows(published) | {"PE 0": every_second, "PE 1": every_second},
        ),
        *panel(
            208,
            f"Tercel's compact: one PE, {len(compact):,} cycles, a few of which fill the pipeline",
            bank_rows(compact) | {"PE 0": every_cycle},
        ),
    ]
    for x, mark, meaning in (
        (80, "R", "read"),
        (170, "W", "write"),
        (260, "B", "a butterfly starts"),
    ):
        parts += [*cell(x, 350, mark), text(x + 24, 364, meaning, "start")]
    return "\n".join([*parts, "</svg>\n"])


def test_the_picture_is_the_schedules():
    if os.environ.get("RENEW"):
        PICTURE.write_text(draw(), encoding="utf-8")
    assert PICTURE.read_text(encoding="utf-8") == draw()
