"""The model against the definitions, with no butterfly in sight."""

import math
import subprocess
import sys

import mpmath
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercel import model
from tercel.operations import Q

SIZES = range(1, 11)
ROUNDOFF = 2.0**-53
seeded = settings(derandomize=True, deadline=None, max_examples=40)


def reverse(k, bits):
    return sum((k >> i & 1) << (bits - 1 - i) for i in range(bits))


def evaluate(a, logn):
    """a at each root exp(i pi (2 rev(j) + 1) / n), summed exactly from mpmath's 200-bit powers."""
    n, scale = 1 << logn, 2**200
    with mpmath.workprec(220):
        circle = [mpmath.expjpi(mpmath.mpf(k) / n) * scale for k in range(2 * n)]
        parts = [int(z.real) for z in circle], [int(z.imag) for z in circle]
    angles = [2 * reverse(j, logn) + 1 for j in range(n // 2)]
    return np.array(
        [
            sum(c * part[angle * k % (2 * n)] for k, c in enumerate(a)) / scale
            for part in parts
            for angle in angles
        ]
    )


@pytest.mark.parametrize("logn", SIZES)
def test_fft_is_evaluation_at_the_roots_and_ifft_is_interpolation(logn):
    a = np.random.default_rng(logn).integers(-(2**52), 2**52, 1 << logn)
    values = evaluate(a.tolist(), logn)
    # Far inside the worst case, which is about 7 roundoffs a stage.
    for found, exact in ((model.fft(a), values), (model.ifft(values), a)):
        assert np.linalg.norm(found - exact) <= logn * ROUNDOFF * np.linalg.norm(exact)


@pytest.mark.parametrize("logn", SIZES)
def test_ntt_is_evaluation_at_the_roots_mod_q(logn):
    n = 1 << logn
    a = np.random.default_rng(logn).integers(0, Q, n)
    roots = np.array([pow(7, 1024 // n * (2 * reverse(j, logn) + 1), Q) for j in range(n)])
    assert {pow(int(root), n, Q) for root in roots} == {Q - 1}
    values = np.zeros(n, np.int64)
    for coefficient in a[::-1]:
        values = (values * roots + coefficient) % Q
    assert model.ntt(a).tolist() == values.tolist()
    assert model.intt(values).tolist() == a.tolist()


def test_every_twiddle_is_the_nearest_binary64():
    with mpmath.workprec(300):
        for k, parts in enumerate(model.twiddles.fft_twiddles().T.tolist()):
            exact = mpmath.expjpi(mpmath.mpf(reverse(k, 10)) / 1024)
            for found, wanted in zip(parts, (exact.real, exact.imag), strict=True):
                for neighbour in (math.nextafter(found, -2), math.nextafter(found, 2)):
                    assert abs(wanted - found) < abs(wanted - neighbour)


def test_twiddles_are_computed_late_and_ignore_the_callers_precision():
    program = """if True:
        import sys
        from tercel import model
        assert "mpmath" not in sys.modules
        import mpmath
        mpmath.mp.prec = 10
        sys.stdout.buffer.write(model.twiddles.fft_twiddles().tobytes())"""
    table = subprocess.check_output([sys.executable, "-c", program])
    assert table == model.twiddles.fft_twiddles().tobytes()


@st.composite
def polynomial_pairs(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    return rng.integers(-Q, Q, (2, 1 << draw(st.integers(1, 10))))


def ring_product(a, b):
    low, high = np.append(np.convolve(a, b), 0).reshape(2, -1)
    return low - high


def spectrum(a):
    return model.fft(model.tofloat(a))


def coefficients(a):
    return model.toint(model.ifft(a)).tolist()


@seeded
@given(polynomial_pairs())
def test_pointwise_operations_are_those_of_the_ring(pair):
    a, b = pair
    adjoint = np.append(b[0], -b[:0:-1])
    x, y = spectrum(a), spectrum(b)
    assert coefficients(model.sub(model.add(x, x), model.neg(y))) == (2 * a + b).tolist()
    assert coefficients(model.mulconst(x, -3.0)) == (-3 * a).tolist()
    assert coefficients(model.adj(y)) == adjoint.tolist()
    assert coefficients(model.mul(x, y)) == ring_product(a, b).tolist()
    assert coefficients(model.muladj(x, y)) == ring_product(a, adjoint).tolist()
    assert coefficients(model.mulselfadj(y)) == ring_product(b, adjoint).tolist()
    doubled = model.mulconst(model.mulautoadj(x, y), 2.0)
    assert coefficients(doubled) == ring_product(a, b + adjoint).tolist()


@seeded
@given(polynomial_pairs())
def test_modular_operations_are_those_of_the_ring(pair):
    a, b = pair % Q
    x, y = model.ntt(a), model.ntt(b)
    assert model.intt(model.addq(x, y)).tolist() == ((a + b) % Q).tolist()
    assert model.intt(model.subq(x, y)).tolist() == ((a - b) % Q).tolist()
    assert model.intt(model.mulq(x, y)).tolist() == (ring_product(a, b) % Q).tolist()


@seeded
@given(polynomial_pairs())
def test_split_and_merge_part_and_join_even_and_odd_coefficients(pair):
    a = pair[0]
    even, odd = model.split(spectrum(a))
    for part, wanted in ((even, a[0::2]), (odd, a[1::2])):
        assert (coefficients(part) if len(part) > 1 else part.tolist()) == wanted.tolist()
    assert coefficients(model.merge(even, odd)) == a.tolist()


@pytest.mark.filterwarnings("error")
def test_overflow_and_division_by_zero_give_nan_where_they_happen():
    assert np.isnan(model.add([1e308, 1], [1e308, 1])).tolist() == [True, False]
    l10, d11 = model.ldl([0, 1, 0, 0], [1, 1, 1, 1], [1, 1, 1, 1])
    assert np.isnan(l10).tolist() == np.isnan(d11).tolist() == [True, False, True, False]
