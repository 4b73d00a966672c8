"""The package as others get it: from a wheel, away from the checkout."""

import os
import subprocess
import sys

import pytest

from tercel import model, resources
from tercel.configs import CONFIGS
from tercel.export import bundle

RAMP = [1.0, 2.0, 3.0, 4.0]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    pip = [sys.executable, "-m", "pip", "--isolated", "--disable-pip-version-check", "--quiet"]
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *offline, "--wheel-dir", folder, resources.ROOT], check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run(
        [*pip, "install", *offline, "--no-compile", "--target", folder, wheel], check=True
    )
    return folder


@pytest.fixture
def installed(site, tmp_path):
    def run(*arguments, **environment):
        return subprocess.run(
            [site / "bin" / "tercel", *arguments],
            input=str(RAMP),
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)} | environment,
            capture_output=True,
            text=True,
        )

    return run


def test_wheel_runs_the_hardware(installed, site):
    run = installed("fft", "-", PYTHONVERBOSE="1")
    assert list(map(float, run.stdout.split())) == list(model.fft(RAMP))
    assert "cycles on the simulated standard core" in run.stderr
    assert str(site / "tercel" / "resources.py") in run.stderr
    assert str(resources.ROOT / "model") not in run.stderr


@pytest.mark.parametrize("config", ["wide", "signer", "signer512", "verifier"])
def test_wheel_exports_the_same_bundle(installed, tmp_path, config):
    assert installed("export", "--config", config, ".").returncode == 0
    files = bundle(CONFIGS[config])
    assert {name: (tmp_path / name).read_bytes() for name in files} == files


def test_model_needs_no_verilator(installed, tmp_path):
    bare = {"PATH": str(tmp_path), "TERCEL_CACHE": str(tmp_path)}
    golden = installed("fft", "-", "--model", **bare)
    assert list(map(float, golden.stdout.split())) == list(model.fft(RAMP))
    hardware = installed("fft", "-", **bare)
    assert (hardware.returncode, hardware.stdout) == (2, "")
    assert "Verilator" in hardware.stderr
    assert "--model" in hardware.stderr
