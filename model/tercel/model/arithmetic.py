"""The core's real arithmetic, on arrays: IEEE 754 binary64 with ties to even, but for three rules.

- A subnormal operand counts as a zero of the same sign.
- So does a result whose exact magnitude, before rounding, is below 2^-1022.
- Every result that is not finite is one NaN, the invalid word.
"""

import numpy as np
from numpy.typing import ArrayLike

from tercel.operations import INVALID_WORD, Floats, Words

_SIGN = np.uint64(1 << 63)
_EXPONENT = np.uint64(0x7FF << 52)
_HIDDEN_BIT = np.uint64(1 << 52)
_FRACTION = np.uint64((1 << 52) - 1)
_INVALID = np.uint64(INVALID_WORD)
_SMALLEST_NORMAL = 2.0**-1022


def normalize(x: ArrayLike) -> Floats:
    """x + (-0): a subnormal becomes zero, and whatever is not finite becomes the invalid word."""
    bits = np.asarray(x, dtype=np.float64).view(np.uint64)
    exponent = bits & _EXPONENT
    flushed = np.where(exponent == 0, bits & _SIGN, bits)
    return np.where(exponent == _EXPONENT, _INVALID, flushed).view(np.float64)


def add(x: ArrayLike, y: ArrayLike) -> Floats:
    # A sum below 2^-1022 is exact, so flushing it after rounding is flushing it before.
    with np.errstate(all="ignore"):
        return normalize(normalize(x) + normalize(y))


def sub(x: ArrayLike, y: ArrayLike) -> Floats:
    return add(x, -np.asarray(y, dtype=np.float64))


def mul(x: ArrayLike, y: ArrayLike) -> Floats:
    x, y = normalize(x), normalize(y)
    with np.errstate(all="ignore"):
        product = normalize(x * y)
        at_boundary = np.abs(product) == _SMALLEST_NORMAL
        if not at_boundary.any():
            return product
        # The host may have rounded these up from below. Their significands' exact product is
        # within 2^53 of a power of two, so its low 64 bits are the signed distance from it.
        distance = np.asarray(_significand(x) * _significand(y)).view(np.int64)
        return np.where(at_boundary & (distance < 0), np.copysign(0.0, product), product)


def half(x: ArrayLike) -> Floats:
    """x / 2 as the reference computes it, where every zero comes out as +0."""
    return add(mul(x, 0.5), 0.0)


def divide(x: ArrayLike, y: ArrayLike) -> Floats:
    """x / y as the reference computes it, where 0 / y is +0 whatever the signs."""
    x, y = normalize(x), normalize(y)
    with np.errstate(all="ignore"):
        quotient = normalize(x / y)
    # Only equal significands give a power of two that was not rounded up from below.
    from_below = (np.abs(quotient) == _SMALLEST_NORMAL) & (_significand(x) != _significand(y))
    quotient = np.where(from_below, np.copysign(0.0, quotient), quotient)
    return np.where((x == 0) & (quotient == 0), 0.0, quotient)


def reciprocal(x: ArrayLike) -> Floats:
    return divide(1.0, x)


def sqrt(x: ArrayLike) -> Floats:
    """As in the reference, the root of -0 is +0."""
    with np.errstate(all="ignore"):
        return normalize(np.sqrt(add(x, 0.0)))


def _significand(x: Floats) -> Words:
    return x.view(np.uint64) & _FRACTION | _HIDDEN_BIT
