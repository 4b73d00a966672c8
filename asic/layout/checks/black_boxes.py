"""For KLayout: write boxed.gds, the layout with only the pins of each macro.

Bit cells break the ordinary design rules.
"""

import os
import re
from pathlib import Path

import pya

PLATFORM = Path(os.environ["PLATFORM"]).resolve()
GDS_LAYERS = {"met1": 68, "met2": 69}
DRAWING, PIN, LABEL = 20, 16, 5


def box_in(layout: pya.Layout, lef: str) -> pya.Cell:
    macro = layout.cell(re.findall(r"MACRO (\w+)", lef)[0])
    macro.prune_subcells()
    macro.clear()
    for pin, body in re.findall(r"\bPIN (\S+)(.*?)END \1", lef, re.DOTALL):
        number = GDS_LAYERS[re.findall(r"^\s*LAYER (\w+)", body, re.MULTILINE)[0]]
        for corners in re.findall(r"RECT ([-\d. ]+);", body):
            box = pya.DBox(*map(float, corners.split()))
            macro.shapes(layout.layer(number, DRAWING)).insert(box)
            macro.shapes(layout.layer(number, PIN)).insert(box)
            macro.shapes(layout.layer(number, LABEL)).insert(pya.DText(pin, *_centre(box)))
    return macro


def _centre(box: pya.DBox) -> tuple[float, float]:
    return box.center().x, box.center().y


def intrusions(layout: pya.Layout, macro: pya.Cell, lef: str) -> int:
    """Pieces of our metal inside a macro but outside its pins, which a black box would hide."""
    width, height = map(float, re.findall(r"SIZE ([\d.]+) BY ([\d.]+)", lef)[0])
    outline = pya.DBox(0, 0, width, height).to_itype(layout.dbu)
    count = 0
    for parent in macro.each_parent_inst():
        placed = parent.child_inst().trans
        inside = outline.transformed(placed)
        for number in GDS_LAYERS.values():
            layer = layout.layer(number, DRAWING)
            metal = pya.Region(layout.top_cell().begin_shapes_rec_overlapping(layer, inside))
            pins = pya.Region(macro.shapes(layer)).transformed(placed)
            count += ((metal & pya.Region(inside)) - pins).count()
    return count


def main() -> None:
    layout = pya.Layout()
    layout.read(str(Path(os.environ["RESULTS"], "6_final.gds")))
    if (PLATFORM / "sram.lef").exists():
        lef = (PLATFORM / "sram.lef").read_text()
        print("figure intrusions", intrusions(layout, box_in(layout, lef), lef))
    layout.write("boxed.gds")


main()
