"""Makes keys, signs and verifies on a device at the end of a serial port."""

import hashlib
import os
import struct
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Self

import numpy as np

from tercel.device import protocol
from tercel.device.link import DeviceError, Link, Progress
from tercel.device.protocol import Reply, Request
from tercel.falcon import encoding
from tercel.falcon.forms import Encoded, read_key, read_signature

_HELLO = struct.Struct("<I?")
_KEY_LENGTH = struct.Struct("<H")
_POSITION = struct.Struct("<Q")
_CYCLES = struct.Struct("<I")
_PIECE_BYTES = protocol.MAX_PAYLOAD - _POSITION.size
# It shares a frame with the key.
_MOST_SEED_BYTES = 1024
_HOST_ENTROPY_BYTES = 32
_REFUSALS: dict[int, str] = {
    Reply.UNKNOWN_REQUEST: "does not know this request: update its firmware",
    Reply.WRONG_MESSAGE: "lost its place in the message: was it reset?",
    Reply.FAULT: "found a fault in its own hardware, and withheld the result",
    Reply.NO_KEY: "holds no key: make one with `tercel keygen --port`",
    Reply.KEY_EXISTS: "holds a key already: `tercel device public-key` gives its public key, "
    "and `tercel keygen --replace` destroys it for a new one",
    Reply.DAMAGED_STORE: "has a damaged key store, or other data in that part of its flash: "
    "`tercel device erase-key` clears it, and destroys what is left of a key",
    Reply.NEWER_STORE: "has a key store in a later firmware's format: update its firmware",
    Reply.FLASH_FAULT: "cannot read or write its flash: is that write-protected?",
    Reply.SOURCE_FAULT: "has a random source that failed its health tests, as a stuck or strongly "
    "biased one does: a reset tests it again",
}


class Device:
    """A Tercel signing device, which makes and keeps one key of its own.

    `timeout` is the longest silence to accept, in seconds. A device at work is never silent.
    """

    #: The device's clock.
    clock_hz: int
    #: False if its firmware leaves Tercel unused, as the benchmark's baseline does.
    accelerated: bool
    #: The cycles that the last key, signature or verification took, after the message had arrived.
    last_cycles: int

    def __init__(self, port: str | os.PathLike[str], timeout: float = 10.0) -> None:
        self._link = Link(os.fspath(port), timeout)
        self.last_cycles = 0
        try:
            # No key goes to a port that has not answered as a device.
            hello = self._ask(Request.HELLO, least=_HELLO.size)
        except BaseException:
            self.close()
            raise
        self.clock_hz, self.accelerated = _HELLO.unpack_from(hello)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._link.close()

    def keygen(
        self, degree: int = 512, *, replace: bool = False, progress: Progress | None = None
    ) -> bytes:
        """Make the device's own key, and return the public key.

        With `replace`, a key that it holds is lost for ever. `progress` is told the cycles worked.
        """
        choices = bytes([encoding.sizes_of(degree).logn, bool(replace)])
        public_key = self._timed(Request.MAKE_KEY, _host_entropy() + choices, progress)
        return self._checked(public_key, "public key", Request.MAKE_KEY)

    def public_key(self) -> bytes:
        """That of the device's own key."""
        return self._checked(self._ask(Request.PUBLIC_KEY), "public key", Request.PUBLIC_KEY)

    def erase_key(self) -> None:
        """The device's own key is lost for ever, and its store is sound again if it was damaged."""
        self._ask(Request.ERASE_KEY)

    def sign_stored(self, chunks: Iterable[bytes], *, padded: bool = False) -> bytes:
        """The signature, by the device's own key, of the message that the chunks make up."""
        with self._message(Request.BEGIN_STORED, _host_entropy() + bytes([bool(padded)])):
            signature = self._timed(Request.SIGN_STORED, self._stream(chunks))
        return self._checked(signature, "signature", Request.SIGN_STORED)

    def random(self, size: int) -> bytes:
        """Bytes from the device's source and this computer's together."""
        return _first(size, lambda: self._ask(Request.RANDOM, _host_entropy(), least=1))

    def samples(self, count: int) -> bytes:
        """Raw samples of the device's source, one to a byte, in consecutive runs of 8,192."""

        def run() -> bytes:
            packed = self._ask(Request.SAMPLES, least=1)
            return np.unpackbits(np.frombuffer(packed, np.uint8)).tobytes()

        return _first(count, run)

    def sign(
        self,
        private_key: Encoded,
        chunks: Iterable[bytes],
        seed: bytes | None = None,
        *,
        padded: bool = False,
    ) -> bytes:
        """The signature that `Falcon.sign` makes. The key and the seed cross the cable.

        Give a seed (32 to 1,024 bytes) only in tests: one that is used twice can reveal the key.
        """
        key, degree = read_key(private_key, "private key")
        seed = encoding.seed_or_fresh(seed)
        if len(seed) > _MOST_SEED_BYTES:
            raise ValueError(f"a device takes a seed of at most {_MOST_SEED_BYTES:,} bytes")
        nonce = hashlib.shake_256(seed).digest(encoding.NONCE_BYTES)
        request = Request.SIGN_PADDED if padded else Request.SIGN
        signature = self._process(request, key, seed, nonce, chunks)
        size_suits = not padded or len(signature) == encoding.PADDED_BYTES[degree]
        is_ours = size_suits and signature.startswith(nonce, 1)
        return self._checked(signature if is_ours else b"", "signature", request)

    def verify(self, public_key: Encoded, chunks: Iterable[bytes], signature: Encoded) -> bool:
        """Whether the signature is that key's, over the message that the chunks make up."""
        key, degree = read_key(public_key, "public key")
        signature = read_signature(signature, degree)
        nonce = signature[1 : 1 + encoding.NONCE_BYTES]
        return self._process(Request.VERIFY, key, signature, nonce, chunks) == b"\x01"

    def _process(
        self, request: Request, key: bytes, value: bytes, nonce: bytes, chunks: Iterable[bytes]
    ) -> bytes:
        """Stream the message, then send the key with the seed or the signature."""
        with self._message(Request.BEGIN, nonce):
            length = self._stream(chunks)
            return self._timed(request, _KEY_LENGTH.pack(len(key)) + key + value + length)

    @contextmanager
    def _message(self, beginning: Request, payload: bytes) -> Iterator[None]:
        """Afterwards, HELLO makes the device forget the message."""
        self._ask(beginning, payload)
        try:
            yield
        except DeviceError:
            raise
        except BaseException:
            with suppress(DeviceError):  # The first error says more.
                self._ask(Request.HELLO)
            raise
        self._ask(Request.HELLO)

    def _stream(self, chunks: Iterable[bytes]) -> bytes:
        """Returns the message's length, as a request gives it."""
        position = 0
        for piece in _pieces(chunks):
            self._ask(Request.DATA, _POSITION.pack(position) + piece)
            position += len(piece)
        return _POSITION.pack(position)

    def _timed(self, request: Request, payload: bytes, progress: Progress | None = None) -> bytes:
        result = self._ask(request, payload, least=_CYCLES.size + 1, progress=progress)
        (self.last_cycles,) = _CYCLES.unpack_from(result)
        return result[_CYCLES.size :]

    def _checked(self, answer: bytes, kind: encoding.Kind, request: Request) -> bytes:
        if encoding.identify(answer) != kind:
            raise DeviceError(
                f"the device on {self._link.port} answered {request.name} with no {kind}"
            )
        return answer

    def _ask(
        self,
        request: Request,
        payload: bytes = b"",
        *,
        least: int = 0,
        progress: Progress | None = None,
    ) -> bytes:
        reply = self._link.exchange(request, payload, progress)
        device = f"the device on {self._link.port}"
        if reply.version != protocol.VERSION:
            raise DeviceError(
                f"{device} speaks version {reply.version} of the protocol, and this program "
                f"version {protocol.VERSION}: update the older one"
            )
        if reply.code == Reply.BAD_ENCODING:
            signing = request is not Request.VERIFY
            raise ValueError(
                encoding.DAMAGED_PRIVATE_KEY if signing else encoding.DAMAGED_SIGNATURE
            )
        if reply.code != Reply.OK:
            refusal = f"refused {request.name} with code {reply.code:#x}"
            raise DeviceError(f"{device} {_REFUSALS.get(reply.code, refusal)}")
        if len(reply.payload) < least:
            raise DeviceError(f"{device} gave too short a reply to {request.name}")
        return reply.payload


def _host_entropy() -> bytes:
    """Nobody has assessed the device's source, so it is never used alone."""
    return os.urandom(_HOST_ENTROPY_BYTES)


def _first(size: int, more: Callable[[], bytes]) -> bytes:
    if size < 0:
        raise ValueError(f"the number must be 0 or more, not {size}")
    data = bytearray()
    while len(data) < size:
        data += more()
    return bytes(data[:size])


def _pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut to fill whole frames."""
    waiting = bytearray()
    for chunk in chunks:
        if isinstance(chunk, int | str):
            raise ValueError("chunks must be an iterable of bytes, such as [message]")
        waiting += chunk
        while len(waiting) >= _PIECE_BYTES:
            yield bytes(waiting[:_PIECE_BYTES])
            del waiting[:_PIECE_BYTES]
    if waiting:
        yield bytes(waiting)
