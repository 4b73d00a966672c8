"""Each example runs from a copy of its folder, as its user would run it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bus.icarus import needs_icarus
from tercel import model
from tercel.resources import ROOT


@pytest.fixture
def run(request, tmp_path):
    """Runs a command in a copy of the folder that the test is named after."""
    name = request.function.__name__.split("_")[1]
    shutil.copytree(ROOT / "examples" / name, tmp_path / name, ignore=lambda *_: ["build"])
    # cocotb's runner and make would otherwise take themselves for part of this run.
    foreign = ("PYTEST_CURRENT_TEST", "MAKEFLAGS", "CONFIG")
    environment = {key: value for key, value in os.environ.items() if key not in foreign}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def run(command, status=0):
        done = subprocess.run(
            command,
            shell=True,
            cwd=tmp_path / name,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == status, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout + done.stderr

    return run


def test_c(run):
    assert "PASS: all 512 coefficients are right" in run("make")
    run("cc -std=c99 -Wall -Wextra -Werror -Ibuild/driver main.c board_mapped.c build/driver/*.c")
    assert "failed its check" in run("sed -i s/OPERATION_MULQ/OPERATION_ADDQ/ main.c && make", 2)


@pytest.mark.long(choice=["CONFIG=compact", "CONFIG=verifier PROGRAM=verify"])
@pytest.mark.parametrize(
    ("choice", "right", "wrong"),
    [
        ("CONFIG=compact", "OPERATION_INTT", "OPERATION_NTT"),
        ("CONFIG=signer512 PROGRAM=sign", "sizeof sample_message, signature", "1, signature"),
        ("CONFIG=verifier PROGRAM=verify", "image + done", "image"),
    ],
    ids=["compact", "signer512", "verifier"],
)
def test_c_on_other_cores(run, choice, right, wrong):
    assert "PASS: " in run(f"make {choice}")
    failure = run(f"sed -i 's/{right}/{wrong}/' *.c && make {choice}", 2)
    assert "failed its check" in failure or "the signature is not valid" in failure


@needs_icarus
def test_cocotb(run):
    assert "TESTS=2 PASS=2" in run("python scoreboard.py")


@needs_icarus
def test_cocotb_notices_hardware_that_does_something_else(run):
    run("sed -i 's/COMMAND, word)/COMMAND, word \\& ~1)/' scoreboard.py")
    assert "FAIL=1" in run("COCOTB_TEST_FILTER=refused python scoreboard.py", 1)


@needs_icarus
@pytest.mark.skipif(
    shutil.which("riscv64-unknown-elf-gcc") is None, reason="`make fpga-setup` has not been run"
)
def test_litex(run):
    expected = " ".join(f"{value:04x}" for value in model.ntt([3, 1, 4, 1, 5, 9, 2, 6]))
    assert f"\n{expected} no error\n" in run("make")
