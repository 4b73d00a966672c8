"""tercel.device, against the firmware compiled for the host, over a line that can misbehave."""

import pytest

from crosscheck import reference as falcon_c
from falcon.support import SEED, TOO_LONG_SEED
from fpga.device import reference
from tercel.cli import main
from tercel.device import Device, DeviceError
from tercel.device.protocol import BUSY, Decoder, Frame, Reply, Request
from tercel.falcon import forms

MESSAGE = bytes(range(251)) * 50
PATIENT = 120


def flip(wire):
    return wire[:5] + bytes([wire[5] ^ 1]) + wire[6:]


@pytest.mark.parametrize("degree", [512, 1024])
def test_signs_as_the_reference_does_and_verifies(device, seed, degree):
    keys = reference.keygen(degree, seed)
    signature = device.sign(keys.private_key, [MESSAGE], seed)
    assert signature == reference.sign(keys.private_key, MESSAGE, seed)
    assert device.verify(keys.public_key, [MESSAGE], signature) is True
    assert device.verify(keys.public_key, [MESSAGE, b"!"], signature) is False
    assert (device.clock_hz, device.accelerated, device.last_cycles) == (12345678, False, 4321)


def test_a_signature_too_long_to_pad_is_made_again_as_the_reference_does(device):
    key = falcon_c.keygen(10, SEED).private_key
    assert len(device.sign(key, [], TOO_LONG_SEED)) == 1281
    expected = falcon_c.sign_dyn(key, b"", TOO_LONG_SEED, falcon_c.PADDED)
    assert device.sign(key, [], TOO_LONG_SEED, padded=True) == expected


def test_a_firmware_that_cannot_pad_is_named(device, line, firmware, keys):
    def answer(wire):
        known = line.requests[-1].code != Request.SIGN_PADDED
        return firmware.output(wire) if known else reply(Reply.UNKNOWN_REQUEST)(wire)

    line.answer = answer
    with pytest.raises(DeviceError, match="update its firmware"):
        device.sign(keys.private_key, [], padded=True)


def test_keys_and_signatures_may_be_text(device, keys, seed):
    pem, expected = forms.in_format(keys, "pem"), reference.sign(keys.private_key, b"", seed)
    assert device.sign(pem.private_key, [], seed) == expected
    assert device.verify(pem.public_key, [], expected.hex())


@pytest.mark.parametrize("size", [0, 1, 4087, 4088, 4089, 2 * 4088])
def test_neither_size_nor_chunking_matters(device, keys, seed, size):
    message = MESSAGE[:size]
    chunks = (chunk for at in range(0, size, 1000) for chunk in (message[at : at + 1000], b""))
    expected = reference.sign(keys.private_key, message, seed)
    assert device.sign(keys.private_key, chunks, seed) == expected


def test_chunks_are_sent_as_they_come(device, line, keys):
    def chunks():
        for count in range(5):
            assert [frame.code for frame in line.requests].count(Request.DATA) == count
            yield bytes(4088)

    assert reference.verify(
        keys.public_key, bytes(5 * 4088), device.sign(keys.private_key, chunks())
    )


def test_each_signature_has_a_fresh_seed(device, keys):
    assert len({device.sign(keys.private_key, [b""])[1:41] for _ in range(3)}) == 3


@pytest.mark.parametrize("direction", ["request", "reply"])
def test_damage_on_the_line_only_costs_a_repeat(device, line, firmware, keys, seed, direction):
    def answer(wire):
        if len(line.requests) % 2:
            return firmware.output(wire)
        return (
            firmware.output(flip(wire)) if direction == "request" else flip(firmware.output(wire))
        )

    line.answer = answer
    signature = device.sign(keys.private_key, [MESSAGE], seed)
    assert signature == reference.sign(keys.private_key, MESSAGE, seed)
    assert line.requests[1::2] == line.requests[2::2]


def test_noise_and_stale_replies_cost_nothing(device, line, firmware, keys):
    def answer(wire):
        stale = Frame(Reply.FAULT, line.requests[-2].tag).encode()
        return b"boot\xff" + stale + firmware.output(b"noise" + wire)

    line.answer = answer
    assert reference.verify(keys.public_key, b"a", device.sign(keys.private_key, [b"a"]))
    assert len(line.requests) == 5


def reply(code, payload=b"", version=1):
    return lambda wire: Frame(code, Decoder().feed(wire)[0].tag, payload, version).encode()


@pytest.mark.parametrize(
    ("answer", "timeout", "cause"),
    [
        (lambda wire: b"", 0.2, "no answer from .* in 0.2 s"),
        (lambda wire: b"$GPGGA,,,,\r\n", 0.2, "no answer"),
        (lambda wire: wire, PATIENT, "echoes"),
        (flip, PATIENT, "damaged 4 times"),
        (lambda wire: bytes([BUSY]) * 5000, PATIENT, "stays busy"),
        (reply(Reply.BAD_VERSION, version=2), PATIENT, "speaks version 2"),
        (reply(Reply.FAULT), PATIENT, "fault in its own hardware"),
        (reply(0xEE), PATIENT, "refused HELLO with code 0xee"),
        (reply(Reply.OK, b"\0"), PATIENT, "too short"),
    ],
)
def test_a_wrong_device_is_named_and_its_port_released(line, firmware, answer, timeout, cause):
    line.answer = answer
    with pytest.raises(DeviceError, match=cause):
        Device(line.port, timeout)
    assert {frame.code for frame in line.requests} <= {Request.HELLO}
    line.answer = firmware.output
    Device(line.port, PATIENT).close()


def test_a_port_that_cannot_be_opened(device, line, tmp_path):
    (tmp_path / "text").write_text("kept")
    for port, cause in (
        (tmp_path / "absent", "No such file"),
        (tmp_path / "text", "not a serial port"),
        (line.port, "another program is using it"),
    ):
        with pytest.raises(DeviceError, match=f"cannot open {port}: .*{cause}"):
            Device(port)
    assert (tmp_path / "text").read_text() == "kept"


def test_an_unplugged_or_closed_device(device, line, keys):
    line.unplug()
    with pytest.raises(DeviceError, match="unplugged"):
        device.sign(keys.private_key, [])
    device.close()
    with pytest.raises(DeviceError, match="is closed"):
        device.sign(keys.private_key, [])


def test_bad_arguments_leave_the_device_usable(device, line, keys):
    signature = device.sign(keys.private_key, [])
    damaged_key = keys.private_key[:1] + b"\x80" + keys.private_key[2:]
    for call, cause in (
        (lambda: device.sign(keys.public_key, []), "looks like a public key"),
        (lambda: device.sign(damaged_key, []), "private key is damaged"),
        (lambda: device.sign(keys.private_key, [], bytes(31)), "at least 32 bytes"),
        (lambda: device.sign(keys.private_key, [], bytes(1025)), "at most 1,024 bytes"),
        (lambda: device.sign(keys.private_key, b"message"), "iterable of bytes"),
        (lambda: device.verify(keys.public_key, [], signature[:-9]), "signature is damaged"),
        (lambda: Device(line.port, timeout=0), "positive number"),
    ):
        with pytest.raises(ValueError, match=cause):
            call()
    assert device.verify(keys.public_key, [], signature)


def test_the_command_says_when_tercel_was_not_used(line, keys, tmp_path, capsys):
    (tmp_path / "a.key").write_bytes(keys.private_key)
    (tmp_path / "file").touch()
    assert (
        main(["sign", f"{tmp_path}/a.key", f"{tmp_path}/file", "--port", line.port, "--padded"])
        == 0
    )
    assert (tmp_path / "file.sig").stat().st_size == 666
    assert "WITHOUT Tercel" in capsys.readouterr().err
