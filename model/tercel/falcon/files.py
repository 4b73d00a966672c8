"""Key and signature files. Nothing is ever replaced but a signature."""

import os
from pathlib import Path

from tercel.falcon.encoding import KeyPair, identify
from tercel.falcon.forms import MOST_BYTES
from tercel.files.output import OWNER_ONLY, Outputs, write_file


def read_small(path: Path) -> bytes:
    """Of a large file, passed by mistake, only enough to show that it is too large."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def check_key_paths(*paths: Path) -> None:
    for path in paths:
        _check_folder(path)
        if os.path.lexists(path):
            raise ValueError(f"{path} exists, and a key is never overwritten: choose another name")


def write_keys(keys: KeyPair, private: Path, public: Path) -> None:
    """Write both files or neither."""
    with Outputs() as outputs:
        outputs.write(private, keys.private_key, mode=OWNER_ONLY, replace=False)
        outputs.write(public, keys.public_key, replace=False)


def check_signature_path(path: Path) -> None:
    """A new signature may replace an old one or an empty file, and nothing else."""
    _check_folder(path)
    if path.exists() and not (path.is_file() and _is_replaceable(read_small(path))):
        raise ValueError(
            f"{path} exists and is not a Falcon signature in binary: "
            "move it away, or choose another name with --out"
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
