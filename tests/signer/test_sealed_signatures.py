"""A sealed key's signatures. `Watched` compares each, and every sample, with the reference's."""

import random

import pytest

from crosscheck import reference
from crosscheck.sealed import MismatchError
from signer.blocks import ENTROPY, MESSAGE, SIGNERS, keys, loaded, memory_of, with_degrees
from signer.reference import hash_to_point
from tercel.signer.parameters import PADDED_BYTES, SIGNATURE_PREFIX

# For the first signature of `loaded`. Found by counting up with the reference.
FILLS_THE_PADDED_FORMAT, ONE_BYTE_TOO_MANY_TO_PAD = b"683", b"1370"
FIRST_ATTEMPT_TOO_LONG = b"32747"


@pytest.mark.long(name=["signer512", "signer-model"])
@pytest.mark.long(logn=[10])
@pytest.mark.parametrize(("name", "logn"), with_degrees(SIGNERS))
def test_one_format_and_then_the_other(name, logn):
    core = loaded(name, logn)
    for padded in (False, True):
        signature = core.sign([MESSAGE], padded=padded)
        assert (len(signature) == PADDED_BYTES[logn]) == padded
        assert core.samples == 2 << logn
        assert core.block.verify(keys(logn).public_key, [MESSAGE], signature)
    assert not core.core.out_of_range


@pytest.mark.long(name=["signer-model"])
@pytest.mark.long(attempts=[1])
@pytest.mark.parametrize("name", ["signer", "signer-model"])
@pytest.mark.parametrize("attempts", [1, 2])
def test_a_signature_that_does_not_fit_the_padded_format_is_made_again(name, attempts):
    core = loaded(name, 10)
    message = FILLS_THE_PADDED_FORMAT if attempts == 1 else ONE_BYTE_TOO_MANY_TO_PAD
    core.sign([message], padded=True)
    first = reference.sign_tree_finish(*core.last._replace(form=reference.COMPRESSED))
    assert len(first) == PADDED_BYTES[10] + attempts - 1
    assert core.samples == attempts * 2048


@pytest.mark.long(name=["signer", "signer-model", "signer512-model"])
@pytest.mark.parametrize("name", SIGNERS)
def test_an_attempt_that_is_too_long_is_made_again(name):
    core = loaded(name)
    core.sign([FIRST_ATTEMPT_TOO_LONG])
    assert core.samples == 2 * 1024


@pytest.mark.long(name=["signer", "signer-model", "signer512-model"])
@pytest.mark.parametrize("name", SIGNERS)
def test_entropy_may_come_late_and_in_pieces_and_the_message_too(name):
    core, rng = loaded(name, entropy=b""), random.Random(name)
    capacity = memory_of(name).mailbox_bytes
    for length in (1, 15, 136, capacity):
        core.add_entropy(rng.randbytes(length))
    lengths = (95, 1, 7, 8, 17, 135, 136, 137, capacity, 3, 2 * capacity + 1)
    signature = core.sign(map(rng.randbytes, lengths))
    assert reference.verify(keys(9).public_key, core.last.message, signature) == reference.VALID


def test_the_comparison_notices_another_derivation():
    core = loaded("signer512")
    core.derivation.add_entropy(b"")
    with pytest.raises(MismatchError, match="a centre or a deviation differs"):
        core.sign([])


@pytest.mark.long(name=["signer", "signer-model", "signer512-model"])
@pytest.mark.parametrize("name", SIGNERS)
def test_replayed_entropy_signs_no_point_in_two_ways_and_no_two_points_with_one_seed(name):
    def sign(core, message=MESSAGE, *, padded=False, before=b"", during=b""):
        if before:
            core.add_entropy(before)
        core.block.begin_sign(padded=padded)
        core.derivation.begin_sign(padded=padded)
        if during:
            core.add_entropy(during)
        core.block.absorb([message])
        signature = core.finish_sign(message)
        # The samples have shown that this seed is the core's.
        return (
            hash_to_point(signature[1:SIGNATURE_PREFIX] + message, 9).tobytes(),
            core.last.seed,
            signature,
        )

    # `loaded` gives what a reset and the same entropy would. Here the core goes through both.
    core = loaded(name)
    first = sign(core, during=b"too late for this one")
    core.reset()
    core.add_entropy(ENTROPY)
    core.load_key(keys(9).private_key)
    assert sign(core) == first

    others = [
        sign(core),
        sign(loaded(name), b""),
        sign(loaded(name), padded=True),
        sign(loaded(name), before=b"\0"),
    ]
    points, seeds, _ = zip(first, *others, strict=True)
    assert len(set(points)) == len(set(seeds)) == 1 + len(others)
