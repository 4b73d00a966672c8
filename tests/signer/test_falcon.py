"""Keys, signatures and hashes against the reference, on the model and on the hardware."""

import hashlib

import numpy as np
import pytest

from signer import reference
from tercel import Signer, model
from tercel.operations import Q
from tercel.signer.parameters import NORM_BOUND


def seed_of(number):
    return number.to_bytes(32)


@pytest.mark.parametrize(
    ("absorbed", "squeezed"),
    [(0, 0), (0, 32), (1, 1), (135, 137), (136, 136), (137, 135), (272, 273), (7169, 7171)],
)
def test_shake256(host, absorbed, squeezed):
    data = np.random.default_rng(absorbed).bytes(absorbed)
    assert host.shake256(data, squeezed) == hashlib.shake_256(data).digest(squeezed)


@pytest.mark.long(host=["hardware"], logn=range(7, 11))
@pytest.mark.long(logn=[7, 8, 9])
@pytest.mark.parametrize("logn", range(1, 11))
def test_from_message_to_verdict(host, logn):
    private, public = reference.key(logn)
    point = host.hash_to_point(b"nonce and message", logn)
    assert point.tolist() == reference.hash_to_point(b"nonce and message", logn).tolist()
    assert host.complete(*private[:3]).tolist() == private[3].tolist()

    s2 = host.sign_dyn(*private, point, seed_of(1))
    assert s2.tolist() == reference.sign(False, private, point, seed_of(1)).s2.tolist()
    assert host.verify(public, point, s2)
    assert not host.verify(public, (point + Q // 2) % Q, s2)
    # Verifying has left the expanded key alone.
    s2 = host.sign_tree(point, seed_of(2))
    assert s2.tolist() == reference.sign(True, private, point, seed_of(2)).s2.tolist()
    assert not host.core.out_of_range


@pytest.mark.parametrize(("logn", "keys"), [(1, 8), (2, 12), (3, 8), (4, 4), (9, 1)])
def test_every_centre_and_deviation(logn, keys):
    """Equal signatures say little about the last bits. Sparse points bring signed zeros."""
    draws, most_attempts = [], 0
    host = Signer(model.Machine("signer", on_sample=lambda *draw: draws.append(draw)))
    for number in range(keys):
        private, _ = reference.key(logn, number)
        point, seed = reference.hash_to_point(b"%d" % number, logn), seed_of(number)
        point[: len(point) * (number % 3) // 2] = 0
        draws.clear()
        signatures = host.sign_dyn(*private, point, seed), host.sign_tree(point, seed)
        wanted = [reference.sign(by_tree, private, point, seed) for by_tree in (False, True)]
        assert np.array(draws).tobytes() == b"".join(each.draws.tobytes() for each in wanted)
        assert np.array_equal(signatures, [each.s2 for each in wanted])
        most_attempts = max(most_attempts, wanted[0].attempts)
    assert most_attempts > 1 or logn > 3


@pytest.mark.parametrize("logn", [2, 3, 4])
def test_a_point_of_zeros(host, logn):
    """The descent then halves zeros, whose exponent must not wrap."""
    private, point = reference.key(logn)[0], np.zeros(1 << logn, np.uint16)
    host.expand(*private)
    wanted = reference.sign(True, private, point, seed_of(1))
    assert host.sign_tree(point, seed_of(1)).tolist() == wanted.s2.tolist()


def test_a_signature_that_is_too_long_is_made_again(host):
    private, _ = reference.key(3)
    point = reference.hash_to_point(b"", 3)
    host.expand(*private)
    attempts = set()
    for seed in map(seed_of, range(12)):
        wanted = reference.sign(True, private, point, seed)
        assert host.sign_tree(point, seed).tolist() == wanted.s2.tolist()
        attempts.add(wanted.attempts)
    assert max(attempts) > 1


def with_squared_norm(total, n):
    """Integers below 2048 in size, with alternating signs."""
    vector = []
    for index in range(n):
        size = min(2047, int(total**0.5))
        vector.append(size * (-1) ** index)
        total -= size * size
    assert total == 0
    return np.array(vector)


@pytest.mark.parametrize("logn", [3, 9, 10])
@pytest.mark.parametrize("excess", [0, 1])
def test_the_bound_on_the_norm_is_exact(host, logn, excess):
    _, public = reference.key(logn)
    s1, s2 = with_squared_norm(NORM_BOUND[logn - 1] + excess, 2 << logn).reshape(-1, 2).T
    point = (s1 + model.intt(model.mulq(model.ntt(s2 % Q), model.ntt(public)))) % Q
    assert host.verify(public, point, s2) == reference.verify(public, point, s2) == (not excess)


@pytest.mark.parametrize("size", [Q, -Q, 2**40])
def test_a_multiple_of_q_does_not_hide_in_a_signature(host, size):
    zeros = np.zeros(8, int)
    assert host.verify(zeros, zeros, zeros)
    assert not host.verify(zeros, zeros, [size, *zeros[1:]])


@pytest.mark.parametrize("row", range(4))
@pytest.mark.parametrize("change", [1, 256, -(2**40)])
def test_a_damaged_key_is_refused_and_forgets_the_one_before(host, row, change):
    private, _ = reference.key(4)
    damaged, point = private.astype(int), np.arange(16)
    damaged[row, 5] += change
    host.expand(*private)
    with pytest.raises(ValueError, match="sign_dyn: the key is damaged"):
        host.sign_dyn(*damaged, point, seed_of(0))
    with pytest.raises(ValueError, match="no key of degree 16 is expanded"):
        host.sign_tree(point, seed_of(0))


@pytest.mark.parametrize(
    ("f", "g", "F", "G"),
    [
        ([1, 0], [1, 0], [127, -127], [127, -127]),
        ([1, 0], [2, 0], [64, 0], None),
        ([1, 0], [2, 0], [0, -64], None),
        ([0, 0], [1, 0], [1, 0], None),
        ([25, 108], [0, 0], [0, 0], None),  # 25^2 + 108^2 = q, so it has a root mod q.
        ([Q + 1, 0], [1, 0], [1, 0], None),
    ],
)
def test_completing_a_key(host, f, g, F, G):
    if G:
        assert host.complete(f, g, F).tolist() == G
    else:
        with pytest.raises(ValueError, match="complete: the key is damaged"):
            host.complete(f, g, F)


def test_a_true_basis_that_is_too_skew_to_sample_with_is_refused(host):
    key = [127, 0], [100, 0], [-114, 0], [7, 0]
    host.expand(*key)
    with pytest.raises(ValueError, match="short enough to sign"):
        host.sign_dyn(*key, [1, 2], seed_of(0))
    assert host.core.out_of_range


@pytest.mark.parametrize("forget", ["reset", "zeroize"])
def test_the_expanded_key_has_one_degree_and_can_be_forgotten(host, forget):
    host.expand(*reference.key(2)[0])
    with pytest.raises(ValueError, match="no key of degree 8"):
        host.sign_tree(np.arange(8), seed_of(0))
    assert len(host.sign_tree(np.arange(4), seed_of(0))) == 4
    getattr(host.core, forget)()
    with pytest.raises(ValueError, match="no key of degree 4"):
        host.sign_tree(np.arange(4), seed_of(0))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda _: Signer(model.Machine("standard")), "Signer takes"),
        (lambda _: Signer("signer"), "Signer takes"),
        (lambda host: host.shake256("text", 1), "data must be bytes, not str"),
        (lambda host: host.shake256(b"", -1), "length must be"),
        (lambda host: host.hash_to_point(b"", 11), r"logn must be an integer in 1\.\.10"),
        (lambda host: host.complete([1, 0], [1, 0], [1] * 4), "F has length 4, but f has"),
        (lambda host: host.expand([1, 0.5], *[[1, 0]] * 3), r"f\[1\] = 0.5 is not an integer"),
        (lambda host: host.sign_tree([0, Q], seed_of(0)), r"point\[1\] = 12289"),
        (lambda host: host.sign_tree([0, 0], 7), "seed must be bytes, not int"),
        (lambda host: host.sign_tree([0, 0], b""), "seed has 0 bytes, but needs 32 or more"),
        (lambda host: host.sign_dyn(*[[1, 0]] * 5, bytes(31)), "sign_dyn: seed has 31 bytes"),
        (lambda host: host.verify([0] * 3, [0] * 3, [0] * 3), "h has length 3"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call(Signer(model.Machine("signer")))
