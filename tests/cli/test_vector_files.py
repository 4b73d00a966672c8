"""The vector format, and the seeded vectors."""

import gzip
import hashlib
import json
import re

import numpy as np
import pytest

from tercel import model
from tercel.vectors import read_vectors
from tercel.vectors.generate import SeededVectors
from tercel.vectors.jsonl import SIZE_LIMIT, format_vector

ONE, MINUS_ZERO = "3ff0000000000000", "8000000000000000"
FFT = {"op": "fft", "logn": 1, "kind": "k", "in": [[ONE, MINUS_ZERO]], "out": [[ONE, MINUS_ZERO]]}
NTT = {"op": "ntt", "logn": 1, "kind": "k", "in": [[1, 0]], "out": [[1, 1]]}
CLEAN = f"{json.dumps(FFT)}\n{json.dumps(NTT)}\n"


@pytest.fixture
def read(tmp_path):
    def read(contents):
        path = tmp_path / "v.jsonl"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return list(read_vectors(path))

    return read


@pytest.mark.parametrize(
    ("contents", "lines"),
    [
        (CLEAN, [1, 2]),
        (gzip.compress(CLEAN.encode(), mtime=0), [1, 2]),
        (CLEAN.replace("\n", "\r\n\r\n").encode("utf-16"), [1, 3]),
        ("".join(f"\ufeff{line}\r\n" for line in CLEAN.splitlines()) + "\x1a", [1, 2]),
        (f"# Größe\n{CLEAN}".encode("cp1252"), [2, 3]),
        (f"\ufeff# comment\n{CLEAN}", [2, 3]),
        (CLEAN.replace(ONE, "0x" + ONE.upper()).replace('"logn": 1', '"logn": "1"'), [1, 2]),
        (json.dumps([FFT, NTT], indent=1), [2, 19]),
    ],
)
def test_reads_like_the_clean_file(read, contents, lines):
    vectors = read(contents)
    assert [json.loads(format_vector(vector)) for vector in vectors] == [FFT, NTT]
    assert [vector.line for vector in vectors] == lines
    assert [vector.inputs[0].dtype for vector in vectors] == [np.float64, np.int64]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        (json.dumps(FFT)[:-5], "bad JSON"),
        ('  {"op" 1}', "bad JSON at line 3, column 9"),
        ("done", "expected a JSON object"),
        ('{"op": "fft", "op": "ntt"}', "'op' is given twice"),
        ('{"op": "fft", "logn": 1}', '"in" is missing'),
        ('{"in": ' + "[" * 5000, "nested too deeply"),
        (FFT | {"version": 3}, "version 3 is not supported"),
        (FFT | {"op": "dct"}, "no operation is named 'dct'"),
        (FFT | {"logn": True}, "not an integer in 1..10"),
        (FFT | {"logn": 2}, "in[0] has 2 values, but must have 4"),
        (FFT | {"op": "add"}, '"in" has 1 list(s), but must have 2'),
        (FFT | {"out": [ONE, ONE]}, "list of lists"),
        (FFT | {"out": [[ONE, 1.0]]}, "out[0][1] is 1.0, not a string of 16 hex digits"),
        (FFT | {"in": [[ONE, "7ff8000000000000"]]}, "a[1] = nan"),
        (NTT | {"in": [[1, 12289]]}, "a[1] = 12289"),
        (NTT | {"out": [[1, 2**63]]}, "not a 64-bit integer"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_a_fault_names_its_line(read, line, complaint):
    with pytest.raises(ValueError, match=rf"v\.jsonl: line 3: .*{re.escape(complaint)}"):
        read(CLEAN + (line if isinstance(line, str) else json.dumps(line)))


def test_size_limit(tmp_path):
    path = tmp_path / "huge.jsonl"
    with path.open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    with pytest.raises(ValueError, match="limit of 256 MiB"):
        read_vectors(path)


def test_a_seed_always_gives_the_same_vectors(tercel):
    """Others keep only the seed, so these bytes may not change with Tercel, numpy or the host."""
    first, second = (tercel("vectors", "--logn", 1, 3, "--seed", seed).out for seed in (7, 8))
    assert hashlib.sha256(first.encode()).hexdigest()[:16] == "88cc5f1787db5e2d"
    assert first != second


def test_seeded_values_stay_in_the_normal_range():
    for vector in SeededVectors(logns=[1, 4, 10]):
        for array in (*vector.inputs, *vector.outputs):
            assert ((array == 0) | (abs(array) > 2.0**-1000) & (abs(array) < 2.0**1000)).all()


def test_hard_kinds_are_hard():
    def operands(op, kind):
        (vector,) = SeededVectors(ops=[op], logns=[10], kinds=[kind])
        return vector.inputs

    a, b = operands("add", "rounding")
    larger = np.where(abs(a) > abs(b), a, b)
    rounding_error = (a + b - larger) - np.where(abs(a) > abs(b), b, a)
    assert np.count_nonzero(2 * abs(rounding_error) == np.spacing(abs(a + b))) > 50
    assert np.count_nonzero(model.add(*operands("add", "cancellation")) == 0) > 100
    zeros = model.add(*operands("add", "signed_zeros"))
    assert set(np.signbit(zeros[zeros == 0])) == {False, True}
    assert np.ptp(np.frexp(operands("add", "wide")[0])[1]) > 700
    assert np.count_nonzero(operands("toint", "rounding")[0] % 1 == 0.5) > 100


def test_count(tercel):
    lines = tercel("vectors", "--count", 9, "--op", "ntt", "--logn", 5).out.splitlines()
    assert len(set(lines)) == 9
    empty = tercel("vectors", "--op", "ntt", "--kind", "rounding")
    assert (empty.status, empty.out) == (2, "")
    assert "no vectors of kind rounding" in empty.err


@pytest.mark.parametrize("command", ["vectors", "verify"])
@pytest.mark.parametrize(
    ("options", "notice"),
    [
        ("--op fft ntt --kind rounding --logn 1", "left out ntt: no vectors of kind rounding"),
        ("--op fft verify --logn 1", "left out verify: no vectors of logn 1, only of 9, 10"),
        ("--op fft ifft --logn 1 --count 1", "fft: a count of 1 does not reach it"),
        ("--op fft --logn 1 --kind random extremes", "left out --kind extremes"),
        ("--op fft --logn 1 2 --kind random --count 1", "left out --logn "),
        ("--op fft ntt --kind rounding extremes --logn 1", ""),
        ("--kind rounding --logn 1", ""),
    ],
)
def test_nothing_that_was_named_is_left_out_silently(tercel, command, options, notice):
    run = tercel(command, *options.split())
    assert run.status == 0 and notice in run.err
    assert run.err.count("left out") == bool(notice)


def test_a_kind_that_needs_its_operation_names_it(tercel):
    run = tercel("vectors", "--kind", "forged")
    assert (run.status, run.out) == (2, "") and "only with --op verify" in run.err
