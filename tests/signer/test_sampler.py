"""The model's sampler against the reference's. tests/units has the hardware's."""

import numpy as np
import pytest

from tercel.model.signer.sampler import CENTRE_LIMIT, SIGMA_MAX, Sampler
from tercel.signer.parameters import SIGMA_MIN
from units import reference
from units.estimate import LEAST_INVERSE


@pytest.mark.parametrize("counter", [0, 2**32 - 3, 2**64 - 3])
def test_the_same_samples_even_where_the_last_bit_decides(counter):
    rng, count, sigma_min = np.random.default_rng(counter), 1500, SIGMA_MIN[8]
    seed = rng.bytes(48) + counter.to_bytes(8, "little")
    special = [0.0, -0.0, 1e-300, -1e-300, -1.0, 3.0, CENTRE_LIMIT - 0.5, 0.5 - CENTRE_LIMIT]
    centres = np.where(
        rng.random(count) < 0.3, rng.choice(special, count), rng.normal(0, 99, count)
    )
    inverse_sigmas = np.maximum(LEAST_INVERSE, rng.uniform(0.5, 1 / sigma_min, count))
    halves = np.frombuffer(seed + np.float64(sigma_min).tobytes(), np.uint64)
    planted, aimed = np.zeros(0, np.uint8), rng.random(count) < 0.3
    centres, draws = reference.samples(halves, planted, centres, inverse_sigmas, aimed)

    sampler = Sampler(seed, sigma_min)
    samples = list(map(sampler.sample, centres.tolist(), inverse_sigmas.tolist()))
    assert samples == draws["result"].view(np.float64).tolist()
    assert draws["compared"].max() > 4


@pytest.mark.parametrize(
    ("centre", "inverse_sigma", "sigma_min"),
    [
        *((centre, 0.6, 1.25) for centre in (CENTRE_LIMIT, -CENTRE_LIMIT, np.inf, np.nan)),
        *((0, inverse, 1.25) for inverse in (1 / SIGMA_MAX, 0.8, -0.6, np.nan)),
        (0, 1, 0.9),
        (0, 0.55, 0.9),
    ],
)
def test_out_of_range_it_gives_nothing_and_draws_nothing(centre, inverse_sigma, sigma_min):
    used, fresh = (Sampler(bytes(56), sigma_min) for _ in range(2))
    assert used.sample(centre, inverse_sigma) is None
    after, alone = ([each.sample(0.5, 0.7) for _ in range(20)] for each in (used, fresh))
    assert after == alone
    assert None not in after
