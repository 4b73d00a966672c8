"""mkDivider against the reference where that is defined, and everywhere against the host."""

from collections import Counter

import numpy as np

from units import hard_operands, reference
from units.native import INVALID, assert_same, call, simulated

PERIOD, LATENCY = 56, 57
LARGEST_BATCH = 20_000

_SMALLEST_NORMAL = 2.0**-1022


def _flushed(bits):
    x = bits.view(np.float64)
    return np.where(abs(x) < _SMALLEST_NORMAL, 0.0, x)


def host_quotients(a, b):
    """The host divides the significands. No quotient of two rounds up to a power of two."""
    x, y = _flushed(a), _flushed(b)
    (x_part, x_power), (y_part, y_power) = np.frexp(x), np.frexp(y)
    part, power = np.frexp(x_part / y_part)
    power += x_power - y_power
    result = np.where(x == 0, 0.0, np.ldexp(np.where(power < -1021, 0 * part, part), power))
    valid = np.isfinite(x) & np.isfinite(y) & (y != 0) & np.isfinite(result)
    return np.where(valid, result.view(np.uint64), INVALID)


def host_roots(a):
    result = np.sqrt(_flushed(a))
    return np.where(np.isfinite(result), result.view(np.uint64), INVALID)


def run(roots, a, b, period=PERIOD):
    results, cycles = np.zeros((2, len(a) + 1), np.uint64)
    divide = simulated("mkDivider", "divider.cpp").divide
    call(divide, roots, a, b, results, cycles, len(a), period)
    assert_same("cycles", cycles[:-1], np.full(len(a), LATENCY), roots, a, b)
    assert cycles[-1] == 0, "there was a result too many"
    return results[:-1]


def _check_batch(rng, count, period):
    """`count` operations from each family, with divisions and roots in a random order."""
    a, b = np.hstack([family(rng, count) for family in hard_operands.DIVISIONS])
    radicands = np.hstack([family(rng, count) for family in hard_operands.ROOTS])
    order = rng.permutation(len(a) + len(radicands))
    got = np.empty(len(order), np.uint64)
    operands = (np.hstack([a, radicands])[order], np.resize(b, len(order))[order])
    got[order] = run(order >= len(a), *operands, period)

    with np.errstate(all="ignore"):
        cases = {
            "divisions": (got[: len(a)], host_quotients(a, b), reference.quotients(a, b), a, b),
            "roots": (got[len(a) :], host_roots(radicands), reference.roots(radicands), radicands),
        }
    tally = Counter()
    for name, (ours, hosts, references, *operands) in cases.items():
        defined = hosts != INVALID
        assert_same(f"{name}, by the host", ours, hosts, *operands)
        assert_same(name, ours, np.where(defined, references, INVALID), *operands)
        tally[name] = len(ours)
        tally[f"{name} that the reference defines"] = int(defined.sum())
        tally[f"{name} that give zero"] = int((ours << np.uint64(1) == 0).sum())
    return tally


def check(seed, count):
    """Until the reference has judged `count` divisions and as many roots."""
    rng, tally = np.random.default_rng(seed), Counter()
    while min(tally[f"{n} that the reference defines"] for n in ("divisions", "roots")) < count:
        period = PERIOD + rng.choice([0, 0, 1, 3]) * bool(tally)
        tally += _check_batch(rng, min(LARGEST_BATCH, count // 40 + 1), period)
    return tally
