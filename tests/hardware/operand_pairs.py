"""Pairs of binary64 bit patterns, aimed at the places where an adder or a multiplier goes wrong."""

import numpy as np

ONES = (1 << 52) - 1


def _pack(rng, exponents, fractions):
    signs = rng.integers(0, 2, len(fractions), dtype=np.uint64)
    exponents = np.clip(exponents, 0, 2047).astype(np.uint64)
    return signs << np.uint64(63) | exponents << np.uint64(52) | fractions.astype(np.uint64)


def _fractions(rng, count):
    """Random ones, and runs or single bits of ones or zeros: those tie and carry."""
    i, j = (1 << rng.integers(0, 53, count) for _ in range(2))
    noise = rng.integers(0, ONES + 1, count)
    shapes = [noise, noise & -i, noise | (i - 1), i, i | j, (i - 1) ^ (j - 1), ~i, 0 * i, 0 * i - 1]
    return np.choose(rng.integers(0, len(shapes), count), shapes) & ONES


def _with_exponents(rng, first, second):
    return tuple(_pack(rng, e, _fractions(rng, len(e))) for e in (first, second))


def any_bits(rng, count):
    return tuple(rng.integers(0, 1 << 64, count, dtype=np.uint64) for _ in range(2))


def overlapping(rng, count):
    """Every alignment distance, out to where only the sticky bit is left."""
    exponents = rng.integers(600, 1400, count)
    return _with_exponents(rng, exponents, exponents + rng.integers(-70, 71, count))


def cancelling(rng, count):
    """Magnitudes that agree in their first bits, also across a power of two."""
    a = _pack(rng, rng.integers(2, 2046, count), _fractions(rng, count))
    gap = rng.integers(-(1 << 52), 1 << 52, count) >> rng.integers(0, 54, count)
    return a, (a + gap.astype(np.uint64)) ^ _pack(rng, 0 * gap, 0 * gap)


def sums_at_the_ends(rng, count):
    end = rng.choice([0, 2047], count)
    inward = np.where(end == 0, 1, -1)
    first, second = (rng.integers(0, 60, count) >> rng.integers(0, 6, count) for _ in range(2))
    return _with_exponents(rng, end + inward * first, end + inward * second)


def products_at_the_ends(rng, count):
    first = rng.integers(1, 2047, count)
    total = rng.choice([0, 2046], count) + rng.integers(-2, 3, count)
    return _with_exponents(rng, first, total + 1023 - first)


def products_near_a_power_of_two(rng, count):
    """Rounding carries into the exponent: in mid-range, into overflow, and out of underflow."""
    a = rng.uniform(1, 2, count)
    b = ((2 / a).view(np.int64) + rng.integers(-2, 3, count)).view(np.float64)
    first, second = rng.choice([(0, 0), (-500, -523), (500, 523)], count).T
    return np.ldexp(a, first).view(np.uint64), np.ldexp(-b, second).view(np.uint64)


def short_products(rng, count):
    """Odd factors of 54 or 55 bits between them, so that many products are exact ties."""
    width = rng.integers(2, 53, count)
    a, b = (rng.integers(1 << (bits - 1), 1 << bits) | 1 for bits in (width, 55 - width))
    return a.astype(np.float64).view(np.uint64), b.astype(np.float64).view(np.uint64)


def specials(rng, count):
    """Signed zeros, subnormals, infinities and NaNs, with each other and with ordinary numbers."""
    exponents = [0, 0, 0, 1, 1023, 2046, 2047]
    return _with_exponents(rng, rng.choice(exponents, count), rng.choice(exponents, count))


FAMILIES = [
    any_bits,
    overlapping,
    overlapping,
    cancelling,
    cancelling,
    sums_at_the_ends,
    products_at_the_ends,
    products_near_a_power_of_two,
    short_products,
    specials,
]
