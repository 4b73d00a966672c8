"""A full disk or Ctrl-C, in a real process: one line, and no half-written file."""

import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tercel import Simulator
from tercel.falcon import Falcon
from tercel.falcon.source import reference_source
from tercel.resources import cache_directory

INTERRUPTED = (130, "tercel: interrupted\n")
PATIENCE = 120


@pytest.fixture
def start(tmp_path):
    """Starts `tercel` in a process group of its own, as a shell does, after a `prelude`."""

    @contextmanager
    def started(arguments, *, prelude="", room=None, environment=(), **streams):
        def prepare():
            if room is not None:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

        script = f"{prelude}\nimport runpy; runpy.run_module('tercel', run_name='__main__')"
        with subprocess.Popen(
            [sys.executable, "-B", "-c", script, *arguments.split()],
            cwd=tmp_path,
            env=os.environ | dict(environment),
            text=True,
            preexec_fn=prepare,
            process_group=0,
            **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams},
        ) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    return started


def ending(process):
    _, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, errors


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def ctrl_c(process, when, number=signal.SIGINT):
    deadline = time.monotonic() + PATIENCE
    while not when():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    os.killpg(process.pid, number)
    return ending(process)


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    """Making it also fills the cache, which the processes with little room could not."""
    Simulator("compact", vcd=tmp_path_factory.mktemp("waves") / "w.vcd").close()
    with Simulator() as simulator:
        return Falcon(simulator).keygen(512, bytes(48)).private_key


@pytest.mark.parametrize(
    ("arguments", "room", "named"),
    [
        ("export --config compact new/core", 20_000, "new/core/"),
        ("export --config compact old --force", 20_000, "old/"),
        ("vectors --op fft --logn 8 --memh new", 1_000, "new/"),
        ("verify --results old/LICENSE --junit old/report.xml", 100, "old/report.xml"),
        ("fft ramp --config compact --vcd old/w.vcd", 20_000, "old/w.vcd"),
        ("keygen --out new", 1_000, "new.key"),
        ("sign old/a.key ramp", 100, "ramp.sig"),
    ],
)
def test_a_full_disk_changes_no_file(start, tmp_path, key, arguments, room, named):
    (tmp_path / "old").mkdir()
    earlier = {"LICENSE": b"mine", "report.xml": b"<?xml", "w.vcd": b"$date", "a.key": key}
    for name, data in earlier.items():
        (tmp_path / "old" / name).write_bytes(data)
    (tmp_path / "ramp").write_text("1 2 3 4")
    before = contents(tmp_path)
    with start(arguments, room=room) as process:
        status, errors = ending(process)
    (line,) = (line for line in errors.splitlines() if " core, simulated: " not in line)
    assert line.startswith(f"tercel: error: {named}") and line.endswith(": File too large")
    assert (status, contents(tmp_path)) == (2, before)


@pytest.mark.parametrize("program", ["verilator", "cc"])
def test_a_full_disk_under_a_compiler(start, tmp_path, key, program):
    script = tmp_path / program
    script.write_text("#!/bin/sh\necho compiling; exec /bin/echo full >/dev/full\n")
    script.chmod(0o755)
    (tmp_path / "cache").mkdir()
    if program == "cc":
        (tmp_path / "cache" / "simulators").symlink_to(cache_directory() / "simulators")
    environment = {
        "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
        "CC": "cc",
        "LC_ALL": "C",
        "TERCEL_CACHE": tmp_path / "cache",
        "FALCON_SRC": reference_source(),
    }
    with start("keygen --out new", environment=environment) as process:
        status, errors = ending(process)
    assert (status, errors.count("\n")) == (2, 1)
    assert f"{program}: No space left on device" in errors
    assert not list(tmp_path.glob("cache/*/*.partial/*")) + list(tmp_path.glob("new*"))


@pytest.mark.parametrize(
    ("arguments", "unbuffered"), [("--help", ""), ("--version", "1"), ("vectors", "")]
)
def test_standard_output_on_a_full_disk(start, arguments, unbuffered):
    environment = {"PYTHONUNBUFFERED": unbuffered}
    with (
        Path("/dev/full").open("w") as full,
        start(arguments, stdout=full, environment=environment) as process,
    ):
        assert ending(process) == (2, "tercel: error: standard output: No space left on device\n")


def test_an_error_that_cannot_be_told_is_still_no_verdict(start):
    with Path("/dev/full").open("w") as full, start("fft absent", stderr=full) as process:
        assert ending(process) == (2, None)


def test_a_bug_is_no_verdict(start):
    with start("vectors", prelude="import sys; sys.modules['numpy'] = None") as process:
        status, errors = ending(process)
    assert (status, errors.startswith("Traceback")) == (2, True)


def test_a_reader_that_leaves_is_no_error(start):
    with start("vectors --count 1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 128 + signal.SIGPIPE)


def test_ctrl_c_while_printing(start):
    with start("vectors --count 1000000") as process:
        assert ctrl_c(process, process.stdout.readline) == INTERRUPTED


@pytest.mark.parametrize(
    "moment",
    [
        "event == 'import' and details[0] == 'numpy'",
        "event == 'open' and '/rtl/.tercel-' in str(details[0])",
    ],
    ids=["importing", "writing"],
)
def test_ctrl_c_at_a_chosen_moment(start, tmp_path, moment):
    send = "signal.raise_signal(signal.SIGINT)"
    hook = f"import signal, sys; sys.addaudithook(lambda event, details: {moment} and {send})"
    with start("export --config compact new/core", prelude=hook) as process:
        assert ending(process) == INTERRUPTED
    assert not contents(tmp_path)


def test_ctrl_c_while_verilator_builds(start, tmp_path):
    (tmp_path / "scratch").mkdir()
    folders = {"TERCEL_CACHE": tmp_path / "cache", "TMPDIR": tmp_path / "scratch"}
    with start("verify --config compact", environment=folders) as process:
        assert ctrl_c(process, lambda: any(tmp_path.glob("scratch/*/*.cpp"))) == INTERRUPTED
    assert all(path.suffix == ".lock" for path in tmp_path.glob("*/**/*") if path.is_file())


@pytest.mark.parametrize(
    ("prelude", "number", "expected"),
    [
        ("", signal.SIGINT, INTERRUPTED),
        ("", signal.SIGTERM, (143, "tercel: terminated\n")),
        # One call into the simulator that never returns.
        ("from tercel import Simulator as S; S.wait = lambda s: s.step(1 << 60)", 2, INTERRUPTED),
    ],
    ids=["between calls", "terminated", "within a call"],
)
def test_ctrl_c_while_simulating(start, tmp_path, key, prelude, number, expected):
    def has_waves():
        return any(path.stat().st_size > 2_000_000 for path in tmp_path.iterdir())

    with start("verify --config compact --count 100000 --vcd w.vcd", prelude=prelude) as process:
        assert ctrl_c(process, has_waves, number) == expected
    assert not contents(tmp_path)
