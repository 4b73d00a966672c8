"""How an answer differs from the right one, in words."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tercel.operations import OPERATIONS
from tercel.vectors.jsonl import hex_words
from tercel.vectors.primitives import PRIMITIVES
from tercel.vectors.vector import Answer, Arrays

_SIGN = 1 << 63
_INFINITY = 0x7FF << 52


class Difference(NamedTuple):
    description: str
    # The largest error in units in the last place, if any finite binary64 word is wrong.
    ulps: int | None


class _Error(NamedTuple):
    place: str
    ulps: int
    # In last places of the result's largest value.
    scaled: float


def difference(
    op: str, answer: Answer, who: str, wanted: Arrays, authority: str
) -> Difference | None:
    """Describe the first wrong word, and measure all that are wrong."""
    names = [output.name for output in (PRIMITIVES.get(op) or OPERATIONS[op]).outputs]
    description, errors = "", []
    for name, got, array in zip(names, answer, wanted, strict=True):
        right = hex_words(array)
        wrong = [index for index, word in enumerate(right) if got[index] != word]
        if wrong and not description:
            first, unit = wrong[0], "bytes" if array.dtype == np.uint8 else "words"
            description = (
                f"{name}[{first}]: {who} {_show(got[first], array)}, "
                f"{authority} {_show(right[first], array)}; "
                f"{len(wrong)} of {len(right)} {unit} differ"
            )
        if wrong and array.dtype == np.float64:
            last_place = math.ulp(np.abs(array).max())
            errors += [
                _error(f"{name}[{index}]", got[index], right[index], last_place)
                for index in wrong
                if _is_finite(got[index]) and _is_finite(right[index])
            ]
    if not errors:
        return Difference(description, None) if description else None
    worst = max(errors, key=lambda error: error.ulps)
    description += f"; {worst.place} is furthest off, by {units(worst.ulps)}"
    # Where a sum cancels, a good transform is off by very many of that small result's last places.
    scaled = max(error.scaled for error in errors)
    if op in ("fft", "ifft") and scaled < worst.ulps:
        description += f" (all are within {scaled:.3g} of the largest value's)"
    return Difference(description, worst.ulps)


def units(ulps: int) -> str:
    zeros = "" if ulps else " (the sign of a zero)"
    return f"{ulps:,} unit{'s' * (ulps != 1)} in the last place{zeros}"


def _error(place: str, got: str, right: str, last_place: float) -> _Error:
    gap = abs(_value(got, np.float64) - _value(right, np.float64))
    return _Error(place, abs(_rank(got) - _rank(right)), gap / last_place)


def _rank(word: str) -> int:
    """Neighbouring binary64 numbers have neighbouring ranks, and both zeros have rank 0."""
    bits = int(word, 16)
    return _SIGN - bits if bits & _SIGN else bits


def _is_unknown(word: str) -> bool:
    return "x" in word or "z" in word


def _is_finite(word: str) -> bool:
    return not _is_unknown(word) and abs(_rank(word)) < _INFINITY


def _value(word: str, dtype: Any) -> Any:
    return np.uint64(int(word, 16)).view(dtype).item()


def _show(word: str, like: NDArray[Any]) -> str:
    if _is_unknown(word):
        return f"{word} (unknown)"
    if like.dtype == np.uint8:
        return f"{int(word, 16):02x}"
    return f"{word} ({_value(word, like.dtype)!r})"
