"""How often an attempt takes the exact path, and with which verdict, beside the reference's ties.

An attempt's *outcome* is its path (settled, exact without a tie, or tied) and its verdict.
"""

from itertools import pairwise, product
from statistics import NormalDist

import numpy as np

from units import estimate, reference, sampler
from units.estimate import ESTIMATE, LEAST_INVERSE, Z0

SETTLED, UNTIED, TIED = range(3)
REJECTED, ACCEPTED = range(2)
CHANCE = 2 / 256
# In standard deviations. A sound sampler exceeds it in one comparison in a million.
LIMIT = -NormalDist().inv_cdf(0.5e-6)


def chances(centres, inverse_deviations, sigma_min):
    """Of each outcome, summed over every z0, side and test byte: [Gaussian, path, verdict]."""
    tails = [2**72, *reference.table(), 0]
    weights = np.repeat([(a - b) / 2**73 for a, b in pairwise(tails)], 2) / 256
    gaussian = centres[:, None], inverse_deviations[:, None], sigma_min
    attempt = np.repeat(Z0, 2), np.tile([0, 1], len(Z0)), *gaussian
    t, exact = ESTIMATE.t(*attempt), estimate.estimated(*attempt)
    # One of the two unsure bytes ties, since the bound holds.
    top = np.floor(exact)
    assert ((top == t) | (top == t - 1)).all()
    tied, untied = exact - top, (2 * t - 1 - top) % 256 < top
    accepting = np.stack([exact - tied - untied, untied, tied], axis=1) @ weights
    return np.stack([np.array([254, 1, 1]) / 256 - accepting, accepting], axis=2)


def _grid(sigma_min, size):
    centres = np.append(np.arange(size) / (2 * size - 2), -0.0)  # r and 1 - r are alike
    inverses = np.linspace(LEAST_INVERSE, sampler.greatest_inverse(sigma_min), size)
    return [each.ravel() for each in np.meshgrid(centres, inverses)]


def _farthest(outcomes):
    """The greatest total variation between two Gaussians, found over all sets of outcomes."""
    outcomes = outcomes.reshape(len(outcomes), -1)
    sets = np.array(list(product((0, 1), repeat=outcomes.shape[1])))
    return np.ptp(outcomes @ sets.T, axis=0).max()


def _greatest_divergence(outcomes):
    """Kullback and Leibler's, between two Gaussians, in bits for an attempt."""
    outcomes = outcomes.reshape(len(outcomes), -1)
    logs = np.log2(outcomes)
    return ((outcomes * logs).sum(axis=1)[:, None] - outcomes @ logs.T).max()


def computed(sigma_min, size=48):
    """Figures over a grid of centres and deviations."""
    ours = chances(*_grid(sigma_min, size), sigma_min)
    theirs = np.stack([ours[:, :TIED].sum(axis=1), ours[:, TIED]], axis=1)
    # What is left to see if the verdict after the exact test is hidden.
    hushed = np.column_stack([ours[:, SETTLED], ours[:, UNTIED:].sum(axis=2)])
    after = {
        "the exact path": ours[:, UNTIED:, ACCEPTED].sum(axis=1) / CHANCE,
        "a tie": ours[:, TIED, ACCEPTED] * 256,
    }
    return {
        **{f"least chance of acceptance after {k}": each.min() for k, each in after.items()},
        **{f"greatest chance of acceptance after {k}": each.max() for k, each in after.items()},
        "total variation of outcomes": _farthest(ours),
        "total variation of the reference's outcomes": _farthest(theirs),
        "total variation without the exact test's verdict": _farthest(hushed),
        "divergence without the exact test's verdict": _greatest_divergence(hushed),
        "divergence of outcomes": _greatest_divergence(ours),
        "divergence of the reference's outcomes": _greatest_divergence(theirs),
    }


def observed(rng, draws):
    """Runs on the Verilog with their attempts: [degree, deviation, centre]."""
    runs = []
    for sigma_min in sampler.FALCON_SIGMA_MIN:
        for inverse in (LEAST_INVERSE, sampler.greatest_inverse(sigma_min)):
            for centre in (-0.0, 1000.5):
                operands = np.full(draws, centre), np.full(draws, inverse)
                run = sampler.Run(sampler.random_key(rng), sigma_min, *operands, sharing=2)
                runs.append((run, run.compare()[1]))
    return runs


def _deviations(count, total, chance):
    return abs(count - total * chance) / np.sqrt(total * chance * (1 - chance))


def path_deviation(paths):
    """From CHANCE: the greatest of all runs together, each alone, and each half by one operand."""
    counts = np.reshape([(each.sum(), len(each)) for each in paths], (2, 2, 2, 2))
    groups = [counts.sum(axis=axes) for axes in ((0, 1, 2), (), (0, 1), (0, 2), (1, 2))]
    return max(_deviations(each[..., 0], each[..., 1], CHANCE).max() for each in groups)


def with_planted_dependence(run, attempts):
    """The paths if the window were a byte wider where t is large, as for a relative error."""
    u, *attempt = run.inputs_of(attempts)
    t = ESTIMATE.t(*attempt)
    return attempts["exact"] | (t > 192) & (u == t - 2)


def outcome_deviation(runs):
    """The greatest of any outcome's count from its computed chance."""

    def of(run, attempts):
        path = attempts["exact"] + (attempts["compared"] > 1)
        counts = np.bincount(2 * path + attempts["accepted"], minlength=6)
        wanted = chances(run.centres[:1], run.inverse_deviations[:1], run.sigma_min)
        return _deviations(counts, len(attempts), wanted.ravel()).max()

    return max(of(*each) for each in runs)


def check(rng, draws):
    runs = observed(rng, draws)
    paths = [attempts["exact"] for _, attempts in runs]
    planted = path_deviation([with_planted_dependence(*each) for each in runs])
    path, outcome = path_deviation(paths), outcome_deviation(runs)
    assert path < LIMIT, f"the exact path's count is {path:.1f} standard deviations off"
    assert outcome < LIMIT, f"an outcome's count is {outcome:.1f} standard deviations off"
    assert planted > LIMIT, "these are too few attempts to show a planted dependence"
    figures = {
        "standard deviations of the path's count": path,
        "standard deviations of the path's count, with a planted dependence": planted,
        "standard deviations of the outcomes' counts": outcome,
    }
    for degree, sigma_min in zip((512, 1024), sampler.FALCON_SIGMA_MIN, strict=True):
        figures |= {f"{name}, {degree}": each for name, each in computed(sigma_min).items()}
    return {name: float(f"{each:.3g}") for name, each in figures.items()} | {
        "attempts at fixed operands": sum(map(len, paths)),
        "attempts at fixed operands, on the exact path": int(np.concatenate(paths).sum()),
    }
