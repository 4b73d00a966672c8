"""The core's decoders, in the Verilog and in the model, refuse exactly what the reference's do."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from crosscheck import reference
from fuzz import edge_cases
from fuzz.damage import SCALE, SEED
from signer import crafting
from signer.blocks import (
    CORES,
    SIGNERS,
    config_of,
    fresh,
    is_wiped,
    mailbox,
    memory_of,
    perform,
    with_degrees,
)
from sw.firmware.places import SIGNER
from tercel import Operation
from tercel.operations import Q, pack
from tercel.signer.parameters import PRIVATE_KEY_BYTES, VALID

# `make test` leaves the slowest to `make fuzz`. The cores share their decoders' Bluespec.
SLOW = {
    "signatures": [("signer", 10)],
    "public_keys": [("signer", 10)],
    "private_keys": [("signer", 9), ("signer", 10)],
}


def on(names, kind):
    slow = pytest.mark.skipif(SCALE == 1, reason="too long for every run: `make fuzz` has it")
    cores = [pytest.param(*x, marks=[slow] * (x in SLOW[kind])) for x in with_degrees(names)]
    return pytest.mark.parametrize(("name", "logn"), cores)


@cache
def cases(kind, logn):
    rng = random.Random(f"{SEED} {kind} {logn}")
    return [case for _ in range(SCALE) for case in getattr(edge_cases, kind)(rng, logn)]


def has_other_degree(name, data, headers):
    """The reference has degrees that this core lacks."""
    lacking = set(range(1, 11)) - set(range(9, memory_of(name).largest_logn + 1))
    return bool(data) and data[0] & 0xF0 in headers and data[0] & 0x0F in lacking


def shows(name, core, wanted):
    """Only `signer` lets the host read the residues that it works on."""
    if config_of(name) == "signer":
        words = pack(wanted() % Q)
        assert np.array_equal(core.read(SIGNER.s, len(words)), words)


def verify_on(name, core, key, message, signature):
    if (outcome := perform(core, Operation.BEGIN_VERIFY, signature)) != "ok":
        return outcome
    shows(name, core, lambda: crafting.s2_of(signature))
    assert perform(core, Operation.ABSORB_MESSAGE, message) == "ok"
    outcome = perform(core, Operation.FINISH_VERIFY, key)
    if outcome in ("ok", "bad_signature"):
        shows(name, core, lambda: crafting.s2_times_h(key, signature))
    return outcome


def allowed_outcomes(name, key, message, signature, at_fault):
    status = reference.verify(key, message, signature)
    if status == reference.VALID:
        return {"ok"}
    if has_other_degree(name, signature, (0x30, 0x50)) or has_other_degree(name, key, (0x00,)):
        return {"bad_size degree"}
    # The reference calls a wrong header a bad signature, and looks at it before it decodes.
    if status == reference.BAD_SIGNATURE and signature[0] not in (0x30 + key[0], 0x50 + key[0]):
        return {f"{at_fault} encoding", "bad_signature degree"}
    if status == reference.BAD_SIGNATURE:
        return {"bad_signature"}
    if len(signature) > memory_of(name).mailbox_bytes and signature[0] & 0xF0 == 0x30:
        return {"bad_size too_long"}
    return {f"{at_fault} encoding"}


def check_verifying(name, kind, logn, at_fault):
    core, seen = fresh(name).core, Counter()
    for what, case in cases(kind, logn):
        outcome = verify_on(name, core, *case)
        assert outcome in allowed_outcomes(name, *case, at_fault), what
        assert core.result == (VALID if outcome == "ok" else 0), what
        seen[outcome] += 1
    return seen


@on(CORES, "signatures")
def test_signatures(name, logn):
    seen = check_verifying(name, "signatures", logn, "bad_signature")
    assert min(seen["ok"], seen["bad_signature encoding"]) > 12
    assert seen["bad_signature"] >= 3


@on(CORES, "public_keys")
def test_public_keys(name, logn):
    seen = check_verifying(name, "public_keys", logn, "bad_key")
    assert min(seen["ok"], seen["bad_key encoding"]) >= 2


def outcome_of_loading(name, key):
    if has_other_degree(name, key, (0x50,)):
        return "bad_size degree"
    is_framed = key and len(key) == PRIVATE_KEY_BYTES.get(key[0] - 0x50)
    if not (is_framed and (polynomials := crafting.polynomials(key))):
        assert not reference.expands(key)
        return "bad_key encoding"
    # The determinant is the one check that the core adds.
    return "ok" if reference.expands(key) and crafting.is_basis(*polynomials) else "bad_key"


@on(SIGNERS, "private_keys")
def test_private_keys(name, logn):
    """The public key shows f and g, and with any other F the determinant would not be q."""
    core, seen = fresh(name).core, set()
    for what, key in cases("private_keys", logn):
        outcome = perform(core, Operation.LOAD_KEY, key)
        assert outcome == outcome_of_loading(name, key), what
        if outcome == "ok":
            assert mailbox(core)[: core.result] == reference.make_public(key), what
            core.zeroize()
        assert is_wiped(core), what
        seen.add(outcome)
    assert seen >= {"ok", "bad_key", "bad_key encoding"}
