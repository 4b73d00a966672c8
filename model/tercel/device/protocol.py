"""The frames that a host and a signing device exchange. docs/fpga.md defines them."""

import struct
import zlib
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

VERSION = 1
BAUD_RATE = 1_000_000
MAX_PAYLOAD = 4096
SAMPLES_PER_REPLY = 8192

# The bytes of a frame travel seven bits at a time, so these three never occur inside one.
START = 0xA5
END = 0xDA
BUSY = 0xB3
# A device at work sends one BUSY in so many cycles.
BUSY_CYCLES = 1 << 18

_HEADER = struct.Struct("<BBH")
_CHECKSUM = struct.Struct("<I")
_MAX_SEPTETS = -(-8 * (_HEADER.size + MAX_PAYLOAD + _CHECKSUM.size) // 7)


class Request(IntEnum):
    HELLO = 0x01
    BEGIN = 0x02
    DATA = 0x03
    SIGN = 0x04
    VERIFY = 0x05
    SIGN_PADDED = 0x06
    MAKE_KEY = 0x10
    PUBLIC_KEY = 0x11
    ERASE_KEY = 0x12
    BEGIN_STORED = 0x13
    SIGN_STORED = 0x14
    RANDOM = 0x15
    SAMPLES = 0x16


class Reply(IntEnum):
    OK = 0x80
    # The device dropped input.
    NOISE = 0x90
    CUT_OFF = 0x91
    TOO_LONG = 0x92
    BAD_CHECKSUM = 0x93
    # It refused a whole request.
    BAD_VERSION = 0xA0
    UNKNOWN_REQUEST = 0xA1
    BAD_LENGTH = 0xA2
    WRONG_MESSAGE = 0xA3
    BAD_ENCODING = 0xA4
    FAULT = 0xA5
    # Its own key, or its entropy, is not to be had.
    NO_KEY = 0xC0
    KEY_EXISTS = 0xC1
    DAMAGED_STORE = 0xC2
    NEWER_STORE = 0xC3
    FLASH_FAULT = 0xC4
    SOURCE_FAULT = 0xC5


DROPPED_INPUT = (Reply.NOISE, Reply.CUT_OFF, Reply.TOO_LONG, Reply.BAD_CHECKSUM)


@dataclass(frozen=True)
class Frame:
    code: int
    tag: int
    payload: bytes = b""
    version: int = VERSION

    def encode(self) -> bytes:
        content = _HEADER.pack(self.version, self.code, self.tag) + self.payload
        content += _CHECKSUM.pack(zlib.crc32(content))
        return bytes([START]) + _regroup(content, 8, 7) + bytes([END])


@dataclass(frozen=True)
class Damage:
    """Stands for a frame that did not arrive whole."""


class Decoder:
    """Finds the frames in a stream of bytes."""

    def __init__(self) -> None:
        self._septets: bytearray | None = None

    def feed(self, data: bytes) -> list[Frame | Damage]:
        found: list[Frame | Damage] = []
        for byte in data:
            if byte == START:
                self._septets = bytearray()
            elif byte == END:
                found.append(_decode(bytes(self._septets or b"")))
                self._septets = None
            elif self._septets is not None and byte < 0x80 and len(self._septets) < _MAX_SEPTETS:
                self._septets.append(byte)
            else:
                self._septets = None
        return found


def _decode(septets: bytes) -> Frame | Damage:
    whole = _regroup(septets, 7, 8)[: 7 * len(septets) // 8]
    content, checksum = whole[: -_CHECKSUM.size], whole[-_CHECKSUM.size :]
    if len(content) < _HEADER.size or checksum != _CHECKSUM.pack(zlib.crc32(content)):
        return Damage()
    version, code, tag = _HEADER.unpack_from(content)
    return Frame(code, tag, content[_HEADER.size :], version)


def _regroup(data: bytes, old_bits: int, new_bits: int) -> bytes:
    """Cut the same bits, least significant first, into groups of another size, zero-padded."""
    column = np.frombuffer(data, np.uint8).reshape(-1, 1)
    bits = np.unpackbits(column, axis=1, count=old_bits, bitorder="little").ravel()
    groups = np.pad(bits, (0, -len(bits) % new_bits)).reshape(-1, new_bits)
    return np.packbits(groups, axis=1, bitorder="little").tobytes()
