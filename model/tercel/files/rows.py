"""Splits text, which is one list or one table, into rows of cells."""

import csv
import re

from tercel.files.numbers import ASK_COMMA, COMMA_FORMS, MISSING, SPREADSHEET_ERROR

Row = list[tuple[str, str]]  # Each cell's place and text.
_TYPOGRAPHIC = str.maketrans("\u2212\u2013'\u2018\u2019\u201c\u201d", '--"""""', "\ufeff")
_COMMENT = rf"(?m)(?:(?!{SPREADSHEET_ERROR})#|//|^[ \t]*%).*|/\*(?:(?!/\*)[\s\S])*?\*/"
_NUMPY_WORDS = r"\b(?:np|numpy)\.\w+\d\(([^()\n]*)\)|\bdtype=[\w.\"]+|\bshape=\([\d, ]*\)"
_LIST_NAME = r"\s*(?:[^\W\d][^=\n]{0,80}?[=:]\s*)?(?:[\w.]*array)?(?=[\[({])"
_INNERMOST_LIST = r"\[[^][(){}]+\]|\([^][(){}]+\)|\{[^][(){}]+\}"
_PANDAS_HEADER = r'("")?[,;\t]"?0"?[,;\s]*'


def split_text(text: str, comma: str | None) -> tuple[str, list[str], list[Row], str | None]:
    """The header, the names of the columns, the rows, and what a comma in a cell means."""
    plain = re.sub(_COMMENT, lambda comment: " " + "\n" * comment[0].count("\n"), text)
    lines = re.sub(_NUMPY_WORDS, r"\1", plain.translate(_TYPOGRAPHIC)).split("\n")
    start = next((k for k, line in enumerate(lines) if line and not _is_header(line)), len(lines))
    # Without a header, the names may be in a comment, where numpy.savetxt puts them.
    above = text.split("\n")[:start] + lines[:start]
    heading = next((line.lstrip("#% ") for line in reversed(above) if line.strip(' \t,;"')), "")
    body, unit, first = "\n".join(lines[start:]), "line", start + 1
    if name := re.match(_LIST_NAME, body):
        body, unit, first, heading = _list_as_table(body[name.end() :]), "row", 1, ""
    comma = comma or _guess_comma(body, heading)
    delimiter = _delimiter(body, comma)
    names = [name for _, name in _cells(heading.lower().replace('"', ""), "header", delimiter)]
    rows = [_cells(row, f"{unit} {k}", delimiter) for k, row in enumerate(body.split("\n"), first)]
    rows = [row for row in rows if len(row) == 1 or any(word for _, word in row)]
    return "\n".join(lines[:start]).strip(), names, rows, comma


def _is_header(line: str) -> bool:
    """Words such as "Falcon 512" are. A mistyped, missing or labelled number ("a,512") is not."""
    words = re.findall(r'[^\s,;="]+', line)
    numbers = [bool(re.match(rf"[^a-zA-Z]*\d|[OolI]\.?\d|({MISSING})$", word)) for word in words]
    labelled = bool(re.search(r'[,;\t] ?"?[+-]?\d|\d\.\d', line))
    is_data = any(numbers[:1]) or line == '""' or 2 * sum(numbers) + labelled > len(words)
    return bool(re.fullmatch(_PANDAS_HEADER, line)) or not (is_data or re.match(_LIST_NAME, line))


def _list_as_table(body: str) -> str:
    """A flat list is one row. Inner lists, or MATLAB's semicolons, make several."""
    body = re.sub(r'^\{\s*"[^"]*" ?:', "{", " ".join(body.split()))  # JSON's key of the list.
    outline = re.sub("[ ,;]", "", re.sub(_INNERMOST_LIST, "@", body))
    if not re.fullmatch(r"@|\(?[\[({]@+[\])}]\)?", outline):  # One list, or a list of lists.
        fault = "two lists or more" if outline.count("@") > 1 else "a stray bracket or stray text"
        raise ValueError(f"it holds {fault}: keep one whole list to a file")
    return "\n".join(row for row in re.split(r"[][(){}]|;(?! ?;)", body) if row.strip(" ,"))


def _guess_comma(body: str, heading: str) -> str | None:
    """Only quotes or semicolons show that 1,5 is one number, and only a header that it is two."""
    quoted = [cell for cell in re.findall(r'"([^"\n]*)"', body) if "," in cell]
    words = quoted or re.findall(r'[^\s;"]+', body)
    marked = [word for word in (word.strip(", ") for word in words) if "," in word]
    fits = [name for name in COMMA_FORMS if all(map(COMMA_FORMS[name].fullmatch, marked))]
    has_semicolons = re.search(r"; *[^\s;]", body)
    is_one = len(fits) == 1 and (quoted or has_semicolons)
    is_two = len(words) == 1 or ("," in heading and not re.search(r"\S[ \t]+\S", body))
    if marked and fits and not (is_one or is_two):
        raise ValueError(f"{marked[0][:40]!r} has a comma: {ASK_COMMA}")
    if has_semicolons and not marked and set(map(len, re.findall(r"\.(\w*)", body))) == {3}:
        raise ValueError("its points may group thousands: remove them, or give --comma separator")
    return fits[0] if is_one else None


def _delimiter(body: str, comma: str | None) -> str:
    """The strongest mark that stands between two values, or else one that pads the lines."""
    marks = ";\t " if comma in COMMA_FORMS and not re.search('",|,"', body) else ";\t, "
    bare = re.sub(r",[ \t]+", ", ", re.sub(r'"[^"\n]*"', "0", body))
    between = "\n".join(line.strip(" \t,;") for line in bare.split("\n"))
    return next((mark for text in (between, bare) for mark in marks if mark in text), " ")


def _cells(text: str, place: str, delimiter: str) -> Row:
    text = re.sub(r",[ \t]+", ", ", text).strip(" \xa0" + "\t,;".replace(delimiter, ""))
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise ValueError(f"{place}: a stray quote or an endless cell ({error})") from None
    return [(f"{place}, column {k}", cell.strip(" \t\xa0,")) for k, cell in enumerate(cells, 1)]
