"""`tercel gui`: how it starts, fails to start, and ends."""

import os
import signal
import subprocess
import sys
import threading

import pytest

from gui.board import Board
from gui.user import User, contents
from tercel.cli import main
from tercel.device.protocol import Request

# The command in a process of its own, which says when its window is up.
ANNOUNCED = """if True:
    import sys, tkinter
    from tercel.__main__ import main

    loop = tkinter.Tk.mainloop
    tkinter.Tk.mainloop = lambda root: (root.after(0, print, "up"), loop(root))
    sys.exit(main())
"""


def test_nothing_else_loads_tkinter():
    script = """if True:
        import sys, tercel.cli, tercel.gui.jobs

        assert tercel.cli.main(["sign", "", ""]) == 2
        assert not {"tkinter", "_tkinter"} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_missing_tkinter_takes_one_line(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tkinter", None)
    assert main(["gui"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("tercel: error: the window needs tkinter (Debian's package python3-tk)")


def test_a_missing_display_takes_one_line(screen):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, "-m", "tercel", "gui"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith("tercel: error: cannot open a window: no display")


def test_ctrl_c_takes_one_line(display):
    command = [sys.executable, "-u", "-c", ANNOUNCED, "gui"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"up\n"
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"tercel: interrupted\n", 130)


@pytest.mark.parametrize("step", [Request.DATA, Request.SIGN])
def test_closing_during_work_waits_for_the_step_and_writes_nothing(
    display, folder, monkeypatch, step
):
    def visit(root):
        user = User(root)
        user.type(private_key="alice.key", file="letter", port=board.port)
        user.click("sign")
        user.until(board.paused.is_set)
        user.close()

    def report(line):
        said.append(line)
        board.running.set()

    monkeypatch.setattr("tkinter.Tk.mainloop", visit)
    monkeypatch.setattr("tercel.cli.gui._QUIET_WAIT_SECONDS", 0.01)
    monkeypatch.setattr("tercel.cli.gui.report", report)
    said, before = [], contents()
    with Board() as board:
        board.pause_at = step
        threads = set(threading.enumerate())
        assert main(["gui"]) == 0
        assert set(threading.enumerate()) <= threads
    assert said == ["tercel: waiting for the present step to end; Ctrl-C leaves at once"]
    assert contents() == before
