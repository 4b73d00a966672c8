"""The C calls of tercel_block.h. Each buffer is exactly as long as the call may use."""

import ctypes
from ctypes import byref, c_size_t

import numpy as np

from falcon.support import Core, Result, pointer
from tercel.falcon import library

COMPRESSED, PADDED = 0, 1
VALID = (0x600D, Result.OK)
UNTOUCHED = 0xAA


class Verdict(ctypes.Structure):
    _fields_ = (("valid", ctypes.c_uint32), ("error", ctypes.c_int))


def exact(data):
    array = np.frombuffer(data, np.uint8).copy()
    return array.ctypes.data_as(ctypes.c_void_p), c_size_t(len(data))


class BlockCalls:
    """A call with an output gives its result and the bytes, and one that verifies its verdict."""

    def __init__(self, bus):
        self.c, self.core, self._bus = library.load(), ctypes.pointer(Core()), bus
        self.c.tercel_verify.restype = self.c.tercel_finish_verify.restype = Verdict
        assert self.c.tercel_init(self.core, bus) == Result.OK

    def add_entropy(self, entropy):
        return Result(self.c.tercel_add_entropy(self.core, *exact(entropy)))

    def load_key(self, key, capacity=1793):
        return self._output(self.c.tercel_load_key, capacity, *exact(key))

    def sign(self, message, form=COMPRESSED, capacity=1462):
        return self._output(self.c.tercel_sign, capacity, form, *exact(message))

    def verify(self, signature, message, key):
        verdict = self.c.tercel_verify(self.core, *exact(signature), *exact(message), *exact(key))
        return verdict.valid, Result(verdict.error)

    def begin_sign(self, form=COMPRESSED):
        return Result(self.c.tercel_begin_sign(self.core, form))

    def begin_verify(self, signature):
        return Result(self.c.tercel_begin_verify(self.core, *exact(signature)))

    def absorb(self, piece):
        return Result(self.c.tercel_absorb(self.core, *exact(piece)))

    def finish_sign(self, capacity=1462):
        return self._output(self.c.tercel_finish_sign, capacity)

    def finish_verify(self, key):
        verdict = self.c.tercel_finish_verify(self.core, *exact(key))
        return verdict.valid, Result(verdict.error)

    def _output(self, function, capacity, *arguments):
        output, length = np.full(capacity, UNTOUCHED, np.uint8), c_size_t(7)
        room = (pointer(output), c_size_t(capacity), byref(length))
        result = Result(function(self.core, *arguments, *room))
        assert (output[length.value :] == UNTOUCHED).all()
        return result, output[: length.value].tobytes()
