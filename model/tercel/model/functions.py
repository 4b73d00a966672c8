"""Each operation as a function of polynomials. A bad argument raises ValueError."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.model.kernels import compute
from tercel.operations import OPERATIONS, Floats, Integers


def _apply(name: str, *arguments: ArrayLike) -> list[NDArray[Any]]:
    _, vectors = OPERATIONS[name].check(*arguments)
    batches = compute(name, [vector[np.newaxis] for vector in vectors])
    return [batch.flatten() for batch in batches]


def fft(a: ArrayLike) -> Floats:
    """The values of a at n/2 roots of x^n + 1: their real parts, then their imaginary parts."""
    return _apply("fft", a)[0]


def ifft(a: ArrayLike) -> Floats:
    """The coefficients of the polynomial whose FFT is a."""
    return _apply("ifft", a)[0]


def ntt(a: ArrayLike) -> Integers:
    """The values of a at the n roots of x^n + 1 mod q."""
    return _apply("ntt", a)[0]


def intt(a: ArrayLike) -> Integers:
    """The coefficients of the polynomial whose NTT is a."""
    return _apply("intt", a)[0]


def copy(a: ArrayLike) -> Floats:
    """a, bit for bit."""
    return _apply("copy", a)[0]


def add(a: ArrayLike, b: ArrayLike) -> Floats:
    """a + b."""
    return _apply("add", a, b)[0]


def sub(a: ArrayLike, b: ArrayLike) -> Floats:
    """a - b."""
    return _apply("sub", a, b)[0]


def neg(a: ArrayLike) -> Floats:
    """-a."""
    return _apply("neg", a)[0]


def adj(a: ArrayLike) -> Floats:
    """conj(a), in the FFT domain."""
    return _apply("adj", a)[0]


def mul(a: ArrayLike, b: ArrayLike) -> Floats:
    """a * b, in the FFT domain."""
    return _apply("mul", a, b)[0]


def muladj(a: ArrayLike, b: ArrayLike) -> Floats:
    """a * conj(b), in the FFT domain."""
    return _apply("muladj", a, b)[0]


def mulselfadj(a: ArrayLike) -> Floats:
    """a * conj(a), in the FFT domain."""
    return _apply("mulselfadj", a)[0]


def mulconst(a: ArrayLike, x: float) -> Floats:
    """a * x, for a real number x."""
    return _apply("mulconst", a, x)[0]


def mulautoadj(a: ArrayLike, b: ArrayLike) -> Floats:
    """a * the real parts of b, in the FFT domain. b has length n, like a."""
    return _apply("mulautoadj", a, b)[0]


def split(f: ArrayLike) -> tuple[Floats, Floats]:
    """f0 and f1 such that f(x) = f0(x^2) + x f1(x^2), in the FFT domain."""
    f0, f1 = _apply("split", f)
    return f0, f1


def merge(f0: ArrayLike, f1: ArrayLike) -> Floats:
    """f0(x^2) + x f1(x^2), in the FFT domain."""
    return _apply("merge", f0, f1)[0]


def addq(a: ArrayLike, b: ArrayLike) -> Integers:
    """a + b mod q."""
    return _apply("addq", a, b)[0]


def subq(a: ArrayLike, b: ArrayLike) -> Integers:
    """a - b mod q."""
    return _apply("subq", a, b)[0]


def mulq(a: ArrayLike, b: ArrayLike) -> Integers:
    """a * b mod q, coefficient by coefficient."""
    return _apply("mulq", a, b)[0]


def tofloat(a: ArrayLike) -> Floats:
    """The integers of a, as binary64."""
    return _apply("tofloat", a)[0]


def toint(a: ArrayLike) -> Integers:
    """a rounded to integers, ties to even."""
    return _apply("toint", a)[0]


def quotient(a: ArrayLike, b: ArrayLike) -> Floats:
    """a / b, coefficient by coefficient."""
    return _apply("quotient", a, b)[0]


def sqrt(a: ArrayLike) -> Floats:
    """The square root of each coefficient."""
    return _apply("sqrt", a)[0]


def div(a: ArrayLike, b: ArrayLike) -> Floats:
    """a / b, in the FFT domain."""
    return _apply("div", a, b)[0]


def divautoadj(a: ArrayLike, b: ArrayLike) -> Floats:
    """a / the real parts of b, in the FFT domain. b has length n, like a."""
    return _apply("divautoadj", a, b)[0]


def invnorm2(a: ArrayLike, b: ArrayLike) -> Floats:
    """1 / (a * conj(a) + b * conj(b)), in the FFT domain. Its imaginary parts are zero."""
    return _apply("invnorm2", a, b)[0]


def ldl(g00: ArrayLike, g01: ArrayLike, g11: ArrayLike) -> tuple[Floats, Floats]:
    """l10 and d11, the LDL factors of [[g00, g01], [conj(g01), g11]], in the FFT domain."""
    l10, d11 = _apply("ldl", g00, g01, g11)
    return l10, d11
