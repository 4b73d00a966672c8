"""Where an installer has been told to look for packages, and how to connect."""

import os
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Place:
    """An index, or else a folder or page of archives. The URL may hold credentials."""

    url: str
    is_index: bool = True

    def __repr__(self) -> str:
        """Only the host, since tokens also travel in paths and queries."""
        scheme, _, rest = self.url.rpartition("://")
        if scheme == "file" or Path(self.url).exists():
            return rest
        return rest.rpartition("@")[2].partition("/")[0].partition("?")[0]


@dataclass(frozen=True, repr=False)
class Settings:
    places: tuple[Place, ...] = ()
    allows_pypi: bool = True
    unverified_hosts: tuple[str, ...] = ()
    certificates: str | None = None
    client_certificate: str | None = None
    proxy: str | None = None
    timeout: str | None = None


def is_true(text: str | None) -> bool:
    return (text or "").lower() in ("1", "true", "yes", "on", "y", "t")


def system_folders() -> list[Path]:
    """Those for every user's configuration, the most important first."""
    folders = os.environ.get("XDG_CONFIG_DIRS") or "/etc/xdg"
    return [Path(folder) for folder in folders.split(os.pathsep)]


def user_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
