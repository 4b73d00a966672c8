"""Faults that a test plants between the driver and the core."""

import ctypes
import re

import numpy as np

from falcon.support import Overriding, Tap
from hardware.snapshots import Snapshots
from tercel import registers


class AtCommand(Overriding):
    """Calls `fault` in place of the `nth` command with this operation."""

    def __init__(self, simulator, operation, fault, nth=1):
        super().__init__(simulator)
        self.operation, self.fault, self.left = operation, fault, nth

    def write_register(self, offset, value):
        if offset == registers.COMMAND:
            self.left -= registers.COMMAND_OPERATION.extract(value) == self.operation
            if self.left == 0:
                self.left = -1
                return self.fault(self, value)
        return self.send(offset, value)

    def send(self, offset, value):
        Tap.write_register(self, offset, value)


def flipping(bit):
    """The command runs, and then one bit of its first result changes."""

    def fault(tap, command):
        tap.send(registers.COMMAND, command)
        offset, half = 16 * registers.COMMAND_DST.extract(command), (ctypes.c_uint64 * 1)()
        tap.read_window(offset, half, 1)
        half[0] ^= 1 << bit
        tap.write_window(offset, half, 1)

    return fault


def refused(tap, command):
    tap.send(registers.COMMAND, command & ~registers.COMMAND_LOGN.mask)


def hanging(tap, _command):
    tap.values[registers.STATUS] = registers.STATUS_BUSY.mask | registers.STATUS_FULL.mask


def lost(_tap, _command):
    """The command never arrives."""


def flip(simulator, address, bit):
    word = simulator.read(address, 1)
    word[0, 0] ^= 1 << bit
    simulator.write(address, word)


def upset(simulator, address, words):
    """Change the memory itself, since a write on the bus would end an expanded key."""
    snapshots = Snapshots(simulator)
    state = snapshots.take().tobytes()
    old = simulator.read(address, len(words))
    new = {bytes(before): after.tobytes() for before, after in zip(old, words, strict=True)}
    state = re.sub(b"|".join(map(re.escape, new)), lambda found: new[found[0]], state)
    snapshots.restore(np.frombuffer(state, np.uint8))
    assert np.array_equal(simulator.read(address, len(words)), words)
