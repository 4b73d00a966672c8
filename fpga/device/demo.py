"""Makes a key and signs a file on the simulated device, and has the reference judge it."""

import argparse
import os
import shutil
import signal
import subprocess
from pathlib import Path
from typing import get_args

from fpga import BUILD
from fpga.device import images, reference, simulation
from tercel import tools
from tercel.device import Device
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
    public = folder / "demo.pub"
    file = folder / "signed" / original.name
    signature = Path(f"{file}.sig")
    file.write_bytes(message)
    keys = reference.keygen(degree, os.urandom(SEED_BYTES))

    with simulation.running(images.accelerated()) as port:
        _tercel("keygen", "--out", public.with_suffix(""), "--degree", str(degree), "--port", port)
        _tercel("sign", file, "--port", port)
        _tercel("verify-signature", public, file, signature, "--port", port)
        accepted = reference.verify(public.read_bytes(), message, signature.read_bytes())
        _confirm("the unmodified reference accepts this signature", accepted)
        with Device(port) as device:
            ours = device.sign(keys.private_key, [message], _FIXED_SEED)
    theirs = reference.sign(keys.private_key, message, _FIXED_SEED)
    _confirm(
        "with a given key and seed, the device gives the reference's bytes",
        ours == theirs,
    )


def serve(flash: Path, noise: simulation.Noise) -> None:
    with simulation.running(images.accelerated(), flash=flash, noise=noise) as port:
        print(f"The simulated device is at --port {port}. Stop it with Ctrl-C.", flush=True)
        signal.pause()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m fpga.device.demo", description=__doc__)
    parser.add_argument("--file", type=Path, default=ROOT / "LICENSE", help="a copy is signed")
    parser.add_argument("--degree", type=int, choices=SIZES, default=512)
    parser.add_argument("--serve", action="store_true", help="only start the device")
    parser.add_argument("--flash", type=Path, default=BUILD / "flash.bin", help="with --serve")
    parser.add_argument("--noise", choices=get_args(simulation.Noise), default="fair")
    arguments = parser.parse_args()
    if arguments.serve:
        serve(arguments.flash.expanduser(), arguments.noise)
    else:
        sign_and_check(arguments.file.expanduser(), arguments.degree)


if __name__ == "__main__":
    raise SystemExit(tools.exit_status(main))
