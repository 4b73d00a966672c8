"""`tercel keygen`, `tercel sign` and `tercel verify-signature`."""

import errno
import os
import stat
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest
from pqcrypto.sign import falcon_512, falcon_1024, falcon_padded_512

from falcon.support import MESSAGE, SEED, with_determinant
from tercel import SimulatorError
from tercel.cli import main
from tercel.falcon import encoding, files
from tercel.falcon.encoding import SIZES

VERIFY = "verify-signature alice.pub letter letter.sig"
TEXT_THAT_DECODES = b"9" * 41 + b"c" * 640


@pytest.fixture
def tercel(tmp_path, monkeypatch, capsys):
    """Runs a command line in an empty folder, and returns its status and all its output."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        status = main(line.split())
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def signed(tercel, software, keys):
    Path("alice.key").write_bytes(keys.private_key)
    Path("alice.pub").write_bytes(keys.public_key)
    Path("letter").write_bytes(MESSAGE)
    Path("letter.sig").write_bytes(software.sign(SIZES[512], keys.private_key, [MESSAGE], SEED))


def contents():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


@pytest.mark.parametrize(("option", "pqclean"), [("", falcon_512), ("--degree 1024", falcon_1024)])
def test_from_a_new_key_to_a_signature_that_pqclean_accepts(tercel, option, pqclean):
    Path("a.txt").write_bytes(MESSAGE)
    assert tercel(f"keygen --out v1.0 {option}")[0] == 0
    status, output = tercel("sign v1.0.key a.txt")
    assert status == 0
    assert "standard core, simulated: " in output
    assert tercel("verify-signature v1.0.pub a.txt a.txt.sig")[0] == 0

    written = contents()
    assert written.keys() == {"a.txt", "a.txt.sig", "v1.0.key", "v1.0.pub"}
    assert pqclean.verify(written["v1.0.pub"], MESSAGE, written["a.txt.sig"])
    assert pqclean.verify(written["v1.0.pub"], b"", pqclean.sign(written["v1.0.key"], b""))
    assert stat.S_IMODE(Path("v1.0.key").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("signing", "verifying", "report"),
    [
        ("--config signer", "--config signer", "signer core, simulated: "),
        ("--config signer512", "--config verifier", "signer512 core, simulated: "),
        ("--model", "--model --config verifier", "signer core: golden model, no hardware was run"),
    ],
)
def test_a_core_with_commands_on_bytes_needs_no_reference(
    tercel, signed, keys, monkeypatch, signing, verifying, report
):
    monkeypatch.setattr("tercel.falcon.library.load", lambda: pytest.fail("it was loaded"))
    if "--model" in signing:
        monkeypatch.setattr("tercel.simulator.core.shared_library", None)
    Path("letter.sig").unlink()
    status, output = tercel(f"sign alice.key letter {signing}")
    assert status == 0
    assert report in output
    assert falcon_512.verify(keys.public_key, MESSAGE, Path("letter.sig").read_bytes())
    assert tercel(f"{VERIFY} {verifying}")[0] == 0
    Path("letter").write_bytes(MESSAGE + b" ")
    status, output = tercel(f"{VERIFY} {verifying}")
    assert status == 1
    assert "INVALID signature" in output


def test_signing_again_gives_a_new_signature(tercel, signed):
    nonces = set()
    for _ in range(2):
        assert tercel("sign alice.key letter")[0] == 0
        nonces.add(Path("letter.sig").read_bytes()[1:41])
    assert len(nonces) == 2
    assert tercel(VERIFY)[0] == 0


@pytest.mark.parametrize(("size", "option"), [(0, ""), (16 << 20, ""), (10 << 20, "--model")])
def test_a_file_of_any_size_is_streamed(tercel, signed, keys, size, option):
    message = bytes(size)
    Path("letter").write_bytes(message)
    Path("letter.sig").write_bytes(falcon_512.sign(keys.private_key, message))
    tracemalloc.start()
    status, _ = tercel(f"{VERIFY} {option}")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert status == 0
    assert peak < 8 << 20


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("letter", lambda data: data + b" ", "letter: INVALID signature"),
        ("letter.sig", lambda data: data[:-1], "letter.sig: the signature is damaged"),
        ("letter.sig", lambda data: b"", "letter.sig: the signature is empty"),
        ("letter.sig", lambda data: data * 200, "letter.sig: far too large"),
        ("letter.sig", lambda data: data + b"\n", "letter.sig: the signature has 1 byte too many"),
        ("letter.sig", lambda data: b"\x59" + data[1:], "falcon-rust"),
    ],
)
def test_a_verdict_against_the_signature_exits_with_1(tercel, signed, name, change, cause):
    Path(name).write_bytes(change(Path(name).read_bytes()))
    status, output = tercel(VERIFY)
    assert status == 1
    assert cause in output


@pytest.mark.parametrize("name", ["alice.pub", "letter", "letter.sig"])
def test_verifying_without_a_file_exits_with_2(tercel, signed, name):
    Path("letter.sig").write_bytes(b"no signature")
    Path(name).unlink()
    assert tercel(VERIFY) == (2, f"tercel: error: {name}: No such file or directory\n")


@pytest.mark.parametrize("failure", [ValueError, OSError, SimulatorError])
def test_verifying_with_a_broken_library_exits_with_2(tercel, signed, monkeypatch, failure):
    def load():
        raise failure("broken on purpose")

    monkeypatch.setattr("tercel.falcon.library.load", load)
    status, output = tercel(VERIFY)
    assert status == 2
    assert "broken on purpose" in output


@pytest.mark.parametrize(("key_format", "start"), [("pem", b"-----BEGIN P"), ("der", b"\x30\x82")])
def test_keys_in_another_format_sign_and_verify(tercel, key_format, start):
    Path("letter").write_bytes(MESSAGE)
    assert tercel(f"keygen --out alice --format {key_format}")[0] == 0
    assert all(contents()[name].startswith(start) for name in ("alice.key", "alice.pub"))
    assert stat.S_IMODE(Path("alice.key").stat().st_mode) == 0o600
    assert tercel("sign alice.key letter")[0] == 0
    Path("letter.sig").write_text(Path("letter.sig").read_bytes().hex(), "utf-16")
    assert tercel(VERIFY)[0] == 0


def test_a_padded_signature_goes_where_out_says(tercel, signed, keys):
    Path("padded").touch()
    before = contents()
    for _ in ("over an empty file", "over a padded signature"):
        assert tercel("sign alice.key letter --padded --out padded")[0] == 0
    signature = Path("padded").read_bytes()
    assert contents() == {**before, "padded": signature}
    assert len(signature) == 666
    assert falcon_padded_512.verify(keys.public_key, MESSAGE, signature)


def test_the_message_and_the_signature_may_go_through_pipes(signed, keys):
    def run(line, message):
        command = [sys.executable, "-m", "tercel", *line.split()]
        return subprocess.run(command, input=message, capture_output=True, check=True).stdout

    assert falcon_512.verify(keys.public_key, MESSAGE, run("sign alice.key - --out -", MESSAGE))
    assert b"standard input: the signature is valid" in run(
        VERIFY.replace("letter ", "- "), MESSAGE
    )


def test_standard_input_is_not_replaced_by_its_signature(tercel, signed, monkeypatch):
    with Path("letter.sig").open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert "say with --out" in tercel("sign alice.key -")[1]
        status, output = tercel("sign alice.key - --out letter.sig")
    assert status == 2
    assert "letter.sig is the file to be signed" in output


@pytest.mark.parametrize(
    "precious",
    [
        lambda signature: b"9 May: buy milk\n",
        lambda signature: b":wq\n" * 200,
        lambda signature: b"Y" + b"Z" * 808,
        lambda signature: signature + b"a note",
        lambda signature: signature[:-1],
        lambda signature: signature.hex().encode(),
        lambda signature: TEXT_THAT_DECODES,
    ],
)
def test_only_a_whole_signature_is_replaced(tercel, signed, precious):
    assert encoding.identify(TEXT_THAT_DECODES) == "signature"
    Path("letter.sig").write_bytes(precious(Path("letter.sig").read_bytes()))
    before = contents()
    status, output = tercel("sign alice.key letter")
    assert status == 2
    assert "letter.sig exists and is not a Falcon signature" in output
    assert contents() == before


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("keygen --out alice", "alice.key exists"),
        ("keygen --out half", "half.pub exists"),
        ("keygen --out link", "link.key exists"),
        ("keygen --out nowhere/bob", "there is no folder nowhere"),
        ("keygen --out ./", "needs a name"),
        ("keygen --out bob --config compact", "choose standard, wide or signer"),
        ("sign alice.key letter --config compact", "choose standard, wide or signer"),
        ("keygen --out bob --config signer512", "signer512 cannot make keys"),
        ("sign alice.key letter --config verifier", "error: verifier cannot sign"),
        ("sign alice.key letter --model --config wide", "the model of wide cannot run Falcon"),
        ("sign alice.key letter --model --port ./no-device", "give only one"),
        ("sign large.key letter --config signer512", "large.key: the key is Falcon-1024's"),
        ("verify-signature large.pub letter letter.sig --config signer512", "cannot hold"),
        ("sign damaged.key letter --model", "damaged.key: the private key is damaged"),
        ("sign alice.pub letter", "alice.pub: this looks like a public key"),
        ("sign letter alice.key", "letter: the private key is text, but not PEM, hex or base64"),
        ("sign determinant.key letter", "determinant.key: the private key is damaged"),
        ("sign alice.key letter --out alice.key", "alice.key exists and is not a Falcon signature"),
        ("sign alice.key letter --out link.pub", "link.pub exists and is not a Falcon signature"),
        ("sign alice.key letter --out letter", "letter is the file to be signed"),
        ("sign alice.key letter.sig --out ./letter.sig", "letter.sig is the file to be signed"),
        ("sign alice.key letter --out new/", "needs a name"),
        ("sign alice.key letter --out .", "exists and is not a Falcon signature"),
        ("sign alice.key letter --out nowhere/a.sig", "there is no folder nowhere"),
        ("sign alice.key letter --port ./no-device --config standard", "give only one"),
        (f"{VERIFY} --port ./no-device --config signer", "give only one"),
        (f"{VERIFY} --port ./no-device", "cannot open ./no-device"),
        ("verify-signature alice.pub letter letter --config compact", "choose standard"),
        ("verify-signature alice.key letter letter.sig", "a private key, not a public key"),
        ("sign damaged.key letter", "damaged.key: the private key is damaged"),
        ("sign alice.key absent", "absent: No such file"),
        ("sign alice.key .", "Is a directory"),
        ("sign alice.key half.pub", "half.pub.sig exists and is not a Falcon signature"),
        ("sign alice.key letter --port ./no-device", "no-device"),
    ],
)
def test_a_refused_command_changes_no_file(tercel, signed, keys, line, cause):
    Path("half.pub").write_bytes(keys.public_key)
    Path("half.pub.sig").write_bytes(keys.private_key)
    Path("damaged.key").write_bytes(keys.private_key[:-64] + bytes(64))
    Path("determinant.key").write_bytes(with_determinant(keys.private_key, {0: 1, 1: 1}))
    Path("large.key").write_bytes(b"\x5a" + bytes(2304))
    Path("large.pub").write_bytes(b"\x0a" + bytes(1792))
    Path("link.pub").symlink_to("alice.pub")
    Path("link.key").symlink_to("nothing")
    before = contents()
    status, output = tercel(line)
    assert status == 2
    assert cause in output
    assert contents() == before


def test_a_key_that_appears_during_keygen_is_kept(tercel, keys):
    Path("bob.pub").write_bytes(b"another process's")
    with pytest.raises(FileExistsError):
        files.write_keys(keys, Path("bob.key"), Path("bob.pub"))
    assert contents() == {"bob.pub": b"another process's"}


def test_a_full_disk_leaves_no_part_of_a_file(tercel, signed, keys, monkeypatch):
    modes = []

    def full(descriptor):
        modes.append(stat.S_IMODE(os.fstat(descriptor).st_mode))
        raise OSError(errno.ENOSPC, "No space left on device")

    before = contents()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"bob\.key"):
        files.write_keys(keys, Path("bob.key"), Path("bob.pub"))
    with pytest.raises(OSError, match=r"letter\.sig"):
        files.write_signature(before["letter.sig"], Path("letter.sig"))
    assert contents() == before
    assert modes[0] == 0o600
