"""Any file gives a result, or one short message that names the file. Nothing else may happen."""

import gzip
import io
import json
from contextlib import contextmanager
from itertools import islice
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzz.damage import damaged, encoded, fuzz
from tercel.files.polynomial import Layout, read_polynomial
from tercel.files.source import Source
from tercel.operations import OPERATIONS
from tercel.vectors import judge
from tercel.vectors.generate import SeededVectors
from tercel.vectors.jsonl import format_vector, hex_words, parse_vectors
from tercel.vectors.junit import junit_report
from tercel.vectors.memh import memh_files

pytestmark = pytest.mark.filterwarnings("error")

NAME = "input.dat"


def check_message(message):
    assert message.isprintable() and len(message) < 400, message


@contextmanager
def a_result_or_a_message():
    try:
        yield
    except ValueError as error:
        assert f"{NAME}: " in str(error)
        check_message(str(error).partition(NAME)[2])


# ---- Polynomials

TEXTS = encoded(
    "1\n2\n3\n4\n",
    "# a comment\nindex,f\n0,1.5\n1,-2.25\n2,1e3\n3,0\n",
    'sep=;\nre;im\n"1,5";2\n3;4\n',
    "f = array([np.float64(1.5), 0x1.8p+1,\n 7, 12288], shape=(4,), dtype=float32)",
    "const int f[2] = {1, /* one */ 2};",
)
TEXT_WORDS = encoded(
    *"\n\r\t ,;\"'[](){}#%.-+=\ufeff\u00a0\u0663\u2212\x1b\x00",
    *("/*", "*/", "//", "e", "d", "0x", "p", "nan", "#N/A", "e999999", "e-999999", "9" * 5000),
)
LAYOUTS = st.just(Layout()) | st.builds(
    Layout,
    st.sampled_from([None, "separator", "decimal", "thousands"]),
    st.sampled_from([None, "all", "0", "1", "2", "9", "f"]),
    st.integers(0, 2),
)
OPERANDS = st.sampled_from([OPERATIONS[op].inputs[0] for op in ("fft", "ntt", "toint", "tofloat")])


def npy(dtype):
    stream = io.BytesIO()
    np.save(stream, np.arange(4).astype(dtype))
    return stream.getvalue()


def npy_with_header(descr, order, shape):
    header = f"{{'descr': {descr}, 'fortran_order': {order}, 'shape': {shape}}}\n".encode()
    return np.lib.format.magic(1, 0) + len(header).to_bytes(2, "little") + header + bytes(32)


NPY_FILES = damaged(st.sampled_from(["<f8", ">f2", "g", "<u8"]).map(npy)) | st.builds(
    npy_with_header,
    st.sampled_from(
        ["'<f8'", "'V0'", "'a8'", "'O'", "'2f4'", "'\\d'", "()", "('f8',)", "[()]", "{}", "7"]
    ),
    st.sampled_from(["False", "True", "1", "{[]}", "-" * 4000 + "1"]),
    st.sampled_from(["(4,)", "(4L,)", "()", "(-1,)", "(2, 2)", "(True,)", f"({2**40},)", "4"])
    | st.lists(st.sampled_from([0, 1, 4, -4, 2**32, 2**63]), max_size=3).map(tuple),
)


@st.composite
def stored(draw, contents):
    """As it is, in another encoding or compressed; the last two perhaps damaged in turn."""
    data = draw(contents)
    wrap = draw(st.sampled_from([None, None, None, "gzip", "utf-16", "utf-32", "utf-16-be"]))
    if wrap is None:
        return data
    data = gzip.compress(data, mtime=0) if wrap == "gzip" else data.decode("latin-1").encode(wrap)
    return draw(st.just(data) | damaged(st.just(data)))


@pytest.fixture
def check_polynomial(tmp_path):
    def check(data, operand, layout):
        (tmp_path / NAME).write_bytes(data)
        with a_result_or_a_message():
            values = read_polynomial(tmp_path / NAME, operand, layout, check_message)
            assert len(values) in {1 << logn for logn in range(1, 11)}
            assert values.dtype == operand.kind.dtype and operand.kind.admits(values).all()

    return check


@fuzz(250)
@given(stored(damaged(st.sampled_from(TEXTS), TEXT_WORDS)), OPERANDS, LAYOUTS)
def test_polynomials_as_text(check_polynomial, data, operand, layout):
    check_polynomial(data, operand, layout)


@fuzz(200)
@given(NPY_FILES, OPERANDS)
def test_polynomials_as_npy(check_polynomial, data, operand):
    check_polynomial(data, operand, Layout())


# ---- Vectors and results

VECTORS = [
    *SeededVectors(ops=["fft", "ntt", "split", "toint", "ldl"], logns=[1], kinds=["random"]),
    *islice(SeededVectors(ops=["shake256"], kinds=["random"]), 1),
    *SeededVectors(ops=["hashtopoint"], logns=[1], kinds=["random"]),
    *SeededVectors(ops=["samplerz"], logns=[1], kinds=["rejections"]),
    *SeededVectors(ops=["ntt"], rings=["ml-kem"], kinds=["impulse"]),
]
LINES = [format_vector(vector) for vector in VECTORS]
JSON_WORDS = encoded(*'\n,:"[]{}#-.ex\\', "null", "NaN", "\\ud800", "\\u001b", "9" * 5000)
ODD_VALUES = st.recursive(
    st.sampled_from([None, True, 0, 1, 2, 11, -1, 12289, 2**63, 1.0, 1e400, "", "1", "ntt", "x"])
    | st.sampled_from(["\ud800", "\x1b[2J", "k" * 999, *(f"{x:03x}{0:013}" for x in (0, 0x7FE))]),
    lambda values: st.lists(values, max_size=2),
    max_leaves=4,
)


@st.composite
def with_an_odd_value(draw):
    """Still JSON, so that the damage reaches the checks behind the parser."""
    records = [json.loads(line) for line in LINES]
    holder = draw(st.sampled_from(records))
    key = draw(st.sampled_from([*holder, "version"]))
    while key != "version" and isinstance(holder[key], list) and draw(st.integers(0, 3)):
        holder, key = holder[key], draw(st.integers(0, len(holder[key]) - 1))
    holder[key] = draw(ODD_VALUES)
    return "\n".join(map(json.dumps, records)).encode()


JSON_FILES = with_an_odd_value() | damaged(st.just("\n".join(LINES).encode()), JSON_WORDS)
DUMPS = damaged(
    st.just(memh_files(VECTORS)["expected.hex"].encode()),
    encoded(*"\n @_xz#", "/*", "*/", "//", "0x", "64'h", "\n@0\n", f"\n@{'f' * 16}\n", "x" * 16),
)


def all_pass(verdicts):
    verdicts = list(verdicts)
    for verdict in verdicts:
        check_message(f"{verdict.name}: {verdict.detail}")
    assert len(ElementTree.fromstring(junit_report(verdicts))[0]) == len(verdicts)
    return all(verdict.outcome == "passed" for verdict in verdicts)


@fuzz(150)
@given(JSON_FILES)
def test_vector_files(data):
    with a_result_or_a_message():
        for vector in parse_vectors(Source(NAME, data)):
            check_message(str(vector))
            line = format_vector(vector)
            assert list(map(format_vector, parse_vectors(Source("again", line.encode())))) == [line]


@fuzz(150)
@given(JSON_FILES, st.sampled_from([judge.judge_by_inputs, judge.judge_in_order]))
def test_results_as_json(data, method):
    results = Source(NAME, data)
    with a_result_or_a_message():
        all_pass(method(VECTORS, results))


@fuzz(150)
@given(DUMPS)
def test_results_as_a_dump(data):
    with a_result_or_a_message():
        if all_pass(judge.judge_dump(VECTORS, Source(NAME, data))):
            digits = data.lower().replace(b"_", b"")
            for word in np.concatenate([hex_words(a) for v in VECTORS for a in v.outputs]):
                assert b"%x" % int(word, 16) in digits, "it passed without one of the right words"
