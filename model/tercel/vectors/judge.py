"""Verdicts on vectors: from the simulated hardware, or from the results of another design."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tercel.block import RefusedError
from tercel.files.source import Source
from tercel.vectors import hardware
from tercel.vectors.difference import difference
from tercel.vectors.jsonl import hex_words, parse_answer, parse_records, parse_results
from tercel.vectors.memh import parse_dump
from tercel.vectors.vector import Answer, Arrays, Vector, golden

if TYPE_CHECKING:
    from tercel import Simulator

Outcome = Literal["passed", "failed", "skipped"]

_Question = tuple[str, str, int, tuple[bytes, ...]]

_NEVER_WRITTEN = "x" * 16


@dataclass(frozen=True)
class Verdict:
    """What became of one vector. `group` is its operation, and `detail` the reason.

    `ulps` is the largest error of a wrong binary64 result, in units in the last place.
    """

    group: str
    name: str
    outcome: Outcome
    detail: str = ""
    ulps: int | None = None


def judge_hardware(vectors: Iterable[Vector], simulator: "Simulator") -> Iterator[Verdict]:
    """Run each vector that the configuration can run."""
    for vector in vectors:
        if obstacle := hardware.obstacle(vector, simulator.config):
            yield Verdict(vector.op, str(vector), "skipped", obstacle)
            continue
        try:
            outputs = hardware.run(vector, simulator)
        except RefusedError as refusal:
            yield _failure(vector, str(refusal))
        else:
            yield _judge(vector, _spell(outputs), "hardware")


def judge_by_inputs(vectors: Iterable[Vector], results: Source) -> Iterator[Verdict]:
    """Judge JSON Lines that repeat their inputs, and so may come in any order."""
    waiting: dict[_Question, deque[tuple[int, Answer]]] = defaultdict(deque)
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
            yield _failure(vector, f"line {line} of {results.name}: {error}")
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
        missing = {word for array in answer for word in array} == {_NEVER_WRITTEN}
        yield _judge(vector, None if missing else answer)
    if extra is not None:
        yield _extra(f"@{extra:x} of {results.name}", "it comes after the last vector's words")


def _judge(vector: Vector, answer: Answer | None, who: str = "got") -> Verdict:
    """The answer must equal both the model's and the vector's own."""
    if answer is None:
        return _failure(vector, "the result is missing")
    model = golden(vector.op, vector.logn, vector.inputs, vector.ring)
    wanted = {"model": model, "file": vector.outputs}
    for authority, outputs in wanted.items():
        if found := difference(vector.op, answer, who, outputs, authority):
            return _failure(vector, found.description, found.ulps)
    return Verdict(vector.op, str(vector), "passed")


def _failure(vector: Vector, fault: str, ulps: int | None = None) -> Verdict:
    return Verdict(vector.op, str(vector), "failed", fault, ulps)


def _extra(place: str, reason: str) -> Verdict:
    return Verdict("extra", place, "failed", f"an extra result: {reason}")


def _question(vector: Vector) -> _Question:
    return vector.op, vector.ring, vector.logn, tuple(array.tobytes() for array in vector.inputs)


def _spell(arrays: Arrays) -> Answer:
    return [hex_words(array) for array in arrays]
