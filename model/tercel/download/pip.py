"""pip's settings, as https://pip.pypa.io/en/stable/topics/configuration/ defines them."""

import configparser
import os
import sys
from pathlib import Path

from platformdirs import site_data_path, user_data_path

from tercel.download.settings import Place, Settings, is_true, system_folders, user_folder

_SECTIONS = ("global", "install", "download")
_SYSTEM_FOLDER = Path("/etc")


def settings() -> Settings:
    options = _options()
    main = options.get("index-url", "").split()
    no_index = is_true(options.get("no-index"))
    indexes = [] if no_index else [*main, *options.get("extra-index-url", "").split()]
    links = options.get("find-links", "").split()
    bundle = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    return Settings(
        places=(*(Place(link, is_index=False) for link in links), *map(Place, indexes)),
        allows_pypi=not (main or no_index),
        unverified_hosts=tuple(options.get("trusted-host", "").split()),
        certificates=options.get("cert") or bundle,
        client_certificate=options.get("client-cert"),
        proxy=options.get("proxy"),
        timeout=options.get("timeout") or options.get("default-timeout"),
    )


def _options() -> dict[str, str]:
    parser = configparser.RawConfigParser()
    for path in _files():
        try:
            parser.read(path, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):
            # The parser's own message would quote the line, which may hold a password.
            raise ValueError(f"{path} is not a valid configuration file of pip") from None
    pairs = [pair for name in _SECTIONS if name in parser for pair in parser.items(name)]
    pairs += [(name[4:], text) for name, text in os.environ.items() if name.startswith("PIP_")]
    return {name.lower().replace("_", "-").removeprefix("--"): text for name, text in pairs if text}


def _files() -> list[Path]:
    """Each overrides those before it."""
    chosen = os.environ.get("PIP_CONFIG_FILE")
    if chosen == os.devnull:
        return []
    system = [*(folder / "pip" for folder in system_folders()), _SYSTEM_FOLDER]
    user = [Path.home() / ".pip", user_folder() / "pip"]
    if sys.platform == "darwin":
        system.append(site_data_path("pip"))
        user.append(user_data_path("pip"))
    if chosen and Path(chosen).exists():
        user = []
    files = [folder / "pip.conf" for folder in (*system, *user, Path(sys.prefix))]
    return [*files, Path(chosen)] if chosen else files
