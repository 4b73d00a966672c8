"""Skips a build whose inputs have not changed. Each build has one folder, at a fixed place."""

import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from tercel.cache import digest


def build_once(folder: Path, inputs: Iterable[Path | str], build: Callable[[], object]) -> Path:
    """Call `build` to fill the folder, unless it was last filled from the same files and texts."""
    wanted = digest(inputs)
    stamp = folder / "inputs.sha256"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name(f"{folder.name}.lock")):
        if not stamp.is_file() or stamp.read_text() != wanted:
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            build()
            stamp.write_text(wanted)
    return folder
