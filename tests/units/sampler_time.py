"""mkSampler's cycles are a function of the *pattern*: each attempt's path, ties and verdict."""

from collections import Counter

import numpy as np

from tercel.model.signer.sampler import _INVERSE_2_SIGMA_MAX_SQUARED, _threshold
from tercel.signer.parameters import SIGMA_MIN
from units import estimate, sampler
from units.estimate import BYTES, ESTIMATE, UNSURE
from units.native import assert_same

_PATTERN = ["exact", "compared", "accepted"]


def _assert_as_long(run, other):
    (one, attempts, _), (two, other_attempts, _) = run.compare(), other.compare()
    assert attempts[_PATTERN].tolist() == other_attempts[_PATTERN].tolist()
    assert_same("cycles", two["cycles"], one["cycles"], *run.operands, *other.operands)
    return int((one["result"] != two["result"]).sum())


def _with_other_operands(run):
    """Each pair of draws gets those of another, if the estimate settles its attempts alike."""
    _, attempts = run.on_hardware()
    own = np.arange(len(run.centres))
    chosen, verdicts = own, sampler.estimates_of(attempts)
    for shift in range(2, 40, 2):
        offered = np.roll(own, shift)
        others = ESTIMATE.verdict(*run.only(offered).inputs_of(attempts))
        unlike = attempts["draw"][(others != verdicts) | (verdicts == UNSURE)]
        chosen = np.where(np.isin(own // 2, unlike // 2), chosen, offered)
    return run.only(chosen)


def check_other_operands(rng, seeds):
    """Long runs from one seed, in which the sampler also waits for its generator."""
    tally = Counter()
    for number in range(seeds):
        sigma_min = sampler.FALCON_SIGMA_MIN[number % 2]
        run = sampler.random_run(rng, 1100, sigma_min, sharing=2).only(slice(1024))
        differ = _assert_as_long(run, _with_other_operands(run))
        tally["other samples that took as long, from the same seed"] += differ
    return tally


def _attempt_bytes(rng, kind, centre, inverse, sigma_min):
    """Those of a random attempt that has this path, these ties and this verdict."""
    exact, compared, accepted = kind
    fraction = estimate.reference_fraction(centre)
    for _ in range(1000):
        z0, positive = int(rng.integers(0, rng.choice([3, 19]))), int(rng.integers(0, 2))
        offset = (z0 + 1 if positive else -z0) - fraction
        x = offset * offset * (inverse * inverse / 2) - z0 * z0 * _INVERSE_2_SIGMA_MAX_SQUARED
        *ties, limit = _threshold(x, inverse * sigma_min).to_bytes(8, "big")[:compared]
        fits = limit > BYTES if accepted else limit < BYTES
        if not ties:
            verdicts = ESTIMATE.verdict(BYTES, z0, positive, centre, inverse, sigma_min)
            fits &= (verdicts == UNSURE) == exact
        if fits.any():
            return sampler.candidate_bytes(z0, positive) + bytes([*ties, rng.choice(BYTES[fits])])
    raise AssertionError(f"no attempt is {kind} for {centre}, {inverse} and {sigma_min}")


def _run_with(rng, pattern):
    run, draws = sampler.random_run(rng, 40, rng.choice(SIGMA_MIN), sharing=2), []
    for kinds, *operands in zip(pattern, run.centres, run.inverse_deviations, strict=False):
        stream = b"".join(_attempt_bytes(rng, kind, *operands, run.sigma_min) for kind in kinds)
        draws.append((*operands, stream))
    return sampler.planted_run(rng, run.sigma_min, draws, sharing=2)


def check_other_bytes(rng, patterns):
    """Short runs, full of exact tests and ties, that have nothing in common but their pattern."""
    paths = [(False, 1)] * 4 + [(True, 1)] * 3 + [(True, 2), (True, 3), (True, 5)]
    tally = Counter()
    for _ in range(patterns):
        pattern = [
            [(*paths[rng.integers(len(paths))], left == 0) for left in reversed(range(attempts))]
            for attempts in rng.integers(1, 4, 12)
        ]
        differ = _assert_as_long(_run_with(rng, pattern), _run_with(rng, pattern))
        tally["other samples that took as long, from other bytes"] += differ
    return tally


def cycles_after_an_exact_test(rng, compared, further_attempts):
    """Of a sample whose first attempt takes the exact test, and whose others do not."""
    kinds = [(True, compared), *[(False, 1)] * further_attempts]
    pattern = [[(*kind, index == further_attempts) for index, kind in enumerate(kinds)]]
    return int(_run_with(rng, pattern).compare()[0]["cycles"][0])
