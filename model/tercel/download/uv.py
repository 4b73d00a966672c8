"""uv's settings, as https://docs.astral.sh/uv/concepts/indexes/ defines them."""

import os
import re
import sys
import tomllib
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tercel.download.settings import Place, Settings, is_true, system_folders, user_folder

Table = dict[str, Any]

_SYSTEM_FOLDER = Path("/etc")


def settings() -> Settings:
    try:
        return _merged([_environment(), *_tables()])
    except (AttributeError, KeyError, TypeError):
        raise ValueError("an index in uv's configuration has no `url`, or is no table") from None


def _merged(tables: list[Table]) -> Settings:
    def listed(key: str) -> list[Any]:
        return [item for table in tables for item in table.get(key, [])]

    def first(key: str) -> Any:
        return next((table[key] for table in tables if key in table), None)

    indexes = [index for table in tables for index in _indexes(table) if not index.get("explicit")]
    main = [index for index in indexes if index.get("default")][:1]
    extra = [index for index in indexes if not index.get("default")]
    no_index = first("no-index") or first("offline")
    places = [Place(link, is_index=False) for link in listed("find-links")]
    places += [] if no_index else map(_place, extra + main)
    return Settings(
        places=tuple(places),
        allows_pypi=not (main or no_index),
        unverified_hosts=tuple(host.split("://")[-1] for host in listed("allow-insecure-host")),
        certificates=os.environ.get("SSL_CERT_FILE"),
        client_certificate=os.environ.get("SSL_CLIENT_CERT"),
        proxy=first("https-proxy") or first("http-proxy"),
        timeout=os.environ.get("UV_HTTP_TIMEOUT"),
    )


def _indexes(table: Table) -> list[Table]:
    """The older keys are other spellings of `index`."""
    main = [{"url": table["index-url"], "default": True}] if table.get("index-url") else []
    extra = [{"url": url} for url in table.get("extra-index-url", [])]
    return [*table.get("index", []), *extra, *main]


def _place(index: Table) -> Place:
    url, name = index["url"], re.sub(r"\W", "_", index.get("name") or "").upper()
    login = [os.environ.get(f"UV_INDEX_{name}_{part}", "") for part in ("USERNAME", "PASSWORD")]
    if any(login) and (start := re.match(r"(https?://)([^/]*@)?", url)):
        url = f"{start[1]}{':'.join(quote(part, safe='') for part in login)}@{url[start.end() :]}"
    return Place(url, is_index=index.get("format") != "flat")


def _environment() -> Table:
    def words(name: str) -> list[str]:
        return os.environ.get(name, "").split()

    def index(text: str, default: bool) -> Table:
        named = re.fullmatch(r"([\w.-]+)=(.*)", text)
        name, url = named.groups() if named else ("", text)
        return {"name": name, "url": url, "default": default}

    table = {
        "index": [index(text, False) for text in words("UV_INDEX")]
        + [index(text, True) for text in words("UV_DEFAULT_INDEX")],
        "index-url": os.environ.get("UV_INDEX_URL"),
        "extra-index-url": words("UV_EXTRA_INDEX_URL"),
        "find-links": [link for link in os.environ.get("UV_FIND_LINKS", "").split(",") if link],
        "allow-insecure-host": words("UV_INSECURE_HOST"),
        "offline": is_true(os.environ.get("UV_OFFLINE")),
    }
    return {key: value for key, value in table.items() if value}


def _tables() -> list[Table]:
    """Each overrides those after it. The project is the one that holds this environment."""
    if chosen := os.environ.get("UV_CONFIG_FILE"):
        files = [[Path(chosen)]]
    elif is_true(os.environ.get("UV_NO_CONFIG")):
        return []
    else:
        above = Path(sys.prefix).parents
        files = [
            [folder / name for folder in above for name in ("uv.toml", "pyproject.toml")],
            [user_folder() / "uv" / "uv.toml"],
            [folder / "uv" / "uv.toml" for folder in (*system_folders(), _SYSTEM_FOLDER)],
        ]
    found = (next(filter(None, map(_read, candidates)), {}) for candidates in files)
    return [part for table in found for part in (table.get("pip", {}), table)]


def _read(path: Path) -> Table:
    if not path.is_file():
        return {}
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{path} is not a valid configuration file of uv: {error}") from None
    if path.name == "pyproject.toml":
        table = table.get("tool", {}).get("uv", {})

    def beside(url: str) -> str:
        return url if "://" in url else str(path.parent / url)

    for part in (table, table.get("pip", {})):
        if "find-links" in part:
            part["find-links"] = list(map(beside, part["find-links"]))
        for index in part.get("index", []):
            index["url"] = beside(index["url"])
    return table
