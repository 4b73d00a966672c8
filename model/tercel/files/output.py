"""Writing files whole or not at all, and without replacing any by accident."""

import errno
import os
import secrets
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, Self

from tercel import interruption

OWNER_ONLY, EVERYONE = 0o600, 0o666
_DESCRIPTOR_FOLDERS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


class Outputs:
    """Files that take their places together, when the `with` block ends without an exception.

    Until then each lies beside its place under a hidden name, so a full disk or Ctrl-C leaves all
    as it was. Missing folders are made. A pipe or a device is written directly.
    """

    def __init__(self) -> None:
        self._staged: dict[Path, Path] = {}
        self._exclusive: list[Path] = []
        self._new_folders: list[Path] = []

    def __enter__(self) -> Self:
        interruption.undo_steps.append(self.discard)
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        with interruption.deferred():
            try:
                if failure is None:
                    self._commit()
            finally:
                self.discard()
                interruption.undo_steps.remove(self.discard)

    def write(self, path: Path, data: bytes, *, mode: int = EVERYONE, replace: bool = True) -> None:
        with self.open(path, mode=mode, replace=replace) as file:
            file.write(data)

    @contextmanager
    def open(self, path: Path, *, mode: int = EVERYONE, replace: bool = True) -> Iterator[BinaryIO]:
        """The file has `mode` from its creation. By default it keeps that of the one it replaces.

        Without `replace`, a file that is there at the end raises FileExistsError.
        """
        with _blaming(path):
            if replace and _is_stream(path):
                with path.open("ab") as file:
                    yield file
            else:
                with self._stage(path, mode, replace) as file:
                    yield file
                    file.flush()
                    os.fsync(file.fileno())

    def discard(self) -> None:
        """Give up the files that are not in place yet."""
        while self._staged:
            with suppress(OSError):
                self._staged.popitem()[0].unlink()
        while self._new_folders:
            with suppress(OSError):
                self._new_folders.pop().rmdir()

    def _stage(self, path: Path, mode: int, replace: bool) -> BinaryIO:
        place = Path(os.path.realpath(path)) if replace else path
        old = place.stat() if replace and place.exists() else None
        if old and not os.access(place, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if old and mode == EVERYONE:
            mode = stat.S_IMODE(old.st_mode)
        staged = place.with_name(f".tercel-{secrets.token_hex(8)}")
        with interruption.deferred():
            self._new_folders += [each for each in place.parents[::-1] if not each.exists()]
            place.parent.mkdir(parents=True, exist_ok=True)
            self._staged[staged] = place
            self._exclusive += [] if replace else [place]
            descriptor = os.open(staged, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode)
            if old:
                with suppress(OSError):  # Not every file system has modes.
                    os.fchmod(descriptor, mode)
            return os.fdopen(descriptor, "wb")

    def _commit(self) -> None:
        claimed: list[Path] = []
        try:
            # Renaming alone would replace a file that another process has made meanwhile.
            for place in self._exclusive:
                place.touch(OWNER_ONLY, exist_ok=False)
                claimed.append(place)
            for staged, place in self._staged.items():
                with _blaming(place):
                    staged.replace(place)
        except OSError:
            for place in claimed:
                place.unlink()
            raise
        self._staged.clear()
        self._new_folders.clear()


@contextmanager
def new_file(path: Path, *, mode: int = EVERYONE) -> Iterator[BinaryIO]:
    """It appears when the block ends without an exception, and never in place of another."""
    with Outputs() as outputs, outputs.open(path, mode=mode, replace=False) as file:
        yield file


def write_file(path: Path, data: bytes) -> None:
    """Afterwards the file holds `data`, or else what it held before."""
    with Outputs() as outputs:
        outputs.write(path, data)


def write_files(files: Mapping[Path, bytes], *, force: bool) -> None:
    """Write them all, or none. One that exists with other contents is replaced only by `force`."""
    for folder in {folder for path in files for folder in path.parents}:
        if folder.is_file():
            raise ValueError(f"{folder} is a file, not a folder; nothing was written")
    taken = [
        path
        for path, contents in files.items()
        if path.is_file() and not force and path.read_bytes() != contents
    ]
    if taken:
        others = f", as do {len(taken) - 1} more" if len(taken) > 1 else ""
        raise ValueError(
            f"{taken[0]} exists with other contents{others}; nothing was written: "
            "use --force to replace it"
        )
    with Outputs() as outputs:
        for path, contents in files.items():
            outputs.write(path, contents)


def check_waveform_path(path: Path) -> None:
    """Waveforms may replace earlier waveforms, but not, by a slip, the input."""
    _check_replaceable(path, b"$", "a waveform file")


def check_report_path(path: Path) -> None:
    _check_replaceable(path, b"<?xml", "an XML report")


def _check_replaceable(path: Path, start: bytes, kind: str) -> None:
    if path.is_file():
        with path.open("rb") as file:
            head = file.read(64).lstrip()
        if head and not head.startswith(start):
            raise ValueError(f"{path} exists and is not {kind}: choose another name")
    elif not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)


def _is_stream(path: Path) -> bool:
    """Renaming must not replace /dev/null, nor the file that /dev/stdout is redirected to."""
    return path.exists() and (not path.is_file() or path.parent in _DESCRIPTOR_FOLDERS)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Errors name the user's file: those of a write name none, and others the hidden one."""
    try:
        yield
    except OSError as error:
        if error.errno is not None:  # Else it is no file's: a device's, say.
            error.filename, error.filename2 = str(path), None
        raise
