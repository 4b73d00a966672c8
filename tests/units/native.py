"""Call C on arrays, and compare what comes back."""

import ctypes
from functools import cache
from pathlib import Path

import numpy as np

from tercel import resources
from tercel.simulator.build import shared_library

INVALID = np.uint64(0x7FF8 << 48)


@cache
def simulated(module, *harness):
    """A generated module under Verilator, with these files of this folder."""
    ours = [Path(__file__).with_name(name) for name in (*harness, "unit.h")]
    return ctypes.CDLL(shared_library(module, [*ours, *resources.module_files(module)]))


def call(function, *arguments):
    """Arrays go as pointers, and whole numbers as size_t."""
    function.restype = None
    function(
        *(
            np.ctypeslib.ndpointer(flags="C").from_param(each)
            if isinstance(each, np.ndarray)
            else ctypes.c_size_t(each)
            for each in arguments
        )
    )


def assert_same(what, got, wanted, *operands):
    if len(wrong := np.flatnonzero(got != wanted)):
        first = wrong[0]
        given = ", ".join(f"{each[first]:016x}" for each in operands)
        raise AssertionError(
            f"{what}: {len(wrong)} of {len(got)} differ. The first is number {first}, of {given}: "
            f"got {got[first]:#x}, wanted {wanted[first]:#x}"
        )
