"""Vectors as JSON Lines: {"op", "logn", "kind", "in", "out"}, binary64 as 16 hex digits."""

import json
import os
import re
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.files.source import MIB, Source, quote, read_source
from tercel.operations import MAX_LOGN, OPERATIONS, Operand
from tercel.vectors.vector import Arrays, Vector

SIZE_LIMIT = 256 * MIB
FORMAT_VERSION = 1

Record = dict[str, Any]

# Comments may stand between records, and so may the commas and brackets of a JSON array.
_BETWEEN = re.compile(r"(?:[\s,\[\]]+|(?:#|//)[^\n]*)*")
_BITS = re.compile(r"(?:0[xX])?[0-9a-fA-F]{16}")
_INTEGER = re.compile(r"-?[0-9]{1,19}")


def read_vectors(path: str | os.PathLike[str]) -> Iterator[Vector]:
    """Yield the vectors of a file, plain or gzip. A fault raises ValueError with its line."""
    return parse_vectors(read_source(path, SIZE_LIMIT))


def parse_vectors(source: Source) -> Iterator[Vector]:
    return (parse_vector(source, line, record) for line, record in parse_records(source))


def parse_vector(source: Source, line: int, record: Record) -> Vector:
    try:
        return _vector(record, line)
    except ValueError as error:
        raise ValueError(f"{source.name}: line {line}: {error}") from None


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
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    line, start, end = 1, 0, 0
    while (following := _skip(text, end)) < len(text):
        line += text.count("\n", start, following)
        start = following
        place = f"{source.name}: line {line}"
        if text[start] != "{":
            found = quote(text[start : start + 80].partition("\n")[0])
            raise ValueError(f"{place}: expected a JSON object, not {found}")
        try:
            record, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise ValueError(f"{place}: bad JSON at {where}: {error.msg}") from None
        except RecursionError:
            raise ValueError(f"{place}: the JSON is nested too deeply") from None
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
        if record.get("version", FORMAT_VERSION) != FORMAT_VERSION:
            raise ValueError(f"{place}: version {quote(record['version'])} is not supported")
        yield line, record


def parse_arrays(record: Record, key: str, operands: tuple[Operand, ...], logn: int) -> Arrays:
    """The arrays under "in" or "out", which must have the operands' number, sizes and types."""
    arrays = _field(record, key)
    if not isinstance(arrays, list) or not all(isinstance(array, list) for array in arrays):
        raise ValueError(f'"{key}" must be a list of lists')
    if len(arrays) != len(operands):
        raise ValueError(f'"{key}" has {len(arrays)} list(s), but must have {len(operands)}')
    return tuple(
        _array(values, operand, logn, f"{key}[{index}]")
        for index, (values, operand) in enumerate(zip(arrays, operands, strict=True))
    )


def _skip(text: str, position: int) -> int:
    between = _BETWEEN.match(text, position)
    return between.end() if between else position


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


def _vector(record: Record, line: int) -> Vector:
    given = _field(record, "op")
    op = str(given).strip().lower()
    if op not in OPERATIONS:
        raise ValueError(f"no operation is named {quote(given)}")
    logn = _integer(_field(record, "logn"))
    if logn is None or not 1 <= logn <= MAX_LOGN:
        raise ValueError(f'"logn" is {quote(record["logn"])}, not an integer in 1..{MAX_LOGN}')
    inputs = parse_arrays(record, "in", OPERATIONS[op].inputs, logn)
    outputs = parse_arrays(record, "out", OPERATIONS[op].outputs, logn)
    OPERATIONS[op].check(*inputs)
    return Vector(op, logn, str(record.get("kind") or ""), inputs, outputs, line)


def _array(values: list[Any], operand: Operand, logn: int, place: str) -> NDArray[Any]:
    if len(values) != operand.length(logn):
        raise ValueError(f"{place} has {len(values)} values, but must have {operand.length(logn)}")
    parse = _bits if operand.kind.is_float else _integer
    parsed = [parse(value) for value in values]
    if None in parsed:
        index = parsed.index(None)
        wanted = "a string of 16 hex digits" if operand.kind.is_float else "a 64-bit integer"
        raise ValueError(f"{place}[{index}] is {quote(values[index])}, not {wanted}")
    return np.array(parsed, np.uint64 if operand.kind.is_float else np.int64).view(
        operand.kind.dtype
    )


def _bits(value: object) -> int | None:
    return int(value, 16) if isinstance(value, str) and _BITS.fullmatch(value.strip()) else None


def _integer(value: object) -> int | None:
    """Also "12" and 12.0, as some JSON writers have it. 16 digits would be a bit pattern."""
    if isinstance(value, str) and _INTEGER.fullmatch(value) and len(value) != 16:
        return _integer(int(value))
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        return int(value)
    return value if type(value) is int and -(2**63) <= value < 2**63 else None
