"""The bytes and the text of an input file, whatever its compression and encoding."""

import codecs
import gzip
import io
import os
import re
import reprlib
import sys
import zlib
from dataclasses import dataclass
from pathlib import Path

STANDARD_INPUT = "-"
MIB = 1 << 20

_GZIP_MAGIC = b"\x1f\x8b"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive (.npz or .xlsx, say)",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"\xfd7zXZ": "compressed with xz",
    b"\x28\xb5\x2f\xfd": "compressed with zstd",
    b"{\\rtf": "rich text",
}
# UTF-32 comes first, since its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What comes along with text that is pasted from Markdown or from a terminal.
_PASTED = {"```": re.compile(r"^```[a-z0-9]* *$", re.M), "\x1b": re.compile(r"\x1b\[[0-9;]*m")}


@dataclass(frozen=True)
class Source:
    """A file's contents, decompressed, and the name that messages call it by."""

    name: str
    data: bytes

    def text(self) -> str:
        """The contents as text, with \\n ending each line."""
        for magic, description in _OTHER_FORMATS.items():
            if self.data.startswith(magic):
                raise ValueError(f"{self.name}: this file is {description}; save it as plain text")
        encoding = _encoding(self.data)
        try:
            text = self.data.decode(encoding)
        except UnicodeDecodeError as error:
            if encoding != "utf-8":
                raise ValueError(
                    f"{self.name}: damaged {encoding.upper()} text at byte {error.start}"
                ) from None
            # Digits are the same in every 8-bit code page: only comments can come out wrong.
            text = self.data.decode("cp1252", errors="replace")
        if "\0" in text:
            raise ValueError(f"{self.name}: this is a binary file, not text")
        # Files that were joined keep a mark each; DOS ends a file with Ctrl-Z.
        text = text.replace("\ufeff", "").removesuffix("\x1a")
        text = re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text)
        for sign, debris in _PASTED.items():
            if sign in text:
                text = debris.sub("", text)
        return text


def read_source(path: str | os.PathLike[str], limit: int) -> Source:
    """Read a file, or standard input for "-". More than `limit` bytes are refused."""
    name = os.fspath(path)
    if path == STANDARD_INPUT:
        if sys.stdin is None:
            raise ValueError("standard input is closed")
        name, data = "standard input", sys.stdin.buffer.read(limit + 1)
    else:
        with Path(path).open("rb") as file:
            _check_size(name, os.fstat(file.fileno()).st_size, limit)
            data = file.read(limit + 1)
    _check_size(name, len(data), limit)
    if data.startswith(_GZIP_MAGIC):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1)
        except (OSError, EOFError, zlib.error) as error:
            raise ValueError(f"{name}: damaged gzip file ({error})") from None
        _check_size(name, len(data), limit)
    return Source(name, data)


def quote(value: object) -> str:
    """A piece of input, short and printable, for a message."""
    # reprlib stops at a depth, where repr would overflow the stack on deeply nested JSON.
    text = repr(value[:60]) if isinstance(value, str) else reprlib.repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def _check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        raise ValueError(f"{name}: larger than the limit of {limit // MIB} MiB for such a file")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte beside each ASCII character.
    for encoding, pattern in (("utf-16-le", rb"[\t-~]\0"), ("utf-16-be", rb"\0[\t-~]")):
        if re.match(b"(?:%b){3}" % pattern, data):
            return encoding
    return "utf-8"
