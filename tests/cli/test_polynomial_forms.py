"""Known numbers, written in many forms, read back as themselves or are refused."""

import csv
import gzip
import io
import random
import re

import pytest

from tercel.files.polynomial import Layout, read_polynomial
from tercel.operations import OPERATIONS

GERMAN = str.maketrans(",.", ".,")
# How a locale writes a number, and what its spreadsheets put between cells.
LOCALES = [
    (repr, ",;\t "),
    ("{:+.17e}".format, ",;\t "),
    ("{:,}".format, ",;\t "),
    (lambda value: repr(value).translate(GERMAN), ",;\t "),
    (lambda value: f"{value:,}".translate(GERMAN), ";"),
    (lambda value: f"{value:,}".translate(GERMAN).replace(".", "\xa0"), ",;\t"),
    (lambda value: f"{value:,}".replace(",", " "), ",;\t"),
    (lambda value: f"{value:,}".replace(",", "'"), ",;\t"),
    (lambda value: repr(value).replace("-", "\u2212"), ",;\t "),
]
GAPS = ["", "NA", "nan", "-", "#N/A", "#NV", "#DIV/0!", "null"]
TITLES = ["", "", "Falcon 512\n", "# Größe, in µV\n", "Results, run B\n\n", "/* 1, 2 */\n"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def numbers(rng):
    draw = rng.choice(
        [
            lambda: rng.randint(-20, 20),
            lambda: rng.randint(0, 12288),
            lambda: rng.randint(-999, 999) / 4,
            lambda: rng.choice([rng.randint(0, 9), rng.uniform(-2000, 2000)]),
        ]
    )
    return [draw() for _ in range(rng.choice([2, 4, 4, 8, 16]))]


def as_table(rng, words, delimiter):
    """The text, and the column that the user would name."""
    half = len(words) // 2
    rows, column = rng.choice(
        [
            ([words], None),
            ([[f"a{k}" for k in range(len(words))], words], None),
            ([[word] for word in words], None),
            ([["f"], *([word] for word in words)], None),
            ([["index", "f"], *enumerate(words)], None),
            ([["re", "im"], *zip(words[:half], words[half:], strict=True)], None),
            (list(enumerate(words)), rng.choice([None, "2"])),
            ([["g", "f"], *zip(words[::-1], words, strict=True)], rng.choice([None, "f"])),
            ([["name", "f"], *((f"x{k}", word) for k, word in enumerate(words))], "2"),
        ]
    )
    stream = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL] if all(words) else [csv.QUOTE_ALL])
    csv.writer(stream, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return stream.getvalue(), column


def as_list(rng, words):
    form = rng.choice(["[%s]", "f = (%s)", "int f[] = {\n%s,\n};", '{"f": [%s]}', "array([%s])"])
    text = form % rng.choice([", ", ",\n"]).join(words)
    return f"{text}\n" * rng.choice([1, 1, 1, 2]), None


def test_a_file_is_read_right_or_refused(tmp_path):
    rng, path, read_right = random.Random(1), tmp_path / "f", 0
    for _ in range(CASES := 600):
        values, (spell, delimiters) = numbers(rng), rng.choice(LOCALES)
        words = list(map(spell, values))
        # Half are missing, so that the rest would still have a valid length.
        if damaged := rng.random() < 0.2:
            gap = rng.choice(GAPS)
            for k in rng.sample(range(len(words)), len(words) // 2):
                words[k] = gap
        if rng.random() < 0.8:
            text, column = as_table(rng, words, rng.choice(delimiters))
        else:
            text, column = as_list(rng, words)
        # No reader can tell these from a decimal point, and from a spreadsheet's blank line.
        bare_grouping = spell(1000) == "1.000" and not re.search(r"\d,\d|;.*\d", text)
        if bare_grouping or re.search(r'^""."" *$', text, re.M):
            continue
        text = (rng.choice(TITLES) + text).replace("\n", rng.choice(["\n", "\r\n", "\r"]))
        data = text.replace("\u2212", "\u2013").encode(rng.choice(ENCODINGS))
        path.write_bytes(gzip.compress(data) if rng.random() < 0.1 else data)
        try:
            got = read_polynomial(path, OPERATIONS["fft"].inputs[0], Layout(column=column), len)
        except ValueError:
            continue
        if damaged or got.tolist() != values:
            pytest.fail(f"{text!r} with --column {column} was read as {got}")
        read_right += 1
    assert read_right > CASES // 3, "refusing everything is no way to pass"
