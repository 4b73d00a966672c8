"""Test simulated power traces of the transforms and the sampler for leaks."""

import argparse
import sys
from collections.abc import Iterator, Mapping

import numpy as np

from docs.figures import leakage, pages, records
from docs.figures.records import Record, Sources
from leakage import engine, sampler
from leakage.welch import Experiment, Finding, second_order
from tercel import tools
from tercel.operations import ML_KEM, RINGS

RECORDED_SEED = 1
# The record keeps the largest |t| of each of at most so many stretches of a trace.
_STRETCHES = 120
# The controls on which the test itself is judged, and the claims, with whether each must leak.
MUST_LEAK = {"two random sets": False, "biased masks": True, "shares that meet": True}
MUST_LEAK |= {f"{ring} masked": False for ring in RINGS}


def _findings(rng: np.random.Generator) -> Iterator[tuple[str, Finding]]:
    yield "sampler", Experiment(sampler.draws(rng), rng).assess()
    core = engine.Engine(rng)
    yield "fft", Experiment(core.fft(), rng).assess()
    for name, ring in RINGS.items():
        yield name, Experiment(core.ntt(ring), rng).assess()

    plain = core.ntt(ML_KEM)
    yield "two random sets", Experiment(lambda _: plain(False), rng).assess()
    yield "biased masks", Experiment(core.masked_ntt(ML_KEM, biased=True), rng).assess()
    yield "shares that meet", Experiment(core.masked_ntt(ML_KEM, meeting=True), rng).assess()

    for name, ring in RINGS.items():
        masked = Experiment(core.masked_ntt(ring), rng)
        yield f"{name} masked", masked.assess()
        yield f"{name} second order", masked.assess(second_order)


def summary(finding: Finding) -> Record:
    sizes = abs(finding.t)
    stretches = np.array_split(sizes, min(len(sizes), _STRETCHES))
    return {
        "leaks_at": finding.leaks_at,
        "traces": finding.traces,
        "cycles": len(sizes),
        "t": [round(float(stretch.max()), 2) for stretch in stretches],
    }


def surprises(tests: Mapping[str, Record]) -> list[str]:
    return [
        f"{name}: {'the planted leak was not found' if must else 'flagged as leaking'}"
        for name, must in MUST_LEAK.items()
        if must != (tests[name]["leaks_at"] is not None)
    ]


def _run(seed: int) -> None:
    record = records.begin("make leakage", (engine.MODULE, sampler.MODULE), "verilator")
    record |= {"seed": seed, "tests": {}}
    for name, finding in _findings(np.random.default_rng(seed)):
        test = record["tests"][name] = summary(finding)
        verdict = f"leaks at {finding.leaks_at:,} traces" if finding.leaks_at else "no leak"
        print(f"{name}: {verdict}; |t| up to {max(test['t'])} at {finding.traces:,}", flush=True)
    if problems := surprises(record["tests"]):
        raise tools.FlowError("\n".join(problems))
    print(f"\n{leakage.block(Sources({'leakage': record}))}")
    if seed == RECORDED_SEED:
        pages.publish({"leakage": record})


def main() -> int:
    parser = argparse.ArgumentParser(prog="leakage", description=__doc__)
    parser.add_argument("--seed", type=int, default=RECORDED_SEED)
    seed = parser.parse_args().seed
    return tools.exit_status(lambda: _run(seed))


if __name__ == "__main__":
    sys.exit(main())
