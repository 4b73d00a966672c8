"""Verdicts on vectors: from the simulated hardware, or from the results of another design."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from tercel.files.source import Source
from tercel.operations import OPERATIONS
from tercel.vectors.jsonl import hex_words, parse_arrays, parse_records, parse_vector
from tercel.vectors.memh import parse_dump
from tercel.vectors.vector import Arrays, Vector, compute

if TYPE_CHECKING:
    from tercel import Simulator

Outcome = Literal["passed", "failed", "skipped"]
# The outputs of one vector, each word as 16 digits. A dump may have x or z among them.
Answer = Sequence[Sequence[str]]

_NEVER_WRITTEN = "x" * 16
# What a four-state simulator prints for a word with unknown or floating bits.
_UNKNOWN_WORD = re.compile(r"[0-9a-f]*[xz][0-9a-fxz]*", re.I)


@dataclass(frozen=True)
class Verdict:
    """What became of one vector. `group` is its operation, and `detail` the reason."""

    group: str
    name: str
    outcome: Outcome
    detail: str = ""


def judge_hardware(vectors: Iterable[Vector], simulator: "Simulator") -> Iterator[Verdict]:
    """Run each vector that the configuration can run."""
    for vector in vectors:
        if OPERATIONS[vector.op].runs_on(simulator.config):
            yield _judge(vector, _spell(compute(vector.op, vector.inputs, simulator)), "hardware")
        else:
            yield Verdict(vector.op, str(vector), "skipped", f"not in {simulator.config.name}")


def judge_alone(results: Source) -> Iterator[Verdict]:
    """Judge JSON Lines that carry their own inputs."""
    for result, answer in _results(results):
        yield _judge(result, answer)


def judge_by_inputs(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge JSON Lines that repeat their inputs, and so may come in any order."""
    waiting: dict[tuple[str, bytes], deque[tuple[int, Answer]]] = defaultdict(deque)
    for result, answer in _results(results):
        waiting[_question(result)].append((result.line, answer))
    for vector in vectors:
        found = waiting[_question(vector)]
        yield _judge(vector, found.popleft()[1] if found else None)
    for line in sorted(line for found in waiting.values() for line, _ in found):
        yield _extra(f"line {line} of {results.name}", "no vector is left with its inputs")


def judge_in_order(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge JSON Lines that hold only "out": the first answers the first vector, and so on."""
    records = parse_records(results)
    for vector in vectors:
        line, record = next(records, (0, None))
        if record is None:
            yield _judge(vector, None)
            continue
        try:
            for key, value in (("op", vector.op), ("logn", vector.logn)):
                if str(record.get(key, value)).strip().lower() != str(value):
                    raise ValueError(f'"{key}" is {json.dumps(record[key])}, not {value}')
            outputs = parse_arrays(record, "out", OPERATIONS[vector.op].outputs, vector.logn)
        except ValueError as error:
            yield _verdict(vector, f"line {line} of {results.name}: {error}")
        else:
            yield _judge(vector, _spell(outputs))
    for line, _ in records:
        yield _extra(f"line {line} of {results.name}", "it comes after the last vector")


def judge_dump(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge a $writememh dump, which holds all the outputs one after the other from address 0."""
    words = parse_dump(results)
    address = 0
    for vector in vectors:
        answer = []
        for array in vector.outputs:
            answer.append([words.pop(address + k, _NEVER_WRITTEN) for k in range(len(array))])
            address += len(array)
        written = any(word != _NEVER_WRITTEN for array in answer for word in array)
        yield _judge(vector, answer if written else None)
    if words:
        yield _extra(
            f"@{min(words):x} of {results.name}", f"{len(words)} word(s) follow the last vector's"
        )


def _results(results: Source) -> Iterator[tuple[Vector, Answer]]:
    """Lines that carry their inputs. An unknown word fails its own vector, not the whole file."""
    for line, record in parse_records(results):
        unknown = {}
        arrays = record.get("out")
        for i, array in enumerate(arrays if isinstance(arrays, list) else ()):
            for j, word in enumerate(array if isinstance(array, list) else ()):
                if isinstance(word, str) and len(word) <= 16 and _UNKNOWN_WORD.fullmatch(word):
                    unknown[i, j] = word.lower()
        for i, j in unknown:
            # A zero in the form that the operation's results have.
            signature = OPERATIONS.get(str(record.get("op")).strip().lower())
            is_float = signature is None or signature.outputs[0].kind.is_float
            record["out"][i][j] = "0" * 16 if is_float else 0
        result = parse_vector(results, line, record)
        answer = [hex_words(array) for array in result.outputs]
        for (i, j), word in unknown.items():
            answer[i][j] = word
        yield result, answer


def _judge(vector: Vector, answer: Answer | None, who: str = "got") -> Verdict:
    """The answer must equal both the model's and the vector's own."""
    if answer is None:
        return _verdict(vector, "the result is missing")
    golden = compute(vector.op, vector.inputs)
    return _verdict(
        vector,
        _difference(vector, answer, who, golden, "model")
        or _difference(vector, answer, who, vector.outputs, "file"),
    )


def _verdict(vector: Vector, fault: str) -> Verdict:
    return Verdict(vector.op, str(vector), "failed" if fault else "passed", fault)


def _extra(place: str, reason: str) -> Verdict:
    return Verdict("extra", place, "failed", f"an extra result: {reason}")


def _question(vector: Vector) -> tuple[str, bytes]:
    return vector.op, b"".join(array.tobytes() for array in vector.inputs)


def _spell(arrays: Arrays) -> Answer:
    return [hex_words(array) for array in arrays]


def _difference(vector: Vector, answer: Answer, who: str, wanted: Arrays, authority: str) -> str:
    """Describe the first wrong word, or return "" if there is none."""
    for operand, got, array in zip(OPERATIONS[vector.op].outputs, answer, wanted, strict=True):
        right = hex_words(array)
        wrong = [index for index, word in enumerate(right) if got[index] != word]
        if wrong:
            first = wrong[0]
            return (
                f"{operand.name}[{first}]: {who} {_show(got[first], array)}, "
                f"{authority} {_show(right[first], array)}; "
                f"{len(wrong)} of {len(right)} words differ"
            )
    return ""


def _show(word: str, like: NDArray[Any]) -> str:
    if set(word) & set("xz"):
        return f"{word} (unknown)"
    return f"{word} ({np.uint64(int(word, 16)).view(like.dtype).item()!r})"
