"""Key and signature files: written whole or not at all, and never over a key."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tercel.falcon.encoding import KeyPair, identify

_OWNER_ONLY, _EVERYONE = 0o600, 0o666
# Far more than any key or signature, so that a file passed by mistake is not read whole.
_MOST_BYTES = 1 << 16


def read_small(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES + 1)
    if len(data) > _MOST_BYTES:
        raise ValueError(f"{path}: far too large for a Falcon key or signature")
    return data


def check_key_paths(*paths: Path) -> None:
    for path in paths:
        _check_folder(path)
        if os.path.lexists(path):
            raise ValueError(f"{path} exists, and a key is never overwritten: choose another name")


def write_keys(keys: KeyPair, private: Path, public: Path) -> None:
    """Write both files or neither."""
    with (
        _staged(private, keys.private_key, _OWNER_ONLY) as staged_private,
        _staged(public, keys.public_key, _EVERYONE) as staged_public,
        ExitStack() as undo,
    ):
        for staged, path in ((staged_private, private), (staged_public, public)):
            # Renaming alone would replace a key that another process has made meanwhile.
            path.touch(_OWNER_ONLY, exist_ok=False)
            undo.callback(path.unlink)
            staged.replace(path)
        undo.pop_all()


def check_signature_path(path: Path) -> None:
    """A new signature may replace an old one, and nothing else."""
    _check_folder(path)
    if path.exists() and not (path.is_file() and _holds_signature_or_nothing(path)):
        raise ValueError(f"{path} exists and is not a Falcon signature: move it away first")


def write_signature(signature: bytes, path: Path) -> None:
    check_signature_path(path)
    with _staged(path, signature, _EVERYONE) as staged:
        staged.replace(path)


def _holds_signature_or_nothing(path: Path) -> bool:
    size = path.stat().st_size
    return size == 0 or (size <= _MOST_BYTES and identify(path.read_bytes()) == "signature")


def _check_folder(path: Path) -> None:
    if not path.parent.is_dir():
        raise ValueError(f"cannot write {path}: there is no folder {path.parent}")
    if not os.access(path.parent, os.W_OK):
        raise ValueError(f"cannot write {path}: the folder {path.parent} is read-only")


@contextmanager
def _staged(path: Path, data: bytes, mode: int) -> Iterator[Path]:
    """A file beside `path` that has had `mode` from its creation, and holds `data` on disk."""
    staged = path.with_name(f".tercel-{secrets.token_hex(8)}")
    try:
        with os.fdopen(os.open(staged, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield staged
    except OSError as error:
        if error.filename in (None, str(staged)):
            error.filename = str(path)
        raise
    finally:
        staged.unlink(missing_ok=True)
