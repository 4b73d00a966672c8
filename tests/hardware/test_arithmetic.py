"""Ten million cases through each floating-point unit's Verilog."""

import ctypes
from pathlib import Path

import numpy as np
import pytest

from hardware.operand_pairs import FAMILIES
from tercel.model import arithmetic
from tercel.resources import module_files
from tercel.simulator.build import shared_library

BATCH = 800_000
SMALLEST_NORMAL = 2.0**-1022

ADD, SUB, MUL = (
    (np.add, arithmetic.add),
    (np.subtract, arithmetic.sub),
    (np.multiply, arithmetic.mul),
)
UNITS = {
    "mkFloatAdder": (4, [ADD]),
    "mkFloatSumAndDifference": (4, [ADD, SUB]),
    "mkFloatMultiplier": (4, [MUL]),
}


def load(module):
    sources = [*module_files(module), Path(__file__).with_name("float_unit.cpp")]
    stream = ctypes.CDLL(shared_library(module, sources, ["-CFLAGS", f"-D{module}"])).stream
    stream.argtypes = [np.ctypeslib.ndpointer(np.uint64, flags="C")] * 3 + [ctypes.c_size_t] * 2
    stream.restype = None
    return stream


def follows_ieee(a, b, result):
    """Where none of the three stated departures from IEEE 754 applies."""

    def normal_or_zero(x):
        return np.isfinite(x) & ((x == 0) | (abs(x) > SMALLEST_NORMAL))

    return normal_or_zero(a) & normal_or_zero(b) & normal_or_zero(result)


def assert_same(a, b, got, wanted):
    wrong = np.flatnonzero(got != wanted.view(np.uint64))
    assert not len(wrong), (
        f"{len(wrong)} wrong; first {a[wrong[0]]:016x}, {b[wrong[0]]:016x}: "
        f"got {got[wrong[0]]:016x}, wanted {wanted.view(np.uint64)[wrong[0]]:016x}"
    )


@pytest.mark.parametrize("module", UNITS)
def test_unit_equals_the_hosts_arithmetic(module):
    latency, operations = UNITS[module]
    stream = load(module)
    rng = np.random.default_rng(754)
    against_host = 0
    for family in FAMILIES * 2:
        a, b = family(rng, BATCH)
        x, y = a.view(np.float64), b.view(np.float64)
        results = np.zeros((len(a), 2), np.uint64)
        stream(a, b, results, len(a), latency)
        for got, (host, stated) in zip(results.T, operations, strict=False):
            with np.errstate(all="ignore"):
                wanted = host(x, y)
                plain = follows_ieee(x, y, wanted)
            assert_same(a[plain], b[plain], got[plain], wanted[plain])
            assert_same(a[~plain], b[~plain], got[~plain], stated(x[~plain], y[~plain]))
            against_host += np.count_nonzero(plain)
    assert against_host >= 10_000_000 * len(operations)
