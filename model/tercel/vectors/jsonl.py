"""Vectors as JSON Lines: {"op", "logn", "kind", "in", "out"}, binary64 as 16 hex digits."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.files.source import MIB, Source, quote, read_source
from tercel.operations import MAX_LOGN, OPERATIONS, Operand
from tercel.vectors.vector import Answer, Arrays, Vector

SIZE_LIMIT = 256 * MIB
# Several times the largest vector. Parsed JSON takes up to 30 times the memory of its text.
RECORD_LIMIT = 1 * MIB
FORMAT_VERSION = 1

Record = dict[str, Any]

# Comments may stand between records, and so may the commas and brackets of a JSON array.
# Files that were joined keep a byte-order mark each, and may end in Ctrl-Z.
_BETWEEN = re.compile(r"[\s\ufeff\x1a,\[\]]+|(?:#|//)[^\n]*")
_BITS = re.compile(r"(?:0[xX])?[0-9a-fA-F]{16}")
_INTEGER = re.compile(r"-?[0-9]{1,19}")
# What a four-state simulator prints for a word with unknown or floating bits.
_UNKNOWN_WORD = re.compile(r"(?=.*[xz])[0-9a-fxz]{1,16}", re.I)


def read_vectors(path: str | os.PathLike[str]) -> Iterator[Vector]:
    """Yield the vectors of a file, plain or gzip. A fault raises ValueError with its line."""
    return parse_vectors(read_source(os.fspath(path), SIZE_LIMIT))


def parse_vectors(source: Source) -> Iterator[Vector]:
    for line, record in parse_records(source):
        with _blaming(source, line):
            question = _question(record, line)
            outputs = _arrays(record, "out", OPERATIONS[question.op].outputs, question.logn)
        yield replace(question, outputs=outputs)


def parse_results(source: Source) -> Iterator[tuple[Vector, Answer]]:
    """Results that repeat their inputs: each as a vector without outputs, and the answer to it."""
    for line, record in parse_records(source):
        with _blaming(source, line):
            question = _question(record, line)
            answer = parse_answer(record, question)
        yield question, answer


def parse_answer(record: Record, question: Vector) -> Answer:
    """The words under "out". An unknown word is a wrong answer, not a fault of the file."""
    given = record.get("op", question.op)
    if _name(given) != question.op:
        raise ValueError(f'"op" is {quote(given)}, not {question.op}')
    if _integer(record.get("logn", question.logn)) != question.logn:
        raise ValueError(f'"logn" is {quote(record["logn"])}, not {question.logn}')
    lists = _lists(record, "out", OPERATIONS[question.op].outputs, question.logn)
    return [
        [
            value.lower()
            if isinstance(value, str) and _UNKNOWN_WORD.fullmatch(value)
            else f"{_word(value, is_float, place, index):016x}"
            for index, value in enumerate(values)
        ]
        for place, is_float, values in lists
    ]


def format_vector(vector: Vector) -> str:
    def spell(arrays: Arrays) -> list[Any]:
        return [hex_words(array) if array.dtype.kind == "f" else array.tolist() for array in arrays]

    heading = {"op": vector.op, "logn": vector.logn, "kind": vector.kind}
    arrays = {"in": spell(vector.inputs), "out": spell(vector.outputs)}
    return json.dumps(heading | arrays, separators=(",", ":"))


def hex_words(array: NDArray[Any]) -> list[str]:
    """The 64 bits of each value, as 16 hex digits."""
    return [f"{word:016x}" for word in array.view(np.uint64).tolist()]


def holds_records(source: Source) -> bool:
    text = source.text()
    return text.startswith("{", _skip(text, 0))


def parse_records(source: Source) -> Iterator[tuple[int, Record]]:
    """Each JSON object and the line it starts on. An object may spread over several lines."""
    text = source.text()
    line, start, length = 1, 0, 0
    while (following := _skip(text, start + length)) < len(text):
        line += text.count("\n", start, following)
        start = following
        with _blaming(source, line):
            record, length = _record(text, start)
        yield line, record


@contextmanager
def _blaming(source: Source, line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{source.name}: line {line}: {error}") from None


def _skip(text: str, position: int) -> int:
    while between := _BETWEEN.match(text, position):
        position = between.end()
    return position


def _record(text: str, start: int) -> tuple[Record, int]:
    """The object that starts there, and its length."""
    piece = text[start : start + RECORD_LIMIT]
    if piece[0] != "{":
        found = quote(piece.partition("\n")[0])
        raise ValueError(f"expected a JSON object, not {found}")
    try:
        record, length = json.JSONDecoder(object_pairs_hook=_without_repeats).raw_decode(piece)
    except json.JSONDecodeError as error:
        # A cut string is reported at its start, and any other value within a few characters.
        cut = error.msg.startswith("Unterminated") or error.pos > len(piece) - len("-Infinity")
        if cut and len(piece) == RECORD_LIMIT:
            raise ValueError(f"over the limit of {RECORD_LIMIT // MIB} MiB for a record") from None
        in_file = json.JSONDecodeError(error.msg, text, start + error.pos)
        where = f"line {in_file.lineno}, column {in_file.colno}"
        raise ValueError(f"bad JSON at {where}: {error.msg}") from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    if record.get("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise ValueError(f"version {quote(record['version'])} is not supported")
    return record, length


def _without_repeats(pairs: list[tuple[str, Any]]) -> Record:
    record: Record = {}
    for key, value in pairs:
        if key in record:
            raise ValueError(f"{quote(key)} is given twice")
        record[key] = value
    return record


def _field(record: Record, key: str) -> Any:
    if key not in record:
        raise ValueError(f'"{key}" is missing')
    return record[key]


def _question(record: Record, line: int) -> Vector:
    op = _name(_field(record, "op"))
    if op not in OPERATIONS:
        raise ValueError(f"no operation is named {quote(record['op'])}")
    logn = _integer(_field(record, "logn"))
    if logn is None or not 1 <= logn <= MAX_LOGN:
        raise ValueError(f'"logn" is {quote(record["logn"])}, not an integer in 1..{MAX_LOGN}')
    inputs = _arrays(record, "in", OPERATIONS[op].inputs, logn)
    OPERATIONS[op].check(*inputs)
    kind = record.get("kind") or ""
    return Vector(op, logn, kind if isinstance(kind, str) else quote(kind), inputs, (), line)


def _name(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _arrays(record: Record, key: str, operands: tuple[Operand, ...], logn: int) -> Arrays:
    return tuple(
        np.array(
            [_word(value, is_float, place, index) for index, value in enumerate(values)], np.uint64
        ).view(np.float64 if is_float else np.int64)
        for place, is_float, values in _lists(record, key, operands, logn)
    )


def _lists(
    record: Record, key: str, operands: tuple[Operand, ...], logn: int
) -> Iterator[tuple[str, bool, list[Any]]]:
    """Each list under "in" or "out": its name, whether it holds binary64, and its values."""
    lists = _field(record, key)
    if not isinstance(lists, list) or not all(isinstance(values, list) for values in lists):
        raise ValueError(f'"{key}" must be a list of lists')
    if len(lists) != len(operands):
        raise ValueError(f'"{key}" has {len(lists)} list(s), but must have {len(operands)}')
    for index, (operand, values) in enumerate(zip(operands, lists, strict=True)):
        place, length = f"{key}[{index}]", operand.length(logn)
        if len(values) != length:
            raise ValueError(f"{place} has {len(values)} values, but must have {length}")
        yield place, operand.kind.is_float, values


def _word(value: object, is_float: bool, place: str, index: int) -> int:
    """A value's 64 bits."""
    number = _bits(value) if is_float else _integer(value)
    if number is None:
        wanted = "a string of 16 hex digits" if is_float else "a 64-bit integer"
        raise ValueError(f"{place}[{index}] is {quote(value)}, not {wanted}")
    return number % 2**64


def _bits(value: object) -> int | None:
    return int(value, 16) if isinstance(value, str) and _BITS.fullmatch(value.strip()) else None


def _integer(value: object) -> int | None:
    """Also "12" and 12.0, as some JSON writers have it. 16 digits would be a bit pattern."""
    if isinstance(value, str) and _INTEGER.fullmatch(value) and len(value) != 16:
        return _integer(int(value))
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value if type(value) is int and -(2**63) <= value < 2**63 else None
