"""The model against the Falcon reference code's results, bit for bit."""

from collections import defaultdict

import pytest

from tercel import model
from tercel.vectors import read_vectors
from tercel.vectors.generate import OPS
from vector_files import OWN, each_vector_file


@pytest.mark.filterwarnings("error")
@each_vector_file
def test_every_line_matches(path):
    vectors = list(read_vectors(path))
    assert len(vectors) > 800
    for vector in vectors:
        results = getattr(model, vector.op)(*vector.inputs)
        results = results if isinstance(results, tuple) else (results,)
        found, wanted = ([x.tobytes() for x in side] for side in (results, vector.outputs))
        assert found == wanted, f"line {vector.line}: {vector.op}, {vector.kind}"


def test_own_set_is_small_and_has_every_operation_size_and_kind():
    assert OWN.stat().st_size < 1_000_000
    sizes, kinds = defaultdict(set), defaultdict(set)
    for vector in read_vectors(OWN):
        sizes[vector.op].add(vector.logn)
        kinds[vector.op].add(vector.kind)
    # An operation that is added after `toint` has no function in the reference.
    in_reference = {*OPS[: OPS.index("toint") + 1], "ldl"} - {"copy"}
    assert sizes == {name: set(range(1, 11)) for name in in_reference}
    common = {"key", "hashed", "random", "impulse", "zeros"}
    floating = {"signing", "keygen", "signed_zeros", "cancellation", "wide", "rounding"}
    assert kinds["fft"] == kinds["ifft"] == common | floating
    assert kinds["ntt"] == kinds["intt"] == common | {"verify", "extremes"}


@pytest.mark.parametrize("logn", [9, 10])
def test_own_set_takes_a_key_there_and_back(logn):
    keys = [v for v in read_vectors(OWN) if (v.logn, v.kind) == (logn, "key")]
    (there,), (back,) = ([v for v in keys if v.op == op] for op in ("fft", "ifft"))
    assert back.inputs[0].tobytes() == there.outputs[0].tobytes()
    assert model.toint(back.outputs[0]).tolist() == there.inputs[0].tolist()
