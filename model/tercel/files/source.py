"""The bytes and the text of an input file."""

import gzip
import io
import json
import reprlib
import sys
import zlib
from pathlib import Path
from typing import NamedTuple

STANDARD_INPUT = "-"
MIB = 1 << 20
quote = reprlib.repr  # A piece of input, short and printable, for a message.


class Source(NamedTuple):
    """A file's contents, decompressed, and the name that messages call it by."""

    name: str
    data: bytes

    def text(self) -> str:
        """The contents as text, with \\n ending each line."""
        # A guess by language takes "+4 -2" for Chinese. Digits are ASCII in every 8-bit code page.
        text = self.data.decode(json.detect_encoding(self.data), errors="replace")
        if "\0" in text:
            raise ValueError(f"{self.name}: this is not plain text: save it as text, in UTF-8")
        return text.replace("\r\n", "\n").replace("\r", "\n")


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
