"""Values laid out as Bluespec's `pack` does it."""

from typing import NamedTuple

import numpy as np


class Bits(NamedTuple):
    value: int
    width: int


def bits(value, width):
    assert 0 <= value < 1 << width
    return Bits(int(value), width)


def flag(value):
    return Bits(int(bool(value)), 1)


def struct(*fields):
    """Also a tuple. The first field is the most significant."""
    value = 0
    for field in fields:
        value = value << field.width | field.value
    return Bits(value, sum(field.width for field in fields))


def vector(elements):
    return struct(*reversed(list(elements)))


def maybe(valid, payload):
    return struct(flag(valid), payload)


def halves(array):
    """A Vector of 64-bit values, from float64, int64 or uint64. Two of them are a Word."""
    data = np.ascontiguousarray(array).tobytes()
    return Bits(int.from_bytes(data, "little"), 8 * len(data))


def mask(element, defined):
    return Bits((1 << element.width) - 1 if defined else 0, element.width)


def pipe_case(given, expected, defined=None):
    """A Case of PipeBench.bsv, from a list of results. `defined` says which of them count."""
    masks = map(mask, expected, defined or [True] * len(expected))
    return struct(given, vector(expected), vector(masks))
