"""Writing files without replacing any by accident."""

from collections.abc import Mapping
from pathlib import Path


def write_files(files: Mapping[Path, bytes], *, force: bool) -> None:
    """Write them all, or none if one exists with other contents and `force` is false."""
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
    for path, contents in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)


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
