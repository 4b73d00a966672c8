"""Vectors for SHAKE256, and for hashing to a point."""

import hashlib
import itertools
from collections.abc import Callable
from functools import partial

import numpy as np

from tercel.operations import MAX_LOGN, Integers, Q
from tercel.vectors.draw import Draw
from tercel.vectors.primitives.primitive import (
    NO_SIZE,
    Arrays,
    Bytes,
    Cases,
    Field,
    Primitive,
    as_array,
)

NONCE_BYTES = 40
RATE = 136
# In hex, that is half of the longest line of a vector file.
_MOST_OUTPUT = 1 << 18
_FIRST_REJECTED = 5 * Q
_DRAWS_PER_BLOCK = RATE // 2
# Round the ends of a lane and of blocks. At 135, both ends of the padding fall into one byte.
_EDGES = (1, 7, 8, 9, *(blocks * RATE + step for blocks in (1, 2) for step in (-2, -1, 0, 1)))


def _shake256(_: int, message: Bytes, length: Integers) -> Arrays:
    if not 1 <= length.item() <= _MOST_OUTPUT:
        raise ValueError(f"shake256: length = {length.item()} is not in 1..{_MOST_OUTPUT}")
    return (as_array(hashlib.shake_256(message.tobytes()).digest(length.item())),)


def hash_to_point(data: bytes, n: int) -> Integers:
    """Each draw is two bytes, high first. Those from 5q on are rejected."""
    count = 2 * n
    while True:
        draws = np.frombuffer(hashlib.shake_256(data).digest(2 * count), ">u2").astype(np.int64)
        if len(accepted := draws[draws < _FIRST_REJECTED]) >= n:
            return accepted[:n] % Q
        count *= 2


# ---- SHAKE256's cases


def _sized(absorbed: int, squeezed: int, draw: Draw) -> Arrays:
    return as_array(draw.octets(absorbed)), np.array([squeezed], np.int64)


def _shake_random(_: int) -> Cases:
    def make(most: int, draw: Draw) -> Arrays:
        return _sized(draw.integer(0, most + 1), draw.integer(1, most + 1), draw)

    return {f"up to {most} bytes": partial(make, most) for most in (32, 128, 512, 2048)}


def _shake_boundaries(_: int) -> Cases:
    sizes = [
        *((absorbed, 32) for absorbed in (0, *_EDGES)),
        *((32, squeezed) for squeezed in _EDGES),
        *((size, size) for size in (RATE - 1, RATE, RATE + 1, 64 * RATE)),
    ]
    return {f"{size[0]} bytes in, {size[1]} out": partial(_sized, *size) for size in sizes}


def _shake_extremes(_: int) -> Cases:
    """Messages of one byte throughout, among them those of the padding."""

    def make(byte: int, length: int, _: Draw) -> Arrays:
        return np.full(length, byte, np.uint8), np.array([RATE], np.int64)

    return {
        f"{length} bytes of {byte:02x}": partial(make, byte, length)
        for byte in (0x00, 0x1F, 0x80, 0xFF)
        for length in (RATE - 1, RATE)
    }


# ---- The point's cases


def _data(length: int, draw: Draw) -> Arrays:
    return (as_array(draw.octets(length)),)


def _point_random(_: int) -> Cases:
    return {"": lambda draw: _data(NONCE_BYTES + draw.integer(0, 300), draw)}


def _point_boundaries(_: int) -> Cases:
    lengths = (NONCE_BYTES, RATE - 1, RATE, RATE + 1, 2 * RATE)
    return {f"{length} bytes": partial(_data, length) for length in lengths}


def _search(draws: int, wanted: Callable[[bytes], bool], draw: Draw) -> Arrays:
    """A nonce and a message whose first draws are as wanted."""
    nonce = draw.octets(NONCE_BYTES)
    tries = (nonce + number.to_bytes(8, "little") for number in itertools.count())
    return (as_array(next(x for x in tries if wanted(hashlib.shake_256(x).digest(2 * draws)))),)


def _point_rejections(logn: int) -> Cases:
    n = 1 << logn

    def rejecting(*positions: int) -> Callable[[Draw], Arrays]:
        def wanted(stream: bytes) -> bool:
            return all(_is_rejected(stream[2 * k : 2 * k + 2]) for k in positions)

        return partial(_search, max(positions) + 1, wanted)

    def drawing(value: int) -> Callable[[Draw], Arrays]:
        pair = value.to_bytes(2, "big")
        return partial(_search, n, lambda stream: stream.find(pair) % 2 == 0)

    def rejects_before_the_last(stream: bytes) -> bool:
        accepted = np.flatnonzero(np.frombuffer(stream, ">u2") < _FIRST_REJECTED)
        return len(accepted) >= n and bool(accepted[n - 1] > accepted[n - 2] + 1)

    cases: dict[str, Callable[[Draw], Arrays]] = {
        "the first three draws rejected": rejecting(0, 1, 2),
        "a rejection before the last value": partial(_search, 2 * n, rejects_before_the_last),
        "a draw of 5q - 1": drawing(_FIRST_REJECTED - 1),
        "a draw of 5q": drawing(_FIRST_REJECTED),
    }
    if n > _DRAWS_PER_BLOCK:
        cases["rejections across a block's end"] = rejecting(_DRAWS_PER_BLOCK - 1, _DRAWS_PER_BLOCK)
        # In a short point, these would take long to find.
        values = (0, *(k * Q - below for k in range(1, 5) for below in (1, 0)), 0xFFFF)
        cases |= {f"a draw of {value}": drawing(value) for value in values}
    return cases


def _is_rejected(pair: bytes) -> bool:
    return int.from_bytes(pair, "big") >= _FIRST_REJECTED


SHAKE256 = Primitive(
    "shake256",
    code=0x80,
    logns=[NO_SIZE],
    inputs=(Field("message", np.uint8), Field("length", np.int64, 1)),
    outputs=(Field("output", np.uint8),),
    compute=_shake256,
    kinds={"random": _shake_random, "extremes": _shake_extremes, "boundaries": _shake_boundaries},
)
HASH_TO_POINT = Primitive(
    "hashtopoint",
    code=0x81,
    logns=range(1, MAX_LOGN + 1),
    inputs=(Field("data", np.uint8),),
    outputs=(Field("point", np.int64),),
    compute=lambda logn, data: (hash_to_point(data.tobytes(), 1 << logn),),
    kinds={
        "random": _point_random,
        "boundaries": _point_boundaries,
        "rejections": _point_rejections,
    },
)
