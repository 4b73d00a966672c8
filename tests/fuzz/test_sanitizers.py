"""Our C under AddressSanitizer and UBSan, in a Python of its own that has them loaded."""

import subprocess
import sys

import pytest

from fuzz.damage import SCALE
from tercel.resources import ROOT

QUICK = ["tests/fuzz/sanitized_driver.py", "tests/fuzz/sanitized_firmware.py"]
LONG = [
    *(f"tests/falcon/test_{name}.py" for name in ("api", "driver", "replacement", "signer_calls")),
    *(f"tests/falcon/test_{name}.py" for name in ("driver_block", "signer_bytes")),
    "tests/fpga/test_protocol.py",
]


def runtime(name):
    path = subprocess.check_output(["cc", f"-print-file-name={name}"], text=True).strip()
    assert path != name, f"this needs GCC's {name}"
    return path


def at_fixed_addresses():
    """GCC 12's sanitizer crashes at random where the kernel spreads addresses widely."""
    prefix = "setarch --addr-no-randomize"
    allowed = subprocess.run(f"{prefix} true", shell=True, capture_output=True).returncode == 0
    return prefix.split() if allowed else []


@pytest.mark.long
def test_the_c_is_clean():
    environment = {
        "LD_PRELOAD": f"{runtime('libasan.so')} {runtime('libubsan.so')}",
        # Python frees little as it exits, and our C has no heap.
        "ASAN_OPTIONS": "detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0",
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
        # numpy's arrays always have guarded ends. With this, slowly, ctypes' buffers do too.
        "PYTHONMALLOC": "malloc" if SCALE > 1 else "default",
    }
    # A sanitizer's report goes to file 2 as the process dies, so pytest must not hold that.
    command = [sys.executable, "-m", "pytest", "-q", "--capture=sys", "-p", "fuzz.sanitizers"]
    files = QUICK + LONG if SCALE > 1 else QUICK
    preload = ["env", *(f"{name}={value}" for name, value in environment.items())]
    run = subprocess.run([*at_fixed_addresses(), *preload, *command, *files], cwd=ROOT)
    assert run.returncode == 0
