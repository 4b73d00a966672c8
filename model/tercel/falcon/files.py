"""Key and signature files. Nothing is ever replaced but a signature."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tercel.falcon.encoding import KeyKind, KeyPair, identify
from tercel.falcon.forms import MOST_BYTES, read_key
from tercel.files.output import OWNER_ONLY, Outputs, write_file

PRIVATE_ENDING, PUBLIC_ENDING, SIGNATURE_ENDING = ".key", ".pub", ".sig"
# Small enough that a progress bar moves on a serial port.
_CHUNK_BYTES = 1 << 14


class NameTakenError(ValueError):
    """A signature may not replace the file of that name."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """A ValueError in the block is about this file, and says so."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def chunks(file: BinaryIO, advance: Callable[[int], object]) -> Iterator[bytes]:
    """The file's bytes. `advance` is told the size of each chunk once that has been used."""
    while chunk := file.read(_CHUNK_BYTES):
        yield chunk
        advance(len(chunk))


def read_small(path: Path) -> bytes:
    """Of a large file, passed by mistake, only enough to show that it is too large."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def load_key(path: Path, kind: KeyKind) -> tuple[bytes, int]:
    """The key in the standard encoding, and its degree."""
    with blaming(path):
        return read_key(read_small(path), kind)


def holds_private_key(path: Path) -> bool:
    """Only an ordinary file is looked at, since reading would use up a pipe."""
    try:
        return path.is_file() and bool(load_key(path, "private key"))
    except ValueError:
        return False


def new_key_paths(name: str) -> tuple[Path, Path]:
    """Where the private and the public key of this name go. Neither may exist."""
    paths = Path(name + PRIVATE_ENDING), Path(name + PUBLIC_ENDING)
    _check_folder(paths[1])
    for path in paths:
        if os.path.lexists(path):
            raise ValueError(f"{path} exists, and a key is never overwritten: choose another name")
    return paths


def write_keys(keys: KeyPair, private: Path, public: Path) -> None:
    """Write both files or neither."""
    with Outputs() as outputs:
        outputs.write(private, keys.private_key, mode=OWNER_ONLY, replace=False)
        outputs.write(public, keys.public_key, replace=False)


def check_apart(signature: Path, signed: BinaryIO) -> None:
    """The file to be signed may itself be empty, or a signature."""
    if signature.exists() and os.path.samestat(signature.stat(), os.fstat(signed.fileno())):
        raise NameTakenError(f"{signature} is the file to be signed: choose another name")


def check_signature_path(path: Path) -> None:
    """A new signature may replace an old one or an empty file, and nothing else."""
    _check_folder(path)
    if path.exists() and not (path.is_file() and _is_replaceable(read_small(path))):
        raise NameTakenError(
            f"{path} exists and is not a Falcon signature in binary: "
            "move it away, or choose another name"
        )


def write_signature(signature: bytes, path: Path) -> None:
    check_signature_path(path)
    write_file(path, signature)


def _is_replaceable(data: bytes) -> bool:
    # Text of just the right length can decode by chance. A real signature is never UTF-8.
    is_text = data.decode(errors="ignore").encode() == data
    return not data or (identify(data) == "signature" and not is_text)


def _check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise ValueError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK):
        raise ValueError(f"cannot write {path}: the folder {path.parent} is read-only")
