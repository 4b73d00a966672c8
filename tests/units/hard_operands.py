"""Binary64 bit patterns, aimed at the places where a division or a square root goes wrong."""

import numpy as np

from hardware.operand_pairs import any_bits, overlapping, specials

_ONE = np.uint64(1)


def _bits(significands, exponents=0):
    return np.ldexp(significands.astype(np.float64), exponents).view(np.uint64)


def _small(rng, count):
    """Of either sign and up to 24 bits, with each length as likely as any other."""
    return rng.integers(-(1 << 24), 1 << 24, count) >> rng.integers(0, 25, count)


def _odd(rng, bits):
    return rng.integers(1 << (bits - 1), 1 << bits) | 1


def _solve(product, target, bits):
    """The x below 2^bits with product(x) = target modulo 2^bits, found bit by bit."""
    x = np.zeros(len(target), np.uint64)
    for place in map(np.uint64, range(bits.max())):
        x |= (product(x) ^ target.view(np.uint64)) & _ONE << place
    return x & (_ONE << bits.astype(np.uint64)) - _ONE


def _high_part(x, y, low_part, bits):
    return (x.astype(object) * y.astype(object) - low_part.astype(object)) >> bits.astype(object)


def exact_quotients(rng, count):
    width = rng.integers(1, 53, count)
    divisor, quotient = _odd(rng, width), _odd(rng, 53 - width)
    return tuple(_bits(x, rng.integers(-400, 400, count)) for x in (divisor * quotient, -divisor))


def quotients_near_a_step(rng, count):
    """a 2^k = m b - small, so a / b all but meets a double (k = 53) or a midpoint (k = 54)."""
    b, small = _odd(rng, np.full(count, 53)), _small(rng, count) | 1
    k = rng.choice([53, 54, 54, 54], count)
    m = _solve(lambda m: m * b.view(np.uint64), small, k)
    return _bits(-_high_part(m, b, small, k), rng.integers(-400, 400, count)), _bits(b)


def quotients_at_the_ends(rng, count):
    """Around 2^-1022 and 2^1024, half of them within a few last places of a power of two."""
    a, b = (x & np.uint64(0x800F_FFFF_FFFF_FFFF) for x in overlapping(rng, count))
    close = b + rng.integers(-2, 3, count).view(np.uint64) & np.uint64((1 << 52) - 1)
    a = np.where(rng.random(count) < 0.5, close, a)
    low, gap = rng.integers(1, 1020, count), rng.integers(1020, 1027, count)
    exponents = rng.permuted(np.array([low, low + gap], np.uint64), axis=0) << np.uint64(52)
    return a | exponents[0], b | exponents[1]


def exact_roots(rng, count):
    """And their neighbours."""
    squares = _bits(_odd(rng, rng.integers(1, 28, count)) ** 2, 2 * rng.integers(-510, 480, count))
    return squares + rng.choice([-1, 0, 0, 1], count).view(np.uint64)


def roots_near_a_step(rng, count):
    """a 2^k = m^2 - small, so the root all but meets a double, or a midpoint if m has 54 bits."""
    small, k = _small(rng, count), rng.integers(52, 56, count)
    # With m = 4x + 1, m^2 = 8 (2x^2 + x) + 1.
    m = 4 * _solve(lambda x: x * (x + x + _ONE), small, k - 3).view(np.int64) + 1
    m = (1 << np.where(k < 54, 53, 54)) - m
    return _bits(_high_part(m, m, 8 * small + 1, k), k + 2 * rng.integers(-500, 400, count))


def positive_bits(rng, count):
    return any_bits(rng, count)[0] >> _ONE


def positive_runs(rng, count):
    return overlapping(rng, count)[0] << _ONE >> _ONE


def special_radicands(rng, count):
    return specials(rng, count)[0]


DIVISIONS = [
    *(any_bits, overlapping, overlapping, specials, exact_quotients),
    *[quotients_near_a_step] * 3,
    *[quotients_at_the_ends] * 2,
]
ROOTS = [
    *[positive_bits, roots_near_a_step] * 3,
    positive_runs,
    *[exact_roots] * 2,
    special_radicands,
]
