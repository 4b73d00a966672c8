"""The manual's picture is of the window after a verification. With RENEW=1, it is taken again."""

import os
from pathlib import Path

from PIL import Image, ImageGrab

from gui.user import VALID
from tercel.resources import ROOT

PICTURE = ROOT / "docs" / "gui.png"


def test_the_picture_shows_a_valid_signature(user, display):
    Path("letter").rename("report.pdf")
    Path("letter.sig").rename("report.pdf.sig")
    user.type(file="report.pdf")
    assert user.run("verify") == VALID
    root = user.root
    root.update()
    root.winfo_pointerxy()  # A round trip, after which the server has drawn everything.
    left, top = root.winfo_rootx(), root.winfo_rooty()
    box = (left, top, left + root.winfo_width(), top + root.winfo_height())
    seen = ImageGrab.grab(box, xdisplay=display)
    if os.environ.get("RENEW"):
        seen.quantize(128, Image.Quantize.MAXCOVERAGE).save(PICTURE, optimize=True)
    # Fonts differ between machines, so the two need only agree on the verdict's colour.
    with Image.open(PICTURE) as stored:
        for picture in (seen, stored.convert("RGB")):
            assert any(g > r + 50 and g > b + 30 for _, (r, g, b) in picture.getcolors(1 << 24))
