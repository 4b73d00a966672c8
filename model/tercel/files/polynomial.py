"""Reads the coefficients of a polynomial from text or from a .npy file.

Whatever is skipped or interpreted goes to `note`. Where a file has two readings, the error
names the option that chooses between them.
"""

import io
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.files.numbers import COMPLEX_LAYOUT, parse_integer, parse_real
from tercel.files.rows import Comma, Row, guess_comma, split_header, split_rows
from tercel.files.source import MIB, quote, read_source
from tercel.operations import MAX_LOGN, Kind, Operand

SIZE_LIMIT = 1 * MIB
ALL_COLUMNS = "all"

# Room for a table of many columns. Anything longer is refused before the slow parsing.
_WORD_LIMIT = 64 << MAX_LOGN
_WORD = re.compile(r"[\[\](){}]|[^\s,;\"'\[\](){}]+")
_HEADER_LINES_SHOWN = 10
_BIT_PATTERN = re.compile(r"[0-9]{16}")
# Also in a comment, which is where numpy.savetxt puts a header.
_COMPLEX_HEADING = re.compile(r"^[^\w\n]*re(al)?[^\w\n]+im(ag(inary)?)?[^\w\n]*$", re.I | re.M)
_INDEX_NAMES = {"", "i", "id", "idx", "index", "j", "k", "n", "no", "row"}

Note = Callable[[str], None]


@dataclass(frozen=True)
class Layout:
    """What the user says about a text file, where the file itself leaves doubt."""

    comma: Comma | None = None
    column: str | None = None
    skip_lines: int = 0


def read_polynomial(path: str, operand: Operand, layout: Layout, note: Note) -> NDArray[Any]:
    """The operand's values. A fault raises ValueError with the file's name and the place."""
    source = read_source(path, SIZE_LIMIT)
    text = None if source.data.startswith(np.lib.format.MAGIC_PREFIX) else source.text()
    try:
        if text is None:
            return _from_npy(source.data, operand)
        return _from_text(text, operand, layout, lambda remark: note(f"{source.name}: {remark}"))
    except ValueError as error:
        raise ValueError(f"{source.name}: {error}") from None


def parse_coefficient(word: str, kind: Kind) -> float:
    """One number, which must be in the kind's range."""
    value = parse_real(word) if kind.is_float else parse_integer(word)
    if not kind.admits(np.array(value, kind.dtype)):
        raise ValueError(f"{quote(word)} is not {kind.value}{kind.advice}")
    return value


def _from_npy(data: bytes, operand: Operand) -> NDArray[Any]:
    stream = io.BytesIO(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            array = np.lib.format.read_array(stream, allow_pickle=False)
    except Exception:  # numpy parses the header as Python, and lets errors of every type through.
        raise ValueError("this .npy file is damaged, or holds Python objects") from None
    if stream.read(1):
        raise ValueError("more data follows the first array")
    if array.dtype.kind not in "fiu":
        advice = f": {COMPLEX_LAYOUT}" if array.dtype.kind == "c" else ""
        raise ValueError(f"the array holds {array.dtype.name}, not real numbers{advice}")
    if array.squeeze().ndim > 1:
        raise ValueError(f"the array has shape {array.shape}, but a polynomial is one row")
    _check_length(array.size, operand)
    values = []
    for index, element in enumerate(array.ravel()):
        try:
            values.append(parse_coefficient(repr(_exactly(element)), operand.kind))
        except ValueError as error:
            raise ValueError(f"index {index}: {error}") from None
    return np.array(values, operand.kind.dtype)


def _exactly(element: Any) -> float:
    given = element.item()
    if np.isfinite(element) and float(given) != given:
        raise ValueError(f"{element!s} is not exactly a binary64 number")
    return float(given)


def _from_text(text: str, operand: Operand, layout: Layout, note: Note) -> NDArray[Any]:
    if next(islice(_WORD.finditer(text), _WORD_LIMIT, None), None):
        raise ValueError(
            f"it has over {_WORD_LIMIT:,} words, and the limit is {1 << MAX_LOGN} numbers"
        )
    header, body = split_header(text, layout.skip_lines)
    if header and not body:
        number, line = next(iter(header.items()))
        raise ValueError(f"no line holds numbers: line {number} is {quote(line.strip())}")
    for number, line in islice(header.items(), _HEADER_LINES_SHOWN):
        note(f"skipped line {number} as a header: {quote(line.strip())}")
    if len(header) > _HEADER_LINES_SHOWN:
        note(f"skipped the rest up to line {max(header)} as a header too")
    comma = layout.comma or guess_comma(body, note)
    rows = split_rows(body, comma)
    if layout.column is None and _COMPLEX_HEADING.search(text) and {*map(len, rows)} == {2}:
        note("read the column of real parts, then that of imaginary parts")
        words = _column(rows, 1) + _column(rows, 2)
    else:
        words = _choose_words(rows, header[max(header)] if header else "", layout.column, note)
    if operand.kind.is_float and words and all(_BIT_PATTERN.fullmatch(w.text) for w in words):
        raise ValueError(
            f"{words[0].place}: {quote(words[0].text)} and the rest could be bit patterns: "
            "write those as hex floats, such as 0x1.8p+1, or end a decimal number with .0"
        )
    values = []
    for word in words:
        try:
            values.append(parse_coefficient(word.text, operand.kind))
        except ValueError as error:
            raise ValueError(f"{word.place}: {error}") from None
    advice = ""
    if header:
        advice = f" (line {max(header)} was taken for a header)"
    elif len(rows) > 2 and (len(words) - len(rows[0])).bit_count() == 1:
        advice = f" (if line {rows[0][0].line} is a header, use --skip-lines {rows[0][0].line})"
    _check_length(len(values), operand, advice)
    return np.array(values, operand.kind.dtype)


def _check_length(length: int, operand: Operand, advice: str = "") -> None:
    allowed = [operand.length(logn) for logn in range(1, MAX_LOGN + 1)]
    if length == 0:
        raise ValueError("there are no numbers in it")
    if length not in allowed:
        raise ValueError(
            f"the length is {length}, but must be a power of two "
            f"from {allowed[0]} to {allowed[-1]}{advice}"
        )


def _choose_words(rows: list[Row], heading: str, column: str | None, note: Note) -> Row:
    """The words that are coefficients: one column of a table, or else all, row by row."""
    everything = [word for row in rows for word in row]
    if column == ALL_COLUMNS or not rows:
        return everything
    names, width = _column_names(heading), max(map(len, rows))
    if column is not None:
        return _column(rows, _column_number(column, names, width))
    if len(rows) == 1 or (width == 1 and names[:1] != ["index"]):
        return everything
    counting = [_counts([row[end] for row in rows], starts=(0, 1)) for end in (0, -1)]
    for number in (1, 2):
        if width == len(names) == 2 and counting[number - 1] and names[number - 1] in _INDEX_NAMES:
            note(f"skipped column {number} as an index")
            return _column(rows, 3 - number)
    choice = f"choose one with --column, or every number with --column {ALL_COLUMNS}"
    if counting[0] and (width <= 2 or len(rows) > 2):
        raise ValueError(f"line {rows[0][0].line}: column 1 looks like an index: {choice}")
    if len(names) == width > 1:
        raise ValueError(f"the header names {width} columns: {choice}")
    if width > 1 and _counts(rows[0], starts=(0,)) and not _counts(everything, starts=(0,)):
        line = rows[0][0].line
        raise ValueError(
            f"line {line} looks like column numbers: "
            f"skip it with --skip-lines {line}, or keep it with --column {ALL_COLUMNS}"
        )
    note(f"read {len(rows)} rows from left to right, as one polynomial")
    return everything


def _counts(words: Row, starts: tuple[int, ...]) -> bool:
    """Whether the words are consecutive integers, from one of these starts."""
    spelt = [word.text for word in words]
    if len(words) > 2 and all(re.fullmatch(r"\d+\.0*(e\+\d\d)?|\d\.\d+e\+0\d", w) for w in spelt):
        spelt = [f"{float(word):g}" for word in spelt]  # An index that numpy.savetxt wrote.
    return any(spelt == [str(start + k) for k in range(len(words))] for start in starts)


def _column_names(heading: str) -> list[str]:
    """In lower case."""
    separator = next((mark for mark in "\t;," if mark in heading), None)
    return [name.strip("\"' ") for name in heading.lower().rstrip(",; \t").split(separator)]


def _column_number(column: str, names: list[str], width: int) -> int:
    if column.isdecimal() and int(column) > 0:
        return int(column)
    if names.count(column.lower()) != 1 or len(names) != width:
        raise ValueError(f"no single column is named {quote(column)}: give its number, from 1")
    return names.index(column.lower()) + 1


def _column(rows: list[Row], number: int) -> Row:
    for row in rows:
        if len(row) != len(rows[0]):
            raise ValueError(
                f"line {row[0].line} has {len(row)} column(s), "
                f"but line {rows[0][0].line} has {len(rows[0])}"
            )
    if number > len(rows[0]):
        raise ValueError(f"there is no column {number}, only {len(rows[0])}")
    return [row[number - 1] for row in rows]
