"""The C glue beside the commands on bytes: its quick verifying, and a core that is sealed."""

import ctypes
from ctypes import c_size_t

import pytest

from crosscheck import reference
from falcon.block_calls import BlockCalls, exact
from falcon.faults import AtCommand, lost
from falcon.signer_calls import BAD_SIGNATURE, Calls
from falcon.support import HARDWARE_ERROR, SEED, Result, Tap, attach, sized
from tercel import registers
from tercel.export.sample import ENTROPY, MESSAGE, PRIVATE_KEY, PUBLIC_KEY, SIGNATURE
from tercel.falcon import library
from tercel.falcon.glue import simulator_bus
from tercel.registers import Operation

ENTRIES = ["tercel_falcon_verify", "falcon_verify"]
TMP_BYTES = (8 << 10) + 1


class Log(Tap):
    def __init__(self, simulator):
        super().__init__(simulator)
        self.operations = []

    def write_register(self, offset, value):
        if offset == registers.COMMAND:
            self.operations.append(registers.COMMAND_OPERATION.extract(value))
        super().write_register(offset, value)


def verify(function, signature, form=0, key=PUBLIC_KEY, message=MESSAGE, tmp_bytes=TMP_BYTES):
    tmp = ctypes.create_string_buffer(tmp_bytes)
    return function(*exact(signature), form, *exact(key), *exact(message), *sized(tmp))


def changed(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


def test_every_result_is_the_references(signer):
    c, codes = library.load(), set()
    _core = attach(c, simulator_bus(signer))
    padded = SIGNATURE.ljust(666, b"\0")
    fixed = reference.sign_dyn(PRIVATE_KEY, MESSAGE, SEED, reference.CONSTANT_TIME)
    signatures = [SIGNATURE, padded, fixed, padded[:-1], padded + b"\0", padded[:-1] + b"\1"]
    signatures += [SIGNATURE[:length] for length in (0, 1, 40, 41, 42, len(SIGNATURE) - 1)]
    signatures += [changed(SIGNATURE, 0, header) for header in (0x29, 0x38, 0x3A, 0x59)]
    signatures += [SIGNATURE + bytes(5000)]
    cases = [{"signature": x, "form": form} for x in signatures for form in range(5)]
    keys = [b"", PUBLIC_KEY[:-1], PUBLIC_KEY + b"\0", changed(PUBLIC_KEY, 1, 0xFF)]
    keys += [changed(PUBLIC_KEY, 0, header) for header in (0, 8, 10, 0x19)]
    cases += [{"signature": SIGNATURE, "key": key} for key in keys]
    cases += [{"signature": SIGNATURE, "tmp_bytes": size} for size in (4096, 4097)]
    cases += [{"signature": SIGNATURE, "message": b""}]
    for case in cases:
        expected = verify(reference._library().falcon_verify, **case)
        assert verify(c.tercel_falcon_verify, **case) == expected, case
        codes.add(expected)
    assert codes == {0, -2, -3, -4, -5}


@pytest.mark.parametrize("entry", ENTRIES)
@pytest.mark.parametrize(
    ("logn", "form", "on_bytes"),
    [
        (9, reference.COMPRESSED, True),
        (10, reference.PADDED, True),
        (9, reference.CONSTANT_TIME, False),
        (4, reference.COMPRESSED, False),
    ],
)
def test_the_core_decodes_where_it_can(signer, entry, logn, form, on_bytes):
    c, log, keys = library.load(), Log(signer), reference.keygen(logn, SEED)
    _core = attach(c, log.bus)
    signature = reference.sign_dyn(keys.private_key, MESSAGE, SEED, form)
    assert verify(getattr(c, entry), signature, form, keys.public_key) == 0
    assert (Operation.FINISH_VERIFY in log.operations) == on_bytes
    assert verify(getattr(c, entry), signature, form, keys.public_key, b"") == BAD_SIGNATURE


def test_a_core_without_those_commands_verifies_too(standard):
    c = library.load()
    _core = attach(c, simulator_bus(standard))
    assert verify(c.tercel_falcon_verify, SIGNATURE) == 0
    assert verify(c.tercel_falcon_verify, SIGNATURE, message=b"") == BAD_SIGNATURE


def test_a_lost_command_is_a_failure_of_the_hardware(signer):
    c = library.load()
    _core = attach(c, AtCommand(signer, Operation.FINISH_VERIFY, lost).bus)
    assert verify(c.tercel_falcon_verify, SIGNATURE) == HARDWARE_ERROR
    assert c.tercel_falcon_failure() == Result.WRONG_RESULT


def test_an_expanded_key_outlasts_verifying_on_bytes(signer):
    calls = Calls(simulator_bus(signer))
    assert calls.expand() == 0
    assert verify(calls.c.tercel_falcon_verify, SIGNATURE) == 0
    assert calls.sign_tree() == calls.verify() == 0


def test_a_sealed_core_verifies_but_takes_no_key_and_keeps_its_own(signer):
    log = Log(signer)
    calls, block = Calls(log.bus), BlockCalls(simulator_bus(signer))
    assert calls.sign_dyn() == 0
    toy_signature, c = calls.signature, calls.c
    assert block.add_entropy(ENTROPY) == block.load_key(PRIVATE_KEY)[0] == Result.OK

    room = sized(ctypes.create_string_buffer(1 << 14))
    log.operations.clear()
    for call in (
        calls.sign_dyn,
        calls.expand,
        calls.sign_tree,
        lambda: c.tercel_falcon_keygen_make(calls.rng, 4, *room, *room, *room),
        lambda: c.tercel_falcon_call(c.tercel_falcon_failure, None, None, c_size_t(0)),
    ):
        assert call() == HARDWARE_ERROR
        assert c.tercel_falcon_failure() == Result.SEALED
    assert log.operations == []

    calls.signature = toy_signature
    assert calls.verify() == verify(c.tercel_falcon_verify, SIGNATURE) == 0
    assert calls.verify(b"") == BAD_SIGNATURE
    assert block.sign(MESSAGE) == (Result.OK, SIGNATURE)
    assert c.tercel_falcon_forget_key() == calls.sign_dyn() == 0


@pytest.mark.parametrize("operation", [Operation.EXPAND, Operation.SIGN_TREE])
def test_a_seal_that_closes_during_a_call_is_not_blamed_on_the_key(signer, operation):
    def seal(tap, command):
        tap.send(registers.COMMAND, Operation.ADD_ENTROPY << registers.COMMAND_OPERATION.lsb)
        tap.send(registers.COMMAND, command)

    calls = Calls(AtCommand(signer, operation, seal).bus)
    assert calls.sign("sign_tree") == HARDWARE_ERROR
    assert calls.c.tercel_falcon_failure() == Result.SEALED
