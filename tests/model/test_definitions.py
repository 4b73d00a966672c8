"""operations.toml: a new operation reaches every generated file, and a wrong one is refused."""

import pydoc
import re
import shutil

import pytest

from bsv.bus import register_map
from bsv.schedule.operations import DEFINITIONS, MODES, read_operations
from bus.programs import FREE_CODE
from tercel import Simulator, model
from tercel.operations import OPERATIONS
from tercel.resources import ROOT

NEW = f"""
[minuend]
code = {FREE_CODE}
summary = "b - a"
inputs = {{ a = "float", b = "float" }}
outputs = {{ result = "float" }}
pe = {{ mode = "Subtract", x = "b", y = "a" }}
"""


def with_operation(root, text):
    for source in (register_map.DESCRIPTION, DEFINITIONS, MODES):
        (root / source).parent.mkdir(parents=True)
        shutil.copy(ROOT / source, root / source)
    with (root / DEFINITIONS).open("a") as file:
        file.write(text)
    return root


def test_a_new_operation_reaches_every_language(tmp_path):
    assert register_map.main(["--root", str(with_operation(tmp_path, NEW))]) == 0
    for name, pattern in {
        "bsv/bus/RegisterMap.bsv": f"OpMinuend = {FREE_CODE}",
        "bsv/schedule/Operations.bsv": r"shape\(Whole, Whole, Whole\);\n +default",
        "sw/driver/tercel_regs.h": f"TERCEL_OPERATION_MINUEND = {FREE_CODE}",
        "model/tercel/operations/table.py": r'MINUEND: \("ADDERS", \("b", "a"\)\)',
        "model/tercel/model/functions.py": r"def minuend\(a: ArrayLike, b: ArrayLike\) -> Floats",
        "model/tercel/simulator/methods.py": r"def minuend\(self, a",
        "tests/formal/harness/operations.svh": f"LAST_OPERATION = {FREE_CODE}",
        "docs/registers.md": r"`minuend\(a, b\)` \| b - a \| float \| n/2 \| n/2 \| n/2",
    }.items():
        assert re.search(pattern, (tmp_path / name).read_text()), name


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (f"= {FREE_CODE}", "= 7", "another operation has code 7"),
        (f"= {FREE_CODE}", "= 31", f"the next free code is {FREE_CODE}"),
        (f"= {FREE_CODE}", "= 64", "the code must be 1 to 63"),
        ("[minuend]", "[and]", "no keyword"),
        ("summary", "sumary", "there is no key 'sumary'"),
        ("pe =", "# pe =", "minuend lacks the key 'pe'"),
        ("Subtract", "Minus", "Minus must be in the enum Mode and in routeOf"),
        ('b = "float"', 'b = "double"', "'double' is not float, roundable"),
        ('a = "float"', 'a = "float[1]"', "a scalar at b as x"),
        (', y = "a"', "", "x and y must name the addresses of the inputs"),
        ("b - a", 'b - \\"a\\"', "no quotation mark"),
    ],
)
def test_a_wrong_definition_is_refused(tmp_path, old, new, message):
    with pytest.raises(ValueError, match=message):
        read_operations(with_operation(tmp_path, NEW.replace(old, new)))


@pytest.mark.parametrize("holder", [model, Simulator])
def test_help_shows_every_operation(holder):
    text = pydoc.plain(pydoc.render_doc(holder))
    for name, signature in OPERATIONS.items():
        assert f" {name}(" in text
        assert f"Return {signature.summary}." in text
