"""`tercel keygen`."""

import argparse
import os
from pathlib import Path

from tqdm import tqdm

from tercel.cli import engines
from tercel.cli.common import Subparsers, add_config
from tercel.configs import DEFAULT_CONFIG, resolve
from tercel.falcon import encoding, files, forms
from tercel.falcon.simulated import check_task
from tercel.files.output import new_file


def add_commands(subparsers: Subparsers) -> None:
    keygen = subparsers.add_parser(
        "keygen",
        help="make a Falcon key pair, on a device or on the simulated hardware",
        description="Write a private key NAME.key and a public key NAME.pub. Neither may exist. "
        "With --port, the device makes and keeps the private key, and only NAME.pub is written.",
    )
    add_key_options(keygen)
    keygen.add_argument(
        "--degree", type=int, choices=encoding.SIZES, default=512, help="(default: %(default)s)"
    )
    add_config(keygen)
    keygen.add_argument("--port", help="make the key on the signing device at this serial port")
    keygen.add_argument(
        "--replace", action="store_true", help="with --port: destroy the key that the device holds"
    )
    keygen.set_defaults(run=_keygen, config=None)  # To tell whether it was given.


def add_key_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="NAME", required=True, help="the name, less its ending")
    parser.add_argument(
        "--format",
        choices=forms.KEY_FORMATS,
        default="raw",
        help="Falcon's own encoding (the default), or that of OpenSSL's oqs-provider",
    )


def key_paths(name: str) -> tuple[Path, Path]:
    if name.endswith(os.sep) or Path(name).name in ("", ".."):
        raise ValueError(f"--out needs a name for the keys, such as {Path(name, 'alice')}")
    return files.new_key_paths(name)


def _keygen(args: argparse.Namespace) -> int:
    engines.refuse_two(args.port, args.config)
    private, public = key_paths(args.out)
    if args.port is not None:
        return _on_device(args, public)
    if args.replace:
        raise ValueError("--replace is for a device's key, with --port: no file is overwritten")
    config = args.config or DEFAULT_CONFIG
    check_task(resolve(config), "make keys")
    with engines.simulated(config) as falcon:
        keys = falcon.keygen(args.degree)
    files.write_keys(forms.in_format(keys, args.format), private, public)
    print(f"Falcon-{args.degree}: wrote {private} (keep it secret) and {public}")
    return 0


def _on_device(args: argparse.Namespace, public: Path) -> int:
    # The file comes first: no device should give up its key for one that cannot be saved.
    with (
        new_file(public) as file,
        engines.on_port(args.port) as device,
        # It starts again until it is lucky, so there is no total.
        tqdm(
            desc="making the key", unit=" cycles", unit_scale=True, leave=False, disable=None
        ) as bar,
    ):
        key = device.keygen(args.degree, replace=args.replace, progress=bar.update)
        file.write(forms.public_in_format(key, args.format))
    print(f"Falcon-{args.degree}: wrote {public}; the private key stays on the device")
    return 0
