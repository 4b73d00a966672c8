"""Each replaced function against the reference's own. The checking build does the comparing."""

import re

import numpy as np
import pytest

from crosscheck import reference
from falcon.checked import Checked
from falcon.support import MESSAGE, commands_run, generator, sized
from tercel.falcon.source import reference_source

# How many polynomials each takes, results included.
FUNCTIONS = {
    **dict.fromkeys(["FFT", "iFFT", "poly_neg", "poly_adj_fft", "poly_mulselfadj_fft"], 1),
    **dict.fromkeys(["poly_add", "poly_sub", "poly_mul_fft", "poly_muladj_fft"], 2),
    **dict.fromkeys(["poly_div_fft", "poly_mul_autoadj_fft", "poly_div_autoadj_fft"], 2),
    **dict.fromkeys(["poly_invnorm2_fft", "poly_LDL_fft", "poly_split_fft", "poly_merge_fft"], 3),
    **dict.fromkeys(["poly_add_muladj_fft", "poly_LDLmv_fft"], 5),
    "poly_mulconst": 1,
}
DIVISOR = {
    "poly_div_fft": 1,
    "poly_div_autoadj_fft": 1,
    "poly_invnorm2_fft": 1,
    "poly_LDL_fft": 0,
    "poly_LDLmv_fft": 2,
}
COMPRESSED = 1


def spread(random, n):
    return random.normal(size=n) * 2.0 ** random.integers(-60, 60, n)


def signed_zeros(random, n):
    return random.choice([0.0, -0.0, 0.0, -0.0, 1.0, -1.0], n)


@pytest.fixture
def checked(standard):
    return Checked(standard)


def test_every_function_of_fft_c_is_listed():
    text = (reference_source() / "fft.c").read_text()
    assert set(re.findall(r"^Zf\((\w+)\)", text, re.MULTILINE)) == set(FUNCTIONS)
    assert len(FUNCTIONS) == 19


def compare_function(checked, name, logns):
    random = np.random.default_rng(1)
    cases = [(logn, spread) for logn in logns] + [(logn, signed_zeros) for logn in (1, 2, 7)]
    for logn, draw in cases:
        n = 1 << logn
        operands = [draw(random, n) for _ in range(FUNCTIONS[name])]
        if name in DIVISOR:
            real = operands[DIVISOR[name]][: n // 2]
            real[real == 0] = 3.0
        constant = [int(draw(random, 1).view(np.uint64)[0])] if name == "poly_mulconst" else []
        checked.call(f"falcon_inner_{name}", *operands, *constant, logn)
    assert checked.compared()[name] >= len(cases)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_gives_the_bits_of_the_reference(checked, name):
    compare_function(checked, name, range(1, 11))


@pytest.mark.parametrize("name", DIVISOR)
def test_a_signer_divides_in_one_command(signer, name):
    checked, before = Checked(signer), commands_run(signer)
    compare_function(checked, name, (1, 3, 10))
    # Each of the six calls ends with a zeroize.
    assert commands_run(signer) - before == 6 * 2


@pytest.mark.parametrize("name", ["mq_NTT", "mq_iNTT"])
def test_the_ntt_gives_the_values_of_the_reference(checked, name):
    random = np.random.default_rng(1)
    for logn in range(1, 11):
        checked.call(name, random.integers(0, 12289, 1 << logn, dtype=np.uint16), logn)
    assert checked.compared()[name] == 10


class Signing:
    """The reference's interface at any degree, the toy ones too."""

    def __init__(self, checked, logn):
        self.call, self.logn = checked.call, logn
        self.random = generator(checked.library)
        self.tmp = sized(np.zeros(80 << 10, np.uint8))
        self.private = sized(np.zeros(reference.sizes(logn).private_key, np.uint8))
        self.public = sized(np.zeros(reference.sizes(logn).public_key, np.uint8))
        keygen = (self.random, logn, *self.private, *self.public, *self.tmp)
        assert self.call("falcon_keygen_make", *keygen) == 0

    def sign_and_verify(self, function, *key):
        signature, size = np.zeros(2000, np.uint8), np.array([2000], np.uintp)
        rest = (*sized(MESSAGE), *self.tmp)
        assert self.call(function, self.random, signature, size, COMPRESSED, *key, *rest) == 0
        signed = (signature, int(size[0]), COMPRESSED)
        assert self.call("falcon_verify", *signed, *self.public, *rest) == 0


@pytest.mark.parametrize("logn", range(1, 9))
def test_signing_on_the_core_at_the_toy_degrees(checked, logn):
    signing = Signing(checked, logn)
    for _ in range(3 if logn < 6 else 1):
        signing.sign_and_verify("falcon_sign_dyn", *signing.private)
    assert (checked.compared()["sampler centre"] >= 2 << logn) == (logn > 1)


def test_signing_with_an_expanded_key(checked):
    signing = Signing(checked, 9)
    expanded = np.zeros(64 << 10, np.uint8)
    expand = (*sized(expanded), *signing.private, *signing.tmp)
    assert checked.call("falcon_expand_privkey", *expand) == 0
    signing.sign_and_verify("falcon_sign_tree", expanded)
    compared = checked.compared()
    assert compared["poly_LDLmv_fft"] == 2 * 511
    assert compared["poly_merge_fft"] == 254


def test_the_references_own_signing_runs_on_a_signer_too(signer):
    signing, expanded = Signing(Checked(signer), 4), np.zeros(2 << 10, np.uint8)
    signing.sign_and_verify("falcon_sign_dyn", *signing.private)
    expand = (*sized(expanded), *signing.private, *signing.tmp)
    assert signing.call("falcon_expand_privkey", *expand) == 0
    signing.sign_and_verify("falcon_sign_tree", expanded)


def test_a_division_by_zero_fails_the_call(checked):
    """The reference's reciprocal of 0 is a huge number, which then overflows on the core."""
    a, b = np.full(2, 1e200), np.array([0.0, 0.0])
    with pytest.raises(AssertionError, match="OUT_OF_RANGE"):
        checked.call("falcon_inner_poly_div_autoadj_fft", a, b, 1)
