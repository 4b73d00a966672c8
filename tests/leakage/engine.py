"""Traces of the transforms, as the C driver runs them on `standard` through its AXI ports."""

import ctypes
from collections.abc import Callable
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray

from leakage import driver
from leakage.probe import Probe
from leakage.welch import Source, Trace
from tercel import Operation, model, resources
from tercel.falcon.glue import Bus
from tercel.operations import FALCON, Ring
from tercel.simulator.core import DEFAULT_WATCHDOG, HARNESS
from tercel.tools import FlowError

MODULE = resources.top_module("standard")
_FALCON_N, _ML_N = 512, 256
# The fixed class is a key such as ML-KEM's. Were the shares to meet, small values would show most.
_KEY_LIMIT = 2
# About that of the coefficients of Falcon-512's f and g.
_KEY_DEVIATION = 4.05
# Of the traces, one in this many has its result checked, which the model is too slow to do for all.
_CHECKED = 100

Polynomial = NDArray[Any]


class Engine:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._made = rng, 0
        self._probe = Probe(MODULE, HARNESS)
        simulator = self._probe.library
        simulator.tercel_sim_open.restype = c_void_p
        handle = simulator.tercel_sim_open(1, c_uint64(DEFAULT_WATCHDOG), None)
        callbacks = (getattr(simulator, f"tercel_sim_{name}") for name in Bus.CALLBACKS)
        bus = Bus(handle, *(ctypes.cast(callback, c_void_p) for callback in callbacks))
        self._core = driver.core_on(bus)

    def fft(self) -> Source:
        """The command alone, without the transfers."""

        def key() -> Polynomial:
            return np.rint(self._rng.normal(0, _KEY_DEVIATION, _FALCON_N))

        fixed = key()
        return lambda is_fixed: self._plain("fft", FALCON, fixed if is_fixed else key(), model.fft)

    def ntt(self, ring: Ring) -> Source:
        """The command alone, without the transfers."""
        secret, expected = self._secrets(ring), _ntt_of(ring)
        return lambda is_fixed: self._plain("ntt", ring, secret(is_fixed), expected)

    def masked_ntt(self, ring: Ring, *, biased: bool = False, meeting: bool = False) -> Source:
        """All of tercel_masked_ntt, with a leak planted if asked.

        `biased` masks have one bit fewer than q. With `meeting`, the first share is written over
        the second, in the SRAM and nowhere else.
        """
        secret_of = self._secrets(ring)

        def source(is_fixed: bool) -> Trace:
            secret = secret_of(is_fixed)
            random = driver.uniform_bits(self._rng, len(secret))
            if biased:
                masks = random % np.uint64(1 << ring.q.bit_length() - 1)
                random = masks * np.uint64(2**64 // ring.q + 1)
            masked = driver.Masked(ring, secret, random)
            if meeting:
                self._transfer("write", masked.shares[1].astype(np.uint64))
            trace = self._probe.trace(lambda: masked.transform(self._core, "ntt"))
            self._check(masked.unmasked, lambda: _ntt_of(ring)(secret))
            return trace

        return source

    def _secrets(self, ring: Ring) -> Callable[[bool], Polynomial]:
        n = _FALCON_N if ring is FALCON else _ML_N
        fixed = self._rng.integers(-_KEY_LIMIT, _KEY_LIMIT + 1, n) % ring.q
        return lambda is_fixed: fixed if is_fixed else self._rng.integers(0, ring.q, n)

    def _plain(
        self, name: str, ring: Ring, secret: Polynomial, expected: Callable[[Any], Polynomial]
    ) -> Trace:
        logn = len(secret).bit_length() - 1
        command = (c_uint32 * 7)(Operation[name.upper()], logn, 0, 0, 0, 0, driver.ring_code(ring))
        self._transfer("write", secret)
        trace = self._probe.trace(lambda: driver.call("run", self._core, command))
        self._check(lambda: self._transfer("read", np.empty_like(secret)), lambda: expected(secret))
        return trace

    def _transfer(self, direction: str, values: Polynomial) -> Polynomial:
        real, imaginary = np.split(values, 2)
        driver.call(direction, self._core, 0, real.ctypes, imaginary.ctypes, c_size_t(len(real)))
        return values

    def _check(self, got: Callable[[], Polynomial], wanted: Callable[[], Polynomial]) -> None:
        self._made += 1
        if self._made % _CHECKED == 0 and not np.array_equal(got(), wanted()):
            raise FlowError("a traced transform's result differs from the model's")


def _ntt_of(ring: Ring) -> Callable[[Any], Polynomial]:
    return lambda secret: model.ntt(secret, ring=ring.name)
