"""Skips a build whose inputs have not changed."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock


def build_once(folder: Path, inputs: Iterable[Path | str], build: Callable[[], object]) -> Path:
    """Call `build` to fill the folder, unless it was last filled from the same files and texts."""
    digest = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item.encode()
        digest.update(hashlib.sha256(content).digest())
    stamp = folder / "inputs.sha256"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not stamp.is_file() or stamp.read_text() != digest.hexdigest():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build()
            stamp.write_text(digest.hexdigest())
    return folder
