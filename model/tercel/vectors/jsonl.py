"""Vectors as JSON Lines: {"op", "logn", "kind", "in", "out"}, binary64 as 16 hex digits.

Bytes are one string of hex digits in the place of a list. A vector of another ring than Falcon's
also has "ring", and "version": 2, so that a reader that knows no rings refuses it.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.files.source import MIB, Source, quote, read_source
from tercel.operations import FALCON, OPERATIONS, RINGS, Operand
from tercel.vectors.primitives import NO_SIZE, PRIMITIVES, Field
from tercel.vectors.vector import Answer, Arrays, Vector, golden

SIZE_LIMIT = 256 * MIB
# Several times the largest vector. Parsed JSON takes up to 30 times the memory of its text.
RECORD_LIMIT = 1 * MIB
FIRST_VERSION, VERSION_WITH_RINGS = 1, 2

Record = dict[str, Any]

# Comments may stand between records, and so may the commas and brackets of a JSON array.
# Files that were joined keep a byte-order mark each, and may end in Ctrl-Z.
_BETWEEN = re.compile(r"[\s\ufeff\x1a,\[\]]+|(?:#|//)[^\n]*")
_BITS = re.compile(r"(?:0[xX])?[0-9a-fA-F]{16}")
_INTEGER = re.compile(r"-?[0-9]{1,19}")
# What a four-state simulator prints for a word with unknown or floating bits.
_UNKNOWN_WORD = re.compile(r"(?=.*[xz])[0-9a-fxz]{1,16}", re.I)
_NOT_A_DIGIT = re.compile(r"[^0-9a-fxz]")


def read_vectors(path: str | os.PathLike[str]) -> Iterator[Vector]:
    """Yield the vectors of a file, plain or gzip. A fault raises ValueError with its line."""
    return parse_vectors(read_source(os.fspath(path), SIZE_LIMIT))


def parse_vectors(source: Source) -> Iterator[Vector]:
    for line, record in parse_records(source):
        with _blaming(source, line):
            question = _question(record, line)
            outputs = _arrays(record, "out", _output_fields(question))
        yield replace(question, outputs=outputs)


def parse_results(source: Source) -> Iterator[tuple[Vector, Answer]]:
    """Results that repeat their inputs: each as a vector, and the answer to it."""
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
    if _ring(record, question.ring) != question.ring:
        raise ValueError(f'"ring" is {quote(record["ring"])}, not {question.ring}')
    if _integer(record.get("logn", question.logn)) != question.logn:
        raise ValueError(f'"logn" is {quote(record["logn"])}, not {question.logn}')
    lists = _lists(record, "out", _output_fields(question))
    return [
        [
            value.lower()
            if isinstance(value, str) and _UNKNOWN_WORD.fullmatch(value)
            else f"{_word(value, field, place, index):016x}"
            for index, value in enumerate(values)
        ]
        for place, field, values in lists
    ]


def version_of(vector: Vector) -> int:
    """The earliest version of the format that can hold it."""
    return FIRST_VERSION if vector.ring == FALCON.name else VERSION_WITH_RINGS


def format_vector(vector: Vector) -> str:
    def spell(arrays: Arrays) -> list[Any]:
        return [_spell(array) for array in arrays]

    size = {} if vector.logn == NO_SIZE else {"logn": vector.logn}
    case = {"case": vector.case} if vector.case else {}
    ring = (
        {"ring": vector.ring, "version": version_of(vector)} if vector.ring != FALCON.name else {}
    )
    heading = {"op": vector.op, **ring, **size, "kind": vector.kind, **case}
    arrays = {"in": spell(vector.inputs), "out": spell(vector.outputs)}
    return json.dumps(heading | arrays, separators=(",", ":"))


def _spell(array: NDArray[Any]) -> object:
    if array.dtype == np.uint8:
        return array.tobytes().hex()
    return hex_words(array) if array.dtype.kind == "f" else array.tolist()


def hex_words(array: NDArray[Any]) -> list[str]:
    """The 64 bits of each value, as 16 hex digits. A byte has a word to itself."""
    words = array if array.dtype == np.uint8 else array.view(np.uint64)
    return [f"{word:016x}" for word in words.tolist()]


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
    if record.get("version", FIRST_VERSION) not in (FIRST_VERSION, VERSION_WITH_RINGS):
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
    if op not in OPERATIONS and op not in PRIMITIVES:
        raise ValueError(f"no operation is named {quote(record['op'])}")
    ring = _ring(record, FALCON.name)
    if op in PRIMITIVES:
        if ring != FALCON.name:
            raise ValueError(f"{op} does not work in the ring {ring}, only in falcon")
        logn = _logn(record, PRIMITIVES[op].logns)
        inputs = _arrays(record, "in", PRIMITIVES[op].inputs)
        # Only running a primitive tells whether its inputs will do, and how long its results are.
        outputs = golden(op, logn, inputs)
    else:
        signature = OPERATIONS[op].in_ring(ring)
        logn = _logn(record, signature.ring.logns)
        inputs, outputs = _arrays(record, "in", _fields(signature.inputs, logn)), ()
        signature.check(*inputs)
    kind, case = (_label(record.get(key) or "") for key in ("kind", "case"))
    return Vector(op, logn, kind, inputs, outputs, line, case, ring)


def _ring(record: Record, default: str) -> str:
    """Version 1 has no such key, so there a file may use it for a remark of its own."""
    given = record.get("ring", default)
    if _name(given) in RINGS:
        return _name(given)
    if record.get("version") == VERSION_WITH_RINGS:
        raise ValueError(f'"ring" is {quote(given)}, not one of {", ".join(RINGS)}')
    return default


def _logn(record: Record, allowed: Sequence[int]) -> int:
    if NO_SIZE in allowed:
        if _integer(record.get("logn", NO_SIZE)) != NO_SIZE:
            raise ValueError(f'"logn" is {quote(record["logn"])}, but this operation has no size')
        return NO_SIZE
    logn = _integer(_field(record, "logn"))
    if logn is None or logn not in allowed:
        wanted = f"an integer in {allowed[0]}..{allowed[-1]}" if allowed[1:] else allowed[0]
        raise ValueError(f'"logn" is {quote(record["logn"])}, not {wanted}')
    return logn


def _label(value: object) -> str:
    return value if isinstance(value, str) else quote(value)


def _name(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _fields(operands: tuple[Operand, ...], logn: int) -> list[Field]:
    return [Field(each.name, each.kind.dtype, each.length(logn)) for each in operands]


def _output_fields(question: Vector) -> list[Field]:
    if question.op in OPERATIONS:
        return _fields(OPERATIONS[question.op].outputs, question.logn)
    pairs = zip(PRIMITIVES[question.op].outputs, question.outputs, strict=True)
    return [replace(field, length=len(array)) for field, array in pairs]


def _arrays(record: Record, key: str, fields: Sequence[Field]) -> Arrays:
    arrays = []
    for place, field, values in _lists(record, key, fields):
        words = [_word(value, field, place, index) for index, value in enumerate(values)]
        arrays.append(np.array(words, np.uint8 if field.is_bytes else np.uint64).view(field.dtype))
    return tuple(arrays)


def _lists(
    record: Record, key: str, fields: Sequence[Field]
) -> Iterator[tuple[str, Field, list[Any]]]:
    """Each list under "in" or "out": its name, what it is to hold, and its values."""
    lists = _field(record, key)
    has_bytes = any(field.is_bytes for field in fields)
    allowed = (list, str) if has_bytes else (list,)
    if not isinstance(lists, list) or not all(isinstance(values, allowed) for values in lists):
        raise ValueError(f'"{key}" must be a list of lists{" or hex strings" * has_bytes}')
    if len(lists) != len(fields):
        raise ValueError(f'"{key}" has {len(lists)} list(s), but must have {len(fields)}')
    for index, (field, given) in enumerate(zip(fields, lists, strict=True)):
        place = f"{key}[{index}]"
        values = _bytes(given, field, place) if isinstance(given, str) else given
        if field.length not in (None, len(values)):
            unit = "bytes" if field.is_bytes else "values"
            raise ValueError(f"{place} has {len(values)} {unit}, but must have {field.length}")
        yield place, field, values


def _bytes(text: str, field: Field, place: str) -> list[int | str]:
    """Each byte of a hex string, or its two digits if one is unknown."""
    if not field.is_bytes:
        raise ValueError(f"{place} is {quote(text)}, not a list")
    digits = "".join(text.lower().split())
    # In a string of just the right length, 0x is a byte with an unknown half.
    if len(digits) // 2 != field.length:
        digits = digits.removeprefix("0x")
    if stray := _NOT_A_DIGIT.search(digits):
        raise ValueError(f"{place} has {quote(stray[0])} among its hex digits")
    if len(digits) % 2:
        raise ValueError(f"{place} has {len(digits)} hex digits, but each byte takes two")
    pairs = (digits[start : start + 2] for start in range(0, len(digits), 2))
    return [pair if "x" in pair or "z" in pair else int(pair, 16) for pair in pairs]


def _word(value: object, field: Field, place: str, index: int) -> int:
    """A value's 64 bits."""
    if field.is_bytes:
        # Not "12", which could be hex or decimal.
        number, wanted = value if type(value) is int and 0 <= value < 256 else None, "a byte"
    elif field.dtype is np.float64:
        number, wanted = _bits(value), "a string of 16 hex digits"
    else:
        number, wanted = _integer(value), "a 64-bit integer"
    if number is None:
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
