"""Downloading as pip or uv is set to, from servers on the loopback interface."""

import base64
import datetime
import hashlib
import ipaddress
import os
import ssl
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from tercel import download
from tercel.download import pip, uv
from tercel.download.settings import Place

ARCHIVE, CONTENTS = "thing-1.0.tar.gz", b"the archive"
PASSWORD = "s3cret/p@ss"
LOGIN = "me:s3cret%2Fp%40ss"


class Index(BaseHTTPRequestHandler):
    """/open/ and /private/ have the archive, /wrong/ another. It also answers as a proxy."""

    def do_GET(self):
        self.server.requests.append(self.path)
        login = "Basic " + base64.b64encode(f"me:{PASSWORD}".encode()).decode()
        if "/private/" in self.path and self.headers["Authorization"] != login:
            self.answer(401)
        elif self.path.endswith("/thing/") and "/empty/" not in self.path:
            self.answer(200, f'<a href="../moved/{ARCHIVE}">{ARCHIVE}</a>'.encode())
        elif "/moved/" in self.path:
            self.answer(302, location=f"../{ARCHIVE}")
        elif self.path.endswith(ARCHIVE):
            self.answer(200, b"another" if "/wrong/" in self.path else CONTENTS)
        else:
            self.answer(404)

    def answer(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"content-type": "text/html", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def serve():
    servers = []

    def start(tls=None):
        server = HTTPServer(("127.0.0.1", 0), Index)
        server.requests, server.host = [], f"127.0.0.1:{server.server_port}"
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        servers.append(server)
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(autouse=True)
def pypi(serve, tmp_path, monkeypatch):
    """A machine with no settings, and a stand-in for PyPI."""
    for name in list(os.environ):
        marks = ("PIP_", "UV_", "XDG_", "SSL_", "_PROXY", "CA_BUNDLE", "NETRC")
        if any(mark in name.upper() for mark in marks):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_DIRS", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "project" / ".venv"))
    for installer in (pip, uv):
        monkeypatch.setattr(installer, "_SYSTEM_FOLDER", tmp_path / "etc")
    server = serve()
    monkeypatch.setattr(download, "_PYPI", Place(f"http://{server.host}/open/"))
    return server


@pytest.fixture
def configure(tmp_path, monkeypatch):
    """Names with a dot are files, and the others variables."""

    def apply(settings, **values):
        for name, text in settings.items():
            text = text.format(**values, tmp=tmp_path, login=LOGIN)
            if "." in name:
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                (tmp_path / name).write_text(text)
            else:
                monkeypatch.setenv(name, text)

    return apply


def fetch():
    return download.fetch("thing", ARCHIVE, hashlib.sha256(CONTENTS).hexdigest())


PIP_FILE = "[global]\nindex_url = http://{host}/open\n"
UV_FILE = '[[index]]\nname = "our-own"\nurl = "http://{host}/private"\ndefault = true\n'
UV_LOGIN = {"UV_INDEX_OUR_OWN_USERNAME": "me", "UV_INDEX_OUR_OWN_PASSWORD": PASSWORD}
WAYS = [
    {"PIP_INDEX_URL": "http://{login}@{host}/private"},
    {"PIP_INDEX_URL": "http://{host}/empty", "PIP_EXTRA_INDEX_URL": "http://{host}/open"},
    {"PIP_EXTRA_INDEX_URL": "http://{host}/wrong http://{host}/open"},
    {"PIP_FIND_LINKS": "{tmp}/absent http://{host}/open/thing/"},
    {"PIP_CONFIG_FILE": "{tmp}/my.conf", "my.conf": PIP_FILE},
    {"etc/pip.conf": PIP_FILE},
    {"xdg/pip/pip.conf": "\ufeff" + PIP_FILE.replace("\n", "\r\n")},
    {"home/.pip/pip.conf": PIP_FILE.replace("global", "install")},
    {"home/.config/pip/pip.conf": PIP_FILE, "etc/pip.conf": PIP_FILE.replace("open", "empty")},
    {"project/.venv/pip.conf": PIP_FILE},
    {
        "PIP_INDEX_URL": "http://{host}/private",
        "NETRC": "{tmp}/my.netrc",
        "my.netrc": f"machine 127.0.0.1 login me password {PASSWORD}",
    },
    {"UV_INDEX_URL": "http://{host}/open"},
    {"UV_EXTRA_INDEX_URL": "http://{host}/open"},
    {"UV_DEFAULT_INDEX": "http://{login}@{host}/private"},
    {"UV_INDEX": "our-own=http://{host}/private", **UV_LOGIN},
    {"UV_FIND_LINKS": "{tmp}/absent,http://{host}/open/thing/"},
    {"UV_CONFIG_FILE": "{tmp}/my.toml", "my.toml": 'index-url = "http://{host}/open"'},
    {"home/.config/uv/uv.toml": UV_FILE, **UV_LOGIN},
    {"etc/uv/uv.toml": '[pip]\nindex-url = "http://{host}/open"'},
    {"project/pyproject.toml": UV_FILE.replace("[[", "[[tool.uv."), **UV_LOGIN},
]


@pytest.mark.parametrize("settings", WAYS, ids=lambda settings: "+".join(settings))
def test_each_way_to_name_an_index(settings, configure, serve, pypi):
    configure(settings, host=serve().host)
    assert fetch() == CONTENTS
    assert not pypi.requests


def test_pypi_is_the_default(pypi):
    assert fetch() == CONTENTS


def test_a_folder_of_archives_lies_beside_uvs_file(configure, pypi):
    settings = 'no-index = true\nfind-links = ["wheels"]'
    configure({"project/uv.toml": settings, f"project/wheels/{ARCHIVE}": CONTENTS.decode()})
    assert fetch() == CONTENTS


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"PIP_INDEX_URL": "http://me:s3cret@{host}/private"}, "HTTP 401"),
        ({"UV_DEFAULT_INDEX": "http://{host}/empty/s3cret"}, "HTTP 404"),
        ({"UV_INDEX_URL": "http://s3cret@{host}/wrong"}, "its copy has SHA-256"),
        ({"PIP_INDEX_URL": "http://me:s3cret/x@{host}/open"}, "bad address"),
        ({"PIP_INDEX_URL": "me:s3cret@{host}/open"}, "no such folder"),
        ({"PIP_INDEX_URL": "http://{host}/open", "PIP_PROXY": "x://me:s3cret@{host}"}, "proxy"),
        ({"PIP_INDEX_URL": "http://{host}/open", "PIP_CERT": "{tmp}/absent"}, "absent do not"),
        ({"etc/pip.conf": "index-url = http://me:s3cret@{host}/"}, "pip.conf is not a valid"),
        ({"etc/uv/uv.toml": "index-url = http://me:s3cret@{host}/"}, "uv.toml is not a valid"),
        ({"etc/uv/uv.toml": 'index = "http://me:s3cret@{host}/"'}, "is no table"),
        ({"PIP_NO_INDEX": "yes"}, "no index"),
        ({"UV_OFFLINE": "1"}, "no index"),
    ],
)
def test_a_failure_names_its_cause_and_no_secret(settings, cause, configure, serve, pypi, capfd):
    configure(settings, host=serve().host)
    with pytest.raises((OSError, ValueError), match=cause) as failure:
        fetch()
    assert "s3cret" not in str(failure.value) + "".join(capfd.readouterr())
    assert not pypi.requests


@pytest.mark.parametrize("variable", ["PIP_PROXY", "http_proxy"])
def test_a_proxy_carries_every_request(variable, configure, serve, pypi):
    proxy = serve()
    configure({variable: f"http://{proxy.host}", "PIP_TRUSTED_HOST": pypi.host})
    assert fetch() == CONTENTS
    assert (len(proxy.requests), pypi.requests) == (3, [])


@pytest.fixture
def tls(tmp_path):
    """A server's side, with a self-signed certificate that is in own.pem with its key."""
    key, name = Ed25519PrivateKey.generate(), x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(1)
    host = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem = serialization.Encoding.PEM
    (tmp_path / "own.pem").write_bytes(
        builder.add_extension(host, critical=False).sign(key, None).public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=tmp_path / "own.pem")
    context.load_cert_chain(tmp_path / "own.pem")
    return context


@pytest.mark.parametrize(
    "settings",
    [
        {"PIP_CERT": "{tmp}/own.pem"},
        {"REQUESTS_CA_BUNDLE": "{tmp}/own.pem"},
        {"SSL_CERT_FILE": "{tmp}/own.pem"},
        {"PIP_TRUSTED_HOST": "127.0.0.1"},
        {"UV_INSECURE_HOST": "https://{host}"},
    ],
    ids="+".join,
)
def test_a_certificate_is_checked(settings, configure, serve, tls):
    host = serve(tls).host
    configure({"PIP_INDEX_URL": f"https://{host}/open"})
    with pytest.raises(OSError, match="CERTIFICATE_VERIFY_FAILED"):
        fetch()
    configure(settings, host=host)
    assert fetch() == CONTENTS


@pytest.mark.parametrize("variable", ["PIP_CLIENT_CERT", "SSL_CLIENT_CERT"])
def test_a_client_certificate_is_shown(variable, configure, serve, tls):
    tls.verify_mode = ssl.CERT_REQUIRED
    configure({"PIP_INDEX_URL": f"https://{serve(tls).host}/open", "PIP_CERT": "{tmp}/own.pem"})
    with pytest.raises(OSError):
        fetch()
    configure({variable: "{tmp}/own.pem"})
    assert fetch() == CONTENTS
