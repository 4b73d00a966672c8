"""Signs and verifies on a device at the end of a serial port."""

import hashlib
import os
import struct
from collections.abc import Iterable, Iterator
from typing import Self

from tercel.device import protocol
from tercel.device.link import DeviceError, Link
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
_REFUSALS: dict[int, str] = {
    Reply.UNKNOWN_REQUEST: "does not know this request: update its firmware",
    Reply.WRONG_MESSAGE: "lost its place in the message: was it reset?",
    Reply.FAULT: "found a fault in its own hardware, and withheld the result",
}


class Device:
    """A Tercel signing device. It holds no key: each signature sends one, with a fresh seed.

    `timeout` is the longest silence to accept, in seconds. A device at work is never silent.
    """

    #: The device's clock.
    clock_hz: int
    #: False if its firmware leaves Tercel unused, as the benchmark's baseline does.
    accelerated: bool
    #: The cycles that the last signature or verification took, after the message had arrived.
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

    def sign(
        self,
        private_key: Encoded,
        chunks: Iterable[bytes],
        seed: bytes | None = None,
        *,
        padded: bool = False,
    ) -> bytes:
        """The signature of the message that the chunks make up, as `Falcon.sign` makes it.

        Give a seed (32 to 1,024 bytes) only in tests: one that is used twice can reveal the key.
        """
        key, degree = read_key(private_key, "private key")
        seed = encoding.seed_or_fresh(seed)
        if len(seed) > _MOST_SEED_BYTES:
            raise ValueError(f"a device takes a seed of at most {_MOST_SEED_BYTES:,} bytes")
        nonce = hashlib.shake_256(seed).digest(encoding.NONCE_BYTES)
        request = Request.SIGN_PADDED if padded else Request.SIGN
        signature = self._process(request, key, seed, nonce, chunks)
        whole = encoding.identify(signature) == "signature" and signature.startswith(nonce, 1)
        if not whole or (padded and len(signature) != encoding.PADDED_BYTES[degree]):
            raise DeviceError(
                f"the device on {self._link.port} answered {request.name} with no signature"
            )
        return signature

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
        self._ask(Request.BEGIN, nonce)
        position = 0
        for piece in _pieces(chunks):
            self._ask(Request.DATA, _POSITION.pack(position) + piece)
            position += len(piece)
        payload = _KEY_LENGTH.pack(len(key)) + key + value + _POSITION.pack(position)
        result = self._ask(request, payload, least=_CYCLES.size + 1)
        (self.last_cycles,) = _CYCLES.unpack_from(result)
        return result[_CYCLES.size :]

    def _ask(self, request: Request, payload: bytes = b"", *, least: int = 0) -> bytes:
        reply = self._link.exchange(request, payload)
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
