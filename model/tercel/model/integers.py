"""The operations on int64: those mod q, and the conversions. Batches are as in `fourier`.

A result that depends on an operand out of range is the invalid word.
"""

import numpy as np

from tercel.model.twiddles import ntt_twiddles
from tercel.operations import INVALID_WORD, RESIDUES, Floats, Integers, Kind, Ring


def _reduce(value: Integers, ring: Ring, *operands: Integers) -> Integers:
    valid = np.logical_and.reduce([RESIDUES[ring].admits(operand) for operand in operands])
    return np.where(valid, value % ring.q, INVALID_WORD)


def addq(a: Integers, b: Integers, ring: Ring) -> Integers:
    return _reduce(a + b, ring, a, b)


def subq(a: Integers, b: Integers, ring: Ring) -> Integers:
    return _reduce(a - b, ring, a, b)


def mulq(a: Integers, b: Integers, ring: Ring) -> Integers:
    if not ring.leaves_pairs:
        return _reduce(a * b, ring, a, b)
    # Each pair is a polynomial mod x^2 - gamma. The gammas are the last stage's twiddles, w and -w.
    last_stage = np.split(ntt_twiddles(False, ring), 2)[1]
    gamma = np.stack((last_stage, -last_stage), axis=1).ravel()
    a0, a1, b0, b1 = a[:, ::2], a[:, 1::2], b[:, ::2], b[:, 1::2]
    pair = (a0 * b0 + a1 * b1 * gamma, a0 * b1 + a1 * b0)
    return np.stack([_reduce(x, ring, a0, a1, b0, b1) for x in pair], axis=2).reshape(a.shape)


def _transform(a: Integers, ring: Ring, inverse: bool) -> Integers:
    runs, n = a.shape
    stages = range(ring.stages(n.bit_length() - 1))
    parts = 1 << len(stages)
    # With a stage less, the even coefficients never meet the odd ones.
    valid = np.tile(RESIDUES[ring].admits(a).reshape(runs, parts, -1).all(axis=1), parts)
    for stage in reversed(stages) if inverse else stages:
        blocks = 1 << stage
        halves = a.reshape(runs, blocks, 2, -1)
        x, y = halves[:, :, 0], halves[:, :, 1]
        w = ntt_twiddles(inverse, ring)[blocks : 2 * blocks, np.newaxis]
        results = (x + y, (x - y) * w) if inverse else (x + y * w, x - y * w)
        a = np.stack(results, axis=2).reshape(runs, n) % ring.q
    return np.where(valid, a * pow(parts, -1, ring.q) % ring.q if inverse else a, INVALID_WORD)


def ntt(a: Integers, ring: Ring) -> Integers:
    return _transform(a, ring, inverse=False)


def intt(a: Integers, ring: Ring) -> Integers:
    return _transform(a, ring, inverse=True)


def tofloat(a: Integers) -> Floats:
    bits = a.astype(np.float64).view(np.int64)
    return np.where(Kind.INTEGER.admits(a), bits, INVALID_WORD).view(np.float64)


def toint(a: Floats) -> Integers:
    with np.errstate(all="ignore"):
        return np.where(Kind.ROUNDABLE.admits(a), np.rint(a).astype(np.int64), INVALID_WORD)
