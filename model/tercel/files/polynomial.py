"""Reads the coefficients of a polynomial from a list, a table or a .npy file."""

import io
import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tercel.files.numbers import parse_coefficient
from tercel.files.rows import Row, split_text
from tercel.files.source import MIB, quote, read_source
from tercel.operations import MAX_LOGN, Kind, Operand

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


def read_polynomial(path: str, operand: Operand, layout: Layout, note: Note) -> np.ndarray:
    """The operand's values. `note` hears what was skipped. A fault raises ValueError."""
    source = read_source(path, SIZE_LIMIT)
    text = None if source.data.startswith(np.lib.format.MAGIC_PREFIX) else source.text()
    lengths = [operand.length(logn) for logn in range(1, MAX_LOGN + 1)]
    try:
        cells, comma = _from_npy(source.data) if text is None else _from_text(text, layout, note)
        values = [parse_coefficient(place, word, operand.kind, comma) for place, word in cells]
        if len(values) not in lengths:
            wanted = f"a power of two from {lengths[0]} to {lengths[-1]} (see --skip-lines)"
            raise ValueError(f"the length is {len(values)}, but must be {wanted}")
        if text and operand.kind.is_float and all(re.fullmatch(r"\d{16}", w) for _, w in cells):
            raise ValueError("these could be bit patterns: write hex floats, or add .0 to a number")
    except ValueError as error:
        raise ValueError(f"{source.name}: {error}") from None
    return np.array(values, operand.kind.dtype)


def _from_npy(data: bytes) -> tuple[Row, None]:
    try:
        array = np.lib.format.read_array(stream := io.BytesIO(data), allow_pickle=False)
    except Exception:  # numpy parses the header as Python, and lets errors of every type through.
        raise ValueError("this .npy file is damaged, or holds Python objects") from None
    if stream.read(1) or array.squeeze().ndim > 1 or array.dtype.kind not in "fiuc":
        raise ValueError(f"not one row of numbers and no more: {array.dtype.name} {array.shape}")
    return [(f"index {k}", str(value)) for k, value in enumerate(array.ravel().tolist())], None


def _from_text(text: str, layout: Layout, note: Note) -> tuple[Row, str | None]:
    if len(re.findall(r'[][(){}]|[^][(){}\s,;"]+', text)) > WORD_LIMIT:
        raise ValueError(f"over {WORD_LIMIT:,} words, and the limit is {1 << MAX_LOGN} numbers")
    kept = (line if k >= layout.skip_lines else "" for k, line in enumerate(text.split("\n")))
    header, names, rows, comma = split_text("\n".join(kept), layout.comma)
    if rows and rows[0][0][1][:1].isalpha() and header.count("\n") + 1 >= len(rows) > 1:
        raise ValueError(f"{quote(header)} may be rows that lack a value: see --skip-lines")
    if header:
        note(f"skipped a header: {quote(header)}")
    return _choose(rows, names, layout, note) if rows else [], comma


def _choose(rows: list[Row], names: list[str], layout: Layout, note: Note) -> Row:
    """The cells that are coefficients: those of the only row, or of one column."""
    column, is_complex = layout.column, re.fullmatch(_COMPLEX_NAMES, " ".join(names))
    filled = {k for row in rows for k, (_, word) in enumerate(row) if word} or {0}
    names = names if max(filled) < len(names) <= max(map(len, rows)) else []
    used = sorted(filled | {k for k, name in enumerate(names) if name})
    if column == "all" or (column is None and len(rows) == 1):
        # A list may mix its separators, but 12 288 within a cell may be one number.
        gap = r",?\s+(?!\d{3}\b)|;" + ("|," if layout.comma == "separator" else "")
        cells = (cell for row in rows for cell in row[: max(used[-1] + 1, len(row) - 1)])
        return [(place, word) for place, cell in cells for word in re.split(gap, cell)]
    if short := next((row for row in rows if len(row) <= used[-1]), None):
        raise ValueError(f"{short[-1][0]}: the next cell is missing: fill it, or use --column all")
    columns = [[row[k] for row in rows] for k in used]
    names = [names[k] for k in used if names]
    if column is not None:
        labels = [str(k + 1) for k in range(len(used))] if column.isdecimal() else names
        if labels.count(column.lower()) == 1:
            return columns[labels.index(column.lower())]
    elif len(columns) == (2 if is_complex else 1) and names != ["index"]:
        return [cell for cells in columns for cell in cells]
    elif len(names) == 2 and (index := [k for k in (0, 1) if names[k] in _INDEX_NAMES]):
        counts = [parse_coefficient(*cell, Kind.FLOAT) for cell in columns.pop(index[0])]
        if all(np.diff(counts) == 1):
            note(f"skipped column {index[0] + 1} as an index")
            return columns[0]
    raise ValueError(f"it has {len(rows)} rows of {len(used)} column(s): {_ASK_COLUMN}")
