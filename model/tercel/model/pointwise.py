"""The binary64 operations that treat each complex point alone, on batches as in `fourier`."""

import numpy as np

from tercel.model import arithmetic
from tercel.model.complex_arithmetic import conjugate, product
from tercel.model.fourier import from_points, to_points
from tercel.operations import Floats

# These treat each coefficient alone.
copy = np.copy
add = arithmetic.add
sub = arithmetic.sub
mulconst = arithmetic.mul
quotient = arithmetic.divide
sqrt = arithmetic.sqrt


def neg(a: Floats) -> Floats:
    return arithmetic.normalize(-a)


def adj(a: Floats) -> Floats:
    return arithmetic.normalize(from_points(conjugate(to_points(a))))


def mul(a: Floats, b: Floats) -> Floats:
    return from_points(product(to_points(a), to_points(b)))


def muladj(a: Floats, b: Floats) -> Floats:
    return mul(a, adj(b))


def mulselfadj(a: Floats) -> Floats:
    return muladj(a, a)


def mulautoadj(a: Floats, b: Floats) -> Floats:
    return from_points(arithmetic.mul(to_points(a), to_points(b)[0]))


def _invert_real_parts(a: Floats) -> Floats:
    real, imaginary = to_points(a)
    return from_points(np.array((arithmetic.reciprocal(real), imaginary)))


def divautoadj(a: Floats, b: Floats) -> Floats:
    return mulautoadj(a, _invert_real_parts(b))


def div(a: Floats, b: Floats) -> Floats:
    return mul(a, divautoadj(adj(b), mulselfadj(b)))


def invnorm2(a: Floats, b: Floats) -> Floats:
    return _invert_real_parts(arithmetic.add(mulselfadj(a), mulselfadj(b)))


def ldl(g00: Floats, g01: Floats, g11: Floats) -> tuple[Floats, Floats]:
    mu = div(g01, g00)
    return adj(mu), arithmetic.sub(g11, muladj(mu, g01))
