"""Do a piece of work once, for every process that wants it, and again if its files are damaged.

Finished work has a stamp, written last: the hash of its inputs, and of each file that it made. So
work that was killed half way, or whose files were since cut short, changed or removed, is not done.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from filelock import FileLock

from tercel.files.output import write_file

STAMP = ".stamp.json"

Inputs = Iterable[str | Path]


def digest(parts: Inputs) -> str:
    """One SHA-256 over these texts and the contents of these files."""
    total = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part.encode()
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()


def built_once(folder: Path, build: Callable[[Path], object]) -> Path:
    """An entry whose name stands for its inputs. It appears whole or not at all.

    `build` fills another folder, which is then renamed. If a tool fails, its logs stay there.
    """

    def fill() -> list[Path]:
        partial = _emptied(folder.with_name(f"{folder.name}.partial"))
        try:
            build(partial)
        except (KeyboardInterrupt, OSError):
            _remove(partial)
            raise
        _remove(folder)
        return _files_in(partial.rename(folder))

    _once(folder / STAMP, _lock_beside(folder), "", fill)
    return folder


def built_in_place(folder: Path, inputs: Inputs, build: Callable[[], object]) -> Path:
    """A step with a folder of its own, which is emptied and filled again when the inputs change."""

    def fill() -> list[Path]:
        _emptied(folder)
        build()
        return _files_in(folder)

    _once(folder / STAMP, _lock_beside(folder), digest(inputs), fill)
    return folder


def once(stamp: Path, inputs: Inputs, build: Callable[[], object], outputs: Iterable[Path]) -> None:
    """A step that shares its folder with others, so it names its stamp and its files."""

    def run() -> Iterable[Path]:
        build()
        return outputs

    _once(stamp, _lock_beside(stamp), digest(inputs), run)


def _once(stamp: Path, lock: Path, key: str, make: Callable[[], Iterable[Path]]) -> None:
    # Looking takes no lock, so a finished cache may be read-only.
    if _is_done(stamp, key):
        return
    lock.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        if not _is_done(stamp, key):
            _remove(stamp)
            files = {os.path.relpath(path, stamp.parent): digest([path]) for path in make()}
            write_file(stamp, json.dumps({"inputs": key, "files": files}, indent=1).encode())


def _is_done(stamp: Path, key: str) -> bool:
    try:
        match json.loads(stamp.read_bytes()):
            case {"inputs": inputs, "files": dict(files)} if inputs == key:
                return all(digest([stamp.parent / name]) == files[name] for name in files)
    except (OSError, ValueError):
        pass
    return False


def _lock_beside(path: Path) -> Path:
    return path.with_name(f"{path.name}.lock")


def _files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _emptied(folder: Path) -> Path:
    _remove(folder)
    folder.mkdir()
    return folder


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()
