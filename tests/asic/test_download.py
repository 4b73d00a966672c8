"""`make pdk`, with small files from a server on the loopback interface."""

import gzip
import hashlib
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import urlsplit

import pytest

from asic import download, pins
from asic.__main__ import main as synth
from asic.design import MACROS
from asic.layout import platform
from asic.pdk import Pdk, liberty_name
from asic.power.opensta import lefs

COMMIT = "c0ffee" * 6 + "c0de"
FILES = {"a/cells.lef": b"cells", "b/cells.lib.gz": gzip.compress(b"timing"), "rules": b"rules"}
NAMES = ("cells.lef", "cells.lib", "rules")
LIBERTY = f"/maker/kit/{COMMIT}/b/cells.lib.gz"


class RawFiles(BaseHTTPRequestHandler):
    """Serves FILES, below /moved by redirection, and each path in `faults` wrongly."""

    def do_GET(self):
        self.server.requests.append(self.path)
        fault = self.server.faults.get(self.path)
        body = FILES.get(urlsplit(self.path).path.removeprefix(f"/maker/kit/{COMMIT}/"), b"")
        if self.path.startswith("/moved/"):
            self.send_response(301)
            self.send_header("Location", self.path.removeprefix("/moved") + "?token=secret")
        else:
            self.send_response(404 if fault == "absent" or not body else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write({"changed": body[::-1], "cut": body[:3]}.get(fault, body))

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Where `make pdk` puts FILES, which are all that is pinned."""
    files = (f'"{path}" = "{hashlib.sha256(data).hexdigest()}"' for path, data in FILES.items())
    source = f'[[sources]]\nrepository = "maker/kit"\ncommit = "{COMMIT}"\n[sources.files]\n'
    monkeypatch.setattr(pins, "LIST", tmp_path / "pins.toml")
    monkeypatch.setattr(pins, "FOLDER", tmp_path / "build" / "pdk")
    pins.LIST.write_text(source + "\n".join(files))
    return pins.FOLDER


@pytest.fixture
def server(folder, monkeypatch):
    """It stands in for GitHub."""
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    with HTTPServer(("127.0.0.1", 0), RawFiles) as server:
        server.requests, server.faults = [], {}
        monkeypatch.setattr(download, "GITHUB", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_flows_read_what_was_downloaded(server, folder):
    assert download.main([]) == 0
    for pdk in (Pdk(""), Pdk(str(folder))):
        assert pdk.missing(*NAMES) == []
        assert [pdk.text(name) for name in NAMES] == ["cells", "timing", "rules"]


def test_a_mirror_may_have_a_path_and_redirect(server):
    assert download.main(["--mirror", f"{download.GITHUB}/moved/"]) == 0
    assert f"/moved{LIBERTY}" in server.requests
    assert Pdk("").missing(*NAMES) == []


@pytest.mark.parametrize("path", ["wrong", "moved/wrong"])
def test_a_wrong_mirror_is_shown_as_given_without_password_or_token(server, capsys, path):
    mirror = download.GITHUB.replace("//", "//user:secret@")
    assert download.main(["--mirror", f"{mirror}/{path}"]) == 2
    message = capsys.readouterr().err
    assert f"{download.GITHUB}/{path}{LIBERTY}: HTTP 404" in message
    assert "secret" not in message


@pytest.mark.parametrize(
    ("fault", "message", "kept"),
    [
        ("absent", "cells.lib.gz: HTTP 404", ["cells.lef", "rules"]),
        (
            "changed",
            "b/cells.lib.gz: cells.lib.gz would not have the SHA-256",
            ["cells.lef", "rules"],
        ),
        ("cut", "the transfer from 127.0.0.1 failed", ["cells.lef"]),
    ],
)
def test_a_bad_answer_is_not_stored_and_the_next_run_resumes(
    server, folder, capsys, fault, message, kept
):
    server.faults[LIBERTY] = fault
    assert download.main([]) == 2
    assert message in capsys.readouterr().err
    assert sorted(file.name for file in folder.iterdir()) == kept
    server.requests, server.faults = [], {}
    assert download.main([]) == 0
    assert len(server.requests) == len(FILES) - len(kept)
    assert Pdk("").missing(*NAMES) == []


def test_a_damaged_file_is_refused_until_it_is_downloaded_again(server, folder):
    download.main([])
    damaged = folder / "cells.lib.gz"
    damaged.write_bytes(gzip.compress(b"other timing"))
    for pdk in (Pdk(""), Pdk(str(folder))):
        assert pdk.missing(*NAMES) == [f"{damaged} is absent or damaged: run `make pdk`"]
    server.requests.clear()
    assert download.main([]) == 0
    assert server.requests == [LIBERTY]
    assert Pdk("").text("cells.lib") == "timing"


def test_a_stray_copy_does_not_hide_the_pinned_file(server, folder):
    download.main([])
    (folder / "cells.lib").write_text("stray")
    assert Pdk("").text("cells.lib") == "timing"


def test_another_folder_may_hold_other_revisions(folder, tmp_path):
    (tmp_path / "cells.lib").write_text("newer")
    pdk = Pdk(str(tmp_path))
    assert pdk.missing("cells.lib") == []
    assert pdk.text("cells.lib") == "newer"


TEMPLATE = b"""### about the template
# a comment
TECHNAME REVISION
#ifdef (METAL5)
#undef METAL5
five
#ifdef RERAM
resistive
#else (!RERAM)
plain
#endif
#else
#ifndef RERAM
four
#endif
#endif METAL5
end
"""
RULES = b"# a comment\nsky130A 1.0.603\nfive\nplain\nend\n"


@pytest.mark.parametrize(("served", "status"), [(TEMPLATE, 0), (b"#else\n#endif\n\xff", 2)])
def test_magics_rules_are_made_from_their_template(
    server, folder, monkeypatch, capsys, served, status
):
    monkeypatch.setitem(FILES, "magic/sky130.tech", served)
    with pins.LIST.open("a") as listed:
        listed.write(f'\n"magic/sky130.tech" = "{hashlib.sha256(RULES).hexdigest()}"')
    assert download.main([]) == status
    complaint = "magic/sky130.tech: sky130A.tech would not have the SHA-256"
    assert (complaint in capsys.readouterr().err) == bool(status)
    assert [file.read_bytes() for file in folder.glob("*.tech")] == ([] if status else [RULES])
    assert len(Pdk("").missing("sky130A.tech")) == (1 if status else 0)


@pytest.mark.parametrize("mirror", ["a/folder", "ftp://127.0.0.1", "http://127.0.0.1:port"])
def test_a_bad_mirror_is_named(server, capsys, mirror):
    assert download.main(["--mirror", mirror]) == 2
    assert "PDK_MIRROR must be" in capsys.readouterr().err


def test_a_flow_without_files_says_how_to_get_them(folder, capsys):
    assert synth(["--period", "8", "synth"]) == 2
    assert "run `make pdk`, or give their folder as PDK=" in capsys.readouterr().err


def test_the_pins_are_whole_and_cover_what_the_flows_read(tmp_path):
    pinned = pins.load()
    for pin in pinned.values():
        assert re.fullmatch("[0-9a-f]{40} [0-9a-f]{64}", f"{pin.commit} {pin.sha256}")
    for name in pinned:
        (tmp_path / name).touch()
    pdk, macros = Pdk(str(tmp_path)), MACROS.values()
    assert pdk.missing(*map(liberty_name, macros), *lefs(macros)) == []
    assert platform.missing(pdk, [MACROS[7]]) == []
