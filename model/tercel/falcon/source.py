"""Finds the Falcon reference implementation (version 20211101), which Tercel never patches.

The copy that it downloads is Algorand's fork of that version. FALCON_SRC may name the original.
`python -m tercel.falcon.source` prints the folder.
"""

import os
import sys
from pathlib import Path

from tercel.archive import Archive

_ARCHIVE = Archive(
    "algorand-falcon",
    "algorand_falcon-0.1.0.tar.gz",
    "f09a43c240a6182436b6878b552ba55d4e62f4a61512c0f899039379d65551f6",
    root="algorand_falcon-0.1.0/vendor/falcon",
    holds="Algorand's fork of the Falcon reference",
)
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

    try:
        return _ARCHIVE.unpacked("falcon")
    except OSError as error:
        raise OSError(f"{error}, or {_ADVICE}") from None


if __name__ == "__main__":
    try:
        print(reference_source())
    except (OSError, ValueError) as error:
        sys.exit(f"tercel: {error}")
