"""No secret stays on the CPU's stack, however the library is compiled."""

import subprocess
from pathlib import Path

import pytest

from mlkem.calls import STRICT, include_path

WIPED_KIB = {512: 16, 768: 23, 1024: 30}
KEPT_FOR_CALLBACKS = 1024
NO_WIPING = "-DTERCEL_MLKEM_STACK_BYTES=4"


def probe(folder, *flags):
    """For each of the three calls, the bytes that depend on the secret, and then the depths."""
    ours, driver, _ = folders = include_path()
    sources = [
        Path(__file__).with_name("secret_on_stack.c"),
        *ours.glob("*.c"),
        driver / "tercel.c",
    ]
    # Lazy binding would save the vector registers there.
    options = ["-std=c99", *STRICT, *flags, *(f"-I{path}" for path in folders), "-Wl,-z,now"]
    subprocess.run(["cc", *options, *sources, "-o", folder / "probe"], check=True)
    numbers = [int(word) for word in subprocess.check_output(folder / "probe").split()]
    return numbers[::2], numbers[1::2]


@pytest.mark.parametrize("flags", ["-O0", "-O3 -flto", "-Os -DTERCEL_CALLBACK_BUS"])
def test_no_byte_of_the_stack_depends_on_a_secret(tmp_path, flags):
    assert probe(tmp_path, *flags.split())[0] == [0, 0, 0]


def test_without_the_wiping_some_do(tmp_path):
    assert sum(probe(tmp_path, "-O0", NO_WIPING)[0]) > 0


@pytest.mark.parametrize("level", WIPED_KIB)
def test_the_wiping_goes_deeper_than_the_work_and_as_deep_as_the_header_says(tmp_path, level):
    flags = "-Os", "-DTERCEL_CALLBACK_BUS", f"-DTERCEL_MLKEM_PARAMETER_SET={level}"
    wiped = 1024 * WIPED_KIB[level]
    assert max(probe(tmp_path, *flags, NO_WIPING)[1]) + KEPT_FOR_CALLBACKS < wiped
    assert all(wiped < depth < wiped + 512 for depth in probe(tmp_path, *flags)[1])
