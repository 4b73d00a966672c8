"""Fetch one file of a package from the user's package index, and run nothing of it.

pip and uv have no command for that: both would run a source archive's build script. The hash
vouches for the file, so every place that either of them is set to use will do. PyPI comes last,
and only if neither has been told to do without it.
"""

import hashlib
import logging
import ssl
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
from unearth import PackageFinder
from unearth.auth import MultiDomainBasicAuth
from unearth.fetchers import PyPIClient

from tercel.download import pip, uv
from tercel.download.settings import Place, Settings

_PYPI = Place("https://pypi.org/simple/")
_TIMEOUT_SECONDS = 30

# Its warnings quote URLs, which may hold tokens. `fetch` names each failure itself.
logging.getLogger("unearth").addHandler(logging.NullHandler())


class _Miss(Exception):
    """Why a place did not give the file, in words that hold no credentials."""


class _Client(PyPIClient):
    def iter_secure_origins(self) -> Iterator[tuple[str, str, str]]:
        """An index on plain HTTP will do too."""
        yield "*", "*", "*"


def fetch(project: str, filename: str, sha256: str) -> bytes:
    """The file's bytes, or an OSError that says how each place failed."""
    installers = (pip.settings(), uv.settings())
    places = [place for settings in installers for place in settings.places]
    places += [_PYPI] if all(settings.allows_pypi for settings in installers) else []
    misses = []
    for place in dict.fromkeys(places):
        # The settings of the installer that named the place come first.
        preferred = sorted(installers, key=lambda settings: place not in settings.places)
        try:
            data = _fetch_from(place, preferred, project, filename)
            if (found := hashlib.sha256(data).hexdigest()) == sha256:
                return data
            misses.append(f"{place}: its copy has SHA-256 {found}, not {sha256}")
        except (_Miss, OSError, httpx2.NetworkError, httpx2.TimeoutException) as error:
            misses.append(f"{place}: {error}")
        except (ValueError, httpx2.HTTPError, httpx2.InvalidURL) as error:
            misses.append(f"{place}: bad address, proxy or answer ({type(error).__name__})")
    raise OSError("; ".join(misses) or "pip or uv is set to use no index")


def _fetch_from(place: Place, installers: Sequence[Settings], project: str, filename: str) -> bytes:
    url = place.url if "://" in place.url else str(Path(place.url).expanduser())
    if "://" not in url and not Path(url).exists():
        raise _Miss("no such folder")
    answers: list[httpx2.Response] = []
    with _client(url, url, installers) as client:
        client.event_hooks["response"] = [answers.append]
        # unearth's own client does not match the protocol that it declares.
        finder = PackageFinder(client, ignore_compatibility=True)  # type: ignore[arg-type]
        finder.sources = [{"url": url, "type": "index" if place.is_index else "find_links"}]
        links = [package.link for package in finder.find_all_packages(project, allow_yanked=True)]
    for link in (link for link in links if link.filename == filename):
        with _client(link.url, url, installers) as client:
            answers.append(client.get(link.url_without_fragment))
        if answers[-1].is_success:
            return answers[-1].content
    if answers and answers[-1].is_error:
        raise _Miss(f"HTTP {answers[-1].status_code} {answers[-1].reason_phrase}")
    raise _Miss("it does not offer the file")


def _client(url: str, index: str, installers: Sequence[Settings]) -> _Client:
    def setting(name: str) -> str | None:
        return next(filter(None, (getattr(settings, name) for settings in installers)), None)

    address, proxy = urlsplit(url), setting("proxy")
    names = {"*", address.hostname, address.netloc.rpartition("@")[2]}
    trusted = any(names.intersection(settings.unverified_hosts) for settings in installers)
    client = _Client(
        verify=_tls(setting("certificates"), setting("client_certificate"), trusted),
        proxy=proxy if proxy is None or "://" in proxy else f"http://{proxy}",
        timeout=float(setting("timeout") or _TIMEOUT_SECONDS),
        follow_redirects=True,
    )
    client.auth = MultiDomainBasicAuth(prompting=False, index_urls=[index])
    return client


def _tls(certificates: str | None, client_certificate: str | None, trusted: bool) -> ssl.SSLContext:
    context = httpx2.create_ssl_context(verify=False) if trusted else _verifying(certificates)
    if client_certificate:
        context.load_cert_chain(Path(client_certificate).expanduser())
    return context


def _verifying(certificates: str | None) -> ssl.SSLContext:
    if certificates is None:
        return httpx2.create_ssl_context()
    path = Path(certificates).expanduser()
    if not path.exists():
        raise _Miss(f"the certificates {path} do not exist")
    if path.is_dir():
        return ssl.create_default_context(capath=path)
    return ssl.create_default_context(cafile=path)
