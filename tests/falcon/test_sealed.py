"""tercel.falcon.Falcon on the cores that have commands on bytes, and on their models."""

import os

import pytest
from pqcrypto.sign import falcon_512, falcon_1024, falcon_padded_512

from crosscheck import reference as falcon_c
from falcon.support import MESSAGE, SEED, commands_run, memory_is_clear, with_determinant
from tercel import Block, ErrorCause, ErrorDetail, Operation, RefusedError, Signer, SimulatorError
from tercel.cli.bench_keys import encoded_key
from tercel.command import Command
from tercel.falcon import Falcon
from tercel.model import Machine
from tercel.schedule import ours

LOST = "no longer holds this expanded key"
OTHER_KEY = encoded_key(9)


@pytest.fixture
def no_reference(monkeypatch):
    monkeypatch.setattr("tercel.falcon.library.load", lambda: pytest.fail("it was loaded"))


def failing(failure):
    yield bytes(5000)
    raise failure


def is_wiped(core):
    return not core.sealed and memory_is_clear(core)


def test_a_sealed_key_signs_without_the_reference(signing_core, keys, no_reference):
    falcon = Falcon(signing_core)
    with falcon.expand(keys.private_key) as key:
        assert signing_core.sealed
        assert key.public_key == keys.public_key
        signature = key.sign([MESSAGE[:5], bytearray(), memoryview(MESSAGE[5:])])
        assert falcon.verify(key.public_key, [MESSAGE], signature)
        assert falcon_512.verify(keys.public_key, MESSAGE, signature)
        assert falcon_padded_512.verify(keys.public_key, b"", key.sign([], padded=True))
    assert is_wiped(signing_core)


@pytest.mark.parametrize(
    ("config", "pqclean"), [("signer", falcon_1024), ("signer512", falcon_512)]
)
def test_the_model_signs_with_a_plain_key(config, pqclean, no_reference):
    (public_key, private_key), machine = pqclean.generate_keypair(), Machine(config)
    message = bytes(range(256)) * 40
    assert pqclean.verify(public_key, message, Falcon(machine).sign(private_key, [message]))
    assert is_wiped(machine)


@pytest.mark.parametrize("on_model", [False, True])
def test_each_size_verifies_without_the_reference(byte_core, on_model, no_reference):
    falcon = Falcon(Machine(byte_core.config) if on_model else byte_core)
    pqclean = falcon_512 if byte_core.config.name == "signer512" else falcon_1024
    public_key, private_key = pqclean.generate_keypair()
    signature = pqclean.sign(private_key, MESSAGE)
    assert falcon.verify(public_key, [MESSAGE], signature.hex())
    assert not falcon.verify(public_key, [MESSAGE, b"!"], signature)
    with pytest.raises(ValueError, match="the signature is damaged"):
        falcon.verify(public_key, [MESSAGE], signature[:-2])


def test_a_signature_too_long_for_the_mailbox_is_invalid_as_on_any_core(verifier, standard):
    public_key, _ = falcon_1024.generate_keypair()
    signature = b"\x3a" + bytes(40) + b"\x00\x00\x01" * 1024
    assert not Falcon(standard).verify(public_key, [], signature)
    assert not Falcon(verifier).verify(public_key, [], signature)


def test_the_entropy_is_the_systems(signer512, keys, monkeypatch):
    def signed(entropy):
        monkeypatch.setattr(os, "urandom", lambda count: entropy * count)
        return Falcon(signer512).sign(keys.private_key, [MESSAGE])

    assert signed(b"a") == signed(b"a") != signed(b"b")


def test_a_call_runs_no_needless_command(signer512, keys):
    falcon = Falcon(signer512)
    key = falcon.expand(keys.private_key)
    assert commands_run(signer512) == 2
    signature = key.sign([b"in ", b"chunks"])
    assert commands_run(signer512) == 5
    assert falcon.verify(key.public_key, [b"in ", b"chunks"], signature)
    assert commands_run(signer512) == 8


def test_a_seed_gives_the_references_bytes_and_seals_the_key_again(signer, keys):
    def chunks():
        assert signer.sealed
        yield MESSAGE

    with Falcon(signer).expand(keys.private_key) as key:
        assert key.sign(chunks(), SEED) == falcon_c.sign_tree(keys.private_key, MESSAGE, SEED)
        assert signer.sealed
        readable = signer.read(0, signer.config.words).tobytes()
        assert readable.strip(b"\0") == keys.public_key.strip(b"\0")
        assert falcon_512.verify(keys.public_key, MESSAGE, key.sign([MESSAGE]))


def test_a_failure_while_the_key_is_open_wipes_it(signer, keys, monkeypatch):
    def interrupted(*_, **__):
        assert not signer.sealed
        raise KeyboardInterrupt

    key = Falcon(signer).expand(keys.private_key)
    monkeypatch.setattr("tercel.falcon.glue.Glue.sign_tree", interrupted)
    with pytest.raises(KeyboardInterrupt):
        key.sign([MESSAGE], SEED)
    assert is_wiped(signer)


@pytest.mark.parametrize(
    ("seed", "failure"), [(None, OSError), (None, KeyboardInterrupt), (SEED, KeyboardInterrupt)]
)
def test_a_failure_in_the_chunks_leaves_no_plain_key(signer, keys, seed, failure):
    with pytest.raises(failure):
        Falcon(signer).sign(keys.private_key, failing(failure), seed)
    # With a seed, the message is hashed before the key goes to the core.
    assert seed or is_wiped(signer)
    with pytest.raises(ValueError, match="no key of degree 512 is expanded"):
        Signer(signer).sign_tree([0] * 512, SEED)


def test_a_failure_in_the_chunks_ends_the_message_but_not_a_sealed_key(signer, keys):
    with Falcon(signer).expand(keys.private_key) as key:
        for seed in (SEED, None):
            with pytest.raises(KeyboardInterrupt):
                key.sign(failing(KeyboardInterrupt), seed)
            with pytest.raises(ValueError, match=r"as \[message\]"):
                key.sign(MESSAGE, seed)
        with pytest.raises(RefusedError, match="not_begun"):
            Block(signer).finish_sign()
        assert falcon_512.verify(keys.public_key, MESSAGE, key.sign([MESSAGE]))


def test_chunks_that_use_the_core_are_refused(signer512, keys):
    falcon, signature = Falcon(signer512), falcon_512.sign(keys.private_key, b"")
    chunks = (b"ok" * falcon.verify(keys.public_key, [], signature) for _ in range(1))
    with pytest.raises(ValueError, match="one message at a time"):
        falcon.sign(keys.private_key, chunks)
    assert is_wiped(signer512)


def _load_by_hand(core):
    core.reset()
    Block(core).add_entropy(SEED)
    Block(core).load_key(OTHER_KEY)


ENDINGS = {
    "another key": lambda core: Falcon(core).expand(OTHER_KEY),
    "a plain key": lambda core: Falcon(core).sign(OTHER_KEY, []),
    "a plain key and a seed": lambda core: Falcon(core).sign(OTHER_KEY, [], SEED),
    "keygen": lambda core: Falcon(core).keygen(512, SEED),
    "a reset": lambda core: core.reset(),
    "a reset and entropy": lambda core: (core.reset(), Block(core).add_entropy(SEED)),
    "a key loaded by hand": _load_by_hand,
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_what_ends_an_expanded_key(signer, keys, ending):
    key = Falcon(signer).expand(keys.private_key)
    ENDINGS[ending](signer)
    for seed in (None, SEED):
        with pytest.raises(ValueError, match=LOST):
            key.sign([MESSAGE], seed)


@pytest.mark.parametrize(
    "damage",
    [
        lambda key: key[:1].ljust(1281, b"\0"),
        lambda key: key[:769].ljust(1281, b"\0"),
        lambda key: key[:-1] + b"\x80",
        lambda key: with_determinant(key, {0: -1}),
    ],
    ids=["no f", "no F", "-128", "determinant"],
)
def test_a_damaged_key_is_named_and_wiped(keys, damage):
    machine = Machine("signer512")
    with pytest.raises(ValueError, match="the private key is damaged"):
        Falcon(machine).expand(damage(keys.private_key))
    assert is_wiped(machine)


def test_a_fault_is_not_blamed_on_the_key(keys, monkeypatch):
    def faulty(_):
        raise RefusedError(Operation.FINISH_SIGN, ErrorCause.BAD_KEY, ErrorDetail.FAULT)

    monkeypatch.setattr(Block, "finish_sign", faulty)
    with pytest.raises(SimulatorError, match=r"finish_sign: bad_key \(fault\)"):
        Falcon(Machine("signer512")).sign(keys.private_key, [])


def test_what_a_size_lacks_is_refused_by_name(signer512, verifier, keys, no_reference):
    small, checker, modelled = Falcon(signer512), Falcon(verifier), Falcon(Machine("signer"))
    private, (large_public, large_private) = keys.private_key, falcon_1024.generate_keypair()
    key, too_large = small.expand(private), "Falcon-1024's, a degree that signer512 cannot hold"
    for call, cause in [
        (lambda: small.keygen(), "signer512 cannot make keys: choose standard, wide or signer$"),
        (lambda: small.sign(private, [], SEED), "signer512 cannot sign from a seed"),
        (lambda: key.sign([], SEED), "signer512 cannot sign from a seed"),
        (lambda: small.sign(large_private, []), too_large),
        (lambda: small.expand(large_private), too_large),
        (lambda: small.verify(large_public, [], b""), f"{too_large}: choose signer or verifier"),
        (lambda: checker.keygen(), "verifier cannot make keys"),
        (lambda: checker.sign(private, []), "verifier cannot sign: .* or signer512"),
        (lambda: checker.expand(private), "verifier cannot hold an expanded key"),
        (lambda: modelled.keygen(), "the model cannot make keys"),
        (lambda: modelled.sign(private, [], SEED), "the model cannot sign from a seed"),
        (lambda: Falcon(Machine("standard")), "model of standard cannot run Falcon"),
        (lambda: Signer(signer512), "signer512 has no Falcon commands on polynomials"),
        (lambda: signer512.fft([1, 2]), "signer512 has no fft"),
        (lambda: verifier.ntt([1, 2]), "verifier has no ntt"),
        (lambda: ours.cycles("verifier", Command(Operation.NTT, 9)), "verifier has no ntt"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()
    assert falcon_512.verify(keys.public_key, b"", key.sign([]))


def test_a_sealed_key_takes_no_point_and_seed(signer, keys):
    with Falcon(signer).expand(keys.private_key), pytest.raises(ValueError, match="is sealed"):
        Signer(signer).sign_tree([0] * 512, SEED)
