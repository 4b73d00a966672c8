"""The operations on int64: those mod q, and the conversions. Batches are as in `fourier`.

A result that depends on an operand out of range is the invalid word.
"""

import numpy as np

from tercel.model.twiddles import ntt_twiddles
from tercel.operations import INVALID_WORD, Floats, Integers, Kind, Q


def _reduce(value: Integers, *operands: Integers) -> Integers:
    valid = np.logical_and.reduce([Kind.RESIDUE.admits(operand) for operand in operands])
    return np.where(valid, value % Q, INVALID_WORD)


def addq(a: Integers, b: Integers) -> Integers:
    return _reduce(a + b, a, b)


def subq(a: Integers, b: Integers) -> Integers:
    return _reduce(a - b, a, b)


def mulq(a: Integers, b: Integers) -> Integers:
    return _reduce(a * b, a, b)


def _transform(a: Integers, inverse: bool) -> Integers:
    runs, n = a.shape
    valid = Kind.RESIDUE.admits(a).all(axis=1, keepdims=True)
    stages = range(n.bit_length() - 1)
    for stage in reversed(stages) if inverse else stages:
        blocks = 1 << stage
        halves = a.reshape(runs, blocks, 2, -1)
        x, y = halves[:, :, 0], halves[:, :, 1]
        w = ntt_twiddles(inverse)[blocks : 2 * blocks, np.newaxis]
        results = (x + y, (x - y) * w) if inverse else (x + y * w, x - y * w)
        a = np.stack(results, axis=2).reshape(runs, n) % Q
    return np.where(valid, a * pow(n, -1, Q) % Q if inverse else a, INVALID_WORD)


def ntt(a: Integers) -> Integers:
    return _transform(a, inverse=False)


def intt(a: Integers) -> Integers:
    return _transform(a, inverse=True)


def tofloat(a: Integers) -> Floats:
    bits = a.astype(np.float64).view(np.int64)
    return np.where(Kind.INTEGER.admits(a), bits, INVALID_WORD).view(np.float64)


def toint(a: Floats) -> Integers:
    with np.errstate(all="ignore"):
        return np.where(Kind.ROUNDABLE.admits(a), np.rint(a).astype(np.int64), INVALID_WORD)
