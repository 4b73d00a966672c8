"""The window, through its widgets, with the simulator and with a mock device."""

import os
import re
import stat
import threading
from pathlib import Path

import pytest
from pqcrypto.sign import falcon_512, falcon_1024
from serial.tools.list_ports_common import ListPortInfo

from gui.user import MESSAGE, VALID, contents
from tercel import Simulator
from tercel.device.protocol import Reply, Request
from tercel.falcon import Falcon

LARGE = 1 << 20


def test_from_a_new_key_to_a_signature_that_pqclean_accepts(user):
    Path("a b é.txt").write_bytes(MESSAGE)
    user.pick("make_key", "bob")
    assert user.result() == "Made a Falcon-512 key on this computer."
    assert "simulated cycles of standard" in user.reads("timing")
    assert stat.S_IMODE(Path("bob.key").stat().st_mode) == 0o600
    user.pick("browse_file", "a b é.txt")
    assert user.run("sign").startswith("Signed: wrote a b é.txt.sig (")
    assert falcon_512.verify(contents()["bob.pub"], MESSAGE, contents()["a b é.txt.sig"])
    assert user.run("verify") == VALID
    user.pick("browse_public_key", "alice.pub")
    assert user.run("verify").startswith("INVALID signature: wrong key")


def test_a_device_makes_a_key_keeps_it_and_signs_with_it(user, board):
    user["degree"].set("Falcon-1024")
    board.pause_at = Request.MAKE_KEY
    user.pick("make_key", "bob")
    user.until(lambda: user.reads("timing") == "262,144 cycles so far")
    board.running.set()
    assert user.result() == "Made a Falcon-1024 key on the device."
    assert (user["private_key"].get(), Path("bob.key").exists()) == ("", False)
    assert user.run("sign").startswith("Signed")
    assert falcon_1024.verify(contents()["bob.pub"], MESSAGE, contents()["letter.sig"])
    assert user.run("verify") == VALID


def test_random_bytes_come_with_their_origin(user, board):
    assert user.run("draw") == "Drew 16 random bytes on the device."
    assert user["drawn"].get() == bytes(range(16)).hex()
    user.click("use_core")
    drawn = {(user.run("draw"), user["drawn"].get()) for _ in range(2)}
    assert [words for words, _ in drawn] == ["Drew 16 random bytes on this computer."] * 2


def test_the_cycles_are_the_simulators_own(user, keys, signature):
    with Simulator("signer512") as simulator:
        Falcon(simulator).verify(keys.public_key, [MESSAGE], signature)
        cycles = f"{simulator.clock:,} simulated cycles of signer512, with transfers"
    assert user.run("verify") == VALID
    assert re.fullmatch(rf"\d+\.\d+ s of wall time\n{cycles}", user.reads("timing"))


def test_a_device_signs_and_verifies(user, board, keys, signature):
    assert "the device uses its own" in user.reads("caution")
    assert user.run("sign").startswith("Signed")
    assert contents()["letter.sig"] != signature
    assert falcon_512.verify(keys.public_key, MESSAGE, contents()["letter.sig"])
    assert user.reads("timing").endswith("\n231,943 cycles at 50 MHz, as the device reports")
    board.accelerated = False
    assert user.run("verify") == VALID
    assert "WITHOUT Tercel" in user.reads("timing")
    board.status = Reply.FAULT
    assert "found a fault in its own hardware" in user.run("verify")
    assert user.reads("timing") == ""
    user.click("use_core")
    assert "device" not in user.reads("caution")


def test_the_ports_are_listed_afresh_each_time(user, monkeypatch):
    plugged = []
    monkeypatch.setattr("serial.tools.list_ports.comports", lambda: map(ListPortInfo, plugged))
    for name in ("board10", "board9"):
        plugged.append(name)
        for step in ("Post", "Unpost"):
            user.root.tk.call(f"ttk::combobox::{step}", user["port"])
    assert user["port"]["values"] == ("board9", "board10")
    user.click("use_port")
    assert user.run("sign") == "Error: choose a serial port, or type its name"


def test_names_follow_until_the_user_gives_another(user):
    assert (user["public_key"].get(), user["signature"].get()) == ("alice.pub", "letter.sig")
    user.type(signature="mine", file="note", private_key="secret.pem")
    assert (user["public_key"].get(), user["signature"].get()) == ("", "mine")
    for button in ("browse_file", "make_key"):
        user.pick(button, "")
    assert (user["file"].get(), user.reads()) == ("note", "")


def test_a_refusal_is_put_into_words_and_changes_no_file(user, keys):
    Path("large.key").write_bytes(b"\x5a" + bytes(2304))
    Path("damaged.key").write_bytes(keys.private_key[:-64] + bytes(64))
    os.mkfifo("pipe")
    before = contents()
    usual = {name: user[name].get() for name in ("private_key", "public_key", "file", "signature")}
    for button, texts, cause in [
        ("sign", {"private_key": ""}, "choose a private key"),
        ("sign", {"file": ""}, "choose a file to sign"),
        ("sign", {"signature": ""}, "choose a name for the signature"),
        ("sign", {"file": "absent"}, "absent: No such file or directory"),
        ("sign", {"file": "pipe"}, "pipe is not an ordinary file"),
        ("sign", {"private_key": "pipe"}, "pipe is not an ordinary file"),
        ("sign", {"private_key": "alice.pub"}, "alice.pub: this looks like a public key"),
        ("sign", {"private_key": "damaged.key"}, "damaged.key: the private key is damaged"),
        ("sign", {"private_key": "large.key"}, "the key is Falcon-1024's"),
        ("sign", {"signature": "alice.key"}, "alice.key exists and is not a Falcon signature"),
        ("sign", {"file": "letter.sig", "signature": "letter.sig"}, "letter.sig is the file to be"),
        ("sign", {"signature": "nowhere/a"}, "cannot write nowhere/a: there is no folder"),
        ("verify", {"public_key": ""}, "choose a public key"),
        ("verify", {"signature": "absent"}, "absent: No such file or directory"),
        ("verify", {"signature": "."}, ". is not an ordinary file"),
        ("verify", {"port": "./no-device"}, "cannot open ./no-device"),
    ]:
        user.type(**usual | texts)
        assert user.run(button).startswith(f"Error: {cause}")
        assert "--" not in user.reads()
    for name in ("alice", "alice.key", "alice.pub"):
        user.pick("make_key", name)
        assert "alice.key exists, and a key is never overwritten" in user.result()
    assert contents() == before


def test_a_signature_that_does_not_decode_is_invalid(user, signature):
    Path("letter.sig").write_bytes(signature[:-1])
    assert user.run("verify").startswith("INVALID signature: the signature is damaged")


def test_a_fault_of_the_program_is_shown_too(user, monkeypatch, capsys):
    monkeypatch.setattr("tercel.gui.engines.Simulator", lambda _: 1 / 0)
    assert user.run("sign") == "Unexpected error: ZeroDivisionError: division by zero"
    assert "Traceback" in capsys.readouterr().err
    assert user["sign"].instate(["!disabled"])


def test_a_verdict_goes_when_a_field_changes(user, board):
    for name in ("private_key", "public_key", "file", "signature", "port"):
        assert user.run("verify") == VALID
        user.type(**{name: user[name].get()})
        assert user.reads() == user.reads("timing") == ""


@pytest.mark.parametrize(
    ("button", "names"),
    [
        ("verify", ("alice.pub", "letter", "letter.sig")),
        ("sign", ("alice.key", "letter", "letter.sig")),
    ],
)
def test_a_verdict_goes_when_a_file_changes_even_with_its_size_and_date_kept(
    user, board, button, names
):
    for path in map(Path, names):
        verdict = user.run(button)
        assert verdict.startswith((VALID, "Signed"))
        data, old = path.read_bytes(), path.stat()
        path.write_bytes(data[::-1])
        os.utime(path, ns=(old.st_atime_ns, old.st_mtime_ns))
        user.until(lambda verdict=verdict: user.reads() != verdict)
        assert user.reads() == f"{path} has changed, so the last result no longer holds."
        assert user.reads("timing") == ""
        path.write_bytes(data)


@pytest.mark.parametrize(
    ("button", "last", "words"),
    [("sign", Request.SIGN, "nothing was written"), ("verify", Request.VERIFY, "no longer holds")],
)
def test_a_file_that_changes_during_the_work_gets_no_result(
    user, board, signature, button, last, words
):
    board.pause_at = last
    user.click(button)
    user.until(board.paused.is_set)
    Path("letter").write_bytes(b"changed")
    board.running.set()
    assert words in user.result()
    assert contents()["letter.sig"] == signature


def test_the_window_answers_during_work_and_stops_part_way_through_a_file(user, board):
    Path("letter").write_bytes(bytes(LARGE))
    before = contents()
    board.pause_at = Request.DATA
    user.click("sign")
    user.until(board.paused.is_set)
    user.type(file="another")
    user.click("verify")
    assert (user["file"].get(), user.reads()) == ("letter", "Working…")
    user.click("stop")
    assert user.reads() == "Stopping…"
    board.running.set()
    assert user.result() == "Stopped. Nothing was written."
    assert 0 < len(board.message) < LARGE / 10
    assert contents() == before


def test_the_bar_shows_how_much_has_been_read(user, board):
    board.pause_at = Request.VERIFY
    user.click("verify")
    user.until(lambda: float(user["bar"]["value"]) == 1)
    board.running.set()
    assert (user.result(), float(user["bar"]["value"])) == (VALID, 0)


def test_a_key_that_is_stopped_is_not_written(user, keys, monkeypatch):
    stopped = threading.Event()
    monkeypatch.setattr(Falcon, "keygen", lambda *_: stopped.wait() and keys)
    before = contents()
    user.pick("make_key", "bob")
    user.click("stop")
    stopped.set()
    assert user.result() == "Stopped. Nothing was written."
    assert contents() == before


def test_closing_under_an_open_dialog_is_quiet(user, capsys):
    user.in_dialog("browse_file", lambda _: user.close())
    assert capsys.readouterr().err == ""
