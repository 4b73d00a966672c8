"""Build something once, for every process that wants it."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock


def digest(parts: Iterable[str | Path]) -> str:
    """One SHA-256 over these texts and the contents of these files."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part.encode()
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()


def built_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Return `folder`, first calling `build` to fill it if it does not exist.

    The folder appears whole or not at all. A second process waits for the first.
    """
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not folder.is_dir():
            partial = folder.with_name(f"{folder.name}.partial")
            shutil.rmtree(partial, ignore_errors=True)
            partial.mkdir()
            build(partial)
            partial.rename(folder)
    return folder
