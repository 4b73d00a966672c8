"""The binary64 operations that treat each complex point alone, on batches as in `fourier`."""

import numpy as np

from tercel.model import arithmetic
from tercel.model.complex_arithmetic import conjugate, product
from tercel.model.fourier import from_points, to_points
from tercel.operations import Floats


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


def ldl(g00: Floats, g01: Floats, g11: Floats) -> tuple[Floats, Floats]:
    real, _ = to_points(mulselfadj(g00))
    inverse = mulautoadj(adj(g00), np.tile(arithmetic.reciprocal(real), 2))
    mu = mul(g01, inverse)
    return adj(mu), arithmetic.sub(g11, muladj(mu, g01))
