"""Complex products and butterflies, each real operation rounded on its own.

A complex array is a float64 array whose first axis is (real, imaginary). numpy's own complex
product will not do: on many processors it fuses a multiplication with an addition.
"""

import numpy as np

from tercel.model.arithmetic import add, mul, sub
from tercel.operations import Floats


def conjugate(z: Floats) -> Floats:
    return np.array((z[0], -z[1]))


def product(y: Floats, z: Floats) -> Floats:
    """(a + ib)(c + id) = (ac - bd) + i(ad + bc)."""
    (ac, ad), (bc, bd) = mul(y[:, np.newaxis], z[np.newaxis])
    return add((ac, ad), (-bd, bc))


def cooley_tukey(x: Floats, y: Floats, w: Floats) -> tuple[Floats, Floats]:
    """The FFT's butterfly: x + yw and x - yw."""
    turned = product(y, w)
    return add(x, turned), sub(x, turned)


def gentleman_sande(x: Floats, y: Floats, w: Floats) -> tuple[Floats, Floats]:
    """The inverse FFT's butterfly: x + y and (x - y) conj(w)."""
    return add(x, y), product(sub(x, y), conjugate(w))
