"""The hardware against the reference implementation's own outputs, in every configuration."""

from tercel.operations import OPERATIONS
from tercel.vectors import read_vectors
from vector_files import each_vector_file


@each_vector_file
def test_every_line_matches(simulator, path):
    checked = set()
    for vector in read_vectors(path):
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
    assert ("ldl" in checked) == simulator.config.signer
