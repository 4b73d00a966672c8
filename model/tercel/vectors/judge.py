"""Verdicts on vectors: from the simulated hardware, or from the results of another design."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from tercel.files.source import Source
from tercel.operations import OPERATIONS
from tercel.vectors.jsonl import hex_words, parse_answer, parse_records, parse_results
from tercel.vectors.memh import parse_dump
from tercel.vectors.vector import Answer, Arrays, Vector, compute

if TYPE_CHECKING:
    from tercel import Simulator

Outcome = Literal["passed", "failed", "skipped"]

_NEVER_WRITTEN = "x" * 16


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


def judge_by_inputs(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge JSON Lines that repeat their inputs, and so may come in any order."""
    waiting: dict[tuple[str, bytes], deque[tuple[int, Answer]]] = defaultdict(deque)
    for result, answer in parse_results(results):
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
            answer = parse_answer(record, vector)
        except ValueError as error:
            yield _verdict(vector, f"line {line} of {results.name}: {error}")
        else:
            yield _judge(vector, answer)
    if extra := next(records, None):
        yield _extra(f"line {extra[0]} of {results.name}", "it comes after the last vector")


def judge_dump(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge a $writememh dump, which holds all the outputs one after the other from address 0."""
    vectors = list(vectors)
    size = sum(len(array) for vector in vectors for array in vector.outputs)
    words: dict[int, str] = {}
    extra = None
    for address, word in parse_dump(results):
        if address >= size:
            extra = address
            break
        words[address] = word
    address = 0
    for vector in vectors:
        answer = []
        for array in vector.outputs:
            answer.append([words.get(address + k, _NEVER_WRITTEN) for k in range(len(array))])
            address += len(array)
        written = any(word != _NEVER_WRITTEN for array in answer for word in array)
        yield _judge(vector, answer if written else None)
    if extra is not None:
        yield _extra(f"@{extra:x} of {results.name}", "it comes after the last vector's words")


def _judge(vector: Vector, answer: Answer | None, who: str = "got") -> Verdict:
    """The answer must equal both the model's and the vector's own."""
    if answer is None:
        return _verdict(vector, "the result is missing")
    golden = compute(vector.op, vector.inputs)
    fault = _difference(vector, answer, who, golden, "model")
    if not fault:
        fault = _difference(vector, answer, who, vector.outputs, "file")
    return _verdict(vector, fault)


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
