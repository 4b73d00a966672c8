"""For KLayout: draw the boxes of drawing.json, each group in its colour, into layout.png."""

import json
from pathlib import Path

import pya

PIXELS = 900
LEAST_MACRO_NM, MACRO_INSET_NM = 100_000, 2_000


def main() -> None:
    picture = json.loads(Path("drawing.json").read_text())
    view = pya.LayoutView()
    for setting, value in {"background-color": "#ffffff", "grid-visible": "false"}.items():
        view.set_config(setting, value)
    layout = view.cellview(view.create_layout(False)).layout()
    top = layout.create_cell("top")
    for number, (colour, boxes) in enumerate(picture["groups"]):
        for corners in boxes:
            box = pya.Box(*corners)
            # Macros that nearly touch would look like one.
            shape = box.enlarged(-MACRO_INSET_NM, 0) if box.height() > LEAST_MACRO_NM else box
            top.shapes(layout.layer(number, 0)).insert(shape)
        style = pya.LayerProperties()
        style.source = f"{number}/0@1"
        style.fill_color = style.frame_color = colour
        style.dither_pattern = 0
        view.insert_layer(view.end_layers(), style)
    view.select_cell(top.cell_index(), 0)
    view.max_hier()
    width, height = picture["die_um"]
    view.zoom_box(pya.DBox(0, 0, width, height))
    view.save_image("layout.png", PIXELS, round(PIXELS * height / width))


main()
