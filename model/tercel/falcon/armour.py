"""Keys and signatures as text: PEM, hex and base64."""

import base64
import re

from asn1crypto import pem

from tercel.falcon import der
from tercel.falcon.encoding import Kind

# Not asn1crypto's reader, which skips what it cannot decode, and loses a block that is indented.
_PEM_BLOCK = re.compile(r"-----BEGIN ([A-Z0-9 -]{1,40}?)-----(.*?)(-----END \1-----|\Z)", re.DOTALL)
# A line ending may be spelt out, as in JSON or an environment variable.
_SPACE = re.compile(r"\s|\\[rn]|[\ufeff\x1a]")
_HEX = re.compile(r"(?:(?:0x|\\x)?[0-9a-f][:,]?)+", re.IGNORECASE)
_HEX_PUNCTUATION = re.compile(r"0x|\\x|[:,]", re.IGNORECASE)
_NOT_BASE64 = re.compile(r"[^A-Za-z0-9+/_-]")


def to_pem(data: bytes, kind: Kind) -> bytes:
    return bytes(pem.armor(kind.upper(), data))


def from_text(text: str, kind: Kind) -> tuple[str, bytes]:
    """The name of the text's form, and the bytes that it spells."""
    if blocks := _PEM_BLOCK.findall(text):
        return "PEM", _from_pem(blocks, kind)
    digits = _SPACE.sub("", text).strip("\"'")
    if not _HEX.fullmatch(digits):
        return "base64", _from_base64(digits, f"the {kind} is text, but not PEM, hex or base64")
    digits = _HEX_PUNCTUATION.sub("", digits)
    if len(digits) % 2:
        raise ValueError(f"the {kind} is damaged: it has an odd number of hex digits")
    return "hex", bytes.fromhex(digits)


def _from_pem(blocks: list[tuple[str, str, str]], kind: Kind) -> bytes:
    wanted = [block for block in blocks if block[0].endswith(kind.upper())]
    if len(wanted) > 1:
        raise ValueError(f"this holds {len(wanted)} {kind}s: keep one")
    label, body, end = (wanted or blocks)[0]
    if label == "CERTIFICATE" and kind == "public key":
        raise ValueError("this is a certificate: take its key out with `openssl x509 -pubkey`")
    if wanted and (label.startswith("ENCRYPTED") or "Proc-Type: 4,ENCRYPTED" in body):
        raise ValueError(der.ENCRYPTED)
    if not wanted or not label.startswith((kind.upper(), "FALCON")):
        raise ValueError(f"this is PEM with the label {label}, not a Falcon {kind}")
    if not end:
        raise ValueError(f"the {kind} is cut short: it has no line -----END {label}-----")
    return _from_base64(_SPACE.sub("", body), f"the {kind}'s PEM is damaged")


def _from_base64(digits: str, problem: str) -> bytes:
    """Either alphabet, with or without the padding."""
    digits = digits.rstrip("=")
    if stray := _NOT_BASE64.search(digits):
        raise ValueError(f"{problem}: it holds {stray[0]!r}")
    if len(digits) % 4 == 1:
        raise ValueError(f"{problem}: a character is missing, or one too many")
    return base64.urlsafe_b64decode(f"{digits}==")
