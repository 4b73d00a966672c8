"""The C of the glue and the firmware: its order, and the releases of Falcon that it suits."""

import re
import shutil
import subprocess

import pytest

from c_circles import circle
from tercel.falcon.library import SW
from tercel.falcon.source import reference_source
from tercel.resources import ROOT

FIRMWARE = ROOT / "fpga" / "device" / "firmware"


def test_no_files_of_the_glue_depend_on_each_other():
    assert circle(SW / "falcon", f"-I{SW / 'driver'}", f"-I{reference_source()}") is None


@pytest.mark.parametrize(
    "files",
    [
        {
            "a.c": "int b(void); int a(void) { return b(); }",
            "b.c": "int a(void); int b(void) { return a(); }",
        },
        {"a.c": '#include "b.h"', "a.h": "", "b.h": '#include "a.h"'},
    ],
    ids=["calls", "includes"],
)
def test_a_circle_is_found(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert set(circle(tmp_path)) == {"a", "b"}


def test_the_c_suits_the_original_release_too(tmp_path):
    """There, unlike in Algorand's fork, falcon_get_logn takes a pointer that is not const."""
    original = shutil.copytree(reference_source(), tmp_path / "falcon")
    for path in (original / "falcon.h", original / "falcon.c"):
        text, count = re.subn(r"(falcon_get_logn\()(const )?void", r"\1void", path.read_text())
        assert count == 1
        path.write_text(text)
    # The others need the board's generated headers or mlkem-native's, and nothing of Falcon.
    foreign = re.compile('<generated/|"mlkem_native')
    firmware = [path for path in FIRMWARE.glob("*.c") if not foreign.search(path.read_text())]
    assert FIRMWARE / "engine_tercel.c" in firmware
    flags = ["-std=gnu99", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    folders = [f"-I{folder}" for folder in (SW / "driver", SW / "falcon", original)]
    subprocess.run(["cc", *flags, *folders, *(SW / "falcon").glob("*.c"), *firmware], check=True)
