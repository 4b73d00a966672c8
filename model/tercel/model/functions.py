"""Each operation as a function of polynomials. A bad argument raises ValueError.

Generated from bsv/schedule/operations.toml by `make registers`. Do not edit.
"""

from numpy.typing import ArrayLike

from tercel.model.kernels import apply
from tercel.operations import Floats, Integers

__all__ = [
    "add",
    "addq",
    "adj",
    "copy",
    "div",
    "divautoadj",
    "fft",
    "ifft",
    "intt",
    "invnorm2",
    "ldl",
    "merge",
    "mul",
    "muladj",
    "mulautoadj",
    "mulconst",
    "mulq",
    "mulselfadj",
    "neg",
    "ntt",
    "quotient",
    "split",
    "sqrt",
    "sub",
    "subq",
    "tofloat",
    "toint",
]


def fft(a: ArrayLike) -> Floats:
    """Return the FFT of a.

    The values of a at n/2 roots of x^n + 1: their real parts, then their imaginary parts.
    """
    return apply("fft", a)[0]


def ifft(a: ArrayLike) -> Floats:
    """Return the inverse FFT of a, with its factor 2/n."""
    return apply("ifft", a)[0]


def ntt(a: ArrayLike, *, ring: str = "falcon") -> Integers:
    """Return the NTT of a.

    The values of a at the n roots of x^n + 1 mod q. For ML-KEM, its 128 remainders of degree 1.
    `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
    """
    return apply("ntt", a, ring=ring)[0]


def intt(a: ArrayLike, *, ring: str = "falcon") -> Integers:
    """Return the inverse NTT of a, with its factor 1/n.

    For ML-KEM the factor is 2/n.
    `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
    """
    return apply("intt", a, ring=ring)[0]


def copy(a: ArrayLike) -> Floats:
    """Return a, bit for bit."""
    return apply("copy", a)[0]


def add(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a + b."""
    return apply("add", a, b)[0]


def sub(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a - b."""
    return apply("sub", a, b)[0]


def neg(a: ArrayLike) -> Floats:
    """Return -a."""
    return apply("neg", a)[0]


def adj(a: ArrayLike) -> Floats:
    """Return conj(a).

    In the FFT domain.
    """
    return apply("adj", a)[0]


def mul(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a * b, point by point.

    In the FFT domain.
    """
    return apply("mul", a, b)[0]


def muladj(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a * conj(b).

    In the FFT domain.
    """
    return apply("muladj", a, b)[0]


def mulselfadj(a: ArrayLike) -> Floats:
    """Return a * conj(a).

    In the FFT domain.
    """
    return apply("mulselfadj", a)[0]


def mulconst(a: ArrayLike, x: float) -> Floats:
    """Return a * the real number x."""
    return apply("mulconst", a, x)[0]


def mulautoadj(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a * the real parts of b.

    In the FFT domain. b has length n, like a.
    """
    return apply("mulautoadj", a, b)[0]


def split(f: ArrayLike) -> tuple[Floats, Floats]:
    """Return the even part f0, then the odd part f1, of f.

    f(x) = f0(x^2) + x f1(x^2), in the FFT domain.
    """
    f0, f1 = apply("split", f)
    return f0, f1


def merge(f0: ArrayLike, f1: ArrayLike) -> Floats:
    """Return the polynomial f with even part f0 and odd part f1.

    f(x) = f0(x^2) + x f1(x^2), in the FFT domain.
    """
    return apply("merge", f0, f1)[0]


def addq(a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
    """Return a + b mod q.

    `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
    """
    return apply("addq", a, b, ring=ring)[0]


def subq(a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
    """Return a - b mod q.

    `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
    """
    return apply("subq", a, b, ring=ring)[0]


def mulq(a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
    """Return a * b mod q, coefficient by coefficient.

    For ML-KEM pair by pair, as in MultiplyNTTs of FIPS 203.
    `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
    """
    return apply("mulq", a, b, ring=ring)[0]


def tofloat(a: ArrayLike) -> Floats:
    """Return the integers of a, as binary64."""
    return apply("tofloat", a)[0]


def toint(a: ArrayLike) -> Integers:
    """Return a rounded to integers, ties to even."""
    return apply("toint", a)[0]


def quotient(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a / b, coefficient by coefficient."""
    return apply("quotient", a, b)[0]


def sqrt(a: ArrayLike) -> Floats:
    """Return the square root of each coefficient of a."""
    return apply("sqrt", a)[0]


def div(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a / b, point by point.

    In the FFT domain.
    """
    return apply("div", a, b)[0]


def divautoadj(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return a / the real parts of b.

    In the FFT domain. b has length n, like a.
    """
    return apply("divautoadj", a, b)[0]


def invnorm2(a: ArrayLike, b: ArrayLike) -> Floats:
    """Return 1 / (a * conj(a) + b * conj(b)).

    In the FFT domain. The imaginary parts are zero.
    """
    return apply("invnorm2", a, b)[0]


def ldl(g00: ArrayLike, g01: ArrayLike, g11: ArrayLike) -> tuple[Floats, Floats]:
    """Return l10, then d11, the LDL factors of [[g00, g01], [conj(g01), g11]].

    In the FFT domain.
    """
    l10, d11 = apply("ldl", g00, g01, g11)
    return l10, d11
