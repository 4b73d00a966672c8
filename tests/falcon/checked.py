"""Direct calls into the checking build, by way of calls.c."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np

from crosscheck.variants import checking_units, comparisons, take_mismatch
from falcon.support import HARDWARE_ERROR, Result, attach, commands_run
from tercel.falcon.glue import simulator_bus
from tercel.falcon.library import build, glue_unit


class Call(ctypes.Structure):
    _fields_ = (
        ("function", ctypes.c_void_p),
        ("arguments", ctypes.c_size_t * 11),
        ("result", ctypes.c_int),
    )


def _word(argument):
    if isinstance(argument, np.ndarray):
        return argument.ctypes.data
    if isinstance(argument, bytes | ctypes.Array):
        return ctypes.cast(argument, ctypes.c_void_p).value
    return getattr(argument, "value", argument)


def prepare(library, name, *arguments):
    function = ctypes.cast(getattr(library, name), ctypes.c_void_p)
    return ctypes.pointer(Call(function, tuple(map(_word, arguments))))


@cache
def _library():
    calls = glue_unit(Path(__file__).with_name("calls.c"))
    return ctypes.CDLL(str(build([*checking_units(resident=True), calls])))


class Checked:
    def __init__(self, simulator):
        self.library, self._simulator = _library(), simulator
        self._core = attach(self.library, simulator_bus(simulator))
        self._compared_before = comparisons(self.library)

    def call(self, name, *arguments):
        """The function's result. It must use the core, and agree with the reference."""
        before = commands_run(self._simulator)
        call = prepare(self.library, name, *arguments)
        # A void function may leave any number behind, but a failed one never gets that far.
        call.contents.result = 0
        failed = self.library.call_guarded(call) == HARDWARE_ERROR != call.contents.result
        assert take_mismatch(self.library) is None
        assert not failed, Result(self.library.tercel_falcon_failure()).name
        assert commands_run(self._simulator) > before + 1, "nothing ran but the final zeroize"
        return call.contents.result

    def compared(self):
        return comparisons(self.library) - self._compared_before
