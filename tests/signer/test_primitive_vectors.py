"""The vectors for hashing, sampling and verifying: right by the reference, and as hard as named."""

import ctypes
import hashlib
from collections import Counter
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signer import reference
from tercel import model
from tercel.falcon import library
from tercel.operations import Q
from tercel.signer.parameters import NORM_BOUND, SIGMA_MIN
from tercel.vectors.generate import SeededVectors
from tercel.vectors.primitives.verifier import is_valid
from units import reference as sampler

BAD_FORMAT, BAD_SIGNATURE = -3, -4
BUFFER_BYTES = 512


@cache
def vectors(op, kind=None):
    if kind:
        return [vector for vector in vectors(op) if vector.kind == kind]
    return list(SeededVectors(ops=[op], seed=1))


@cache
def falcon():
    modules = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
    return ctypes.CDLL(str(library.build(map(library.reference_unit, modules))))


def sized(data):
    return bytes(data), ctypes.c_size_t(len(data))


def falcon_verify(key, message, signature):
    """With sig_type 0, so that the reference tells the format."""
    work = ctypes.create_string_buffer(1 << 14)
    arguments = *sized(signature), 0, *sized(key), *sized(message), work, ctypes.c_size_t(len(work))
    return falcon().falcon_verify(*arguments)


# ---- Hashing


def test_shake256_equals_the_reference():
    for vector in vectors("shake256"):
        message, (length,) = vector.inputs
        context, output = np.zeros(26, np.uint64), np.zeros(length, np.uint8)
        reference.call("falcon_inner_i_shake256_inject", context, message.tobytes())
        reference.call("falcon_inner_i_shake256_flip", context)
        reference.call("falcon_inner_i_shake256_extract", context, output, int(length))
        assert vector.outputs[0].tobytes() == output.tobytes(), vector
    assert {0, 135, 136, 137, 272} <= {len(vector.inputs[0]) for vector in vectors("shake256")}
    assert {1, 135, 136, 137, 272} <= {len(vector.outputs[0]) for vector in vectors("shake256")}


def test_points_equal_the_reference():
    for vector in vectors("hashtopoint"):
        point = reference.hash_to_point(vector.inputs[0].tobytes(), vector.logn)
        assert vector.outputs[0].tolist() == point.tolist(), vector


@pytest.mark.parametrize("logn", range(1, 11))
def test_points_meet_the_draws_on_both_sides_of_the_limit(logn):
    met = {}
    for vector in vectors("hashtopoint", "rejections"):
        if vector.logn == logn:
            draws = np.frombuffer(hashlib.shake_256(vector.inputs[0]).digest(4096), ">u2")
            met[vector.case] = draws[: np.flatnonzero(draws < 5 * Q)[2**logn - 1] + 1]
    assert 5 * Q in met["a draw of 5q"] and 5 * Q - 1 in met["a draw of 5q - 1"]
    assert min(met["the first three draws rejected"][:3]) >= 5 * Q
    assert met["a rejection before the last value"][-2] >= 5 * Q
    assert logn < 7 or min(met["rejections across a block's end"][67:69]) >= 5 * Q


# ---- Sampling


def draws_of(vector):
    """The reference's. It holds one buffer of given bytes, so those go a sample at a time."""
    centres, inverses, sigma_min, random = vector.inputs

    def run(seed, planted, part):
        halves = np.frombuffer(seed + sigma_min.tobytes(), np.uint64)
        unaimed = np.zeros(len(centres), bool)
        return sampler.samples(halves, planted, centres[part], inverses[part], unaimed)[1]

    if vector.op == "samplerz_seeded":
        return run(random.tobytes(), random[:0], slice(None))
    draws = []
    for index in range(len(centres)):
        draws.append(run(bytes(56), random[:BUFFER_BYTES], slice(index, index + 1)))
        random = random[draws[-1]["next_byte"][0] :]
    assert len(random) == 0
    return np.concatenate(draws)


@pytest.mark.parametrize("op", ["samplerz", "samplerz_seeded"])
def test_samples_and_bytes_equal_the_reference(op):
    for vector in vectors(op):
        draws = draws_of(vector)
        used = 10 * draws["attempts"].astype(int) + draws["compared"].sum(axis=1)
        assert vector.outputs[0].tolist() == draws["result"].view(np.float64).tolist(), vector
        assert vector.outputs[1].tolist() == used.tolist(), vector
    assert {vector.inputs[2].item() for vector in vectors(op)} == set(SIGMA_MIN)


def test_the_samplers_kinds_are_hard():
    def draws(op, kind):
        return np.concatenate([draws_of(vector) for vector in vectors(op, kind)])

    for vector in vectors("samplerz", "ties"):
        assert set(draws_of(vector)["compared"][:, 0]) == set(range(1, 9))
    assert np.count_nonzero(draws("samplerz_seeded", "ties")["compared"][:, 0] >= 6) > 30
    assert draws("samplerz", "rejections")["attempts"].max() > 32
    for vector in vectors("samplerz_seeded", "boundaries"):
        if "left" in vector.case:
            ends = draws_of(vector)[["dropped_ends", "exhausted_ends"]].tolist()
            assert next(filter(any, ends)) == ((1, 0) if "9" in vector.case else (0, 1)), vector
    for vector in vectors("samplerz", "boundaries"):
        distances = vector.outputs[0] - np.floor(vector.inputs[0])
        assert set(np.where(distances > 0, distances - 1, -distances)) == set(range(19))
    for vector in vectors("samplerz", "signed_zeros"):
        assert set(np.signbit(vector.inputs[0])) == {False, True} and not vector.inputs[0].any()


# ---- Verifying


def test_verdicts_equal_the_reference_and_follow_from_the_kind():
    refusals = Counter()
    for vector in vectors("verify"):
        status = falcon_verify(*vector.inputs)
        meant = vector.kind == "valid" or (vector.kind == "norm" and "over" not in vector.case)
        assert vector.outputs[0].item() == (status == 0) == meant, vector
        if vector.kind == "malformed":
            assert status == BAD_FORMAT or "starting" in vector.case, vector
        elif status:
            assert status == BAD_SIGNATURE, vector
        refusals[vector.kind] += bool(status)
    assert min(refusals[kind] for kind in ("norm", "forged", "malformed")) > 10


def test_the_norms_are_exact():
    found = set()
    for vector in vectors("verify", "norm"):
        key, message, signature = (array.tobytes() for array in vector.inputs)
        logn, fixed = vector.logn, signature[0] >> 4 == 5
        h, s2 = np.zeros(1 << logn, np.uint16), np.zeros(1 << logn, np.int16)
        assert reference.call("falcon_inner_modq_decode", h, logn, key[1:])
        decoder = ("trim_i16_decode", s2, logn, 12) if fixed else ("comp_decode", s2, logn)
        assert reference.call(f"falcon_inner_{decoder[0]}", *decoder[1:], signature[41:])
        point, s2 = reference.hash_to_point(signature[1:41] + message, logn), s2.astype(int)
        product = model.intt(model.mulq(model.ntt(h), model.ntt(s2 % Q)))
        s1 = (point - product + Q // 2) % Q - Q // 2
        found.add((logn, int(s1 @ s1 + s2 @ s2)))
    for logn in (9, 10):
        bound = NORM_BOUND[logn - 1]
        wanted = (bound, bound + 1, 2**32 + bound // 2, 2**34 + bound // 2)
        assert {(logn, norm) for norm in wanted} <= found


def test_the_formats_have_their_lengths():
    lengths = {(v.logn, v.case): len(v.inputs[2]) for v in vectors("verify", "valid")}
    for logn, padded, fixed in ((9, 666, 809), (10, 1280, 1577)):
        assert lengths[logn, "compressed"] < padded < lengths[logn, "longer than a padded one"]
        assert lengths[logn, "padded"] == lengths[logn, "no room for padding"] == padded
        assert lengths[logn, "fixed-length"] == fixed


@settings(max_examples=150)
@given(st.data())
def test_the_model_judges_a_users_own_damage_as_the_reference_does(data):
    every = vectors("verify")
    vector = every[data.draw(st.integers(0, len(every) - 1))]
    inputs = [bytearray(array) for array in vector.inputs]
    victim = inputs[data.draw(st.sampled_from([0, 2, 2]))]
    place = data.draw(st.sampled_from([0, -1, -2, -9]) | st.integers(0, 900))
    victim[place : place + 1 or None] = data.draw(st.binary(max_size=2))
    assert is_valid(*map(bytes, inputs)) == (falcon_verify(*inputs) == 0)
