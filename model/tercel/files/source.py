"""The bytes and the text of an input file."""

import gzip
import io
import reprlib
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

import charset_normalizer

STANDARD_INPUT = "-"
MIB = 1 << 20
# Digits are the same in every 8-bit code page, but a multi-byte one could swallow some.
_ENCODINGS = "ascii utf_8 utf_16 utf_16_le utf_16_be utf_32 cp1252 cp1251 latin_1"
quote = reprlib.repr  # A piece of input, short and printable, for a message.


class Source(NamedTuple):
    """A file's contents, decompressed, and the name that messages call it by."""

    name: str
    data: bytes

    def text(self) -> str:
        """The contents as text, with \\n ending each line."""
        match = charset_normalizer.from_bytes(self.data, cp_isolation=_ENCODINGS.split()).best()
        if match is None or "\0" in str(match):
            raise ValueError(f"{self.name}: this is not plain text: save it as text, in UTF-8")
        return str(match).replace("\r\n", "\n").replace("\r", "\n")


def read_source(path: str | Path, limit: int) -> Source:
    """Read a file, or standard input for "-". More than `limit` bytes are refused."""
    if path != STANDARD_INPUT:
        with Path(path).open("rb") as file:
            name, data = str(path), file.read(limit + 1)
    elif sys.stdin is None:
        raise ValueError("standard input is closed")
    else:
        name, data = "standard input", sys.stdin.buffer.read(limit + 1)
    if data.startswith(b"\x1f\x8b") and len(data) <= limit:
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ValueError(f"{name}: damaged gzip file ({error})") from None
    if len(data) > limit:
        raise ValueError(f"{name}: larger than the limit of {limit // MIB} MiB for such a file")
    return Source(name, data)
