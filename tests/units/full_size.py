"""`make test-units`: ten million divisions and roots, and a million samples."""

import argparse
import sys
from collections import Counter

import numpy as np

from hardware.soak import positive
from units import divider, sampler
from verification import records

RECORDED_SEED = 1


def _divider(seed):
    return divider.check(seed, 10_000_000)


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


UNITS = {"divider": ("mkDivider", _divider), "sampler": ("mkSampler", _sampler)}


def main():
    parser = argparse.ArgumentParser(prog="test-units", description=__doc__)
    parser.add_argument("--seed", type=positive, default=RECORDED_SEED)
    parser.add_argument("--only", nargs="+", choices=UNITS, default=UNITS)
    given = parser.parse_args()
    for kind in given.only:
        module, check = UNITS[kind]
        result = records.stamp([module], "verilator") | {"seed": given.seed}
        try:
            result["tally"] = dict(sorted(check(given.seed).items()))
        except AssertionError as failure:
            sys.exit(f"{module}, seed {given.seed}: {failure}")
        records.report(kind, result, keep=given.seed == RECORDED_SEED)


if __name__ == "__main__":
    main()
