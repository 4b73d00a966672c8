"""One request and its reply at a time over a serial port, with time-outs and repeats."""

import errno
import math
import os
import secrets
import time
from collections.abc import Callable

import serial

from tercel.device import protocol
from tercel.device.protocol import Damage, Decoder, Frame, Reply, Request

_ATTEMPTS = 4
_TAGS = 0xFFFF
# A working device sends BUSY every 2^18 cycles, so this is 21 seconds at 50 MHz, and it stretches
# by itself for a simulated device.
_MOST_BUSY_BYTES = 4096
# Key generation starts again until it is lucky.
_MOST_BUSY_BYTES_FOR_A_KEY = 16 * _MOST_BUSY_BYTES
_POLL_SECONDS = 0.05


# Is told the cycles that a device has worked since the last call.
Progress = Callable[[int], object]


class DeviceError(OSError):
    """The device cannot be reached, does not answer in time, or reports a fault."""


class Link:
    def __init__(self, port: str, timeout: float) -> None:
        if not 0 < timeout < math.inf:
            raise ValueError(f"the time-out must be a positive number of seconds, not {timeout}")
        self.port = port
        self._timeout = timeout
        # A random start keeps a reply to an earlier, interrupted host from being taken for ours.
        self._tag = secrets.randbelow(_TAGS)
        try:
            self._serial = serial.Serial(
                port,
                protocol.BAUD_RATE,
                timeout=_POLL_SECONDS,
                write_timeout=timeout,
                exclusive=True,
            )
        except OSError as error:
            raise DeviceError(f"cannot open {port}: {_why_not_open(error)}") from error

    def close(self) -> None:
        self._serial.close()

    def exchange(
        self, request: int, payload: bytes = b"", progress: Progress | None = None
    ) -> Frame:
        """The reply to a request. Every request may be repeated, so damage only costs time."""
        if not self._serial.is_open:
            raise DeviceError(f"the connection to {self.port} is closed")
        self._tag = self._tag % _TAGS + 1
        wire = Frame(request, self._tag, payload).encode()
        patience = _MOST_BUSY_BYTES_FOR_A_KEY if request == Request.MAKE_KEY else _MOST_BUSY_BYTES
        for _ in range(_ATTEMPTS):
            self._send(wire)
            if reply := self._await_reply(patience, progress):
                return reply
        raise DeviceError(
            f"a request to {self.port} or its reply was damaged {_ATTEMPTS} times in a row: "
            "check the cable, and that this port is a Tercel device"
        )

    def _await_reply(self, most_busy_bytes: int, progress: Progress | None) -> Frame | None:
        """The reply, or None if the request has to be sent again."""
        decoder = Decoder()
        busy_bytes = 0
        deadline = time.monotonic() + self._timeout
        while True:
            late = time.monotonic() > deadline
            data = self._receive()
            if (busy := data.count(protocol.BUSY)) and progress:
                progress(busy * protocol.BUSY_CYCLES)
            frames = decoder.feed(data)
            for frame in frames:
                if isinstance(frame, Frame) and self._is_the_reply(frame):
                    return frame
            if any(isinstance(frame, Damage) or frame.tag == 0 for frame in frames):
                return None
            if busy:
                busy_bytes += busy
                deadline = time.monotonic() + self._timeout
            elif late:
                raise DeviceError(
                    f"no answer from {self.port} in {self._timeout:g} s: "
                    "check that the board is programmed, and that this is its port"
                )
            if busy_bytes > most_busy_bytes:
                raise DeviceError(f"the device on {self.port} stays busy: reset it")

    def _is_the_reply(self, frame: Frame) -> bool:
        if frame.code < Reply.OK:
            raise DeviceError(f"{self.port} echoes what it is sent: it is not a Tercel device")
        # A report of dropped input that bears our tag is about bytes before our request.
        return frame.tag == self._tag and frame.code not in protocol.DROPPED_INPUT

    def _send(self, wire: bytes) -> None:
        try:
            self._serial.read(self._serial.in_waiting)
            self._serial.write(wire)
        except serial.SerialTimeoutException as error:
            raise DeviceError(f"{self.port} took no data for {self._timeout:g} s") from error
        except OSError as error:
            raise self._lost() from error

    def _receive(self) -> bytes:
        try:
            return self._serial.read(max(1, self._serial.in_waiting))
        except OSError as error:
            raise self._lost() from error

    def _lost(self) -> DeviceError:
        return DeviceError(f"lost the connection to {self.port}: was the device unplugged?")


def _why_not_open(error: OSError) -> str:
    if error.errno in (errno.EAGAIN, errno.EBUSY):
        return "another program is using it"
    return os.strerror(error.errno) if error.errno else "it is not a serial port"
