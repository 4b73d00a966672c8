"""The library of sw/mlkem, compiled for the host, and kyber-py's answers to its calls."""

import ctypes
from functools import cache
from hashlib import shake_256

from kyber_py import ml_kem

from falcon.support import Core, Result
from tercel.falcon.library import SW, Unit, build, glue_unit
from tercel.mlkem.source import mlkem_source

JOBS = ("keygen", "encapsulate", "decapsulate")
ORACLES = {512: ml_kem.ML_KEM_512, 768: ml_kem.ML_KEM_768, 1024: ml_kem.ML_KEM_1024}
STRICT = ("-Wall", "-Wextra", "-Werror", "-pedantic")
_UNWRITTEN = b"\xa5"


def include_path():
    return SW / "mlkem", SW / "driver", mlkem_source()


@cache
def library(level=512):
    folders = include_path()
    flags = (*STRICT, "-DTERCEL_CALLBACK_BUS", f"-DTERCEL_MLKEM_PARAMETER_SET={level}")
    ours = [Unit(file, folders, flags) for file in sorted(folders[0].glob("*.c"))]
    return ctypes.CDLL(str(build([*ours, glue_unit(SW / "driver" / "tercel.c")])))


@cache
def case(job, number=0, level=512):
    """A call's inputs and its outputs."""
    oracle, seed = ORACLES[level], shake_256(b"%d" % number).digest(96)
    if job == "keygen":
        return (seed[:64],), oracle.key_derive(seed[:64])
    public, private = case("keygen", number, level)[1]
    secret, ciphertext = oracle._encaps_internal(public, seed[64:])
    if job == "encapsulate":
        return (public, seed[64:]), (ciphertext, secret)
    return (ciphertext, private), (secret,)


def zeros(job):
    return tuple(bytes(len(output)) for output in case(job)[1])


class Kem:
    def __init__(self, bus, level=512):
        self.c, self.level, self.bus = library(level), level, bus
        self.core = ctypes.pointer(Core())
        assert self.c.tercel_init(self.core, bus) == Result.OK

    def call(self, job, *inputs, offset=0):
        """The result and the outputs. Each argument lies `offset` bytes past an aligned address."""
        sizes = map(len, case(job, level=self.level)[1])
        buffers = [ctypes.create_string_buffer(_UNWRITTEN * (offset + size)) for size in sizes]
        given = [ctypes.create_string_buffer(bytes(offset) + data) for data in inputs]
        places = (ctypes.byref(buffer, offset) for buffer in (*buffers, *given))
        result = getattr(self.c, f"tercel_mlkem_{job}")(self.core, *places)
        assert all(buffer.raw[-1] == 0 for buffer in buffers)
        return Result(result), tuple(buffer.raw[offset:-1] for buffer in buffers)
