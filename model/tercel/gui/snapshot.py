"""Tells whether files have changed, without reading them."""

from pathlib import Path


class Snapshot:
    def __init__(self, *paths: Path | None) -> None:
        self._stamps: dict[Path, tuple[int, ...] | None] = {}
        self.add(*paths)

    def add(self, *paths: Path | None) -> None:
        self._stamps |= {path: _stamp(path) for path in paths if path}

    def changed(self) -> Path | None:
        """The first file that is no longer as it was when it was added."""
        return next((path for path, stamp in self._stamps.items() if _stamp(path) != stamp), None)


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    # A program can set the time of modification back, but not that of the last change.
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
