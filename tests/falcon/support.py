"""A bus that tests can watch and tamper with, and the C names that they need."""

import ctypes
from ctypes import CFUNCTYPE, POINTER, c_size_t, c_uint32, c_uint64, c_void_p
from enum import IntEnum

import numpy as np

from tercel import registers
from tercel.falcon.glue import Bus, simulator_bus

SEED = bytes(range(48))
# Found by search: with it, SEED's Falcon-1024 key signs the empty message in 1,281 bytes.
TOO_LONG_SEED = (850).to_bytes(48, "big")
MESSAGE = b"A tercel is a male falcon.\n"
HARDWARE_ERROR = -16

Result = IntEnum(
    "Result",
    "OK BUSY NOT_FOUND UNSUPPORTED BAD_ARGUMENT TIMEOUT REFUSED OUT_OF_RANGE WRONG_RESULT SEALED "
    "NO_KEY NO_ENTROPY NOT_BEGUN NO_ROOM BAD_DEGREE BAD_KEY MALFORMED_SIGNATURE INVALID_SIGNATURE "
    "NO_RING",
    start=0,
)

_WINDOW = CFUNCTYPE(None, c_void_p, c_uint32, POINTER(c_uint64), c_size_t)
_TYPES = (
    CFUNCTYPE(c_uint32, c_void_p, c_uint32),
    CFUNCTYPE(None, c_void_p, c_uint32, c_uint32),
    _WINDOW,
    _WINDOW,
)


class Tap:
    """Passes every access on to a simulator. A subclass overrides what it wants to see."""

    def __init__(self, simulator):
        self.simulator = simulator
        self._real = simulator_bus(simulator)
        names = zip(Bus.CALLBACKS, _TYPES, strict=True)
        self._onward = {name: kind(getattr(self._real, name)) for name, kind in names}
        self._callbacks = [
            kind(lambda _, *arguments, name=name: getattr(self, name)(*arguments))
            for name, kind in zip(Bus.CALLBACKS, _TYPES, strict=True)
        ]
        self.bus = Bus(None, *(ctypes.cast(callback, c_void_p) for callback in self._callbacks))
        self.bus.owner = self

    def read_register(self, offset):
        return self._onward["read_register"](self._real.context, offset)

    def write_register(self, offset, value):
        self._onward["write_register"](self._real.context, offset, value)

    def read_window(self, offset, halves, count):
        self._onward["read_window"](self._real.context, offset, halves, count)

    def write_window(self, offset, halves, count):
        self._onward["write_window"](self._real.context, offset, halves, count)


class Overriding(Tap):
    """Registers named in `values` read as those values."""

    def __init__(self, simulator, values=()):
        super().__init__(simulator)
        self.values = dict(values)

    def read_register(self, offset):
        return self.values[offset] if offset in self.values else super().read_register(offset)


class Core(ctypes.Structure):
    _fields_ = (
        ("poll_limit", c_uint32),
        ("words", c_uint32),
        ("modulus", c_uint32),
        ("ring_operations", ctypes.c_bool),
        ("signer", ctypes.c_bool),
        ("verifies", ctypes.c_bool),
        ("signs", ctypes.c_bool),
        ("refusal", ctypes.c_int),
        ("refusal_detail", ctypes.c_int),
        ("largest_logn", ctypes.c_uint),
        ("all_rings", ctypes.c_bool),
        ("private", c_uint64 * 16),
    )


def attach(library, bus):
    """Attach a core for direct calls into the library. Keep the result while they last."""
    core = ctypes.pointer(Core())
    core.bus = bus  # The C keeps only the addresses of its callbacks.
    assert library.tercel_init(core, bus) == Result.OK
    assert library.tercel_falcon_attach(core) == Result.OK
    return core


def pointer(array):
    return c_void_p(array.ctypes.data)


def sized(data):
    return data, c_size_t(len(data))


def generator(library, seed=SEED):
    state = (c_uint64 * 26)()
    library.shake256_init_prng_from_seed(state, *sized(seed))
    return state


def with_determinant(private_key, factor):
    """Falcon-512's key with F times a polynomial {power: coefficient}, and so G and fG - gF too."""
    F = np.frombuffer(private_key[-512:], np.int8).astype(int)
    product = sum(c * np.append(-F[512 - k :], F[: 512 - k]) for k, c in factor.items())
    assert abs(product).max() < 128
    return private_key[:-512] + product.astype(np.int8).tobytes()


def commands_run(simulator):
    return simulator.read_register(registers.COMMANDS)


def memory_is_clear(simulator):
    return not simulator.read(0, simulator.config.words).any()
