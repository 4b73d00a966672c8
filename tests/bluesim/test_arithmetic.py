"""The adders, the multiplier, the modular unit and the PE, against the model's arithmetic."""

from itertools import chain, product

import numpy as np
import pytest

from bluesim.bits import halves, maybe, pipe_case, struct
from bluesim.builder import needs_bsc
from bluesim.modes import MODES, awkward_floats, modular_unit_cases, pe_case
from tercel.model.arithmetic import add, mul, sub

pytestmark = needs_bsc

# The last field of a struct is its lowest, so the difference comes before the sum.
UNITS = {"mkAdderBench": [add], "mkSumAndDifferenceBench": [sub, add], "mkMultiplierBench": [mul]}


@pytest.mark.parametrize("top", UNITS)
def test_binary64_unit(check, rng, top):
    a, b = np.transpose([awkward_floats(rng, 2) for _ in range(20_000)])
    results = [function(a, b) for function in UNITS[top]]
    cases = [
        pipe_case(struct(halves(x), halves(y)), [halves(result) for result in expected])
        for x, y, *expected in zip(a, b, *results, strict=True)
    ]
    check(top, cases=cases)


def test_modular_unit(check, rng):
    check("mkModularUnitBench", cases=modular_unit_cases(rng, 10_000))


@pytest.mark.parametrize("top", ["mkPEBench", "mkThreeRingPEBench"])
def test_pe_in_every_order_of_modes(check, rng, top):
    modes = [*chain(*product(MODES, repeat=2)), *rng.choices(MODES, k=3000)]
    cases = [
        struct(*given, results[0], maybe(len(results) == 2, results[-1]))
        for *given, results in (pe_case(rng, mode) for mode in modes)
    ]
    check(top, cases=cases)
