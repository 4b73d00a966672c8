"""A bound on the estimate's error, for every input in range, by intervals.

The reference's first byte decides if it is not floor(256 p). The estimate accepts below t - 1 and
rejects above t. So they agree if |256 p - t| < 1. The rounding of t takes half of that, and the
*error* is the rest: how far 256 p lies outside [t - 1/2, t + 1/2]. It must stay below MARGIN.

1. The reference's r lies in the unit that the hardware names (`centres_at_the_ends_of_units`).
2. Each z0 and each distance leave an interval for x (`_x_intervals`).
3. The scale lies in one of 512 cells. In each, and for each k, t >= k holds up to some distance.
   That bounds 256 p from below where t >= k, and from above where t < k (`errors`).
4. The reference's p is within `reference_error` of scale exp(-x), unless it wraps (`can_wrap`).
"""

from fractions import Fraction
from math import factorial
from typing import NamedTuple

import numpy as np

from tercel.model.signer.sampler import _EXP_COEFFICIENTS, _INVERSE_LN_2, _LN_2
from tercel.model.signer.sampler import _INVERSE_2_SIGMA_MAX_SQUARED as SPREAD
from units import estimate
from units.estimate import CELLS, DROPPED_BITS, ESTIMATE, FAR, LEAST_INVERSE, ROUNDING, Z0

MARGIN = 0.5

_UNITS = 1 << estimate.FRACTION_BITS
_LEAST_FACTOR = int(estimate.factor_of(estimate.inverse_of(LEAST_INVERSE)))
_GREATEST_FACTOR = (1 << 21) - 1
_GREATEST_X = len(Z0) ** 2 / 2
_K = np.arange(1, 257)


def centres_at_the_ends_of_units():
    """Both fractions are monotone within a unit, so its ends and their neighbours decide.

    The bits before the point only pass through: they are the least and greatest of each exponent.
    """
    powers = 2.0 ** np.arange(30)
    wholes = np.unique([0, *powers, *(2 * powers - 1)])
    ends = np.append(wholes[:, None] + np.arange(_UNITS + 1) / _UNITS, 2.0 ** -np.arange(1075))
    sizes = np.concatenate([np.nextafter(ends, 0), ends, np.nextafter(ends, np.inf)])
    sizes = sizes[sizes < 2**30]
    return np.append(sizes, -sizes)


def can_wrap(least_inverse=LEAST_INVERSE):
    """Whether x or x - s ln 2 can be negative. Roundings are monotone, so the least cases tell."""
    least_x = Z0**2 * (least_inverse * least_inverse / 2) - Z0**2 * SPREAD
    s = np.arange(1, _GREATEST_X * _INVERSE_LN_2 + 1)
    return (least_x < 0).any() or (np.nextafter(s * _LN_2, 0) * _INVERSE_LN_2 >= s).any()


def reference_error():
    """In 256 p. It also has room for the roundings of this file's own binary64."""
    rest, degree = Fraction(7, 10), len(_EXP_COEFFICIENTS) - 1
    from_series = sum(
        abs(Fraction(coefficient, 2**63) - Fraction(1, factorial(power))) * rest**power
        for power, coefficient in enumerate(reversed(_EXP_COEFFICIENTS))
    )
    series_left_out = rest ** (degree + 1) / factorial(degree + 1)
    # Truncations lose a unit each, as does the limit of 63 on s. The exponential is within a factor
    # of 1 + e if x is within e, and fewer than 32 roundings touch x, none above its greatest value.
    truncations, roundings = 32 * 2.0**-63, 32 * _GREATEST_X * 2.0**-53
    return 256 * (float(from_series + series_left_out) + truncations + roundings)


def _x_intervals(model, z0):
    """Every distance from the least to the greatest of this z0, and the ends of x for each."""
    least, greatest, width = z0 * _UNITS, (z0 + 1) * _UNITS - 1, 1 << model.ignored_of_distance
    distances = np.arange(
        model.distance(least, _LEAST_FACTOR), model.distance(greatest, _GREATEST_FACTOR) + 1, width
    )
    low, high = ((each << DROPPED_BITS) - ROUNDING for each in (distances, distances + width))
    # offset * factor is in [low, high). The true offset is up to 1 more, and the factor within 1.
    factor = np.minimum(high // least, _GREATEST_FACTOR) if z0 else _GREATEST_FACTOR
    ends = np.maximum(low - greatest, 0), high + factor + greatest + 1
    return distances, *(np.maximum((end / 2**34) ** 2 / 2 - z0**2 * SPREAD, 0) for end in ends)


class Error(NamedTuple):
    size: float
    is_overestimate: bool
    z0: int
    cell: int
    distance: int


def errors(model=ESTIMATE):
    """For each z0, the bound on each side, and where it is reached."""
    found, slack = [], reference_error()
    least_scale, greatest_scale = ((512 + CELLS[:, None] + end) / 1024 for end in (0, 1))
    for z0 in Z0.tolist():
        distances, least_x, greatest_x = _x_intervals(model, z0)
        # All squares from FAR on are alike, since no limit reaches them.
        squares = np.minimum(estimate.half_square(distances), FAR)
        assert all((np.diff(each) >= 0).all() for each in (squares, least_x, greatest_x))
        limits = estimate.SPREADS[z0] - model.penalty(CELLS)[:, None] + estimate.STEPS
        assert abs(limits).max() < FAR, "a limit overflows"
        # t >= k for just this many of the distances.
        count = np.searchsorted(squares, limits)
        last, first = np.maximum(count - 1, 0), np.minimum(count, len(distances) - 1)
        over = _K - 0.5 - 256 * least_scale * np.exp(-greatest_x[last])
        under = 256 * greatest_scale * np.exp(-least_x[first]) - (_K - 0.5)
        sides = (True, over, last, count > 0), (False, under, first, count < len(distances))
        for is_over, sizes, index, occurs in sides:
            worst = np.unravel_index(np.where(occurs, sizes, -np.inf).argmax(), sizes.shape)
            place = z0, int(worst[0]), int(distances[index[worst]])
            found.append(Error(float(sizes[worst] + slack), is_over, *place))
    return found


def witness(error):
    """The centre, 1/sigma and sigma_min that come nearest to this error, for z = -z0."""
    offsets = np.arange(_UNITS) + error.z0 * _UNITS
    edge = (error.distance + error.is_overestimate << DROPPED_BITS) - ROUNDING
    below = ((edge - 1) // np.maximum(offsets, 1) - 1) | 1
    factors = np.clip(below + 2 * (not error.is_overestimate), _LEAST_FACTOR, _GREATEST_FACTOR)
    # Each operand goes to the end of its unit at which p is least, or greatest.
    within = 1 - 2.0**-20 if error.is_overestimate else 2.0**-20
    inverses = np.maximum((factors - 1 + 2 * within) / 2**21, LEAST_INVERSE)
    fits = ESTIMATE.distance(offsets, factors) == error.distance
    reach = (offsets + within) * inverses * (1 if error.is_overestimate else -1)
    best = np.where(fits, reach, -np.inf).argmax()
    scale = (512 + error.cell + 1 - within) / 1024
    return (best + within) / _UNITS, inverses[best], scale / inverses[best]


def error_at(z0, positive, *gaussian):
    return (
        abs(ESTIMATE.t(z0, positive, *gaussian) - estimate.estimated(z0, positive, *gaussian)) - 0.5
    )
