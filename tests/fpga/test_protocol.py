"""The frames themselves, and the firmware's answers to good and bad ones."""

import hashlib
import re
import struct

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fpga.device import reference
from tercel.device.protocol import (
    BUSY,
    DROPPED_INPUT,
    END,
    MAX_PAYLOAD,
    START,
    Damage,
    Decoder,
    Frame,
    Reply,
    Request,
)
from tercel.resources import ROOT

HELLO = Frame(Request.HELLO, 7).encode()
GREETING = Frame(Reply.OK, 7, struct.pack("<I?", 12345678, False))
MANUAL = (ROOT / "docs" / "fpga.md").read_text()

quick = settings(
    derandomize=True,
    max_examples=150,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


def ask(firmware, request, payload=b""):
    (reply,) = firmware.replies(Frame(request, 1, payload).encode())
    assert reply.tag == 1
    return reply


def begin(firmware, seed):
    assert ask(firmware, Request.BEGIN, hashlib.shake_256(seed).digest(40)).code == Reply.OK


def data(firmware, position, piece):
    return ask(firmware, Request.DATA, struct.pack("<Q", position) + piece).code


def finish(firmware, request, key, value, length):
    payload = struct.pack("<H", len(key)) + key + value + struct.pack("<Q", length)
    return ask(firmware, request, payload)


@quick
@given(st.integers(0, 255), st.integers(0, 0xFFFF), st.binary(max_size=300), st.integers(0, 400))
def test_a_frame_decodes_wherever_the_stream_is_cut(code, tag, payload, cut):
    frame, decoder = Frame(code, tag, payload), Decoder()
    wire = bytes([BUSY]) + frame.encode()
    assert decoder.feed(wire[:cut]) + decoder.feed(wire[cut:]) == [frame]


def test_the_length_on_the_wire_tells_nothing_about_the_payload():
    assert len({len(Frame(4, 1, bytes([byte]) * 99).encode()) for byte in range(256)}) == 1


def test_no_flipped_bit_changes_a_frame_unnoticed(firmware):
    frame = Frame(Request.BEGIN, 9, bytes(range(40)))
    wire = frame.encode()
    for bit in range(8 * len(wire)):
        damaged = (int.from_bytes(wire) ^ 1 << bit).to_bytes(len(wire))
        found, (reply,) = Decoder().feed(damaged), firmware.replies(damaged)
        if found == [frame]:
            assert bit // 8 == 1  # padding, in the last byte before END
            assert reply == Frame(Reply.OK, 9)
        else:
            assert set(found) <= {Damage()}
            assert reply.code in DROPPED_INPUT


def test_the_manual_has_the_right_example_and_codes():
    assert Frame(Request.HELLO, 1).encode().hex(" ") in MANUAL
    documented = re.findall(r"^\| `(0x[0-9AC][0-9])` \| (?!START)(\w+) ", MANUAL, re.MULTILINE)
    codes = {member.name: member.value for member in (*Request, *Reply)}
    assert {name: int(code, 16) for code, name in documented} == codes


BAD_INPUT = {
    "text": (b"AT+GMR\r\n", Reply.NOISE),
    "line glitches": (b"\xff\x00\xf0", Reply.NOISE),
    "no start": (HELLO[1:], Reply.NOISE),
    "foreign byte inside": (HELLO[:4] + b"\xff" + HELLO[4:], Reply.NOISE),
    "only a start": (HELLO[:1], Reply.CUT_OFF),
    "no end": (HELLO[:-1], Reply.CUT_OFF),
    "empty": (bytes([START, END]), Reply.CUT_OFF),
    "lost byte": (Frame(3, 1, bytes(50)).encode().replace(b"\0", b"", 1), Reply.BAD_CHECKSUM),
    "one byte too long": (Frame(3, 1, bytes(MAX_PAYLOAD + 1)).encode(), Reply.TOO_LONG),
    "far too long": (Frame(3, 1, bytes(100_000)).encode(), Reply.TOO_LONG),
}


@pytest.mark.parametrize(("wire", "error"), BAD_INPUT.values(), ids=BAD_INPUT)
def test_bad_input_gets_one_error_and_the_next_request_works(firmware, wire, error):
    assert firmware.replies(wire, HELLO) == [Frame(error, 0), GREETING]
    assert firmware.replies(wire + HELLO) == [Frame(error, 7), GREETING]


def test_silence_gets_no_answer(firmware):
    assert firmware.output(b"", b"") == b""


@quick
@given(st.lists(st.binary(max_size=30) | st.sampled_from([HELLO[:5], HELLO[5:], HELLO[-1:]])))
def test_a_request_works_after_anything(firmware, parts):
    assert firmware.replies(b"".join(parts) + HELLO)[-1] == GREETING


@quick
@given(st.sampled_from(Request), st.binary(max_size=60) | st.integers(32, 34).map(bytes))
def test_any_payload_gets_a_reply(firmware, seed, request_code, payload):
    begin(firmware, seed)
    reply = ask(firmware, request_code, payload)
    assert reply.code in set(Reply) - {*DROPPED_INPUT, Reply.FAULT}
    assert reply.code == Reply.OK or not reply.payload


@pytest.mark.parametrize(
    ("frame", "error"),
    [
        (Frame(Request.HELLO, 5, version=2), Reply.BAD_VERSION),
        (Frame(0x7F, 5), Reply.UNKNOWN_REQUEST),
        (Frame(Request.HELLO, 5, b"?"), Reply.BAD_LENGTH),
        (Frame(Request.BEGIN, 5, bytes(39)), Reply.BAD_LENGTH),
        (Frame(Request.DATA, 5, bytes(7)), Reply.BAD_LENGTH),
        (Frame(Request.SIGN, 5, bytes(9)), Reply.BAD_LENGTH),
        (Frame(Request.VERIFY, 5, b"\x01" + bytes(9)), Reply.BAD_LENGTH),
        (Frame(Request.DATA, 5, bytes(9)), Reply.WRONG_MESSAGE),
        (Frame(Request.SIGN, 5, bytes(10)), Reply.WRONG_MESSAGE),
    ],
)
def test_a_refusal_names_its_cause(firmware, frame, error):
    assert firmware.replies(frame.encode() + HELLO) == [Frame(error, 5), GREETING]


def test_every_request_may_be_repeated_but_no_piece_skipped(firmware, keys, seed):
    longest = bytes(MAX_PAYLOAD - 8)
    begin(firmware, seed)
    assert [data(firmware, 0, b"abc"), data(firmware, 0, b"abc")] == [Reply.OK] * 2
    assert data(firmware, 4, b"gap") == Reply.WRONG_MESSAGE
    assert data(firmware, 3, longest) == Reply.OK
    assert data(firmware, 0, b"abc") == Reply.WRONG_MESSAGE
    expected = struct.pack("<I", 4321) + reference.sign(keys.private_key, b"abc" + longest, seed)
    for _ in range(2):
        reply = finish(firmware, Request.SIGN, keys.private_key, seed, 3 + len(longest))
        assert reply.payload == expected


def test_only_the_message_that_was_begun_is_signed_or_verified(firmware, keys, seed):
    begin(firmware, seed)
    other = reference.sign(keys.private_key, b"", b"another seed")
    for arguments in (
        (Request.SIGN, keys.private_key, seed, 1),
        (Request.SIGN, keys.private_key, seed[::-1], 0),
        (Request.VERIFY, keys.public_key, other, 0),
    ):
        assert finish(firmware, *arguments) == Frame(Reply.WRONG_MESSAGE, 1)


def test_a_short_key_or_signature_is_refused(firmware, keys, seed):
    begin(firmware, seed)
    refusal = Frame(Reply.BAD_ENCODING, 1)
    assert finish(firmware, Request.SIGN, keys.private_key[:-1], seed, 0) == refusal
    assert finish(firmware, Request.SIGN, b"", seed, 0) == refusal
    assert finish(firmware, Request.VERIFY, keys.public_key, bytes(40), 0) == refusal


@pytest.mark.parametrize("request_code", [Request.SIGN, Request.SIGN_PADDED])
@pytest.mark.parametrize(("size", "code"), [(0, "BAD_LENGTH"), (31, "BAD_LENGTH"), (32, "OK")])
def test_a_seed_needs_32_bytes(firmware, keys, seed, request_code, size, code):
    begin(firmware, seed[:size])
    assert finish(firmware, request_code, keys.private_key, seed[:size], 0).code == Reply[code]


def test_a_signature_made_during_a_fault_is_withheld(firmware, keys, seed):
    begin(firmware, seed)
    firmware.fault.value = True
    assert finish(firmware, Request.SIGN, keys.private_key, seed, 0) == Frame(Reply.FAULT, 1)
