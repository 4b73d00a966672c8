"""The device's own key and its random source, from Python and from the command line."""

import ctypes
import hashlib
import struct
from pathlib import Path

import numpy as np
import pytest

from fpga.device import reference
from tercel.cli import main
from tercel.device import DeviceError
from tercel.device.protocol import BUSY, BUSY_CYCLES, Frame, Reply, Request
from tercel.falcon import forms
from tests.fpga import key_store

MESSAGE = bytes(range(251)) * 50
HOST = bytes(range(32))


def seed_of(first_word):
    samples = np.arange(first_word, first_word + 64, dtype=">u4").tobytes()
    return hashlib.shake_256(samples + HOST).digest(48)


@pytest.fixture
def known_host(monkeypatch):
    monkeypatch.setattr("tercel.device.device._host_entropy", lambda: HOST)


@pytest.fixture
def stored(firmware, keys):
    key_store.write(firmware, keys.private_key)
    return keys


@pytest.fixture
def tercel(line, tmp_path_factory, monkeypatch, capsys):
    """Runs a command on the device, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path_factory.mktemp("user"))
    Path("file").write_bytes(MESSAGE)
    return lambda words: (main([*words.split(), "--port", line.port]), "".join(capsys.readouterr()))


@pytest.mark.parametrize(("degree", "padded_bytes"), [(512, 666), (1024, 1280)])
def test_the_key_is_the_references_and_never_crosses_the_cable(
    device, line, firmware, known_host, degree, padded_bytes
):
    replies = []
    line.answer = lambda wire: (replies.extend(firmware.replies(wire)), replies[-1].encode())[1]
    keys = reference.keygen(degree, seed_of(0))
    assert device.keygen(degree) == device.public_key() == keys.public_key
    assert key_store.read(firmware) == keys.private_key
    assert reference.verify(keys.public_key, MESSAGE, device.sign_stored([MESSAGE]))
    padded = device.sign_stored([], padded=True)
    assert len(padded) == padded_bytes
    assert device.verify(keys.public_key, [], padded)
    cable = b"".join(frame.payload for frame in (*line.requests, *replies))
    for secret in (keys.private_key, *map(seed_of, (0, 64, 128))):
        assert not any(secret[at : at + 8] in cable for at in range(len(secret) - 7))


def test_either_source_alone_changes_the_bytes(device, firmware, stored, request):
    def draws():
        return device.random(48), device.sign_stored([])

    first = draws()
    firmware.noise.value = 0
    second = draws()
    request.getfixturevalue("known_host")
    assert len({*first, *second, *draws(), *draws()}) == 8


def test_no_sample_serves_twice(device, known_host):
    samples = np.packbits(np.frombuffer(device.samples(8193), np.uint8)[:8192])
    assert samples.tobytes() == np.arange(256, dtype=">u4").tobytes()
    assert device.random(50) == seed_of(512) + seed_of(576)[:2]


def test_a_failed_source_stops_keys_and_signatures_but_not_diagnosis(device, firmware, stored):
    def failing_midway():
        firmware.noise_failed.value = True
        yield MESSAGE

    for call in (
        lambda: device.sign_stored(failing_midway()),
        lambda: device.sign_stored([]),
        lambda: device.keygen(replace=True),
        lambda: device.random(1),
    ):
        with pytest.raises(DeviceError, match="random source that failed its health tests"):
            call()
    assert len(device.samples(10)) == 10
    assert device.public_key() == stored.public_key


def test_a_fault_during_key_generation_keeps_the_old_key(device, firmware, stored):
    firmware.fault.value = True
    with pytest.raises(DeviceError, match="fault in its own hardware"):
        device.keygen(replace=True)
    assert key_store.read(firmware) == stored.private_key


def test_a_damaged_reply_makes_no_second_key_or_signature(device, line, firmware):
    def answer(wire):
        output = firmware.output(wire)
        return output if len(line.requests) % 2 else output[:5] + b"\xff" + output[5:]

    line.answer = answer
    public_key = device.keygen()
    assert reference.verify(public_key, MESSAGE, device.sign_stored([MESSAGE]))
    assert firmware.noise.value == 3 * 64  # One seed for the key, and one for each BEGIN_STORED.
    assert line.requests[1::2] == line.requests[2::2]


def test_key_generation_shows_progress_and_may_take_long(device, line, firmware):
    line.answer = lambda wire: bytes([BUSY]) * 5000 + firmware.output(wire)
    cycles = []
    device.keygen(progress=cycles.append)
    assert sum(cycles) == 5000 * BUSY_CYCLES


def message_state(firmware):
    return bytes((ctypes.c_uint8 * 1300).in_dll(firmware.c, "message"))


def test_nothing_of_a_message_stays(device, firmware, stored):
    def breaking_off():
        yield bytes(4088)
        assert any(message_state(firmware))
        raise KeyError

    signature = device.sign(stored.private_key, [b"short"])
    assert not any(message_state(firmware))
    assert device.verify(stored.public_key, [b"short"], signature)
    assert not any(message_state(firmware))
    for call in (device.sign_stored, lambda chunks: device.sign(stored.private_key, chunks)):
        with pytest.raises(KeyError):
            call(breaking_off())
        assert not any(message_state(firmware))


@pytest.mark.parametrize(("silences", "code"), [(14, Reply.OK), (15, Reply.WRONG_MESSAGE)])
def test_silence_ends_a_finished_message_but_no_other(firmware, stored, silences, code):
    begin = Frame(Request.BEGIN_STORED, 1, HOST + b"\0").encode()
    sign = Frame(Request.SIGN_STORED, 2, struct.pack("<Q", 0)).encode()
    replies = firmware.replies(begin, *[b""] * 99, sign, *[b""] * silences, sign)
    assert [reply.code for reply in replies] == [Reply.OK, Reply.OK, code]


def test_the_commands_from_a_new_device_to_an_erased_one(tercel, firmware):
    def refused(words, cause):
        status, text = tercel(words)
        return status == 2 and cause in text

    assert refused("sign file", "holds no key")
    assert tercel("keygen --out alice")[0] == tercel("sign file")[0] == 0
    assert tercel("verify-signature alice.pub file file.sig")[0] == 0
    assert refused("keygen --out bob", "holds a key already")
    assert refused("keygen --out alice --replace", "alice.pub exists")
    assert tercel("device public-key --out again --format pem")[0] == 0
    again = Path("again.pub").read_bytes()
    assert again.startswith(b"-----BEGIN PUBLIC KEY")
    assert forms.read_key(again, "public key") == (Path("alice.pub").read_bytes(), 512)

    assert tercel("keygen --out bob --replace")[0] == tercel("sign file --padded")[0] == 0
    assert tercel("verify-signature alice.pub file file.sig")[0] == 1
    assert tercel("verify-signature bob.pub file file.sig")[0] == 0
    firmware.flash[key_store.SLOTS[1] + 99] ^= 1
    assert refused("sign file", "damaged key store")
    assert refused("keygen --out carol", "damaged key store")
    assert tercel("device erase-key")[0] == 0
    assert refused("device public-key --out carol", "holds no key")
    names = {"file", "file.sig", "alice.pub", "again.pub", "bob.pub"}
    assert {path.name for path in Path().iterdir()} == names


def test_a_key_file_still_signs_with_options_anywhere(tercel, line, keys, capsys):
    Path("a.key").write_bytes(keys.private_key)
    assert tercel("sign a.key --out sig file")[0] == 0
    assert reference.verify(keys.public_key, MESSAGE, Path("sig").read_bytes())
    del line.requests[:]
    assert "a.key is a private key: name the file" in tercel("sign a.key")[1]
    assert line.requests == []
    for words in (["sign"], ["sign", "file"], ["keygen", "--out", "b", "--replace"]):
        assert main(words) == 2
        assert "--port" in capsys.readouterr().err


def test_the_commands_draw_bytes_and_save_samples(tercel, known_host):
    assert tercel("device random --bytes 5") == (0, seed_of(0)[:5].hex() + "\n")
    assert tercel("device samples --out raw --count 9000")[0] == 0
    expected = np.unpackbits(np.arange(64, 576, dtype=">u4").view(np.uint8))[:9000]
    assert Path("raw").read_bytes() == expected.tobytes()
    assert "raw exists" in tercel("device samples --out raw")[1]
