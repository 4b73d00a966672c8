"""Signs a file on the simulated device with the real commands, and has the reference judge it."""

import argparse
import os
import shutil
import signal
import subprocess
from pathlib import Path

from fpga import BUILD
from fpga.device import images, reference, simulation
from tercel import tools
from tercel.device import Device
from tercel.falcon import files
from tercel.falcon.encoding import SEED_BYTES, SIZES
from tercel.resources import ROOT

_FIXED_SEED = bytes(range(SEED_BYTES))


def _tercel(*arguments: str | Path) -> None:
    print("$ tercel", *arguments, flush=True)
    if subprocess.run([tools.find("tercel"), *arguments], check=False).returncode != 0:
        raise tools.FlowError(f"tercel {arguments[0]} failed")


def _confirm(claim: str, holds: bool) -> None:
    if not holds:
        raise tools.FlowError(f"it is NOT true that {claim}")
    print(f"Confirmed: {claim}.", flush=True)


def sign_and_check(original: Path, degree: int) -> None:
    message = original.read_bytes()
    folder = Path(os.path.relpath(BUILD / "demo"))
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "signed").mkdir(parents=True)
    private, public = folder / "demo.key", folder / "demo.pub"
    file = folder / "signed" / original.name
    signature = Path(f"{file}.sig")
    file.write_bytes(message)
    keys = reference.keygen(degree, os.urandom(SEED_BYTES))
    files.write_keys(keys, private, public)

    with simulation.running(images.accelerated()) as port:
        _tercel("sign", private, file, "--port", port)
        _tercel("verify-signature", public, file, signature, "--port", port)
        accepted = reference.verify(keys.public_key, message, signature.read_bytes())
        _confirm("the unmodified reference accepts this signature", accepted)
        with Device(port) as device:
            ours = device.sign(keys.private_key, [message], _FIXED_SEED)
    theirs = reference.sign(keys.private_key, message, _FIXED_SEED)
    _confirm("with a fixed seed, the device and the reference give the same bytes", ours == theirs)


def serve() -> None:
    with simulation.running(images.accelerated()) as port:
        print(f"The simulated device is at --port {port}. Stop it with Ctrl-C.", flush=True)
        signal.pause()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fpga.device.demo", description=__doc__)
    parser.add_argument("--file", type=Path, default=ROOT / "LICENSE", help="a copy is signed")
    parser.add_argument("--degree", type=int, choices=SIZES, default=512)
    parser.add_argument("--serve", action="store_true", help="only start the device")
    arguments = parser.parse_args()
    if arguments.serve:
        serve()
    else:
        sign_and_check(arguments.file.expanduser(), arguments.degree)


if __name__ == "__main__":
    raise SystemExit(tools.exit_status(main))
