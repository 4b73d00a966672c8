"""The C glue on a signer: formats, hashing, and the life of an expanded key."""

import ctypes
import hashlib

import numpy as np
import pytest

from crosscheck import reference
from crosscheck.signatures import PATHS
from falcon.checked import Checked, prepare
from falcon.signer_calls import BAD_ARGUMENT, BAD_FORMAT, BAD_SIGNATURE, TOO_SMALL, Calls
from falcon.support import (
    HARDWARE_ERROR,
    MESSAGE,
    SEED,
    Result,
    memory_is_clear,
    pointer,
    sized,
)
from tercel.falcon.glue import simulator_bus
from tercel.signer import layout

Context = ctypes.c_uint64 * 26


@pytest.fixture
def calls(signer):
    return Calls(simulator_bus(signer))


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("form", [reference.COMPRESSED, reference.PADDED, reference.CONSTANT_TIME])
def test_each_format_is_the_references_and_verifies(calls, path, form):
    assert calls.sign(path, form) == 0
    assert calls.signature == getattr(reference, path)(calls.key, MESSAGE, SEED, form)
    assert not calls.tmp.any()
    assert calls.verify(form=form) == 0
    assert calls.verify(MESSAGE + b"!") == BAD_SIGNATURE
    assert calls.verify() == 0


def test_bad_arguments_get_the_references_codes(calls):
    assert calls.expand() == 0
    assert calls.sign_tree(form=7) == BAD_ARGUMENT
    calls.tmp = calls.tmp[1:]
    assert [calls.sign_tree(), calls.sign_dyn(), calls.expand()] == [TOO_SMALL] * 3
    calls.key = calls.key[:-1]
    assert [calls.sign_dyn(), calls.expand()] == [BAD_FORMAT] * 2
    calls.key = b""
    assert [calls.sign_dyn(), calls.expand()] == [BAD_FORMAT] * 2


@pytest.mark.parametrize("logn", [0, 3, 11, 4 + 16, 4 + 256])
def test_an_expanded_key_signs_only_at_its_own_degree(calls, logn):
    assert calls.expand() == 0
    result = calls.c.tercel_falcon_sign_tree_finish(
        *(calls.rng, ctypes.create_string_buffer(99), ctypes.pointer(ctypes.c_size_t(99)), 1),
        *(logn, Context(), bytes(40), *sized(ctypes.create_string_buffer(1 << 14))),
    )
    assert result == BAD_FORMAT


@pytest.mark.parametrize("lengths", [(0, 1, 134, 1, 136, 17), (5, 7168, 7169)])
def test_hashing_on_the_core_gives_the_references_context(calls, lengths):
    on_core, expected = Context(), Context()
    for length in lengths:
        data = np.random.default_rng(length).bytes(length)
        assert calls.c.tercel_falcon_shake256_inject(on_core, *sized(data)) == 0
        calls.c.shake256_inject(expected, *sized(data))
        assert bytes(on_core) == bytes(expected)


@pytest.mark.parametrize("length", [32, 48, 7200])
def test_a_seed_is_hashed_on_the_core_and_then_cleared_from_it(signer, calls, length):
    seed, nonce = np.random.default_rng(1).bytes(length), ctypes.create_string_buffer(40)
    signer.zeroize()
    assert calls.c.tercel_falcon_init_prng_from_seed(calls.rng, *sized(seed)) == 0
    assert memory_is_clear(signer)
    assert calls.c.tercel_falcon_sign_start(calls.rng, nonce, Context()) == 0
    assert nonce.raw == hashlib.shake_256(seed).digest(40)
    assert not signer.read(0, layout.BYTES).any()


@pytest.mark.parametrize("wipes", [True, False], ids=["tercel", "the step beneath it"])
def test_a_generator_leaves_no_copy_on_the_stack(signer, wipes):
    on_stack, calls = Checked(signer).library.call_on_stack, Calls(simulator_bus(signer))
    name = f"tercel_{'falcon' if wipes else 'hooked'}_init_prng_from_seed"
    stack, size = np.zeros(1 << 20, np.uint8), ctypes.c_size_t(1 << 20)
    on_stack(prepare(calls.c, name, calls.rng, *sized(bytes(200))), pointer(stack), size)
    assert np.isin(stack.view(np.uint64), np.array(calls.rng[:25], np.uint64)).any() != wipes


def test_an_expanded_key_outlasts_hashing_verifying_and_bad_arguments(signer, calls):
    assert calls.expand() == 0
    signatures = set()
    for _ in range(3):
        assert calls.sign_tree() == 0
        assert not signer.read(0, layout.BYTES).any()
        assert calls.verify() == 0
        assert calls.verify(b"") == BAD_SIGNATURE
        signatures.add(calls.signature)
        assert calls.c.tercel_falcon_shake256_inject(Context(), *sized(bytes(500))) == 0
        assert calls.sign_tree(form=7) == BAD_ARGUMENT
    assert len(signatures) == 3


@pytest.mark.parametrize("end", [lambda x: x.c.tercel_falcon_forget_key(), Calls.sign_dyn])
def test_forgetting_and_signing_with_a_plain_key_leave_no_key(signer, calls, end):
    assert calls.expand() == 0
    assert not memory_is_clear(signer)
    assert end(calls) == 0
    assert memory_is_clear(signer)
    assert calls.sign_tree() == BAD_FORMAT


def test_nothing_falls_back_on_software_without_a_signer(standard):
    calls = Calls(simulator_bus(standard))
    for call in (
        calls.expand,
        calls.sign_tree,
        lambda: calls.c.tercel_falcon_shake256_inject(Context(), *sized(MESSAGE)),
        lambda: calls.c.tercel_falcon_init_prng_from_seed(Context(), *sized(SEED)),
        lambda: calls.c.tercel_falcon_sign_start(calls.rng, bytes(40), Context()),
    ):
        assert call() == HARDWARE_ERROR
        assert calls.c.tercel_falcon_failure() == Result.UNSUPPORTED
    assert calls.sign_dyn() == TOO_SMALL
