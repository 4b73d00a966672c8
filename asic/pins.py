"""The Sky130 files that `make pdk` downloads, as pins.toml lists them."""

import hashlib
import tomllib
from dataclasses import dataclass
from pathlib import PurePosixPath

from asic import SOURCES, magic_rules
from tercel.resources import ROOT

FOLDER = ROOT / "build" / "pdk"
LIST = SOURCES / "pins.toml"


@dataclass(frozen=True)
class Pin:
    repository: str
    commit: str
    path: str
    sha256: str

    @property
    def address(self) -> str:
        """Below the root of a server of raw files."""
        return f"{self.repository}/{self.commit}/{self.path}"

    @property
    def name(self) -> str:
        name = PurePosixPath(self.path).name
        return magic_rules.NAME if name == magic_rules.TEMPLATE else name

    def as_stored(self, downloaded: bytes) -> bytes:
        return magic_rules.expand(downloaded) if self.name == magic_rules.NAME else downloaded

    def matches(self, data: bytes) -> bool:
        return hashlib.sha256(data).hexdigest() == self.sha256

    def is_downloaded(self) -> bool:
        file = FOLDER / self.name
        return file.is_file() and self.matches(file.read_bytes())


def load() -> dict[str, Pin]:
    """By the name that the flows ask for, which has no .gz."""
    pins = (
        Pin(source["repository"], source["commit"], path, sha256)
        for source in tomllib.loads(LIST.read_text(encoding="utf-8"))["sources"]
        for path, sha256 in source["files"].items()
    )
    return {pin.name.removesuffix(".gz"): pin for pin in pins}
