"""The C program that makes vectors/reference.jsonl.gz. `make vectors-check` runs it."""

from c_circles import circle
from tercel.falcon.source import reference_source
from tercel.resources import ROOT


def test_no_files_of_the_generator_depend_on_each_other():
    assert circle(ROOT / "vectors", "-DFALCON_FPEMU=1", f"-I{reference_source()}") is None
