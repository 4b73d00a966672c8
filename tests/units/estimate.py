"""Estimate.bsv, and the fraction of Sampler.bsv's `targetOf`, bit for bit on arrays."""

from dataclasses import dataclass

import numpy as np

from tercel.model.signer.sampler import _INVERSE_2_SIGMA_MAX_SQUARED, SIGMA_MAX

ACCEPT, REJECT, UNSURE = range(3)
LEAST_INVERSE = np.nextafter(1 / SIGMA_MAX, 1)
Z0 = np.arange(19)
BYTES = np.arange(256)
CELLS = np.arange(512)

FRACTION_BITS = 13
# The product has 34 bits after the point, and the distance 14.
DROPPED_BITS, ROUNDING = 20, 9 << 17
FAR = 16 << 14


def _fixed(numbers):
    return np.rint(numbers * 4096).astype(np.int64)


SPREADS = _fixed(Z0**2 * _INVERSE_2_SIGMA_MAX_SQUARED)
# For k from 1 to 256.
STEPS = _fixed(np.log(256 / (BYTES + 0.5)))


def _first_bits(numbers, count):
    """Of their fractions."""
    return np.asarray(numbers, np.float64).view(np.int64) >> (52 - count) & (1 << count) - 1


def fraction_of(centres):
    bits = np.asarray(centres, np.float64).view(np.int64)
    exponent, fraction = bits >> 52 & 0x7FF, _first_bits(centres, 52)
    size = (1 << 42 | fraction >> 10) >> np.clip(1023 + 29 - exponent, 0, 63)
    is_integer = (exponent >= 1023) & (fraction & (1 << 52) - 1 >> (exponent + 1 & 31) == 0)
    return np.where(is_integer, 0, np.where(bits < 0, ~size, size) % (1 << FRACTION_BITS))


def cell_of(scales):
    return _first_bits(scales, 9)


def inverse_of(inverse_deviations):
    return _first_bits(inverse_deviations, 19)


def offset_of(z0, positive, r):
    """|z - r|, in units of 2^-13."""
    return z0 << FRACTION_BITS | np.where(positive, ~r, r) % (1 << FRACTION_BITS)


def factor_of(inverse):
    """The middle of the values of 1/sigma with these first bits, in units of 2^-21."""
    return 1 << 20 | inverse << 1 | 1


def half_square(distance):
    return (distance & FAR - 1) ** 2 >> 17 | distance & FAR


def limits(z0, penalty, u):
    return tuple(SPREADS[z0] - penalty + STEPS[(u + more - 1) % 256] for more in (0, 2))


def judge(halved_square, for_u, for_two_more, u):
    reaches_u, reaches_two_more = halved_square < for_u, halved_square < for_two_more
    is_between = reaches_two_more & ~reaches_u
    cases = (u == 0) & is_between, (u == 255) & is_between, (u == 0) | (u == 255)
    verdicts = np.int8([ACCEPT, REJECT, UNSURE, ACCEPT, UNSURE])
    return np.select([*cases, reaches_two_more, reaches_u], verdicts, np.int8(REJECT))


def steps_reached(excess):
    """t, from how far the halved square is above the part that both limits share."""
    return np.searchsorted(-STEPS, -excess)


@dataclass(frozen=True)
class Estimate:
    """The hardware's, unless it is told to ignore some last bits."""

    ignored_of_scale: int = 0
    ignored_of_distance: int = 0

    def penalty(self, cell):
        width = 1 << self.ignored_of_scale
        return _fixed(-np.log((512 + (cell & -width) + width / 2) / 1024))

    def distance(self, offset, factor):
        return offset * factor + ROUNDING >> DROPPED_BITS & -(1 << self.ignored_of_distance)

    def _stages(self, z0, positive, centre, inverse_deviation, sigma_min):
        offset = offset_of(z0, positive, fraction_of(centre))
        distance = self.distance(offset, factor_of(inverse_of(inverse_deviation)))
        return half_square(distance), self.penalty(cell_of(inverse_deviation * sigma_min))

    def t(self, z0, positive, *gaussian):
        halved_square, penalty = self._stages(z0, positive, *gaussian)
        return steps_reached(halved_square - SPREADS[z0] + penalty)

    def verdict(self, u, z0, positive, *gaussian):
        halved_square, penalty = self._stages(z0, positive, *gaussian)
        return judge(halved_square, *limits(z0, penalty, u), u)


ESTIMATE = Estimate()


def reference_fraction(centres):
    """The reference has no subnormal numbers, and its floor of -0 is -1."""
    centres = np.where(abs(centres) < 2.0**-1022, 0 * centres, centres)
    return centres - np.where((centres == 0) & np.signbit(centres), -1, np.floor(centres))


def estimated(z0, positive, centre, inverse_deviation, sigma_min):
    """What t stands for: 256 times the chance that the attempt is accepted."""
    offset = np.where(positive, z0 + 1, -z0) - reference_fraction(centre)
    x = (offset * inverse_deviation) ** 2 / 2 - z0**2 * _INVERSE_2_SIGMA_MAX_SQUARED
    return 256 * inverse_deviation * sigma_min * np.exp(-x)
