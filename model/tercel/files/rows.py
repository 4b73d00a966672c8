"""Splits text into rows of words, without its comments, brackets, quotes and separators."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from tercel.files.numbers import is_numeric
from tercel.files.source import quote

Comma = Literal["separator", "decimal", "thousands"]

# Word processors put these in place of the plain characters.
_PLAIN = str.maketrans("\u2212\u2013\u2018\u2019\u201c\u201d", "--''\"\"", "\u200b\u200e\u200f")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
# A spreadsheet's #N/A or #DIV/0! is a missing value, not a comment.
_LINE_COMMENT = r"(#(?!N/A|[A-Z/0]{3,5}[!?])|//|^[ \t]*%)[^\n]*"
# An unclosed comment matches too, or each later /* would search to the end again.
_COMMENT = re.compile(rf"/\*.*?(\*/|(?P<unclosed>\Z))|{_LINE_COMMENT}", re.S | re.M)
_EXCEL_SEPARATOR = re.compile(r"\Asep=.$", re.M)
# What programs print around a list, as in `f = array([np.float64(1.5), ...], dtype=float64)`.
_ASSIGNMENT = re.compile(r"^[A-Za-z_][\w .*\[\]]{0,80}[=:](?=\s*([\[({]|[\w.]*array\())", re.M)
_NUMPY_SCALAR = re.compile(r"\b(?:np|numpy)\.(?:float|u?int)\d+\(([^()\n]*)\)")
_NUMPY_ARRAY = re.compile(r"\b((np|numpy)\.)?array(?=\()|\bdtype=[\w.'\"]+|\bshape=\([\d, ]*\)")
_ACCOUNTING = re.compile(r"\([0-9.]+\)")
_SPACED_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}([\u00a0\u202f\u2009]\d{3})+(?![\d])")

_FIELD = re.compile(r"[^\s;\"']+")
_DECIMAL_COMMA = re.compile(r"[+-]?\d+,\d+(e[+-]?\d+)?", re.I)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}


@dataclass(frozen=True)
class Word:
    """A run of characters between separators, and where it starts."""

    text: str
    line: int
    column: int

    @property
    def place(self) -> str:
        return f"line {self.line}, column {self.column}"


Row = list[Word]


def split_header(text: str, skip_lines: int) -> tuple[dict[int, str], dict[int, str]]:
    """The lines above the numbers and those that hold them, each by its line number."""
    text = _EXCEL_SEPARATOR.sub("", text.translate(_PLAIN | _FULL_WIDTH))
    text = _NUMPY_SCALAR.sub(lambda match: match[1].rjust(len(match[0])), text)
    for decoration in (_COMMENT, _ASSIGNMENT, _NUMPY_ARRAY):
        text = decoration.sub(_blanks, text)
    header: dict[int, str] = {}
    body: dict[int, str] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if number > skip_lines and re.search(r"[^\s,;\"']", line):
            (header if not body and _is_header(line) else body)[number] = line
    return header, body


def guess_comma(body: dict[int, str], note: Callable[[str], None]) -> Comma:
    """What the commas mean. Raises ValueError if 1,5 could be either one number or two."""
    fields = [(number, field) for number, line in body.items() for field in _FIELD.findall(line)]
    with_comma = [(number, field) for number, field in fields if "," in field]
    decimal = all(_DECIMAL_COMMA.fullmatch(field) for _, field in with_comma)
    thousands = all(_THOUSANDS.fullmatch(field) for _, field in with_comma)
    if not with_comma or not (decimal or thousands):
        return "separator"
    number, field = with_comma[0]
    if len(fields) == 1:
        note(f"read the comma in {quote(field)} as a separator")
        return "separator"
    if decimal != thousands and (";" in body[number] or f'"{field}"' in body[number]):
        note(f"read {quote(field)} and its like as one number each")
        return "decimal" if decimal else "thousands"
    raise ValueError(
        f"line {number}: {quote(field)} could be one number or several: "
        "say which with --comma separator, --comma decimal or --comma thousands"
    )


def split_rows(body: dict[int, str], comma: Comma) -> list[Row]:
    """The words row by row. Lines make the rows, or the lists do where there are brackets."""
    tokens = [token for number, line in body.items() for token in _tokens(number, line, comma)]
    bracketed = any(token.text in _CLOSERS for token in tokens)
    rows: list[Row] = [[]]
    opened: list[Word] = []
    for token in tokens:
        if token.text in _CLOSERS:
            opened.append(token)
        elif token.text in _CLOSERS.values():
            if not opened or _CLOSERS[opened.pop().text] != token.text:
                raise ValueError(f"{token.place}: {quote(token.text)} closes nothing")
            rows.append([])
        elif bracketed and not opened:
            raise ValueError(f"{token.place}: {quote(token.text)} is outside the brackets")
        elif not bracketed and rows[-1] and rows[-1][-1].line != token.line:
            rows.append([token])
        else:
            rows[-1].append(token)
    if opened:
        raise ValueError(f"{opened[-1].place}: {quote(opened[-1].text)} is never closed")
    return [row for row in rows if row]


def _blanks(match: re.Match[str]) -> str:
    """What takes a decoration's place, so that lines and columns keep their numbers."""
    if match.groupdict().get("unclosed") is not None:
        return match[0]
    return "\n".join(" " * len(line) for line in match[0].split("\n"))


def _is_header(line: str) -> bool:
    # pandas heads an unnamed index and an unnamed column so.
    if re.fullmatch(r'("")?[,;\t]"?0"?[,;\s]*', line):
        return True
    words = re.findall(r"[^\s,;\"'\[\](){}]+", line)
    if not words or line.lstrip()[0] in "[({":
        return False
    numbers = [word for word in words if _resembles_number(word)]
    # "Falcon 512" is a title, but "about 1.5" is a spoilt value.
    most = len(words) // 2 if all(map(str.isdecimal, numbers)) else (len(words) - 1) // 2
    return words[0] not in numbers and len(numbers) <= most


def _resembles_number(word: str) -> bool:
    """True for a mistyped number too, such as 1.5x, O.5 or $3, which must not pass as a header."""
    return is_numeric(word) or bool(re.match(r"\W*\d|\W*[OolI]\.?\d", word))


def _tokens(number: int, line: str, comma: Comma) -> Iterator[Word]:
    separators = ",;" if comma == "separator" else ";"
    gap = rf"[{separators}][ \"']*"
    traps = {
        re.compile(rf"(?<=[\w.])[ \"']*(?:{gap}){{2,}}(?=[\w+.-])"): "has an empty field",
        _ACCOUNTING: "could be negative: write its sign",
        _SPACED_THOUSANDS: "could be one number or several: remove the non-breaking space",
    }
    for trap, fault in traps.items():
        if match := trap.search(line):
            found = Word(match[0], number, match.start() + 1)
            raise ValueError(f"{found.place}: {quote(found.text)} {fault}")
    word = rf"[^\s{separators}\"'\[\](){{}}]+"
    for match in re.finditer(rf"[\[\](){{}}]|{word}(?:'{word})*", line):
        token = Word(match[0], number, match.start() + 1)
        yield Word(_without_comma(token, comma), token.line, token.column)


def _without_comma(word: Word, comma: Comma) -> str:
    if comma == "decimal" and "." in word.text:
        raise ValueError(f"{word.place}: {quote(word.text)} has a point, among decimal commas")
    if comma == "decimal" and _DECIMAL_COMMA.fullmatch(word.text):
        return word.text.replace(",", ".")
    return word.text.replace(",", "") if _THOUSANDS.fullmatch(word.text) else word.text
