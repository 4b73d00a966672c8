"""The verifier's engine at the corners of its residues, through crafted keys and signatures.

A verdict of "invalid" would hide any wrong value. So these tests also look for s2 h and for the NTT
of h in the simulated SRAM, which the host cannot read.
"""

import numpy as np
import pytest

from hardware.byte_work import encoded_public_key, encoded_signature
from hardware.snapshots import Snapshots
from signer import reference
from tercel import model
from tercel.block import Block
from tercel.operations import Q

NONCE, MESSAGE = bytes(range(40)), b"corners"
LARGEST_S2 = 2047
each_degree = pytest.mark.parametrize("logn", [9, 10])


def constant(value, n):
    return np.pad([value], (0, n - 1))


def product(a, b):
    """Modulo x^n + 1, the schoolbook's way."""
    low, high = np.append(np.convolve(a, b), 0).reshape(2, -1)
    return low - high


def slot(residues):
    """Beside each coefficient lies the one that is n/2 further on."""
    return residues.reshape(2, -1).T.astype("<u2").tobytes().ljust(2048, b"\0")


def point(logn):
    return reference.hash_to_point(NONCE + MESSAGE, logn).astype(np.int64)


def check(verifier, h, s2):
    """Gives the verdict, which must be the reference's."""
    c = point(reference.logn_of(h))
    signature = encoded_signature(NONCE, s2, "fixed")
    verdict = Block(verifier).verify(encoded_public_key(h), [MESSAGE], signature)
    assert verdict == reference.verify(h.astype(np.uint16), c, s2)
    slots = slot(product(s2, h) % Q) + slot(model.ntt(h))
    assert Snapshots(verifier).take().tobytes().count(slots), "the SRAM holds other results"
    return verdict


@each_degree
def test_corners_in_the_operands_and_in_their_transforms(verifier, logn):
    n, rng = 1 << logn, np.random.default_rng(logn)
    corners = rng.choice([0, 1, Q // 2, Q // 2 + 1, Q - 1], n)
    # A constant's transform has it in every place.
    keys = [constant(0, n), constant(Q - 1, n), np.full(n, Q - 1), corners, model.intt(corners)]
    keys.append(np.repeat([0, Q - 1], n // 2))
    signatures = [constant(value, n) for value in (0, 1, -1)]
    signatures += [np.full(n, -1), rng.choice([0, 1, -1, LARGEST_S2, -LARGEST_S2], n)]
    for h in keys:
        for s2 in signatures:
            check(verifier, h, s2)


@each_degree
@pytest.mark.parametrize("sign", [1, -1])
def test_corners_in_the_difference_of_a_valid_signature(verifier, logn, sign):
    n = 1 << logn
    for s1 in (constant(0, n), np.full(n, 1), np.full(n, -1), np.resize([0, -1, 1], n)):
        assert check(verifier, sign * (point(logn) - s1) % Q, constant(sign, n))


@each_degree
def test_no_norm_is_so_large_that_it_passes(verifier, logn):
    """Each of these coefficients adds about 2^25, up to twice what the sum's register holds."""
    n = 1 << logn
    for count in range(3, 17):
        s1 = np.pad([5793] * count, (0, n - count))
        assert not check(verifier, (point(logn) - s1) % Q, constant(1, n))
