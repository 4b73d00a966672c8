"""The host's side of the serial protocol, against a device that may send anything."""

import contextlib
import hashlib
import itertools

import pytest
import serial
from hypothesis import given
from hypothesis import strategies as st

from fuzz.damage import damaged, fuzz
from tercel.device import Device, DeviceError
from tercel.device.protocol import BUSY, END, MAX_PAYLOAD, START, Damage, Decoder, Frame, Reply
from tercel.falcon.encoding import DAMAGED_PRIVATE_KEY, DAMAGED_SIGNATURE

MARKERS = [bytes([marker]) for marker in (START, END, BUSY)]
FRAMES = st.builds(Frame, st.integers(0, 255), st.integers(0, 0xFFFF), st.binary(max_size=20))
KEY, SEED = b"\x59" + bytes(1280), bytes(48)
SIGNATURE = b"\x39" + hashlib.shake_256(SEED).digest(40) + int("000000001" * 512, 2).to_bytes(576)


@fuzz(100)
@given(st.data(), st.lists(FRAMES, min_size=1, max_size=3), FRAMES)
def test_damage_makes_up_no_frame_and_spoils_no_later_one(data, sent, last):
    wire = data.draw(damaged(st.just(b"".join(frame.encode() for frame in sent)), MARKERS))
    cut, decoder = data.draw(st.integers(0, len(wire))), Decoder()
    assert {*decoder.feed(wire[:cut]), *decoder.feed(wire[cut:])} <= {*sent, Damage()}
    assert decoder.feed(last.encode()) == [last]


def test_the_longest_frame_is_taken_and_no_longer_one():
    longest, too_long = (Frame(Reply.OK, 1, bytes(MAX_PAYLOAD + extra)) for extra in (0, 1))
    assert Decoder().feed(longest.encode() + too_long.encode()) == [longest, Damage()]


class Port:
    """In place of pyserial's. `answer` turns the right reply to each request into bytes."""

    is_open = True

    def __init__(self, answer):
        self._answer, self._waiting = answer, b""
        self._payloads = {1: bytes(5), 4: bytes(4) + SIGNATURE}

    @property
    def in_waiting(self):
        return len(self._waiting)

    def write(self, wire):
        (request,) = Decoder().feed(wire)
        reply = Frame(Reply.OK, request.tag, self._payloads.get(request.code, b""))
        self._waiting += self._answer(reply)

    def read(self, size):
        data, self._waiting = self._waiting[:size], self._waiting[size:]
        return data

    def close(self):
        pass


def sign(answer):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serial, "Serial", lambda *_, **__: Port(answer))
        patch.setattr("secrets.randbelow", lambda _: 0)
        with Device("port", timeout=1e-6) as device:
            return device.sign(KEY, [b"message"], SEED)


@fuzz(100)
@given(st.data(), st.integers(0, 3))
def test_any_reply_gives_a_signature_or_a_message(data, spoilt):
    count = itertools.count()

    def answer(reply):
        if next(count) != spoilt:
            return reply.encode()
        odd = st.builds(
            Frame,
            st.just(Reply.OK) | st.sampled_from([*Reply, 1, 0xFF]),
            st.just(reply.tag) | st.integers(0, 9),
            damaged(st.just(reply.payload)),
            st.sampled_from([1, 1, 1, 2]),
        )
        return data.draw(odd.map(Frame.encode) | damaged(st.just(reply.encode()), MARKERS))

    with contextlib.suppress(DeviceError):
        try:
            assert sign(answer)[1:41] == SIGNATURE[1:41]
        except ValueError as error:
            assert str(error) in (DAMAGED_PRIVATE_KEY, DAMAGED_SIGNATURE)


def test_a_reply_that_is_no_signature_is_refused():
    assert sign(Frame.encode) == SIGNATURE
    with pytest.raises(DeviceError, match="answered SIGN with no signature"):
        sign(lambda reply: Frame(Reply.OK, reply.tag, bytes(99)).encode())
