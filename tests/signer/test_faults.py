"""Faults in the simulated core while it signs: what it releases must be a valid signature.

A word is found in the simulator's state by its value, so no signal is named.
"""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from crosscheck import reference
from hardware.snapshots import Snapshots
from signer.blocks import MESSAGE, is_wiped, keys, loaded, mailbox, outcome
from signer.crafting import h_of, s2_of
from signer.reference import hash_to_point
from sw.firmware.places import SIGNER, SIGNER512
from sw.firmware.routines.sampling import MAX_ATTEMPTS
from tercel import Command, Operation, model, registers
from tercel.operations import Q, pack
from tercel.signer.parameters import SIGNATURE_PREFIX

PLACES = {"signer": SIGNER, "signer512": SIGNER512}
STRIDE = 100


class InvalidSignatureError(AssertionError):
    pass


def begun(name):
    watched = loaded(name)
    watched.block.begin_sign()
    watched.derivation.begin_sign(padded=False)
    watched.block.absorb([MESSAGE])
    return watched


def signing(name):
    core = begun(name).core
    core.submit(Command(Operation.FINISH_SIGN))
    return core


def is_busy(core):
    return registers.STATUS_BUSY.extract(core.read_register(registers.STATUS))


@cache
def targets(name):
    """A word that the core holds at some time while it signs, and the bit to flip in it."""
    watched, at = begun(f"{name}-model"), PLACES[name]
    stored = watched.core._memory
    signature = reference.sign_tree_finish(*watched.derivation.finish_sign(MESSAGE))
    point = hash_to_point(signature[1:SIGNATURE_PREFIX] + MESSAGE, 9).astype(np.int64)
    s2 = s2_of(signature) % Q
    words = {
        "the basis": (stored[at.b11 + 5], 51),
        "the tree's root": (stored[at.tree + 9 * at.slot + 5], 51),
        # Where its transform is kept, signing reads only that.
        "the public key": (stored[(at.transformed_h or at.sealed.public_key.start) + 5], 0),
        "the point": (pack(point)[5], 40),
        "s2": (pack(s2)[5], 0),
        "the encoded signature": (signature[80:96], 0),
        "the stored nonce": (signature[16:32], 0),
        # It is shorter than a block, so the context holds it as it is.
        "the message's hash": ((signature[1:SIGNATURE_PREFIX] + MESSAGE)[32:48], 0),
    }
    return {target: (bytes(word), bit) for target, (word, bit) in words.items()}


def wait_for(core, word):
    assert any(word), "zeros are everywhere"
    while word not in Snapshots(core).take().tobytes():
        assert is_busy(core), "the core never held this word"
        core.step(STRIDE)


def replace_words(core, replacements):
    state = Snapshots(core).take().tobytes()
    for old, new in replacements:
        assert old in state
        state = state.replace(old, new)
    Snapshots(core).restore(np.frombuffer(state, np.uint8))


def release(core):
    """The outcome, having checked what the host gets with it."""
    core.wait()
    verdict = outcome(core)
    if verdict == "ok":
        signature = mailbox(core)[: core.result]
        if reference.verify(keys(9).public_key, MESSAGE, signature) != reference.VALID:
            raise InvalidSignatureError(signature.hex())
    else:
        assert core.result == 0
        assert is_wiped(core)
    return verdict


def strike(name, target):
    word, bit = targets(name)[target]
    core = signing(name)
    wait_for(core, word)
    replace_words(
        core, [(word, (int.from_bytes(word, "little") ^ 1 << bit).to_bytes(16, "little"))]
    )
    return release(core)


@pytest.mark.long(name=["signer"])
@pytest.mark.parametrize("name", PLACES)
@pytest.mark.parametrize(
    "target", ["the basis", "the public key", "the point", "s2", "the encoded signature"]
)
def test_a_flipped_bit_is_noticed_and_nothing_is_released(name, target):
    assert strike(name, target) != "ok"


@pytest.mark.long
def test_the_last_check_refuses_a_norm_a_little_too_long():
    """A flipped bit makes the norm wild. Here h gains 6000 / s2, which moves one coefficient."""
    signature = begun("signer-model").finish_sign(MESSAGE)
    s2 = s2_of(signature) % Q
    h = model.ntt(h_of(keys(9).public_key))
    change = np.array([6000 * pow(int(each), -1, Q) for each in model.ntt(s2)])
    before, after = (map(bytes, pack(each.astype(np.int64))) for each in (h, (h + change) % Q))
    core = signing("signer")
    wait_for(core, signature[80:96])
    replace_words(core, zip(before, after, strict=True))
    assert release(core).startswith("bad_key")


@pytest.mark.long(name=list(PLACES))
@pytest.mark.parametrize("name", PLACES)
def test_a_fault_in_the_tree_only_moves_the_centres_so_the_signature_is_valid(name):
    assert strike(name, "the tree's root") == "ok"


@pytest.mark.long(target=["the message's hash"])
@pytest.mark.parametrize("target", ["the stored nonce", "the message's hash"])
def test_the_check_trusts_what_begin_sign_stored_as_the_threat_model_says(target):
    with pytest.raises(InvalidSignatureError):
        strike("signer512", target)


@pytest.mark.long
def test_signing_ends_when_no_attempt_is_short_enough():
    """With every leaf at the sampler's widest, each attempt is sound but too long."""
    leaves = loaded("signer512-model").core._memory[SIGNER512.tree :][:256]
    core, widest = begun("signer512").core, np.full(2, 1 / 1.82).tobytes()
    replace_words(core, [(bytes(leaf), widest) for leaf in leaves])
    core.submit(Command(Operation.FINISH_SIGN))
    assert release(core) == "bad_key"
    assert not core.out_of_range
    attempts_took = core.last_cycles
    begun("signer512").block.finish_sign()
    assert attempts_took > MAX_ATTEMPTS * core.last_cycles // 2


def flip_a_working_bit(core, rng):
    """Any register, wire or memory bit that is about to change."""
    snapshots = Snapshots(core)
    state = snapshots.take()
    changing = np.zeros_like(state)
    for _ in range(8):
        core.step()
        changing |= state ^ snapshots.take()
    bit = rng.choice(np.flatnonzero(np.unpackbits(changing, bitorder="little")))
    state[bit // 8] ^= 1 << bit % 8
    snapshots.restore(state)


@pytest.mark.long(name=list(PLACES))
@pytest.mark.parametrize("name", PLACES)
def test_random_flips_before_the_signature_is_encoded(name):
    rng, core, outcomes = random.Random(name), signing(name), Counter()
    start = core.clock
    wait_for(core, targets(name)["the encoded signature"][0])
    cycles = core.clock - start
    for _ in range(40):
        core = signing(name)
        core.step(rng.randrange(cycles))
        flip_a_working_bit(core, rng)
        deadline = core.clock + 3 * cycles
        while is_busy(core) and core.clock < deadline:
            core.step(STRIDE)
        outcomes["hangs" if is_busy(core) else release(core)] += 1
    print(outcomes)
    assert outcomes["bad_key fault"]
