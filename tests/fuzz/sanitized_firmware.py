"""Any bytes into the firmware, and through it into the glue. test_sanitizers.py runs this.

The firmware is compiled for the host, with the simulated core as its coprocessor.
"""

import ctypes
import hashlib
import struct
from ctypes import c_size_t, c_uint8, c_uint16, c_void_p
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crosscheck import reference
from falcon.support import SEED, attach, pointer
from fpga.device import images
from fpga.device import reference as device_reference
from fuzz.damage import SCALE, damaged, fuzz
from tercel import Simulator
from tercel.device.protocol import (
    BUSY,
    DROPPED_INPUT,
    END,
    MAX_PAYLOAD,
    START,
    Decoder,
    Frame,
    Reply,
    Request,
)
from tercel.export import sample
from tercel.falcon import library
from tercel.falcon.encoding import SIZES, Sizes
from tercel.falcon.glue import Glue, simulator_bus
from tercel.resources import ROOT
from tests.fpga import key_store
from tests.fpga.conftest import FOLDERS, NativeFirmware

STAND_INS = ("fpga/scripted_board.c", "fuzz/simulated_coprocessor.c")
NONCE = hashlib.shake_256(SEED).digest(40)
HELLO = Frame(Request.HELLO, 7)
# The device takes the reference's toy degrees too, and they are far quicker to simulate.
TOYS = [Sizes(1, 7, 5, 49), Sizes(2, 13, 8, 52), Sizes(4, 49, 29, 70)]
DEGREES = [*TOYS, *SIZES.values()] if SCALE > 1 else TOYS


class ParsedFrame(ctypes.Structure):
    _fields_ = (
        ("version", c_uint8),
        ("code", c_uint8),
        ("tag", c_uint16),
        ("payload", c_void_p),
        ("size", c_size_t),
    )


class Firmware(NativeFirmware):
    def __init__(self, simulator):
        files = [*images.SERVER, images.FIRMWARE / "engine_tercel.c"]
        files += [ROOT / "tests" / name for name in STAND_INS]
        units = [library.glue_unit(file, "-Dmain=firmware_main") for file in files]
        ours = [replace(unit, folders=(*unit.folders, *FOLDERS)) for unit in units]
        super().__init__(library.build([*library.units(), *ours]))
        self.glue = Glue(self.c, simulator_bus(simulator))
        self._core = attach(self.c, simulator_bus(simulator))
        c_void_p.in_dll(self.c, "simulated_core").value = ctypes.addressof(self._core.contents)
        self.c.engine_start.restype = c_void_p

    def run(self, code, payload=b""):
        """One request, in a buffer that ends with it, so that a read past its end shows."""
        exact, result = np.frombuffer(payload, np.uint8).copy(), np.zeros(1024, np.uint64)
        request = ParsedFrame(1, code, 1, pointer(exact), len(payload))
        engine = c_void_p(self.c.engine_start())
        reply = Reply(self.c.request_run(engine, ctypes.byref(request), pointer(result)))
        return reply, result[1:].tobytes()[: result[0]]


@pytest.fixture(scope="module")
def firmware():
    with Simulator("signer") as simulator:
        yield Firmware(simulator)


def operands(key, value, length=0):
    return struct.pack("<H", len(key)) + key + value + struct.pack("<Q", length)


@pytest.fixture(scope="module")
def signed(firmware):
    """For each degree a key pair, and its signature of the empty message."""
    pairs = [firmware.glue.keygen(sizes, SEED) for sizes in DEGREES]
    assert firmware.run(Request.BEGIN, NONCE)[0] == Reply.OK
    found = []
    for keys in pairs:
        reply, result = firmware.run(Request.SIGN, operands(keys.private_key, SEED))
        assert reply == Reply.OK
        reply, verdict = firmware.run(Request.VERIFY, operands(keys.public_key, result[4:]))
        assert (reply, verdict[4:]) == (Reply.OK, b"\x01")
        found.append((keys, result[4:]))
    return found


LENGTHS = st.integers(0, 50) | st.integers(MAX_PAYLOAD - 2, MAX_PAYLOAD + 2)
FRAMES = st.builds(Frame, st.integers(0, 6), st.integers(1, 6), LENGTHS.map(bytes))
WIRES = st.lists(FRAMES.map(Frame.encode), min_size=1, max_size=3).map(b"".join)


@fuzz(80)
@given(damaged(WIRES, [bytes([marker]) for marker in (START, END, BUSY)]))
def test_the_device_finds_the_frames_that_the_host_does(firmware, wire):
    wire += HELLO.encode()
    replies = firmware.replies(wire)
    answered = [reply.tag for reply in replies if reply.code not in DROPPED_INPUT]
    assert answered == [frame.tag for frame in Decoder().feed(wire) if isinstance(frame, Frame)]
    assert (replies[-1].code, replies[-1].tag) == (Reply.OK, HELLO.tag)


@fuzz(150)
@given(st.data(), st.sampled_from(Request))
def test_any_payload_gets_a_reply(firmware, signed, data, code):
    keys, signature = data.draw(st.sampled_from(signed))
    fields = {
        Request.BEGIN: (NONCE,),
        Request.SIGN: (keys.private_key, SEED),
        Request.SIGN_PADDED: (keys.private_key, SEED),
        Request.VERIFY: (keys.public_key, signature),
    }.get(code, (bytes(20),))
    whole = operands(*fields) if len(fields) == 2 else fields[0]
    firmware.run(Request.BEGIN, NONCE)
    reply, result = firmware.run(code, data.draw(damaged(st.just(whole)))[:MAX_PAYLOAD])
    assert reply not in DROPPED_INPUT
    assert reply == Reply.OK or not result


@pytest.mark.parametrize("code", [Request.SIGN, Request.VERIFY])
def test_every_short_payload_with_every_key_length_is_refused(firmware, code):
    """Random edits seldom hit the few lengths at which a subtraction could wrap."""
    firmware.run(Request.BEGIN, NONCE)
    for size in range(16):
        for key_length in (*range(16), 0xFFFF):
            payload = struct.pack("<H14x", key_length)[:size]
            reply, _ = firmware.run(code, payload)
            assert reply != Reply.OK
            # What is left for a seed is always too short.
            assert (reply == Reply.BAD_LENGTH) == (size < 10 + key_length or code == Request.SIGN)


@pytest.mark.parametrize("pieces", [(1000, 0, 24), (1000, 25), (1025, 0, 3)])
def test_a_message_is_kept_only_while_it_is_short_and_not_signed(firmware, pieces):
    message = np.random.default_rng(0).bytes(sum(pieces))
    signature = reference.sign_dyn(sample.PRIVATE_KEY, message, SEED)
    firmware.run(Request.BEGIN, NONCE)
    start = 0
    for size in pieces:
        for _ in range(2):  # As after a damaged reply.
            piece = struct.pack("<Q", start) + message[start : start + size]
            assert firmware.run(Request.DATA, piece)[0] == Reply.OK
        start += size

    def verifies_on_bytes():
        request = operands(sample.PUBLIC_KEY, signature, len(message))
        before = firmware.c.tercel_commands(firmware._core)
        reply, result = firmware.run(Request.VERIFY, request)
        assert (reply, result[4:]) == (Reply.OK, b"\1")
        # Three commands on bytes or two on polynomials, and zeroize.
        return {4: True, 3: False}[firmware.c.tercel_commands(firmware._core) - before]

    assert verifies_on_bytes() == verifies_on_bytes() == (len(message) <= 1024)
    assert firmware.run(Request.SIGN, operands(b"", SEED, len(message)))[0] == Reply.BAD_ENCODING
    assert not verifies_on_bytes()


def store(firmware, private_key):
    assert key_store.write(firmware, private_key) == Reply.OK


def test_the_sealed_core_signs_with_the_stored_key_and_both_sources_of_entropy(firmware):
    store(firmware, sample.PRIVATE_KEY)
    assert firmware.run(Request.PUBLIC_KEY) == (Reply.OK, sample.PUBLIC_KEY)
    firmware.noise.value, host = 0, SEED[:32]
    assert firmware.run(Request.BEGIN_STORED, host + b"\0")[0] == Reply.OK
    assert firmware.c.tercel_is_sealed(firmware._core) & 1
    assert firmware.run(Request.DATA, bytes(8) + b"abc")[0] == Reply.OK
    reply, result = firmware.run(Request.SIGN_STORED, struct.pack("<Q", 3))
    assert not firmware.c.tercel_is_sealed(firmware._core) & 1

    entropy = hashlib.shake_256(np.arange(64, dtype=">u4").tobytes() + host).digest(48)
    records = ((1, entropy), (2, sample.PRIVATE_KEY), (3, b""))
    pool = b"".join(struct.pack("<HH", tag, len(data)) + data for tag, data in records)
    assert (reply, result[5:45]) == (Reply.OK, hashlib.shake_256(pool).digest(40))
    assert device_reference.verify(sample.PUBLIC_KEY, b"abc", result[4:])


def test_another_request_ends_a_sealed_message(firmware):
    store(firmware, sample.PRIVATE_KEY)
    assert firmware.run(Request.BEGIN_STORED, bytes(33))[0] == Reply.OK
    assert firmware.run(Request.PUBLIC_KEY) == (Reply.OK, sample.PUBLIC_KEY)
    assert firmware.run(Request.SIGN_STORED, bytes(8))[0] == Reply.WRONG_MESSAGE


@pytest.mark.parametrize("key", [b"?", sample.PRIVATE_KEY[:-64] + bytes(64)], ids=len)
def test_a_whole_record_with_an_unsound_key_is_a_damaged_store(firmware, key):
    store(firmware, key)
    assert firmware.run(Request.PUBLIC_KEY) == (Reply.DAMAGED_STORE, b"")
    assert firmware.run(Request.BEGIN_STORED, bytes(33)) == (Reply.DAMAGED_STORE, b"")


@fuzz(80)
@given(st.data())
def test_a_damaged_private_key_does_not_sign(firmware, signed, data):
    keys, signature = data.draw(st.sampled_from(signed))
    key = data.draw(damaged(st.just(keys.private_key)))[:4000]
    firmware.run(Request.BEGIN, NONCE)
    reply, result = firmware.run(Request.SIGN, operands(key, SEED))
    if key == keys.private_key:
        assert (reply, result[4:]) == (Reply.OK, signature)
    else:
        assert (reply, result) == (Reply.BAD_ENCODING, b"")


@fuzz(150)
@given(st.data(), st.booleans())
def test_a_damaged_public_key_or_signature_is_judged(firmware, signed, data, spare_the_key):
    keys, signature = data.draw(st.sampled_from(signed))
    key = keys.public_key if spare_the_key else data.draw(damaged(st.just(keys.public_key)))
    header = data.draw(st.sampled_from([0x30, 0x30, 0x50, 0x20])) | signature[0] & 15
    vector = data.draw(damaged(st.just(signature[41:])))
    firmware.run(Request.BEGIN, NONCE)
    payload = operands(key[:2000], bytes([header]) + NONCE + vector[:2000])
    reply, result = firmware.run(Request.VERIFY, payload)
    verdicts = [(Reply.OK, b"\0"), (Reply.OK, b"\1"), (Reply.BAD_ENCODING, b"")]
    assert (reply, result[4:]) in verdicts
