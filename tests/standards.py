"""FIPS 203's and 204's arithmetic as kyber-py and dilithium-py have it, and operands to try."""

import operator

import numpy as np
from dilithium_py.polynomials.polynomials import PolynomialRing as DilithiumRing
from kyber_py.polynomials.polynomials import PolynomialRing as KyberRing

RINGS = {"ml-kem": KyberRing(), "ml-dsa": DilithiumRing()}
OPERATIONS = {
    "ntt": lambda a: a.to_ntt(),
    "intt": lambda a: a.from_ntt(),
    "mulq": operator.mul,
    "addq": operator.add,
    "subq": operator.sub,
}


def compute(ring, name, *operands):
    """The coefficients of the result, from 0 to q - 1."""
    polynomials = (RINGS[ring](list(map(int, x)), is_ntt=name != "ntt") for x in operands)
    return [x % RINGS[ring].q for x in OPERATIONS[name](*polynomials).coeffs]


def operands(ring, name):
    """Lists of operands: random ones, the largest, and some from the edges of the range."""
    q, rng = RINGS[ring].q, np.random.default_rng(0)
    shape = (1 if name.endswith("ntt") else 2, 256)
    edges = [0, 1, q // 2, q // 2 + 1, q - 2, q - 1]
    return [
        *rng.integers(0, q, (3, *shape)),
        np.full(shape, q - 1),
        *rng.choice(edges, (2, *shape)),
    ]
