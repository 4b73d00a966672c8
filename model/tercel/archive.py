"""Other people's C code, which Tercel takes from source archives by hash and never patches."""

import io
import tarfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tercel.cache import built_once
from tercel.resources import cache_directory


@dataclass(frozen=True)
class Archive:
    """A Python source distribution. Only the files right in `folders`, below `root`, are kept."""

    project: str
    filename: str
    sha256: str
    root: str
    holds: str
    folders: tuple[str, ...] = (".",)

    def unpacked(self, name: str) -> Path:
        """What `root` has become in the cache, where the folder's name starts with `name`."""
        return built_once(cache_directory() / f"{name}-{self.sha256[:16]}", self._unpack)

    def _download(self) -> bytes:
        # Not at the top: the HTTP client is slow to import, and is needed once.
        from tercel.download import fetch

        try:
            return fetch(self.project, self.filename, self.sha256)
        except (OSError, ValueError) as error:
            raise OSError(
                f"cannot fetch {self.filename}, {self.holds} ({error}): "
                "check pip's or uv's index and try again"
            ) from None

    def _unpack(self, target: Path) -> None:
        places = {PurePosixPath(self.root, folder): target / folder for folder in self.folders}
        with tarfile.open(fileobj=io.BytesIO(self._download())) as tar:
            for member in tar:
                path = PurePosixPath(member.name)
                if (place := places.get(path.parent)) and (content := tar.extractfile(member)):
                    place.mkdir(parents=True, exist_ok=True)
                    (place / path.name).write_bytes(content.read())
