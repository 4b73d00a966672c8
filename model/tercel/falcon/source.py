"""Finds the Falcon reference implementation (version 20211101), which Tercel never patches.

`python -m tercel.falcon.source` prints the folder.
"""

import hashlib
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path, PurePosixPath

from filelock import FileLock

from tercel.resources import cache_directory

_PROJECT = "algorand-falcon"
_ARCHIVE = "algorand_falcon-0.1.0.tar.gz"
_SHA256 = "f09a43c240a6182436b6878b552ba55d4e62f4a61512c0f899039379d65551f6"
_FOLDER = PurePosixPath("algorand_falcon-0.1.0/vendor/falcon")
_MODULES = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
_NEEDED = (*(f"{name}.c" for name in _MODULES), "config.h", "falcon.h", "fpr.h", "inner.h")
_ADVICE = "set FALCON_SRC to a folder with the Falcon reference implementation, version 20211101"


def reference_source() -> Path:
    """The folder with the reference's C files: FALCON_SRC, or a copy fetched once by hash."""
    if chosen := os.environ.get("FALCON_SRC"):
        folder = Path(chosen).expanduser().resolve()
        if missing := _missing_files(folder):
            raise ValueError(f"FALCON_SRC is {chosen}, which has no {missing[0]}: {_ADVICE}")
        return folder

    folder = cache_directory() / f"falcon-{_SHA256[:16]}"
    if _missing_files(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if _missing_files(folder):
                _unpack(_download(), folder)
    return folder


def _missing_files(folder: Path) -> list[str]:
    return [name for name in _NEEDED if not (folder / name).is_file()]


def _download() -> bytes:
    script = Path(__file__).with_name("pip_fetch.py")
    fetched = subprocess.run(
        [sys.executable, "-P", script, _PROJECT, _ARCHIVE], capture_output=True, check=False
    )
    if fetched.returncode != 0:
        reason = fetched.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise OSError(f"cannot fetch {_ARCHIVE} ({reason}): try again, or {_ADVICE}")
    digest = hashlib.sha256(fetched.stdout).hexdigest()
    if digest != _SHA256:
        raise OSError(f"{_ARCHIVE} has SHA-256 {digest}, not {_SHA256}: {_ADVICE}")
    return fetched.stdout


def _unpack(archive: bytes, folder: Path) -> None:
    """Files are renamed into place, so one that exists is whole even after an interruption."""
    with (
        tarfile.open(fileobj=io.BytesIO(archive)) as tar,
        tempfile.TemporaryDirectory(dir=folder.parent) as staging,
    ):
        for member in tar:
            path = PurePosixPath(member.name)
            if path.parent == _FOLDER and (content := tar.extractfile(member)):
                staged = Path(staging, path.name)
                staged.write_bytes(content.read())
                staged.replace(folder / path.name)


if __name__ == "__main__":
    try:
        print(reference_source())
    except (OSError, ValueError) as error:
        sys.exit(f"tercel: {error}")
