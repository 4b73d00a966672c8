"""`tercel keygen`, `tercel sign` and `tercel verify-signature`."""

import argparse
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from tqdm import tqdm

from tercel import Simulator, SimulatorError, registers
from tercel.cli.common import Subparsers, add_config, describe, report
from tercel.configs import resolve
from tercel.device import Device
from tercel.falcon import Falcon, encoding, files
from tercel.falcon.simulated import check_config

# Small enough that the bar moves on a serial port.
_CHUNK_BYTES = 1 << 14


def add_commands(subparsers: Subparsers) -> None:
    keygen = subparsers.add_parser(
        "keygen",
        help="make a Falcon key pair on the simulated hardware",
        description="Write a private key NAME.key and a public key NAME.pub. Neither may exist.",
    )
    keygen.set_defaults(run=_keygen)
    keygen.add_argument("--out", metavar="NAME", required=True, help="the files, less their ending")
    keygen.add_argument(
        "--degree", type=int, choices=encoding.SIZES, default=512, help="(default: %(default)s)"
    )
    add_config(keygen)

    sign = subparsers.add_parser(
        "sign",
        help="sign a file with Falcon",
        description="Write the signature of FILE to FILE.sig, in place of an earlier signature.",
    )
    sign.set_defaults(run=_sign)
    sign.add_argument("key", metavar="NAME.key", type=Path, help="the private key")
    sign.add_argument("file", metavar="FILE", type=Path, help="any file, of any size")

    verify = subparsers.add_parser(
        "verify-signature",
        help="check a file's Falcon signature",
        description="Exit with 0 if the signature is valid, and with 1 in every other case.",
    )
    verify.set_defaults(run=_verify)
    verify.add_argument("key", metavar="NAME.pub", type=Path, help="the public key")
    verify.add_argument("file", metavar="FILE", type=Path, help="the file that was signed")
    verify.add_argument("signature", metavar="FILE.sig", type=Path, help="its signature")

    for parser in (sign, verify):
        add_config(parser)
        parser.add_argument(
            "--port", help="use the signing device on this serial port instead of the simulator"
        )


def _keygen(args: argparse.Namespace) -> int:
    if args.out.endswith(os.sep) or Path(args.out).name in ("", ".."):
        raise ValueError(f"--out needs a name for the keys, such as {Path(args.out, 'alice')}")
    private, public = Path(f"{args.out}.key"), Path(f"{args.out}.pub")
    files.check_key_paths(private, public)
    with _simulated(args.config) as falcon:
        keys = falcon.keygen(args.degree)
    files.write_keys(keys, private, public)
    print(f"Falcon-{args.degree}: wrote {private} (keep it secret) and {public}")
    return 0


def _sign(args: argparse.Namespace) -> int:
    key = _read(args.key, encoding.check_private_key)
    output = Path(f"{args.file}.sig")
    with args.file.open("rb") as file:
        files.check_signature_path(output)
        with _engine(args) as engine, _blaming(args.key):
            signature = engine.sign(key, _chunks(file))
    files.write_signature(signature, output)
    print(f"{args.file}: signed; wrote {output} ({len(signature):,} bytes)")
    return 0


def _verify(args: argparse.Namespace) -> int:
    try:
        key = _read(args.key, encoding.check_public_key)
        signature = _read(args.signature, lambda data: encoding.check_signature(data, key))
        with args.file.open("rb") as file, _engine(args) as engine, _blaming(args.signature):
            valid = engine.verify(key, _chunks(file), signature)
    except (ValueError, OSError, SimulatorError) as error:
        report(f"tercel: error: {describe(error)}")
        return 1
    if valid:
        print(f"{args.file}: the signature is valid")
    else:
        print(f"{args.file}: INVALID signature: wrong key, or the file or signature has changed")
    return 0 if valid else 1


def _read(path: Path, check: Callable[[bytes], object]) -> bytes:
    data = files.read_small(path)
    with _blaming(path):
        check(data)
    return data


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    """The file's bytes, with a bar on standard error if that is a terminal."""
    size = os.fstat(file.fileno()).st_size or None
    with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk
            bar.update(len(chunk))


@contextmanager
def _engine(args: argparse.Namespace) -> Iterator[Falcon | Device]:
    with _simulated(args.config) if args.port is None else _device(args.port) as engine:
        yield engine


@contextmanager
def _simulated(config: str) -> Iterator[Falcon]:
    check_config(resolve(config))  # Before a simulator is built for nothing.
    with Simulator(config) as simulator:
        yield Falcon(simulator)
        commands = simulator.read_register(registers.COMMANDS)
        report(
            f"{config} core, simulated: {commands:,} commands in {simulator.clock:,} cycles, "
            "with transfers and without the CPU's own work"
        )


@contextmanager
def _device(port: str) -> Iterator[Device]:
    with Device(port) as device:
        yield device
        how = "with" if device.accelerated else "WITHOUT"
        report(
            f"device on {port}, {how} Tercel: {device.last_cycles:,} cycles "
            f"at {device.clock_hz / 1e6:g} MHz"
        )
