import gc
import os
import subprocess
from pathlib import Path

import pytest

from fpga.device import reference
from gui.board import Board
from gui.user import MESSAGE, User
from tercel import tools
from tercel.cli.common import describe


@pytest.fixture(scope="session")
def screen():
    """An X server of our own. Tk never lets go of one, so it lasts for the session."""
    pytest.importorskip("tkinter", reason="needs tkinter (Debian's package python3-tk)")
    if tools.missing("Xvfb"):
        pytest.skip("needs Xvfb (Debian's package xvfb)")
    options = "-displayfd 1 -nolisten tcp -noreset -screen 0 800x600x24 -dpi 96"
    with subprocess.Popen(["Xvfb", *options.split()], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture
def display(screen, monkeypatch):
    monkeypatch.setitem(os.environ, "DISPLAY", screen)
    yield screen
    gc.collect()  # Now, since Tk aborts if a later test's thread is the one to free it.


@pytest.fixture(scope="session")
def keys():
    return reference.keygen(512, b"a key for tests")


@pytest.fixture(scope="session")
def signature(keys):
    return reference.sign(keys.private_key, MESSAGE, bytes(48))


@pytest.fixture
def folder(tmp_path, monkeypatch, keys, signature):
    monkeypatch.chdir(tmp_path)
    Path("alice.key").write_bytes(keys.private_key)
    Path("alice.pub").write_bytes(keys.public_key)
    Path("letter").write_bytes(MESSAGE)
    Path("letter.sig").write_bytes(signature)
    return tmp_path


@pytest.fixture
def user(display, folder):
    """At a window in which Alice's key and her signed letter are named."""
    import tkinter

    from tercel.gui.window import Window

    root = tkinter.Tk()
    window = Window(root, describe)
    user = User(root)
    user.type(private_key="alice.key", file="letter")
    yield user
    if not user.closed:
        user.close()
    window.wait()
    user.root = None


@pytest.fixture
def board(user):
    """A device, whose port the user has typed."""
    with Board() as board:
        user.type(port=board.port)
        yield board
