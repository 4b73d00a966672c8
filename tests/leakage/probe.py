"""A generated module under Verilator, with probe.cpp counting the bits that switch in it."""

import ctypes
from collections.abc import Callable
from pathlib import Path

import numpy as np

from leakage.welch import Trace
from tercel import resources
from tercel.simulator.build import shared_library

_PROBE = [Path(__file__).with_suffix(suffix) for suffix in (".vlt", ".sv", ".cpp")]
_MOST_CYCLES = 1 << 14


class Probe:
    """The harness must make one model, and no other may be made before the first trace."""

    def __init__(self, module: str, *harness: Path) -> None:
        sources = [*_PROBE, *resources.module_files(module), *harness]
        # Without the processor's own instruction, counting bits takes longer than simulating.
        options = (f"-DPROBED={module}", "-CFLAGS", "-march=native")
        self.library = ctypes.CDLL(str(shared_library(module, sources, options)))
        self.library.tercel_probe_stop.restype = ctypes.c_size_t

    def trace(self, action: Callable[[], object]) -> Trace:
        """Of all the cycles that `action` takes."""
        toggles = np.empty(_MOST_CYCLES, np.uint32)
        self.library.tercel_probe_start(toggles.ctypes, ctypes.c_size_t(_MOST_CYCLES))
        try:
            action()
        finally:
            cycles = self.library.tercel_probe_stop()
        if not 0 < cycles <= _MOST_CYCLES:
            raise ValueError(f"a trace must have 1 to {_MOST_CYCLES} cycles, not {cycles}")
        return toggles[:cycles].copy()
