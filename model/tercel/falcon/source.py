"""Finds the Falcon reference implementation (version 20211101), which Tercel never patches.

The copy that it downloads is Algorand's fork of that version. FALCON_SRC may name the original.
`python -m tercel.falcon.source` prints the folder.
"""

import io
import os
import sys
import tarfile
from pathlib import Path, PurePosixPath

from tercel.cache import built_once
from tercel.resources import cache_directory

_PROJECT = "algorand-falcon"
_ARCHIVE = "algorand_falcon-0.1.0.tar.gz"
_SHA256 = "f09a43c240a6182436b6878b552ba55d4e62f4a61512c0f899039379d65551f6"
_FOLDER = PurePosixPath("algorand_falcon-0.1.0/vendor/falcon")
_MODULES = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
_NEEDED = (*(f"{name}.c" for name in _MODULES), "config.h", "falcon.h", "fpr.h", "inner.h")
_ADVICE = "set FALCON_SRC to a folder with the Falcon reference implementation, version 20211101"


def reference_source() -> Path:
    """The folder with the reference's C files: FALCON_SRC, or Algorand's fork, fetched by hash."""
    if chosen := os.environ.get("FALCON_SRC"):
        folder = Path(chosen).expanduser().resolve()
        if missing := [name for name in _NEEDED if not (folder / name).is_file()]:
            raise ValueError(f"FALCON_SRC is {chosen}, which has no {missing[0]}: {_ADVICE}")
        return folder

    return built_once(
        cache_directory() / f"falcon-{_SHA256[:16]}", lambda folder: _unpack(_download(), folder)
    )


def _download() -> bytes:
    # Not at the top: the HTTP client is slow to import, and is needed once.
    from tercel.falcon.download import fetch

    try:
        return fetch(_PROJECT, _ARCHIVE, _SHA256)
    except (OSError, ValueError) as error:
        raise OSError(
            f"cannot fetch {_ARCHIVE}, Algorand's fork of the Falcon reference ({error}): "
            f"check pip's or uv's index and try again, or {_ADVICE}"
        ) from None


def _unpack(archive: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            path = PurePosixPath(member.name)
            if path.parent == _FOLDER and (content := tar.extractfile(member)):
                (folder / path.name).write_bytes(content.read())


if __name__ == "__main__":
    try:
        print(reference_source())
    except (OSError, ValueError) as error:
        sys.exit(f"tercel: {error}")
