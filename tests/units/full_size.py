"""`make test-units`: ten million divisions and roots, and a million samples."""

import argparse
import sys
from collections import Counter

import numpy as np

from hardware.soak import positive
from units import divider, sampler
from verification import records
from verification.summaries import LEAST_OPERATIONS

RECORDED_SEED = 1


def _divider(seed):
    return divider.check(seed, LEAST_OPERATIONS)


def _sampler(seed):
    rng = np.random.default_rng(seed)
    checks = (
        sampler.check_random(rng, seeds=1000),
        sampler.check_aimed(rng, seeds=100),
        sampler.check_planted(rng, rounds=30),
        sampler.check_refusals(rng, seeds=140),
        sampler.check_twins(rng, seeds=20),
        sampler.check_strangers(rng, seeds=1000),
    )
    return sum(checks, Counter())


UNITS = {"mkSampler": _sampler, "mkDivider": _divider}


def main():
    parser = argparse.ArgumentParser(prog="test-units", description=__doc__)
    parser.add_argument("--seed", type=positive, default=RECORDED_SEED)
    given = parser.parse_args()
    result = records.stamp(UNITS, "verilator") | {"seed": given.seed, "units": {}}
    for module, check in UNITS.items():
        print(f"Checking {module}.", flush=True)
        try:
            result["units"][module] = dict(sorted(check(given.seed).items()))
        except AssertionError as failure:
            sys.exit(f"{module}, seed {given.seed}: {failure}")
    records.report("test-units", result, keep=given.seed == RECORDED_SEED)


if __name__ == "__main__":
    main()
