"""`make test-units`: ten million divisions and roots, and a million samples."""

import argparse
import sys
from collections import Counter

import numpy as np

from docs.figures import pages, records
from docs.figures.markdown import table
from hardware.soak import positive
from tercel import tools
from units import divider, estimate_bound, exact_path, sampler, sampler_time

RECORDED_SEED = 1
LEAST_OPERATIONS, LEAST_DRAWS = 10_000_000, 1_000_000


def _divider(seed):
    return divider.check(seed, LEAST_OPERATIONS)


def _sampler(seed):
    rng = np.random.default_rng(seed)
    checks = (
        sampler.check_random(rng, seeds=1000),
        sampler.check_aimed(rng, seeds=100),
        sampler.check_planted(rng, rounds=30),
        sampler.check_refusals(rng, seeds=140),
        sampler.check_operands(rng, count=100_000),
        sampler.check_windows(rng, seeds=950),
        sampler_time.check_other_operands(rng, seeds=20),
        sampler_time.check_other_bytes(rng, patterns=100),
    )
    figures = {"the estimate's largest error": round(max(estimate_bound.errors()).size, 4)}
    return sum(checks, Counter()) | Counter(figures | exact_path.check(rng, draws=100_000))


UNITS = {"mkSampler": _sampler, "mkDivider": _divider}


def shortfalls(units):
    least = {
        f"{name} that the reference defines": LEAST_OPERATIONS for name in ("divisions", "roots")
    }
    least["draws"] = LEAST_DRAWS
    counts = Counter(units["mkDivider"] | units["mkSampler"])
    return [
        f"Fewer than {count:,} {name}." for name, count in least.items() if counts[name] < count
    ]


def main():
    parser = argparse.ArgumentParser(prog="test-units", description=__doc__)
    parser.add_argument("--seed", type=positive, default=RECORDED_SEED)
    given = parser.parse_args()
    result = records.begin("make test-units", UNITS, "verilator")
    result |= {"seed": given.seed, "units": {}}
    for module, check in UNITS.items():
        print(f"Checking {module}.", flush=True)
        try:
            result["units"][module] = dict(sorted(check(given.seed).items()))
        except AssertionError as failure:
            sys.exit(f"{module}, seed {given.seed}: {failure}")
        print(table((module, "count"), result["units"][module].items()), end="\n\n")
    if problems := shortfalls(result["units"]):
        sys.exit("\n".join(problems))
    if given.seed == RECORDED_SEED:
        pages.publish({"test-units": result})


if __name__ == "__main__":
    sys.exit(tools.exit_status(main))
