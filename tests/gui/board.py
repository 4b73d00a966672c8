"""A mock signing device on a pseudo-terminal. The reference signs and verifies for it."""

import os
import struct
import threading
from contextlib import suppress

from fpga.device import reference
from tercel.device.protocol import BUSY, Decoder, Frame, Reply, Request

CLOCK_HZ, CYCLES = 50_000_000, 231_943


class Board:
    """While `running` is clear it holds back its answer to `pause_at`, and sets `paused`."""

    def __init__(self):
        self.accelerated, self.status = True, Reply.OK
        self.pause_at, self.paused, self.running = None, threading.Event(), threading.Event()
        self.message, self.keys = b"", None
        self._near, self._far = os.openpty()
        self.port = os.ttyname(self._far)
        self._thread = threading.Thread(target=self._listen)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self.running.set()
        os.close(self._far)
        self._thread.join()
        os.close(self._near)

    def _listen(self):
        decoder = Decoder()
        with suppress(OSError):  # Reading fails once the far end is closed.
            while data := os.read(self._near, 8192):
                for request in decoder.feed(data):
                    if request.code == self.pause_at:
                        os.write(self._near, bytes([BUSY]))
                        self.paused.set()
                        self.running.wait()
                    reply = Frame(self.status, request.tag, self._answer(request))
                    os.write(self._near, reply.encode())

    def _answer(self, request):
        if request.code == Request.HELLO:
            return struct.pack("<I?", CLOCK_HZ, self.accelerated)
        if request.code == Request.RANDOM:
            return bytes(range(48))
        if request.code == Request.MAKE_KEY:
            self.keys = reference.keygen(1 << request.payload[32], request.payload)
            return struct.pack("<I", CYCLES) + self.keys.public_key
        if request.code == Request.SIGN_STORED:
            signature = reference.sign(self.keys.private_key, self.message, os.urandom(48))
            return struct.pack("<I", CYCLES) + signature
        if request.code in (Request.BEGIN, Request.BEGIN_STORED, Request.DATA):
            self.message = (
                self.message + request.payload[8:] if request.code == Request.DATA else b""
            )
            return b""
        end = 2 + int.from_bytes(request.payload[:2], "little")
        key, value = request.payload[2:end], request.payload[end:-8]
        if request.code == Request.SIGN:
            return struct.pack("<I", CYCLES) + reference.sign(key, self.message, value)
        return struct.pack("<I?", CYCLES, reference.verify(key, self.message, value))
