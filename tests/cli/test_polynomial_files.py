"""A file as people save it reads like a clean one, or is refused with the place and the cause."""

import gzip
import io
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercel.files.polynomial import SIZE_LIMIT, Layout, read_polynomial
from tercel.operations import OPERATIONS

VALUES = [1.5, -2.25, 1000.0, 0.0]
CLEAN = "1.5\n-2.25\n1000\n0\n"


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("polynomial") / "f.txt"

    def read(contents, op="fft", **layout):
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        notes = []
        values = read_polynomial(path, OPERATIONS[op].inputs[0], Layout(**layout), notes.append)
        return values.tolist(), "\n".join(notes)

    return read


def npy(values, dtype=None):
    stream = io.BytesIO()
    np.save(stream, np.array(values, dtype))
    return stream.getvalue()


@pytest.mark.parametrize(
    "contents",
    [
        CLEAN,
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n\n,,\n"),
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        f"# café\n{CLEAN}".encode("cp1252"),
        f"# коэффициенты\n{CLEAN}".encode("cp1251"),
        gzip.compress(CLEAN.encode(), mtime=0),
        "1.5,-2.25,1000,0",
        "1.5, -2.25, 1000, 0,\n",
        "1.5;-2.25;1000;0",
        "1.5,\t-2.25; 1000 0",
        "1,5;-2,25;1.000,0;0",
        '"1,5","-2,25",1000,0',
        '1.5\n-2.25\n"1,000.0"\n0',
        "# re im\n1.5 1000\n-2.25 0",
        "# real part, imaginary part\n1.5e+00,1.0e+03\n-2.25e+00,0.0e+00",
        "  1.5\t-2.25 \u00a0 1000 0 ",
        '"1.5","-2.25","1000","0"',
        '"1.5" , "-2.25" , "1000" , "0"',
        f"#x/y values\n#100!\n{CLEAN}",
        "\ufeff+1.5 \u22122.25 1E3 .0",
        "1.5 -2.25 1.0D+03 0.",
        "0x1.8p0 -0X1.2P+1 0x3e8 0x0.0p+0",
        "% from Octave\n1.5 # first\n-2.25 // second\n/* 7\n8 */ 1000\n0",
        "[1.5, -2.25, 1000.0, 0.0]",
        "f = (1.5, -2.25,\n     1000, 0)",
        "[ 1.500e+00 -2.250e+00\n  1.000e+03  0.000e+00]",
        "array([ 1.5, -2.25, 1000., 0.], shape=(4,), dtype=float32)",
        "[np.float64(1.5), np.float64(-2.25), np.float64(1000.0), np.int64(0)]",
        "#include <math.h>\nconst double f[1 << 2] = {\n\t1.5, -2.25,\n\t1000, 0,\n};",
        '{\n  "f": [\n    1.5,\n    -2.25,\n    1000,\n    0\n  ]\n}',
        "['1.5', '-2.25', '1000', '0']",
        "[[1.5], [-2.25], [1000], [0]]",
        "f = [1.5; -2.25; 1000; 0];",
        npy(VALUES),
        npy(VALUES, ">f4"),
        npy([[value] for value in VALUES]),
    ],
)
def test_reads_like_the_clean_file(read, contents):
    assert read(contents) == (VALUES, "")


@pytest.mark.parametrize(
    ("contents", "note"),
    [
        (f"value\n{CLEAN}", "skipped a header: 'value'"),
        (f"Falcon 512\n\nx0\n{CLEAN}", "skipped a header: 'Falcon 512"),
        ("a0,a1,a2,a3\n1.5,-2.25,1000,0", "skipped a header"),
        ("sep=;\n1.5;-2.25;1000;0", "skipped a header"),
        ("Real,Imag\r\n1.5,1000\r\n-2.25,0", "skipped a header"),
        ("im,re\n1000,1.5\n0,-2.25", "skipped a header"),
        (",re,im\n0,1.5,1000\n1,-2.25,0", "skipped column 1 as an index"),
        ("re;im\n1,5;1.000,0\n-2,25;0", "skipped a header"),
        ("i f\n0.0e+00 1.5\n1.0e+00 -2.25\n2.0e+00 1000\n3.0e+00 0", "column 1 as an index"),
        ("index,f\n0,1.5\n1,-2.25\n2,1000\n3,0", "skipped column 1 as an index"),
        ("f\ti\n1.5\t1\n-2.25\t2\n1000\t3\n0\t4", "skipped column 2 as an index"),
        (",0\n0,1.5\n1,-2.25\n2,1000\n3,0", "skipped column 1 as an index"),
    ],
)
def test_says_what_it_skipped(read, contents, note):
    values, notes = read(contents)
    assert values == VALUES
    assert note in notes


@pytest.mark.parametrize(
    ("contents", "complaint", "layout"),
    [
        ("1,5\n-2,25\n1000,0\n0,0", "--comma decimal", {"comma": "decimal"}),
        ("1,5 -2,25 1000 0", "--comma decimal", {"comma": "decimal"}),
        ("1.5\n-2.25\n1,000\n0", "--comma thousands", {"comma": "thousands"}),
        ('1.5,-2.25,"1,000",0', "--comma thousands", {"comma": "thousands"}),
        ("[1,5, -2,25, 1000, 0]", "--comma decimal", {"comma": "decimal"}),
        ("1.500;-2.250;1000;0", "points may group thousands", {"comma": "separator"}),
        ("1.5,-2.25\n1000,0", "2 rows of 2 column", {"column": "all"}),
        ("1.5 -2.25 1000\n0", "line 2, column 1: the next cell is missing", {"column": "all"}),
        ("[[1.5, -2.25], [1000, 0]]", "2 rows of 2 column", {"column": "all"}),
        ("[1.5 -2.25; 1000 0]", "2 rows of 2 column", {"column": "all"}),
        ("000 1.5\n001 -2.25\n002 1000\n003 0", "4 rows of 2 column", {"column": "2"}),
        (",9,,1.5\n,9,,-2.25\n,9,,1000\n,9,,0", "4 rows of 2 column", {"column": "2"}),
        ("# f g\n9 1.5\n9 -2.25\n9 1000\n9 0", "--column NAME", {"column": "g"}),
        ("f,G\n9,1.5\n9,-2.25\n9,1000\n9,0", "--column NAME", {"column": "G"}),
        ("name,f\na,1.5\nb,-2.25\nc,1000\nd,0", "--column NAME", {"column": "f"}),
        ("index,f\n0,1.5\n1,-2.25\n3,1000\n2,0", "--column NAME", {"column": "f"}),
        ("0,1,2,3\n1.5,-2.25,1000,0", "2 rows of 4 column", {"skip_lines": 1}),
        (f"0\n{CLEAN}", "--skip-lines", {"skip_lines": 1}),
    ],
)
def test_two_readings_need_an_option(read, contents, complaint, layout):
    with pytest.raises(ValueError, match=complaint):
        read(contents)
    assert read(contents, **layout)[0] == VALUES


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        ("", "the length is 0"),
        ("1 2 3", "the length is 3, but must be a power of two from 2 to 1024"),
        ("1 " * 2048, "the length is 2048"),
        ("1 " * 100_000, "the limit is 1024"),
        ("1\n2\nthree\n4", "line 3, column 1: 'three' is not a number"),
        *((f"{typo}\n{CLEAN}", f"line 1, column 1: '{typo}'") for typo in ("1.5x", "O.5", "$3")),
        *(
            (f"{gap}\n{gap}\n1\n2", f"line 1, column 1: '{gap}' is a missing value")
            for gap in ("nan", "NA", "-", "#N/A", "#n/a", "#NV", "#DIV/0!", "#NAME?", "Err:502")
        ),
        ('1\n""\n""\n2', "line 2, column 1: '' is a missing value"),
        ('f\n""\n""\n1\n2', "line 2, column 1: '' is a missing value"),
        ("1 2 #NV 4", "line 1, column 3: '#NV' is a missing value"),
        ("1\t\t\t4", "line 1, column 2: '' is a missing value"),
        (",,3,4", "line 1, column 1: '' is a missing value"),
        ("1,2,,", "line 1, column 3: '' is a missing value"),
        ("[1, , , 4]", "row 1, column 2: '' is a missing value"),
        ("index,f\n0,1.5\n1,", "line 3, column 2: '' is a missing value"),
        ("re im\n1 2\n3", "line 3, column 1: the next cell is missing"),
        ("index\n0\n1", "only column is headed index"),
        ("1 -inf", "column 2: '-inf' is a missing value, or not a finite one"),
        ("1 1e999", "'1e999' is not a finite number"),
        ("1 0x1p9999", "'0x1p9999' is not a number"),
        ("1 2%", "'2%' is not a number"),
        ("1'000 2", "is not a number"),
        ("1 000;2 000", "'1 000' is not a number"),
        ("1,5;1.200", "'1.200' has a point, among decimal commas"),
        ('1,"2.5', "line 1: a stray quote"),
        ("1\n(2.5)", "'(2.5)' is not a number"),
        ("3ff0000000000000 0", "bit pattern"),
        ("0x4000000000000000 0", "bit pattern"),
        ("[1.+2.j 3.+4.j]", "all the real parts"),
        ("[1. 2. ... 3. 4.]", "'...' is not a number"),
        ("f = [1, 2]\ng = [3, 4]", "two lists"),
        ("[1, 2] [3, 4]", "two lists"),
        ('{"f": [1, 2], "g": [3, 4]}', "two lists"),
        ("f = 1, 2\n3, 4", "2 rows of 2 column"),
        *((text, "a stray bracket") for text in ("[1, 2, 3, 4", "[1, 2)", "[[1, 2]", "[1] 5 6 7")),
        ("1 2 /* 3 4", "'/*' is not a number"),
        (f"```\n{CLEAN}```", "line 6, column 1: '```' is not a number"),
        ("1 \u20132".encode("cp1252"), "another encoding: save the file as UTF-8"),
        (b"\x7fELF\0\0\0", "not plain text"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], "damaged gzip"),
        (npy(VALUES)[:-1], "damaged"),
        (npy(VALUES).replace(b"'<f8'", b"()   "), "damaged"),
        (npy([1, None]), "Python objects"),
        (npy(VALUES) * 2, "one row of numbers and no more"),
        (npy([1, np.nan]), "index 1: 'nan'"),
        (npy([1j, 2j]), "all the real parts"),
        (npy(np.eye(2)), "float64 (2, 2)"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_names_its_place(read, contents, complaint):
    with pytest.raises(ValueError, match=rf"f\.txt: .*{re.escape(complaint)}"):
        read(contents)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["5\n-6", "+5\n-6\n", "5.,-6.", "5.0, -6.0\n", "f\n5.00\t-6.00"])
@pytest.mark.parametrize("minus", "-\u2212")
def test_a_short_file_is_not_taken_for_another_encoding(read, text, minus, encoding):
    assert read(text.replace("-", minus).encode(encoding))[0] == [5, -6]


@pytest.mark.parametrize("dtype", [np.int64, np.uint64, np.longdouble])
def test_npy_values_are_never_rounded(read, dtype):
    assert read(npy([2**53, 2**62 + 1024], dtype))[0] == [2**53, 2**62 + 1024]
    inexact = np.array([1, 2**53], dtype) + dtype(1)
    if int(inexact[1]) == 2**53:
        pytest.skip("long double is binary64 on this platform")
    with pytest.raises(ValueError, match=r"index 1: 9007199254740993.* not exactly a binary64"):
        read(npy(inexact))


def test_integers(read):
    assert read("0 12288 1.2e+01 0x10", "ntt")[0] == [0, 12288, 12, 16]
    for word, fault in {
        "12289": "is not an integer in 0..12288",
        "-1": "is not an integer in 0..12288: reduce it mod 12289 first",
        "1.00000000000000000001": "is not an integer",
        "1e30": "is not an integer in 0..12288",
    }.items():
        with pytest.raises(ValueError, match=f"line 2, column 1: '{word}' {fault}"):
            read(f"0\n{word}", "ntt")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_size_limit(read, pack):
    assert read(pack(b"1 2".ljust(SIZE_LIMIT)))[0] == [1, 2]
    with pytest.raises(ValueError, match="limit of 1 MiB"):
        read(pack(b"1 2".ljust(SIZE_LIMIT + 1)))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(
    st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=4, max_size=4),
    st.sampled_from([repr, float.hex, "{:.17e}".format]),
    st.sampled_from(["\n", ",", ", ", " ", "\t", ";", "\r\n"]),
)
def test_every_value_reads_back_exactly(read, values, spell, separator):
    result, _ = read(separator.join(map(spell, values)))
    assert list(map(float.hex, result)) == list(map(float.hex, values))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("0123456789.,;-+exp \n\t[]()\"'#a", max_size=24))
def test_any_text_gives_a_polynomial_or_a_message(read, text):
    try:
        values, _ = read(text)
    except ValueError as error:
        assert "f.txt: " in str(error)
    else:
        assert len(values) in (2, 4, 8)


@pytest.mark.parametrize("contents", ["a,\nb,\nc,1\nd,2", "a 1\nb 2\nc 3.5\nd 4.5"])
def test_labelled_rows_are_not_skipped_as_a_header(read, contents):
    with pytest.raises(ValueError, match="may be rows"):
        read(contents, column="2")


def test_bit_patterns_are_not_taken_for_decimal_numbers(read):
    with pytest.raises(ValueError, match="could be bit patterns"):
        read("4000000000000000\n4008000000000000\n")
    assert list(read("4000000000000000.0\n4008000000000000\n")[0]) == [4e15, 4.008e15]


def test_an_integer_whose_point_may_group_thousands(read):
    with pytest.raises(ValueError, match=r"line 2, column 1: '2\.000' may be thousands"):
        read("5\n2.000\n0\n3.000", "ntt")
    for text in ("5.000 2.000 0.000 3.000", "5 2.0 0 3.000", "5 2 0.000 3"):
        assert read(text, "ntt")[0] == [5, 2, 0, 3]
