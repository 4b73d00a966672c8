"""Each operation as a method.

Generated from bsv/schedule/operations.toml by `make registers`. Do not edit.
"""

from abc import ABC, abstractmethod
from typing import Any

from numpy.typing import ArrayLike, NDArray

from tercel.operations import Floats, Integers


class OperationMethods(ABC):
    """The names and arguments of `tercel.model`, for whatever can run an operation."""

    @abstractmethod
    def _apply(self, name: str, *arguments: ArrayLike, ring: str = "falcon") -> list[NDArray[Any]]:
        """The operation's results."""

    def fft(self, a: ArrayLike) -> Floats:
        """Return the FFT of a.

        The values of a at n/2 roots of x^n + 1: their real parts, then their imaginary parts.
        """
        return self._apply("fft", a)[0]

    def ifft(self, a: ArrayLike) -> Floats:
        """Return the inverse FFT of a, with its factor 2/n."""
        return self._apply("ifft", a)[0]

    def ntt(self, a: ArrayLike, *, ring: str = "falcon") -> Integers:
        """Return the NTT of a.

        The values of a at the n roots of x^n + 1 mod q. For ML-KEM, its 128 remainders of degree 1.
        `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
        """
        return self._apply("ntt", a, ring=ring)[0]

    def intt(self, a: ArrayLike, *, ring: str = "falcon") -> Integers:
        """Return the inverse NTT of a, with its factor 1/n.

        For ML-KEM the factor is 2/n.
        `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
        """
        return self._apply("intt", a, ring=ring)[0]

    def copy(self, a: ArrayLike) -> Floats:
        """Return a, bit for bit."""
        return self._apply("copy", a)[0]

    def add(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a + b."""
        return self._apply("add", a, b)[0]

    def sub(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a - b."""
        return self._apply("sub", a, b)[0]

    def neg(self, a: ArrayLike) -> Floats:
        """Return -a."""
        return self._apply("neg", a)[0]

    def adj(self, a: ArrayLike) -> Floats:
        """Return conj(a).

        In the FFT domain.
        """
        return self._apply("adj", a)[0]

    def mul(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a * b, point by point.

        In the FFT domain.
        """
        return self._apply("mul", a, b)[0]

    def muladj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a * conj(b).

        In the FFT domain.
        """
        return self._apply("muladj", a, b)[0]

    def mulselfadj(self, a: ArrayLike) -> Floats:
        """Return a * conj(a).

        In the FFT domain.
        """
        return self._apply("mulselfadj", a)[0]

    def mulconst(self, a: ArrayLike, x: float) -> Floats:
        """Return a * the real number x."""
        return self._apply("mulconst", a, x)[0]

    def mulautoadj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a * the real parts of b.

        In the FFT domain. b has length n, like a.
        """
        return self._apply("mulautoadj", a, b)[0]

    def split(self, f: ArrayLike) -> tuple[Floats, Floats]:
        """Return the even part f0, then the odd part f1, of f.

        f(x) = f0(x^2) + x f1(x^2), in the FFT domain.
        """
        f0, f1 = self._apply("split", f)
        return f0, f1

    def merge(self, f0: ArrayLike, f1: ArrayLike) -> Floats:
        """Return the polynomial f with even part f0 and odd part f1.

        f(x) = f0(x^2) + x f1(x^2), in the FFT domain.
        """
        return self._apply("merge", f0, f1)[0]

    def addq(self, a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
        """Return a + b mod q.

        `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
        """
        return self._apply("addq", a, b, ring=ring)[0]

    def subq(self, a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
        """Return a - b mod q.

        `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
        """
        return self._apply("subq", a, b, ring=ring)[0]

    def mulq(self, a: ArrayLike, b: ArrayLike, *, ring: str = "falcon") -> Integers:
        """Return a * b mod q, coefficient by coefficient.

        For ML-KEM pair by pair, as in MultiplyNTTs of FIPS 203.
        `ring` is "falcon", or at n = 256 "ml-kem" or "ml-dsa".
        """
        return self._apply("mulq", a, b, ring=ring)[0]

    def tofloat(self, a: ArrayLike) -> Floats:
        """Return the integers of a, as binary64."""
        return self._apply("tofloat", a)[0]

    def toint(self, a: ArrayLike) -> Integers:
        """Return a rounded to integers, ties to even."""
        return self._apply("toint", a)[0]

    def quotient(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a / b, coefficient by coefficient."""
        return self._apply("quotient", a, b)[0]

    def sqrt(self, a: ArrayLike) -> Floats:
        """Return the square root of each coefficient of a."""
        return self._apply("sqrt", a)[0]

    def div(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a / b, point by point.

        In the FFT domain.
        """
        return self._apply("div", a, b)[0]

    def divautoadj(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return a / the real parts of b.

        In the FFT domain. b has length n, like a.
        """
        return self._apply("divautoadj", a, b)[0]

    def invnorm2(self, a: ArrayLike, b: ArrayLike) -> Floats:
        """Return 1 / (a * conj(a) + b * conj(b)).

        In the FFT domain. The imaginary parts are zero.
        """
        return self._apply("invnorm2", a, b)[0]

    def ldl(self, g00: ArrayLike, g01: ArrayLike, g11: ArrayLike) -> tuple[Floats, Floats]:
        """Return l10, then d11, the LDL factors of [[g00, g01], [conj(g01), g11]].

        In the FFT domain.
        """
        l10, d11 = self._apply("ldl", g00, g01, g11)
        return l10, d11
