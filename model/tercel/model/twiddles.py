"""The roots of unity of both transforms, in the reference's bit-reversed order.

Each table is computed on first use, and is read-only.
"""

from functools import cache

import numpy as np

from tercel.operations import FALCON, MAX_LOGN, Floats, Integers, Ring

_SIZE = 1 << MAX_LOGN
_WORKING_BITS = 128


def _bit_reversed(bits: int = MAX_LOGN) -> list[int]:
    return [int(f"{k:0{bits}b}"[::-1], 2) for k in range(1 << bits)]


@cache
def fft_twiddles() -> Floats:
    """w[k] = exp(i pi rev10(k) / 1024), correctly rounded: real parts in row 0, imaginary in 1."""
    import mpmath  # Slow to import, and the NTT and the simulator have no need of it.

    context = mpmath.MPContext()  # The caller's precision and rounding must not matter.
    context.prec = _WORKING_BITS
    quarter = _SIZE // 2
    sines = np.array([float(context.sinpi(context.mpf(k) / _SIZE)) for k in range(quarter + 1)])
    to_axis = quarter - np.array(_bit_reversed())
    table = np.array((np.copysign(sines[abs(to_axis)], to_axis), sines[quarter - abs(to_axis)]))
    table.flags.writeable = False
    return table


@cache
def ntt_twiddles(inverse: bool = False, ring: Ring = FALCON) -> Integers:
    """w[k] = root^rev(k) mod q, or its inverse. For Falcon that is 7^rev10(k)."""
    exponents = _bit_reversed(ring.stages(ring.logns[-1]))
    powers = [pow(ring.root, -k if inverse else k, ring.q) for k in exponents]
    table = np.array(powers, dtype=np.int64)
    table.flags.writeable = False
    return table
