"""The files that the user has named."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Form:
    """None stands for a field left empty."""

    private_key: Path | None = None
    public_key: Path | None = None
    file: Path | None = None
    signature: Path | None = None


def to_read(path: Path | None, what: str) -> Path:
    if path is None:
        raise ValueError(f"choose {what}")
    # A pipe could hold up the job for ever, and nothing would show that its contents had changed.
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not an ordinary file")
    return path
