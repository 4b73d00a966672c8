"""The lowest levels of the tree, in the arithmetic of the reference's `sign_tree`.

Python's floats will do, since nothing in a signature comes near to underflow. Its complex product
will not: on some processors it is fused.
"""

from collections.abc import Callable
from math import sqrt
from typing import TypeAlias

from tercel.model.twiddles import fft_twiddles
from tercel.operations import Floats

Polynomial: TypeAlias = list[complex]


def _product(x: complex, y: complex) -> complex:
    return complex(x.real * y.real - x.imag * y.imag, x.real * y.imag + x.imag * y.real)


def _half(x: complex) -> complex:
    """A zero loses its sign."""
    return complex(x.real / 2 + 0.0, x.imag / 2 + 0.0)


def _twiddle(words: int, block: int) -> complex:
    return complex(*fft_twiddles()[:, words + block].tolist())


def _split(f: Polynomial) -> tuple[Polynomial, Polynomial]:
    even, odd = Polynomial(), Polynomial()
    for block, (x, y) in enumerate(zip(f[::2], f[1::2], strict=True)):
        even.append(_half(x + y))
        d, root = x - y, sqrt(1 / 8)
        if len(f) == 2:
            odd.append(complex((d.real + d.imag) * root, (d.imag - d.real) * root))
        else:
            odd.append(_half(_product(d, _twiddle(len(f), block).conjugate())))
    return even, odd


def _merge(even: Polynomial, odd: Polynomial) -> Polynomial:
    f, root = Polynomial(), sqrt(1 / 2)
    for block, (x, y) in enumerate(zip(even, odd, strict=True)):
        if len(even) == 1:
            turned = complex((y.real - y.imag) * root, (y.real + y.imag) * root)
        else:
            turned = _product(y, _twiddle(2 * len(even), block))
        f += x + turned, x - turned
    return f


class Descent:
    """`tree` has a row for each of its slots, and the key has polynomials of `words` words."""

    def __init__(self, tree: Floats, words: int, sample: Callable[[float, float], float]) -> None:
        self._tree, self._words, self._sample = tree, words, sample

    def node(self, t0: Polynomial, t1: Polynomial, position: int) -> tuple[Polynomial, Polynomial]:
        """z0 and z1."""
        z1 = self._near(t1, position, from_d11=1)
        factors = self._tree[len(t0).bit_length(), position : position + len(t0)].tolist()
        terms = zip(t0, t1, z1, factors, strict=True)
        corrected = [t + _product(old - new, complex(*factor)) for t, old, new, factor in terms]
        return self._near(corrected, position, from_d11=0), z1

    def _near(self, t: Polynomial, position: int, from_d11: int) -> Polynomial:
        if len(t) > 1:
            return _merge(*self.node(*_split(t), (position + from_d11 * self._words) // 2))
        inverse_sigma = self._tree.item(0, position, from_d11)
        return [complex(*(self._sample(x, inverse_sigma) for x in (t[0].real, t[0].imag)))]
