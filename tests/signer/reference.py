"""Falcon's reference code on polynomials, as the oracle for the signer's program."""

import ctypes
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from sw.firmware.routines.sampling import MAX_ATTEMPTS
from tercel.falcon import library
from units.reference import quotients, roots

_MODULES = ("codec", "common", "fft", "fpr", "keygen", "rng", "shake", "vrfy")


@cache
def _library():
    ours = library.glue_unit(Path(__file__).with_suffix(".c"), "-Wall", "-Wextra", "-Werror")
    return ctypes.CDLL(str(library.build([ours, *map(library.reference_unit, _MODULES)])))


def call(name, *arguments):
    """Arrays go as pointers, and bytes as a pointer and a length."""
    converted = []
    for each in arguments:
        if isinstance(each, np.ndarray):
            converted.append(np.ctypeslib.ndpointer(flags="C").from_param(each))
        elif isinstance(each, bytes):
            converted += [each, ctypes.c_size_t(len(each))]
        else:
            converted.append(ctypes.c_size_t(each))
    return getattr(_library(), name)(*converted)


def logn_of(polynomial):
    return len(polynomial).bit_length() - 1


@cache
def key(logn, number=0):
    """An array with the rows f, g, F and G, and the public key."""
    private, public = np.zeros((4, 1 << logn), np.int8), np.zeros(1 << logn, np.uint16)
    call("make_key", private, public, logn, f"key {number}".encode())
    private.flags.writeable = public.flags.writeable = False
    return private, public


@dataclass
class Signed:
    s2: np.ndarray
    attempts: int
    draws: np.ndarray  # The centre and 1/sigma of each sample.


def sign(by_tree, private, point, seed):
    n = len(point)
    s2, draws = np.zeros(n, np.int16), np.zeros((MAX_ATTEMPTS * 2 * n, 2))
    arguments = private, point.astype(np.uint16), logn_of(point), seed
    attempts = call("sign", s2, draws, MAX_ATTEMPTS, by_tree, *arguments)
    return Signed(s2, attempts, draws[: attempts * 2 * n])


def verify(public, point, s2):
    transformed, logn = public.copy(), logn_of(point)
    call("falcon_inner_to_ntt_monty", transformed, logn)
    arguments = point.astype(np.uint16), s2.astype(np.int16), transformed
    return bool(call("falcon_inner_verify_raw", *arguments, logn, np.zeros_like(public)))


def hash_to_point(data, logn):
    context, point = np.zeros(26, np.uint64), np.zeros(1 << logn, np.uint16)
    call("falcon_inner_i_shake256_inject", context, data)
    call("falcon_inner_i_shake256_flip", context)
    call("falcon_inner_hash_to_point_vartime", context, point, logn)
    return point


def dividing(op, *inputs):
    """The results of one of the model's dividing operations, one a row."""
    a, *others = arrays = np.array(inputs)
    result, logn = np.zeros_like(a), logn_of(a)
    if op in ("quotient", "sqrt"):
        result = (quotients if op == "quotient" else roots)(*arrays)
    elif op == "invnorm2":
        call("falcon_inner_poly_invnorm2_fft", result, *arrays, logn)
    else:
        name = {"div": "div", "divautoadj": "div_autoadj", "ldl": "LDL"}[op]
        call(f"falcon_inner_poly_{name}_fft", *arrays, logn)
        return np.array(others if op == "ldl" else [a])
    return result[np.newaxis]
