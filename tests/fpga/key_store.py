"""Calls into the firmware's key store, and its format as the manual gives it."""

import ctypes
import struct
import zlib

from tercel.device.protocol import Reply

SLOTS = (0x3E0000, 0x3F0000)
RECORD_BYTES = 2328


class Key(ctypes.Structure):
    _fields_ = (("size", ctypes.c_size_t), ("bytes", ctypes.c_uint8 * 2305))


def record(key, generation=0, version=1):
    content = struct.pack("<4sHHI2308s", b"TRCL", version, len(key), generation, key)
    return content + struct.pack("<II", zlib.crc32(content), 0)


def write(firmware, key):
    return Reply(firmware.c.key_store_write(ctypes.byref(Key(len(key), tuple(key)))))


def read(firmware):
    """The key, or the reason why there is none."""
    key = Key()
    reply = Reply(firmware.c.key_store_read(ctypes.byref(key)))
    return bytes(key.bytes)[: key.size] if reply == Reply.OK else reply
