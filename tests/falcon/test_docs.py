"""The manual's examples run as printed, and its cycle counts are the hardware's."""

import ctypes
import re

import numpy as np
from pqcrypto.sign import falcon_512

from falcon.support import Core, Result, pointer
from tercel.falcon.glue import simulator_bus
from tercel.falcon.library import SW, build, glue_unit
from tercel.resources import ROOT
from tercel.vectors.generate import SeededVectors
from tercel.vectors.vector import compute


def examples(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_guide_multiplies_two_polynomials(standard, tmp_path):
    source = tmp_path / "multiply.c"
    source.write_text(examples("programming.md", "c")[0])
    driver = glue_unit(SW / "driver" / "tercel.c")
    c = ctypes.CDLL(str(build([glue_unit(source, "-Wall", "-Wextra", "-Werror"), driver])))

    a, b, product = np.random.default_rng(1).integers(0, 12289, (3, 512), dtype=np.int16)
    core = ctypes.pointer(Core())
    assert c.tercel_init(core, simulator_bus(standard)) == Result.OK
    assert c.multiply(core, pointer(product), pointer(a), pointer(b)) == Result.OK
    low, high = np.append(np.convolve(a.astype(int), b.astype(int)), 0).reshape(2, 512)
    assert product.tolist() == ((low - high) % 12289).tolist()


def test_the_python_examples_sign_and_verify():
    names = {}
    exec("".join(examples("model.md", "python")), names)
    assert names["signature"][0] == 0x39
    assert falcon_512.verify(names["keys"].public_key, b"two", names["signatures"][1])


def test_the_guides_cycle_counts_are_current(standard):
    def cell(operation, logn):
        vector = next(iter(SeededVectors(ops=[operation], logns=[logn], kinds=["random"])))
        compute(operation, vector.inputs, standard)
        return f"{standard.last_cycles:,} / {standard.last_transfer_cycles:,}"

    guide = (ROOT / "docs" / "performance.md").read_text()
    rows = re.findall(r"^\| (`.*?`) \| (\d+ / .*) \|$", guide, re.MULTILINE)
    printed = {name: cells for names, cells in rows for name in re.findall(r"\w+", names)}
    assert len(printed) == 21
    assert printed == {op: " | ".join(cell(op, logn) for logn in (6, 10)) for op in printed}
