"""`tercel sign` and `tercel verify-signature`."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from tqdm import tqdm

from tercel.cli import engines
from tercel.cli.common import Subparsers, add_config, report
from tercel.configs import DEFAULT_CONFIG, resolve
from tercel.device import Device
from tercel.falcon import Falcon, encoding, files, forms
from tercel.falcon.simulated import Task, check_task
from tercel.files.source import STANDARD_INPUT

_MODEL_CONFIG = "signer"
_STANDARD_OUTPUT = ("-", "/dev/stdout")
_KEY_FORMS = "raw, DER, PEM, hex or base64"

_Signing = Callable[[Iterator[bytes]], bytes]


def add_commands(subparsers: Subparsers) -> None:
    sign = subparsers.add_parser(
        "sign",
        help="sign a file with Falcon",
        usage="%(prog)s [options] NAME.key FILE\n       %(prog)s [options] FILE --port PORT",
        description="Write the signature of FILE. It replaces only a signature or an empty file. "
        "Without NAME.key, the device at --port signs with its own key.",
    )
    sign.set_defaults(run=_sign)
    # With nargs="?", no option could stand between the two.
    for name, metavar, text in (
        ("first", "NAME.key", f"the private key: {_KEY_FORMS}"),
        ("second", "FILE", "any file, of any size, or - for standard input"),
    ):
        sign.add_argument(name, metavar=metavar, help=text).required = False
    sign.add_argument(
        "--out", metavar="SIG", help="where to write, or - for standard output (default: FILE.sig)"
    )
    sign.add_argument(
        "--padded",
        action="store_true",
        help="the padded format: always 666 bytes, or 1,280 at degree 1024",
    )

    verify = subparsers.add_parser(
        "verify-signature",
        help="check a file's Falcon signature",
        description="Exit with 0 if the signature is valid, with 1 if it is invalid or does not "
        "decode, and with 2 if it could not be checked.",
    )
    verify.set_defaults(run=_verify)
    verify.add_argument("key", metavar="NAME.pub", type=Path, help=f"the public key: {_KEY_FORMS}")
    verify.add_argument("file", metavar="FILE", help="what was signed, or - for standard input")
    verify.add_argument(
        "signature", metavar="FILE.sig", type=Path, help="its signature: raw, hex or base64"
    )

    for parser in (sign, verify):
        add_config(parser)
        parser.set_defaults(config=None)  # To tell whether it was given.
        parser.add_argument(
            "--port", help="use the signing device on this serial port instead of the simulator"
        )
        parser.add_argument(
            "--model",
            action="store_true",
            help=f"run the golden model of {_MODEL_CONFIG}, or of --config signer512 or verifier, "
            "instead of the simulator; quick on large files, and needs no Verilator or download",
        )


def _sign(args: argparse.Namespace) -> int:
    sign = _with_stored_key(args) if args.second is None else _with_key_file(args)
    with _opened(args.file) as (name, file):
        output = _signature_path(args, file)
        signature = sign(_chunks(file))
    if output is None:
        sys.stdout.buffer.write(signature)
    else:
        files.write_signature(signature, output)
        print(f"{name}: signed; wrote {output} ({len(signature):,} bytes)")
    return 0


def _with_key_file(args: argparse.Namespace) -> _Signing:
    args.key, args.file = Path(args.first), args.second
    key, _ = _key_for(args, "sign", "private key")

    def sign(chunks: Iterator[bytes]) -> bytes:
        with _engine(args) as engine, files.blaming(args.key):
            return engine.sign(key, chunks, padded=args.padded)

    return sign


def _with_stored_key(args: argparse.Namespace) -> _Signing:
    if args.first is None or args.port is None:
        raise ValueError("sign needs NAME.key and FILE, or FILE and --port for a device's own key")
    engines.refuse_two(args.port, args.config, on_model=args.model)
    args.file = args.first
    if args.file != STANDARD_INPUT and files.holds_private_key(Path(args.file)):
        raise ValueError(f"{args.file} is a private key: name the file to sign after it")

    def sign(chunks: Iterator[bytes]) -> bytes:
        with engines.on_port(args.port, ", once the key was loaded") as device:
            return device.sign_stored(chunks, padded=args.padded)

    return sign


def _signature_path(args: argparse.Namespace, signed: BinaryIO) -> Path | None:
    """None stands for standard output."""
    if args.out in _STANDARD_OUTPUT:
        if sys.stdout is None or sys.stdout.isatty():
            raise ValueError("a signature is binary: send standard output to a file or a pipe")
        return None
    if args.out is None and args.file == STANDARD_INPUT:
        raise ValueError("to sign standard input, say with --out where the signature goes")
    if args.out is not None and not os.path.basename(args.out):  # noqa: PTH119 (Path drops a "/")
        raise ValueError(f"--out needs a name for the signature, such as {Path(args.out, 'a.sig')}")
    path = Path(args.out or args.file + files.SIGNATURE_ENDING)
    try:
        files.check_apart(path, signed)
        files.check_signature_path(path)
    except files.NameTakenError as error:
        raise ValueError(f"{error} with --out") from None
    return path


def _verify(args: argparse.Namespace) -> int:
    """Only a verdict on the signature gives 1. Every other failure raises."""
    key, degree = _key_for(args, "verify", "public key")
    stored = files.read_small(args.signature)
    with _opened(args.file) as (name, file):
        try:
            signature = forms.read_signature(stored, degree)
        except ValueError as error:
            report(f"tercel: error: {args.signature}: {error}")
            return 1
        with _engine(args) as engine:
            valid = engine.verify(key, _chunks(file), signature)
    if valid:
        print(f"{name}: the signature is valid")
    else:
        print(f"{name}: INVALID signature: wrong key, or the file or signature has changed")
    return 0 if valid else 1


def _key_for(args: argparse.Namespace, task: Task, kind: encoding.KeyKind) -> tuple[bytes, int]:
    """The key and its degree, if the engine can do the task with it. This builds no simulator."""
    engines.refuse_two(args.port, args.config, on_model=args.model)
    config = resolve(_config_name(args))
    check_task(config, task, on_model=args.model)
    key, degree = files.load_key(args.key, kind)
    with files.blaming(args.key):
        check_task(config, task, degree, on_model=args.model)
    return key, degree


@contextmanager
def _opened(name: str) -> Iterator[tuple[str, BinaryIO]]:
    """The message, and what to call it."""
    if name != STANDARD_INPUT:
        with Path(name).open("rb") as file:
            yield name, file
    elif sys.stdin is None:
        raise ValueError("standard input is closed")
    else:
        yield "standard input", sys.stdin.buffer


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    """The file's bytes, with a bar on standard error if that is a terminal."""
    size = os.fstat(file.fileno()).st_size or None
    with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        yield from files.chunks(file, bar.update)


def _config_name(args: argparse.Namespace) -> str:
    return args.config or (_MODEL_CONFIG if args.model else DEFAULT_CONFIG)


def _engine(args: argparse.Namespace) -> AbstractContextManager[Falcon | Device]:
    if args.port is not None:
        return engines.on_port(args.port)
    return (engines.modelled if args.model else engines.simulated)(_config_name(args))
