"""Reads the coefficients of a polynomial from a list, a table or a .npy file."""

import io
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tercel.files.numbers import parse_coefficient
from tercel.files.rows import Row, split_text
from tercel.files.source import MIB, quote, read_source
from tercel.operations import FALCON, MAX_LOGN, Kind, Operand, Ring

SIZE_LIMIT = 1 * MIB
WORD_LIMIT = 64 << MAX_LOGN
_COMPLEX_NAMES = r"\W*re(al)?( part)?\W+im(ag|aginary)?( part)?\W*"
_INDEX_NAMES = {"", "i", "id", "idx", "index", "j", "k", "n", "no", "row"}
_ASK_COLUMN = "take one column with --column NAME or NUMBER, or read row by row with --column all"
Note = Callable[[str], None]


class Layout(NamedTuple):
    comma: str | None = None
    column: str | None = None
    skip_lines: int = 0


def read_polynomial(
    path: str, operand: Operand, layout: Layout, note: Note, ring: Ring = FALCON
) -> np.ndarray:
    """The operand's values. `note` hears what was skipped. A fault raises ValueError."""
    source = read_source(path, SIZE_LIMIT)
    text = None if source.data.startswith(np.lib.format.MAGIC_PREFIX) else source.text()
    lengths = [operand.length(logn) for logn in ring.logns]
    try:
        cells, comma = _from_npy(source.data) if text is None else _from_text(text, layout, note)
        values = [parse_coefficient(place, word, operand.kind, comma) for place, word in cells]
        if len(values) not in lengths:
            wanted = f"a power of two from {lengths[0]} to {lengths[-1]}"
            if len(lengths) == 1:
                wanted = f"{lengths[0]} in the ring {ring.name}"
            hint = " (see --skip-lines)" if len(values) > lengths[0] else ""
            raise ValueError(f"the length is {len(values)}, but must be {wanted}{hint}")
        if not operand.kind.is_float:
            _refuse_points_for_thousands(cells)
        if text and operand.kind.is_float and all(re.fullmatch(r"\d{16}", w) for _, w in cells):
            raise ValueError("these could be bit patterns: write hex floats, or add .0 to a number")
    except ValueError as error:
        raise ValueError(f"{source.name}: {error}") from None
    return np.array(values, operand.kind.dtype)


def _refuse_points_for_thousands(cells: Row) -> None:
    """A program that writes 2 as 2.000 writes 5 as 5.000, and not as 5."""
    pointed = [cell for cell in cells if "." in cell[1]]
    could_group = all(re.fullmatch(r"[+-]?[1-9]\d{0,2}\.000", word) for _, word in pointed)
    if could_group and 0 < len(pointed) < len(cells):
        place, word = pointed[0]
        raise ValueError(f"{place}: {quote(word)} may be thousands: write it without the point")


def _from_npy(data: bytes) -> tuple[Row, None]:
    try:
        array = np.lib.format.read_array(stream := io.BytesIO(data), allow_pickle=False)
    except Exception:  # numpy parses the header as Python, and lets errors of every type through.
        raise ValueError("this .npy file is damaged, or holds Python objects") from None
    if stream.read(1) or array.squeeze().ndim > 1 or array.dtype.kind not in "fiuc":
        raise ValueError(f"not one row of numbers and no more: {array.dtype.name} {array.shape}")
    for k, value in enumerate(values := array.ravel().tolist()):
        if np.isfinite(value) and float(value.real) != value.real:
            raise ValueError(f"index {k}: {value!s} is not exactly a binary64 number")
    return [(f"index {k}", str(value)) for k, value in enumerate(values)], None


def _from_text(text: str, layout: Layout, note: Note) -> tuple[Row, str | None]:
    if len(re.findall(r'[][(){}]|[^][(){}\s,;"]+', text)) > WORD_LIMIT:
        raise ValueError(f"over {WORD_LIMIT:,} words, and the limit is {1 << MAX_LOGN} numbers")
    kept = (line if k >= layout.skip_lines else "" for k, line in enumerate(text.split("\n")))
    header, names, rows, comma = split_text("\n".join(kept), layout.comma)
    if 1 < len(rows) <= header.count("\n") + 1 and rows[0][0][1][:1].isalpha():  # Labelled rows.
        raise ValueError(f"{quote(header)} may be rows that lack a value: see --skip-lines")
    if header:
        note(f"skipped a header: {quote(header)}")
    return _from_table(rows, names, layout, note) if rows else [], comma


def _from_table(rows: list[Row], names: list[str], layout: Layout, note: Note) -> Row:
    """The cells row by row, or those of a column. One without a name or a value is padding."""
    filled = {k for row in rows for k, (_, word) in enumerate(row) if word} or {0}
    names = names if max(filled) < len(names) <= max(map(len, rows)) else []  # Else it is a title.
    used = sorted(filled | {k for k, name in enumerate(names) if name})
    if layout.column == "all" or (layout.column is None and len(rows) == 1):
        # A row may end in one separator, and mix several, but 12 288 in a cell may be one number.
        gap = r",?\s+(?!\d{3}\b)|;" + ("|," if layout.comma == "separator" else "")
        cells = (cell for row in rows for cell in row[: max(used[-1] + 1, len(row) - 1)])
        return [(place, word) for place, cell in cells for word in re.split(gap, cell)]
    if short := next((row for row in rows if len(row) <= used[-1]), None):
        raise ValueError(f"{short[-1][0]}: the next cell is missing: fill it, or use --column all")
    columns = [[row[k] for row in rows] for k in used]
    return _choose_column(columns, [names[k] for k in used if names], layout.column, note)


def _choose_column(columns: list[Row], names: list[str], choice: str | None, note: Note) -> Row:
    """The user's choice. Else, with any index left out, the only column, or `re` and then `im`."""
    wanted = list(range(len(columns)))
    if choice is not None:
        labels = [str(k + 1) for k in wanted] if choice.isdecimal() else names
        wanted = [k for k, label in enumerate(labels) if label == choice.lower()]
    elif len(names) in (2, 3) and (index := [k for k in wanted if names[k] in _INDEX_NAMES]):
        counts = [parse_coefficient(*cell, Kind.FLOAT) for cell in columns[index[0]]]
        if all(np.diff(counts) == 1):
            note(f"skipped column {index[0] + 1} as an index")
            wanted.remove(index[0])
    if len(wanted) == 1 and (choice or names != ["index"]):
        return columns[wanted[0]]
    for real, imaginary in (wanted, wanted[::-1]) if names and len(wanted) == 2 else ():
        if re.fullmatch(_COMPLEX_NAMES, f"{names[real]} {names[imaginary]}"):
            return columns[real] + columns[imaginary]
    if names == ["index"]:
        raise ValueError("its only column is headed index: to read that, give --column 1")
    raise ValueError(f"it has {len(columns[0])} rows of {len(columns)} column(s): {_ASK_COLUMN}")
