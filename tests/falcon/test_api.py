"""tercel.falcon.Falcon, beside the reference and an independent library."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pqcrypto.sign import falcon_512, falcon_1024, falcon_padded_512

from crosscheck import reference as falcon_c
from falcon.support import MESSAGE, SEED, TOO_LONG_SEED, memory_is_clear, with_determinant
from signer import reference
from tercel import Signer, Simulator
from tercel.falcon import Falcon, forms
from tercel.falcon.encoding import SIZES

PROPERTY = settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def falcon(standard):
    return Falcon(standard)


@pytest.fixture
def signature(software, keys):
    return software.sign(SIZES[512], keys.private_key, [MESSAGE], SEED)


@pytest.mark.parametrize("pqclean", [falcon_512, falcon_1024, falcon_padded_512])
def test_keys_and_signatures_of_pqclean_work_here(falcon, pqclean):
    public_key, private_key = pqclean.generate_keypair()
    assert falcon.verify(public_key, [MESSAGE], pqclean.sign(private_key, MESSAGE))
    assert not falcon.verify(public_key, [MESSAGE, b"!"], pqclean.sign(private_key, MESSAGE))
    signature = falcon.sign(private_key, [MESSAGE], padded=pqclean is falcon_padded_512)
    assert pqclean.verify(public_key, MESSAGE, signature)


def test_keys_and_signatures_may_be_text(falcon, keys, signature):
    pem = forms.in_format(keys, "pem")
    assert falcon.sign(pem.private_key.decode(), [MESSAGE], SEED) == signature
    assert falcon.verify(pem.public_key, [MESSAGE], signature.hex())


def test_the_shortest_seed_gives_the_references_signature(falcon, keys):
    expected = falcon_c.sign_dyn(keys.private_key, MESSAGE, SEED[:32])
    assert falcon.sign(keys.private_key, [MESSAGE], SEED[:32]) == expected


@pytest.mark.parametrize(
    ("config", "path"), [("standard", "sign_dyn"), ("signer", "sign_dyn"), ("signer", "sign_tree")]
)
def test_a_signature_too_long_to_pad_is_made_again_as_the_reference_does(request, config, path):
    key, by_reference = falcon_c.keygen(10, SEED).private_key, getattr(falcon_c, path)
    assert len(by_reference(key, b"", TOO_LONG_SEED)) == 1281
    falcon = Falcon(request.getfixturevalue(config))
    if path == "sign_dyn":
        signature = falcon.sign(key, [], TOO_LONG_SEED, padded=True)
    else:
        with falcon.expand(key) as expanded:
            signature = expanded.sign([], TOO_LONG_SEED, padded=True)
    assert len(signature) == 1280
    assert signature == by_reference(key, b"", TOO_LONG_SEED, falcon_c.PADDED)


def test_a_seed_gives_the_signature_of_the_reference_however_the_message_is_cut(
    falcon, keys, signature
):
    chunks = [b"", bytearray(MESSAGE[:5]), memoryview(MESSAGE[5:])]
    assert falcon.sign(keys.private_key, iter(chunks), SEED) == signature


def test_two_threads_can_each_use_a_simulator(keys, signature):
    def verify_often(_):
        with Simulator() as simulator:
            falcon = Falcon(simulator)
            return all(falcon.verify(keys.public_key, [MESSAGE], signature) for _ in range(10))

    with ThreadPoolExecutor(2) as pool:
        assert all(pool.map(verify_often, range(2)))


@PROPERTY
@given(st.data())
def test_no_changed_signature_verifies(falcon, keys, signature, data):
    changed = bytearray(signature)
    changed[data.draw(st.integers(0, len(changed) - 1))] ^= data.draw(st.integers(1, 255))
    resized = st.sampled_from([signature + b"\n", signature[:-1], signature[:41], b""])
    damaged = data.draw(st.one_of(st.just(bytes(changed)), resized))
    try:
        assert not falcon.verify(keys.public_key, [MESSAGE], damaged)
    except ValueError as error:
        assert "signature" in str(error)


@PROPERTY
@given(st.integers(0, 1280), st.integers(0, 7))
def test_no_changed_private_key_signs(falcon, keys, position, bit):
    key = bytearray(keys.private_key)
    key[position] ^= 1 << bit
    with pytest.raises(ValueError, match="private key"):
        falcon.sign(bytes(key), [MESSAGE])


@pytest.mark.parametrize("kept", [1, 385, 769], ids=["f", "g", "F"])
def test_a_private_key_that_ends_in_zeros_is_damaged(falcon, keys, kept):
    """With F = 0 the reference accepts the key, and never returns."""
    with pytest.raises(ValueError, match="private key is damaged"):
        falcon.sign(keys.private_key[:kept].ljust(1281, b"\0"), [MESSAGE])


@pytest.mark.parametrize("config", ["standard", "signer"])
@pytest.mark.parametrize("factor", [{0: 1, 1: 1}, {0: 1, 511: -1}, {1: 1}, {0: -1}], ids=str)
def test_a_key_whose_determinant_is_another_multiple_of_q_is_damaged(request, keys, config, factor):
    falcon = Falcon(request.getfixturevalue(config))
    with pytest.raises(ValueError, match="private key is damaged"):
        falcon.sign(with_determinant(keys.private_key, factor), [MESSAGE])


def test_bad_arguments_are_named(falcon, keys, signature):
    private, public = keys.private_key, keys.public_key
    for call, cause in [
        (lambda: falcon.keygen(256), "512 or 1024"),
        (lambda: falcon.keygen(512, bytes(31)), "at least 32 bytes, not 31"),
        (lambda: falcon.sign(private, [], b""), "at least 32 bytes, not 0"),
        (lambda: falcon.sign(private, [], "s" * 48), "seed must be bytes"),
        (lambda: falcon.sign(private, MESSAGE), r"as \[message\]"),
        (lambda: falcon.sign(private, ["text"]), "str, not bytes"),
        (lambda: falcon.sign(None, [MESSAGE]), "must be bytes or text"),
        (lambda: falcon.sign(public, [MESSAGE]), "a public key, not a private key"),
        (lambda: falcon.verify(public[:-2] + b"\xff\xff", [], signature), "coefficient 511 "),
        (lambda: falcon.verify(public, [], b"\x3a" + signature[1:]), "key is Falcon-512's"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_an_expanded_key_lasts_until_it_is_replaced_or_forgotten(signer, keys):
    first = Falcon(signer).expand(keys.private_key)
    with Falcon(signer).expand(forms.in_format(keys, "der").private_key) as second:
        with pytest.raises(ValueError, match="at least 32 bytes"):
            second.sign([MESSAGE], bytes(31))
        with pytest.raises(ValueError, match="no longer holds"):
            first.sign([MESSAGE])
        first.forget()
        assert falcon_512.verify(keys.public_key, MESSAGE, second.sign([MESSAGE]))
    assert memory_is_clear(signer)
    with pytest.raises(ValueError, match="no longer holds"):
        second.sign([MESSAGE])


def test_an_expanded_key_does_not_sign_with_one_that_a_bare_command_left(signer, keys):
    with Falcon(signer).expand(keys.private_key) as key:
        another, _ = reference.key(logn=9)
        Signer(signer).expand(*another)
        with pytest.raises(ValueError, match="no longer holds"):
            key.sign([MESSAGE])
    assert memory_is_clear(signer)


def test_only_a_signer_holds_an_expanded_key(falcon, keys):
    with pytest.raises(ValueError, match="standard cannot hold an expanded key"):
        falcon.expand(keys.private_key)


def test_a_private_key_stays_out_of_logs(keys):
    assert "private_key" not in repr(keys)
