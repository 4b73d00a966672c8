"""The commands on bytes: every order, every refusal by name, and messages of any length."""

import random
from dataclasses import dataclass, replace

import pytest

from crosscheck import reference
from signer.blocks import (
    CORES,
    ENTROPY,
    MESSAGE,
    SIGNERS,
    config_of,
    fresh,
    keys,
    loaded,
    mailbox,
    memory_of,
    perform,
    signature_by_reference,
    with_degrees,
)
from tercel import Operation
from tercel.signer.parameters import VALID

NOT_BEGUN = "bad_signature not_begun"
TOO_LONG = "bad_size too_long"

# ---- Every step from every state


@dataclass(frozen=True)
class State:
    entropy: int = 0
    key: bool = False
    message: str = ""  # "sign" or "verify"
    sealed: bool = False


STATES = [
    State(),
    State(message="verify"),
    State(32, sealed=True),
    State(31, key=True, sealed=True),
    *(State(32, True, message, True) for message in ("", "sign", "verify")),
]


def steps(name):
    """Each step's operation, data and fields."""
    signature, pair = signature_by_reference(9), keys(9)
    too_long = {"b": memory_of(name).mailbox_bytes + 1}
    return {
        "no entropy": (Operation.ADD_ENTROPY, b"", {}),
        "a byte of entropy": (Operation.ADD_ENTROPY, b"e", {}),
        "too much entropy": (Operation.ADD_ENTROPY, b"", too_long),
        "load": (Operation.LOAD_KEY, pair.private_key, {}),
        "load a short key": (Operation.LOAD_KEY, pair.private_key[:-1], {}),
        "begin to sign": (Operation.BEGIN_SIGN, b"", {}),
        "begin in no format": (Operation.BEGIN_SIGN, b"", {"a": 2}),
        "begin to verify": (Operation.BEGIN_VERIFY, signature, {}),
        "begin with a short signature": (Operation.BEGIN_VERIFY, signature[:-1], {}),
        "absorb": (Operation.ABSORB_MESSAGE, b"", {}),
        "absorb too much": (Operation.ABSORB_MESSAGE, b"", too_long),
        "sign": (Operation.FINISH_SIGN, b"", {}),
        "verify": (Operation.FINISH_VERIFY, pair.public_key, {}),
        "verify with a short key": (Operation.FINISH_VERIFY, pair.public_key[:-1], {}),
        "zeroize": (Operation.ZEROIZE, b"", {}),
    }


def specified(state, step):
    """The outcome, and the next state."""
    ended = replace(state, message="")
    match step:
        case "no entropy" | "a byte of entropy":
            return "ok", replace(state, entropy=state.entropy + (step != "no entropy"), sealed=True)
        case "too much entropy":
            return TOO_LONG, replace(ended, sealed=True)
        case "load" | "load a short key" if state.key:
            return "bad_key sealed", ended
        case "load":
            return "ok", replace(ended, key=True, sealed=True)
        case "load a short key":
            return "bad_key encoding", replace(ended, sealed=True)
        case "begin to sign" | "begin in no format" if not state.key:
            return "bad_key no_key", ended
        case "begin to sign" | "begin in no format" if state.entropy < 32:
            return "bad_key unseeded", ended
        case "begin to sign" | "begin to verify":
            return "ok", replace(state, message=step.removeprefix("begin to "))
        case "begin in no format" | "begin with a short signature":
            return "bad_signature encoding", ended
        case "absorb" if state.message:
            return "ok", state
        case "absorb too much" if state.message:
            return TOO_LONG, ended
        case "sign" | "verify" if state.message == step:
            return "ok", ended
        case "verify with a short key" if state.message == "verify":
            return "bad_key encoding", ended
        case "zeroize":
            return "ok", State()
    return NOT_BEGUN, ended


def bring_to(name, state):
    entropy = ENTROPY[: state.entropy]
    watched = loaded(name, entropy=entropy) if state.key else fresh(name)
    if not state.key:
        watched.block.add_entropy(entropy)
    if state.message == "sign":
        watched.block.begin_sign()
    if state.message == "verify":
        watched.block.begin_verify(signature_by_reference(9))
    if state.message:
        watched.block.absorb([MESSAGE])
    return watched.core


def check_steps(name, state, *names):
    core, all_steps = bring_to(name, state), steps(name)
    for step in names:
        operation, data, fields = all_steps[step]
        wanted, state = specified(state, step)
        assert (perform(core, operation, data, **fields), core.sealed) == (wanted, state.sealed), (
            names
        )
        if (step, wanted) == ("sign", "ok"):
            signature = mailbox(core)[: core.result]
            assert reference.verify(keys(9).public_key, MESSAGE, signature) == reference.VALID
        else:
            results = {"load": len(keys(9).public_key), "verify": VALID}
            assert core.result == (results.get(step, 0) if wanted == "ok" else 0), names
        if step.startswith("begin") and wanted == "ok":
            assert perform(core, Operation.ABSORB_MESSAGE, MESSAGE) == "ok"


@pytest.mark.long(name=["signer", "signer-model", "signer512-model"])
@pytest.mark.parametrize("name", SIGNERS)
@pytest.mark.parametrize("state", STATES, ids=str)
def test_each_step_and_the_state_that_it_leaves(name, state):
    for step in steps(name):
        check_steps(name, state, step, "absorb", "verify", "begin to sign")


@pytest.mark.parametrize("name", ["verifier", "verifier-model"])
@pytest.mark.parametrize("state", STATES[:2], ids=str)
def test_each_step_on_the_verifier(name, state):
    for step, (operation, _, _) in steps(name).items():
        if operation in operations_of("verifier"):
            check_steps(name, state, step, "absorb", "verify")


@pytest.mark.parametrize("name", ["signer", "signer-model"])
@pytest.mark.parametrize("state", STATES[-2:], ids=str)
def test_a_program_on_polynomials_ends_the_message_and_the_engine_does_not(name, state):
    core = bring_to(name, state)
    for code in range(Operation.QUOTIENT, Operation.ADD_ENTROPY):
        assert perform(core, Operation.COPY, logn=3, dst=8) == "ok"
        assert perform(core, Operation.ABSORB_MESSAGE) == "ok"
        perform(core, code, logn=1, dst=16, a=32, b=48)
        assert perform(core, Operation.ABSORB_MESSAGE) == NOT_BEGUN
        operation, data, _ = steps(name)[f"begin to {state.message}"]
        assert perform(core, operation, data) == "ok"


# ---- What the seal forbids, and what a size lacks


@pytest.mark.parametrize("name", ["signer", "signer-model"])
def test_the_seal_refuses_the_open_commands_on_a_key(name):
    core = loaded(name).core
    for operation in (Operation.EXPAND, Operation.SIGN_TREE, Operation.SIGN_DYN):
        assert perform(core, operation, logn=9) == "bad_key sealed"
    for operation in (Operation.COPY, Operation.SQRT):
        assert perform(core, operation, logn=1, dst=4095, a=4094) == "ok"
        assert perform(core, operation, logn=1, dst=4096, a=4094) == "bad_address sealed"
        assert perform(core, operation, logn=1, dst=4095, a=4096) == "bad_address sealed"


def operations_of(config):
    verifying = {Operation.BEGIN_VERIFY, Operation.ABSORB_MESSAGE, Operation.FINISH_VERIFY}
    on_bytes = {code for code in Operation if code >= Operation.ADD_ENTROPY}
    only = {"signer512": on_bytes, "verifier": verifying}.get(config, set(Operation))
    return {Operation.ZEROIZE, *only}


@pytest.mark.parametrize("name", CORES)
def test_a_command_that_a_size_lacks_is_refused_by_name_and_changes_nothing(name):
    watched = fresh(name)
    watched.block.begin_verify(signature_by_reference(9))
    for code in sorted(set(range(64)) - operations_of(config_of(name))):
        cause = "absent_operation" if code in set(Operation) else "unknown_operation"
        assert perform(watched.core, code, MESSAGE, logn=1) == cause, code
        assert mailbox(watched.core).startswith(MESSAGE)
    watched.block.absorb([MESSAGE])
    assert watched.block.finish_verify(keys(9).public_key)
    assert not watched.core.sealed


@pytest.mark.parametrize("name", CORES)
def test_a_degree_that_a_size_cannot_hold_is_refused_by_name(name):
    watched = fresh(name)
    for logn in {1, 8, 10} - {memory_of(name).largest_logn}:
        pair = keys(logn)
        for form in (reference.COMPRESSED, reference.PADDED, reference.CONSTANT_TIME):
            signature = signature_by_reference(logn, form)
            assert perform(watched.core, Operation.BEGIN_VERIFY, signature) == "bad_size degree"
        watched.block.begin_verify(signature_by_reference(9))
        assert perform(watched.core, Operation.FINISH_VERIFY, pair.public_key) == "bad_size degree"
        if name in SIGNERS:
            assert perform(watched.core, Operation.LOAD_KEY, pair.private_key) == "bad_size degree"


@pytest.mark.parametrize("name", ["signer", "signer-model", "verifier", "verifier-model"])
@pytest.mark.parametrize(("signed", "key"), [(9, 10), (10, 9)])
def test_a_signature_of_another_degree_than_the_key(name, signed, key):
    watched = fresh(name)
    watched.block.begin_verify(signature_by_reference(signed))
    verdict = perform(watched.core, Operation.FINISH_VERIFY, keys(key).public_key)
    assert verdict == "bad_signature degree"


@pytest.mark.parametrize("name", CORES)
def test_the_other_fields_of_a_command_are_ignored(name):
    core, noise = fresh(name).core, {"logn": 15, "dst": 0xFFFF, "a": 0xFFFF, "count": 64}
    assert perform(core, Operation.BEGIN_VERIFY, signature_by_reference(9), **noise) == "ok"
    assert perform(core, Operation.ABSORB_MESSAGE, MESSAGE, **noise) == "ok"
    assert perform(core, Operation.FINISH_VERIFY, keys(9).public_key, **noise) == "ok"


# ---- Messages


@pytest.mark.parametrize(("name", "logn"), with_degrees(CORES))
def test_messages_of_any_length_in_any_pieces(name, logn):
    watched, rng, capacity = fresh(name), random.Random(name), memory_of(name).mailbox_bytes
    # After the nonce, 96 bytes fill SHAKE256's first block.
    for length in (0, 95, 96, 97, 2 * capacity + 1) if logn == 9 else (232,):
        rest = message = rng.randbytes(length)
        watched.block.begin_verify(reference.sign_tree(keys(logn).private_key, message, b"seed"))
        while rest:
            size = min(len(rest), rng.choice([0, 1, 7, 8, 9, 16, 17, 135, 136, 137, capacity]))
            # What follows the piece in the mailbox is no part of it.
            junk = rng.randbytes(16)
            assert (
                perform(watched.core, Operation.ABSORB_MESSAGE, rest[:size] + junk, b=size) == "ok"
            )
            rest = rest[size:]
        assert watched.block.finish_verify(keys(logn).public_key), length
