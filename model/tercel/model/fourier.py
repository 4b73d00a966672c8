"""The FFT, its inverse, and their single steps split and merge.

Each takes and returns a batch: shape (runs, n), one polynomial a row, in the reference's layout.
"""

import numpy as np

from tercel.model import arithmetic
from tercel.model.complex_arithmetic import cooley_tukey, gentleman_sande
from tercel.model.twiddles import fft_twiddles
from tercel.operations import Floats


def to_points(batch: Floats) -> Floats:
    """The complex array of shape (2, runs, n/2) that a batch stands for."""
    return batch.reshape(len(batch), 2, -1).swapaxes(0, 1)


def from_points(points: Floats) -> Floats:
    return points.swapaxes(0, 1).reshape(points.shape[1], -1)


def _stage(batch: Floats, blocks: int, inverse: bool = False) -> Floats:
    """Cut the points into blocks, and run butterflies between the two halves of each."""
    halves = to_points(batch).reshape(2, len(batch), blocks, 2, -1)
    w = fft_twiddles()[:, np.newaxis, 2 * blocks : 3 * blocks, np.newaxis]
    butterfly = gentleman_sande if inverse else cooley_tukey
    return from_points(np.stack(butterfly(halves[..., 0, :], halves[..., 1, :], w), axis=3))


def _blocks_by_stage(n: int) -> list[int]:
    return [1 << stage for stage in range(n.bit_length() - 2)]


def fft(a: Floats) -> Floats:
    for blocks in _blocks_by_stage(a.shape[1]):
        a = _stage(a, blocks)
    return arithmetic.normalize(a)


def ifft(a: Floats) -> Floats:
    n = a.shape[1]
    for blocks in reversed(_blocks_by_stage(n)):
        a = _stage(a, blocks, inverse=True)
    return arithmetic.mul(a, 2 / n)


def split(f: Floats) -> tuple[Floats, Floats]:
    n = f.shape[1]
    f = arithmetic.half(_stage(f, n // 4, inverse=True)) if n > 2 else arithmetic.normalize(f)
    return f[:, 0::2], f[:, 1::2]


def merge(f0: Floats, f1: Floats) -> Floats:
    f = np.stack((f0, f1), axis=2).reshape(len(f0), -1)
    n = f.shape[1]
    return _stage(f, n // 4) if n > 2 else arithmetic.normalize(f)
