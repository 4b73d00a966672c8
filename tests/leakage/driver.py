"""The C driver's masked transform, called from Python."""

import ctypes
from ctypes import c_int, c_uint, c_uint64, c_void_p
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.falcon.glue import Bus
from tercel.falcon.library import SW, Unit, build
from tercel.operations import RINGS, Ring
from tercel.tools import FlowError


@cache
def library() -> ctypes.CDLL:
    folder = SW / "driver"
    sources = (folder / name for name in ("tercel.c", "tercel_masked.c"))
    built = build(Unit(source, (folder,), ("-DTERCEL_CALLBACK_BUS",)) for source in sources)
    loaded = ctypes.CDLL(str(built))
    loaded.tercel_result_text.restype = ctypes.c_char_p
    return loaded


def call(name: str, *arguments: object) -> None:
    if result := getattr(library(), f"tercel_{name}")(*arguments):
        raise FlowError(f"tercel_{name}: {library().tercel_result_text(result).decode()}")


def core_on(bus: Bus) -> ctypes.Array[c_uint64]:
    """A tercel_core, with room to spare."""
    core = (c_uint64 * 32)()
    call("init", core, bus)
    return core


def ring_code(ring: Ring) -> int:
    """Its value in enum tercel_ring."""
    return list(RINGS).index(ring.name)


class Masked(ctypes.Structure):
    """A tercel_masked, and the two arrays that it points to."""

    _fields_ = (("ring", c_int), ("logn", c_uint), ("pointers", c_void_p * 2))

    def __init__(self, ring: Ring, secret: ArrayLike, random: NDArray[np.uint64]) -> None:
        self.shares = np.zeros((2, len(random)), np.uint32)
        pointers = tuple(share.ctypes.data for share in self.shares)
        super().__init__(ring_code(ring), len(random).bit_length() - 1, pointers)
        call("mask", ctypes.byref(self), np.array(secret, np.int32).ctypes, random.ctypes)

    def transform(self, core: object, name: str, address: int = 0) -> None:
        call(f"masked_{name}", core, ctypes.c_uint32(address), ctypes.byref(self))

    def unmasked(self) -> NDArray[Any]:
        values = np.zeros(self.shares.shape[1], np.int32)
        call("unmask", ctypes.byref(self), values.ctypes)
        return values


def uniform_bits(rng: np.random.Generator, count: int) -> NDArray[np.uint64]:
    return rng.integers(0, 1 << 64, count, dtype=np.uint64)
