"""Splits text, which is one list or one table, into rows of cells."""

import csv
import re

from tercel.files.numbers import ASK_COMMA, COMMA_FORMS, MISSING, SPREADSHEET_ERROR

Row = list[tuple[str, str]]  # Each cell's place and text.
_PLAIN_MARKS = str.maketrans("\u2212\u2013'\u2018\u2019\u201c\u201d", '--"""""', "\ufeff")
_COMMENT = rf"(?m)(?:(?!{SPREADSHEET_ERROR})#|//|^[ \t]*%).*|/\*(?:(?!/\*)[\s\S])*?\*/"
_NUMPY_WORDS = r"\b(?:np|numpy)\.\w+\d\(([^()\n]*)\)|\bdtype=[\w.\"]+|\bshape=\([\d, ]*\)"
_LIST_NAME = r"\s*(?:[^\W\d][^=\n]{0,80}?[=:]\s*)?(?:[\w.]*array)?(?=[\[({])"  # f = np.array
_INNERMOST_LIST = r"\[[^][(){}]+\]|\([^][(){}]+\)|\{[^][(){}]+\}"
_MEANT_AS_NUMBER = rf"[^a-zA-Z]*\d|[OolI]\.?\d|({MISSING})$"  # Also $3, O.5 and NA.
_PANDAS_HEADER = r'("")?[,;\t]"?0"?[,;\s]*'  # It calls a nameless column 0.


def split_text(text: str, comma: str | None) -> tuple[str, list[str], list[Row], str | None]:
    """The header, the names of the columns, the rows, and what a comma in a cell means."""
    plain = re.sub(_COMMENT, lambda comment: " " + "\n" * comment[0].count("\n"), text)
    lines = re.sub(_NUMPY_WORDS, r"\1", plain.translate(_PLAIN_MARKS)).split("\n")
    start = next((k for k, line in enumerate(lines) if line and not _is_header(line)), len(lines))
    # Without a header, the names may be in a comment, where numpy.savetxt puts them.
    above = text.split("\n")[:start] + lines[:start]
    heading = next((line.lstrip("#% ") for line in reversed(above) if line.strip(' \t,;"')), "")
    body, unit, first = "\n".join(lines[start:]), "line", start + 1
    if name := re.match(_LIST_NAME, body):
        body, unit, first, heading = _list_as_table(body[name.end() :]), "row", 1, ""
    comma = comma or _comma_meaning(body, heading)
    delimiter = _delimiter(body, comma)
    names = [name for _, name in _cells(heading.lower().replace('"', ""), "header", delimiter)]
    rows = [_cells(row, f"{unit} {k}", delimiter) for k, row in enumerate(body.split("\n"), first)]
    rows = [row for row in rows if len(row) == 1 or any(word for _, word in row)]  # Not ",,".
    return "\n".join(lines[:start]).strip(), names, rows, comma


def _is_header(line: str) -> bool:
    """Words such as "Falcon 512" are. A mistyped, missing or labelled number ("a,512") is not."""
    numeric = [bool(re.match(_MEANT_AS_NUMBER, word)) for word in re.findall(r'[^\s,;="]+', line)]
    has_value = bool(re.search(r'[,;\t] ?"?[+-]?\d|\d\.\d', line))  # This breaks a tie.
    is_data = line == '""' or any(numeric[:1]) or 2 * sum(numeric) + has_value > len(numeric)
    return bool(re.fullmatch(_PANDAS_HEADER, line)) or not (is_data or re.match(_LIST_NAME, line))


def _list_as_table(body: str) -> str:
    """A flat list is one row. Inner lists, or MATLAB's semicolons, make several."""
    body = re.sub(r'^\{\s*"[^"]*" ?:', "{", " ".join(body.split()))  # JSON's key of the list.
    outline = re.sub("[ ,;]", "", re.sub(_INNERMOST_LIST, "@", body))  # [[1], [2]] gives [@@].
    if not re.fullmatch(r"@|\(?[\[({]@+[\])}]\)?", outline):  # One list, or a list of lists.
        fault = "two lists or more" if outline.count("@") > 1 else "a stray bracket or stray text"
        raise ValueError(f"it holds {fault}: keep one whole list to a file")
    return "\n".join(row for row in re.split(r"[][(){}]|;(?! ?;)", body) if row.strip(" ,"))


def _comma_meaning(body: str, heading: str) -> str | None:
    """Only quotes or semicolons show that 1,5 is one number, and only a header that it is two."""
    quoted = [cell for cell in re.findall(r'"([^"\n]*)"', body) if "," in cell]
    words = quoted or re.findall(r'[^\s;"]+', body)
    with_comma = [word.strip(", ") for word in words if "," in word.strip(", ")]
    meanings = [name for name, form in COMMA_FORMS.items() if all(map(form.fullmatch, with_comma))]
    has_semicolons = re.search(r"; *[^\s;]", body)
    is_in_number = len(meanings) == 1 and (quoted or has_semicolons)
    is_separator = len(words) == 1 or ("," in heading and not re.search(r"\S[ \t]+\S", body))
    if with_comma and meanings and not (is_in_number or is_separator):
        raise ValueError(f"{with_comma[0][:40]!r} has a comma: {ASK_COMMA}")
    if has_semicolons and not with_comma and set(map(len, re.findall(r"\.(\w*)", body))) == {3}:
        raise ValueError(
            "its points may group thousands: remove them. If not, give --comma separator"
        )
    return meanings[0] if is_in_number else None


def _delimiter(body: str, comma: str | None) -> str:
    """The strongest mark that stands between two values, or else one that pads the lines."""
    marks = ";\t " if comma in COMMA_FORMS and not re.search('",|,"', body) else ";\t, "
    unquoted = re.sub(r",[ \t]+", ", ", re.sub(r'"[^"\n]*"', "0", body))
    unpadded = "\n".join(line.strip(" \t,;") for line in unquoted.split("\n"))
    return next((mark for text in (unpadded, unquoted) for mark in marks if mark in text), " ")


def _cells(line: str, place: str, delimiter: str) -> Row:
    line = re.sub(r",[ \t]+", ", ", line).strip(" \xa0" + "\t,;".replace(delimiter, ""))
    line = re.sub(r'" +(?=[,;\t])', '"', line)  # csv takes no space after a closing quote.
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error as error:
        raise ValueError(f"{place}: a stray quote or an endless cell ({error})") from None
    return [(f"{place}, column {k}", cell.strip(" \t\xa0,")) for k, cell in enumerate(cells, 1)]
