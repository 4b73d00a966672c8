"""Every register and SRAM word of a simulated core, as bytes."""

import ctypes

import numpy as np


class Snapshots:
    """Copies of all of one simulator's state. Its pointers stay valid, as it does not move."""

    def __init__(self, simulator):
        size = ctypes.c_size_t()
        place = simulator.library.tercel_sim_state(simulator.handle, ctypes.byref(size))
        self._state = np.ctypeslib.as_array((ctypes.c_uint8 * size.value).from_address(place))

    def take(self):
        return self._state.copy()

    def restore(self, snapshot):
        self._state[:] = snapshot
