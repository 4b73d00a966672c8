"""Keys and signatures in the forms that other libraries write, to and from the standard one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from tercel.falcon import armour, der, encoding
from tercel.falcon.encoding import KeyKind, KeyPair, Kind
from tercel.files.source import Source

Encoded: TypeAlias = bytes | bytearray | memoryview | str

KEY_FORMATS = ("raw", "pem", "der")
# Far more than any key or signature in any form.
MOST_BYTES = 1 << 17
# A sequence with a length of two bytes, as every Falcon key in DER is.
_DER_START = b"\x30\x82"


def read_key(data: Encoded, kind: KeyKind) -> tuple[bytes, int]:
    """The key in the standard encoding, and its degree."""
    with _unwrapped(data, kind) as key:
        if key.startswith(_DER_START):
            raise ValueError(_why_not_der(key, kind))
        return key, encoding.check_key(key, kind)


def read_signature(data: Encoded, degree: int) -> bytes:
    """The signature in the standard encoding, for a key of this degree."""
    with _unwrapped(data, "signature") as signature:
        encoding.check_signature(signature, degree)
        return signature


def in_format(keys: KeyPair, key_format: str) -> KeyPair:
    """What the two files hold, in one of KEY_FORMATS."""
    if key_format == "raw":
        return keys
    private = der.wrap(keys).private_key
    if key_format == "pem":
        private = armour.to_pem(private, "private key")
    return KeyPair(private, public_in_format(keys.public_key, key_format))


def public_in_format(key: bytes, key_format: str) -> bytes:
    if key_format == "raw":
        return key
    wrapped = der.wrap_public(key)
    return wrapped if key_format == "der" else armour.to_pem(wrapped, "public key")


@contextmanager
def _unwrapped(data: Encoded, kind: Kind) -> Iterator[bytes]:
    """The innermost bytes, still unchecked. An error in the block says which text they were in."""
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise ValueError(f"the {kind} must be bytes or text, not {type(data).__name__}")
    if len(data) > MOST_BYTES:
        raise ValueError(f"far too large for a Falcon {kind}")
    if not isinstance(data, str):
        binary = bytes(data)
        # The binary forms come first, since some bytes that are no text can be read as text.
        if (found := _from_binary(binary)) or (text := _as_text(binary)) is None:
            yield found or binary
            return
        data = text
    form, binary = armour.from_text(data, kind)
    try:
        yield _from_binary(binary) or binary
    except ValueError as error:
        raise ValueError(f"{error} (read as {form})" if binary else error) from None


def _from_binary(data: bytes) -> bytes | None:
    """A whole key or signature in the standard encoding, if the data holds one."""
    bare = encoding.with_header(data)
    return bare if encoding.identify(bare) else der.unwrap(data)


def _as_text(data: bytes) -> str | None:
    """None for a damaged binary file, which is better described as one."""
    with suppress(ValueError):
        text = Source("", data).text()
        if sum(not character.isascii() for character in text) <= len(text) // 10:
            return text
    return None


def _why_not_der(data: bytes, kind: KeyKind) -> str:
    if len(data) != (stated := 4 + int.from_bytes(data[2:4])):
        return f"the {kind} is damaged: its DER has {len(data):,} bytes, and says {stated:,}"
    return f"the {kind} is damaged, or is DER of another sort, such as a certificate"
