"""Traces of the sampler alone. Its secrets are the centre and the deviation.

Its time varies, so a trace is a fixed number of cycles from the start of a draw, whether the sample
has come by then or not. None is stretched, padded or dropped. The random bytes differ in every one.
"""

from ctypes import byref, c_bool, c_double, c_uint64
from pathlib import Path

import numpy as np

from leakage.driver import uniform_bits
from leakage.probe import Probe
from leakage.welch import Source, Trace
from tercel.resources import ROOT
from tercel.signer.parameters import SIGMA_MIN
from tercel.tools import FlowError

MODULE = "mkSampler"
_CYCLES = 32
# Those of Falcon-512.
_SIGMA_MIN, _SIGMA_MAX, _SPREAD_OF_CENTRES = SIGMA_MIN[8], 1.82, 300
# No candidate lies further from the centre.
_REACH = 20


def draws(rng: np.random.Generator) -> Source:
    probe = Probe(MODULE, Path(__file__).with_suffix(".cpp"), ROOT / "tests/units/unit.h")
    unit = probe.library
    unit.end_draw.restype = c_bool
    unit.seed(np.append(uniform_bits(rng, 7), np.float64(_SIGMA_MIN).view(np.uint64)).ctypes)

    def gaussian() -> tuple[float, float]:
        return rng.normal(0, _SPREAD_OF_CENTRES), rng.uniform(_SIGMA_MIN, _SIGMA_MAX)

    def draw(centre: float, deviation: float) -> Trace:
        operands = [c_uint64.from_buffer(c_double(each)) for each in (centre, 1 / deviation)]
        trace, sample = probe.trace(lambda: unit.begin_draw(*operands, _CYCLES)), c_double()
        if not (unit.end_draw(byref(sample)) and abs(sample.value - centre) < _REACH):
            raise FlowError(f"the sampler gives no sample near {centre}")
        return trace

    fixed = gaussian()

    def source(is_fixed: bool) -> Trace:
        # As in a signature, the registers hold another draw, and never the same one.
        draw(*gaussian())
        return draw(*(fixed if is_fixed else gaussian()))

    return source
