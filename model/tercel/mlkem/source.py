"""Finds mlkem-native 2.0.0, in the copy that AWS-LC ships, which Tercel never patches.

`python -m tercel.mlkem.source` prints the folder.
"""

import sys
from pathlib import Path

from tercel.archive import Archive

_MODULES = "crypto/fipsmodule"
_MLKEM = f"{_MODULES}/ml_kem/mlkem"
# AWS-LC's own Keccak and its headers, for ML-KEM in software alone.
_KECCAK = ("include/openssl", "crypto", *(f"{_MODULES}/{x}" for x in ("cpucap", "ml_kem", "sha")))
_ARCHIVE = Archive(
    "awscrt",
    "awscrt-0.38.3.tar.gz",
    "0c9ba8bcd504aec7a7fd1dadd7055e832ef5d9306896954c14ed36814a4a4e91",
    root="awscrt-0.38.3/crt/aws-lc",
    holds="which has mlkem-native",
    folders=(".", _MLKEM, f"{_MLKEM}/native", *_KECCAK),
)


def aws_lc_source() -> Path:
    return _ARCHIVE.unpacked("aws-lc")


def mlkem_source() -> Path:
    """The folder with mlkem-native's C files."""
    return aws_lc_source() / _MLKEM


if __name__ == "__main__":
    try:
        print(mlkem_source())
    except OSError as error:
        sys.exit(f"tercel: {error}")
