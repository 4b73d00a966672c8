"""A core that gets its clock only when it asks for it answers as one whose clock runs freely."""

import subprocess
from pathlib import Path

import pytest

from asic.gating import CLOCK_NEEDED
from bus.icarus import needs_icarus
from tercel import Command, Operation, registers, resources

pytestmark = needs_icarus


def command_for(config):
    return Command(Operation.BEGIN_VERIFY) if config == "verifier" else Command(Operation.FFT, 3)


def simulate(folder, config, request):
    defines = {
        "TOP": resources.top_module(config),
        "REQUEST": request,
        "COMMAND": command_for(config).registers()[1],
        "INTERRUPT_ENABLE": registers.INTERRUPT_ENABLE,
    }
    sources = [Path(__file__).with_name("clock_request.v"), *resources.verilog_files(config)]
    options = (f"-D{name}={value}" for name, value in defines.items())
    subprocess.run(
        ["iverilog", "-g2012", "-s", "bench", *options, *sources], cwd=folder, check=True
    )
    return subprocess.run(["vvp", "a.out"], cwd=folder, capture_output=True, text=True)


@pytest.mark.long(config=["standard", "wide"])
@pytest.mark.parametrize("config", ["compact", "standard", "wide", "verifier"])
def test_resting_changes_nothing_that_a_master_sees(config, tmp_path):
    run = simulate(tmp_path, config, f"copy[1].top.{CLOCK_NEEDED}")
    assert run.returncode == 0, run.stdout
    rested, interrupted = map(int, run.stdout.split())
    assert rested > 500
    assert interrupted > 500


def test_a_core_that_rests_too_soon_is_noticed(tmp_path):
    run = simulate(tmp_path, "compact", "copy[1].top.clock_asked_whas")
    assert "the cores differ" in run.stdout
