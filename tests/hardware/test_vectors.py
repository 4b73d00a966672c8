"""The hardware against the reference implementation's own outputs, in every configuration."""

from pathlib import Path

import pytest

from tercel.operations import OPERATIONS
from tercel.vectors import read_vectors

ROOT = Path(__file__).resolve().parents[2]
FILES = {
    "own": ROOT / "vectors" / "reference.jsonl.gz",
    "outside": ROOT.parent / "shared" / "vectors" / "reference.jsonl.gz",
}


@pytest.mark.parametrize("name", FILES)
def test_every_line_matches(simulator, name):
    if name == "outside" and not FILES[name].exists():
        pytest.skip("the larger outside set of vectors is not beside the checkout")
    checked = set()
    for vector in read_vectors(FILES[name]):
        if OPERATIONS[vector.op].runs_on(simulator.config):
            results = getattr(simulator, vector.op)(*vector.inputs)
            results = results if isinstance(results, tuple) else (results,)
            assert [x.tobytes() for x in results] == [x.tobytes() for x in vector.outputs], (
                f"line {vector.line}: {vector.op}, logn {vector.logn}, {vector.kind}"
            )
            assert not simulator.out_of_range
            checked.add(vector.op)
    assert checked >= {"fft", "ifft", "ntt", "intt"}
    assert ({"mul", "split", "merge"} <= checked) == simulator.config.ring_operations
