"""Seeded random values.

The bits come from SHAKE256 rather than numpy's generators, so that a seed gives the same vectors
on every machine and with every numpy.
"""

import hashlib
import itertools
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.operations import Floats, Integers

SIGNIFICAND_BITS = 52


class Draw:
    """Random arrays of one length, each determined by the label and by how many came before."""

    def __init__(self, label: str, length: int) -> None:
        self.length = length
        self._labels = (f"{label}/{index}" for index in itertools.count())

    def octets(self, count: int) -> bytes:
        return hashlib.shake_256(next(self._labels).encode()).digest(count)

    def integers(self, low: int, high: int) -> Integers:
        """From low to high - 1."""
        offsets = np.frombuffer(self.octets(8 * self.length), "<u8") % np.uint64(high - low)
        return np.asarray(offsets, np.int64) + low

    def integer(self, low: int, high: int) -> int:
        return low + int.from_bytes(self.octets(8), "little") % (high - low)

    def resized(self, length: int) -> "Draw":
        return Draw(next(self._labels), length)

    def choice(self, *options: ArrayLike) -> NDArray[Any]:
        return np.asarray(np.choose(self.integers(0, len(options)), list(map(np.asarray, options))))

    def floats(self, spread: int, significands: Integers | None = None) -> Floats:
        """With a random sign, and an exponent within `spread` of zero."""
        if significands is None:
            significands = self.integers(0, 1 << SIGNIFICAND_BITS)
        exponents = self.integers(-spread, spread + 1) + 1023
        magnitudes = (exponents << SIGNIFICAND_BITS | significands).view(np.float64)
        return np.asarray(magnitudes * self.choice(1.0, -1.0))
