"""reference.c from Python. Numbers are arrays of binary64 bit patterns."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np

from tercel.falcon import library
from units.native import call

DRAW = np.dtype(
    [
        ("result", "u8"),
        ("next_byte", "u2"),
        *((name, "u1") for name in ("attempts", "dropped_ends", "exhausted_ends")),
        ("compared", "u1", 51),
    ]
)


@cache
def _library():
    ours = library.glue_unit(Path(__file__).with_suffix(".c"), "-Wall", "-Wextra", "-Werror")
    theirs = map(library.reference_unit, ("common", "fft", "fpr", "rng", "shake"))
    return ctypes.CDLL(str(library.build([ours, *theirs])))


def quotients(a, b):
    call(_library().quotients, a, b, results := np.empty_like(a), len(a))
    return results


def roots(a):
    call(_library().roots, a, results := np.empty_like(a), len(a))
    return results


def samples(seed, planted, centres, inverse_deviations, aimed):
    """The centres, with the `aimed` ones moved to where a verdict changes, and each one's DRAW."""
    centres, draws = centres.copy(), np.empty(len(centres), DRAW)
    operands = (centres, inverse_deviations, aimed)
    call(_library().samples, seed, planted, len(planted), *operands, draws, len(draws))
    return centres, draws


@cache
def table():
    """The 72-bit numbers at which the half Gaussian steps down, found by asking it."""

    def z0(number):
        return _library().half_gaussian(number.to_bytes(9, "little"))

    def step(k):
        number = 0
        for place in reversed(range(72)):
            number |= (z0(number | 1 << place) > k) << place
        return number + 1

    return [step(k) for k in range(z0(0))]
