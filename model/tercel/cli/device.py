"""`tercel device`: the signing device's key store and random source."""

import argparse
from collections.abc import Callable
from pathlib import Path

from tqdm import tqdm

from tercel.cli.common import Subparsers, integer_from
from tercel.cli.keygen import add_key_options, key_paths
from tercel.device import Device
from tercel.device.protocol import SAMPLES_PER_REPLY
from tercel.falcon import forms
from tercel.files.output import new_file

_MOST_RANDOM_BYTES = 4096
_SAMPLES_FOR_NIST = 1_000_000


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "device",
        help="manage a signing device's key, and draw from its random source",
        description="keygen, sign and verify-signature also take --port.",
    )
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add(
        name: str, run: Callable[[argparse.Namespace], int], text: str
    ) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=text, description=f"{text[0].upper()}{text[1:]}.")
        action.add_argument("--port", required=True, help="the device's serial port")
        action.set_defaults(run=run)
        return action

    add_key_options(add("public-key", _public_key, "write NAME.pub for the device's key again"))
    add("erase-key", _erase_key, "destroy the device's key, at once and for ever")
    random = add("random", _random, "print random bytes in hex, from the device and this computer")
    random.add_argument(
        "--bytes", type=integer_from(1, _MOST_RANDOM_BYTES), default=32, help="(default: 32)"
    )
    samples = add("samples", _samples, "save raw samples, one to a byte, for NIST's ea_non_iid")
    samples.add_argument("--out", metavar="FILE", type=Path, required=True, help="a new file")
    samples.add_argument(
        "--count", type=integer_from(1), default=_SAMPLES_FOR_NIST, help="(default: %(default)s)"
    )


def _public_key(args: argparse.Namespace) -> int:
    _, path = key_paths(args.out)
    with new_file(path) as file, Device(args.port) as device:
        file.write(forms.public_in_format(device.public_key(), args.format))
    print(f"wrote {path}")
    return 0


def _erase_key(args: argparse.Namespace) -> int:
    with Device(args.port) as device:
        device.erase_key()
    print(f"the device on {args.port} now holds no key")
    return 0


def _random(args: argparse.Namespace) -> int:
    with Device(args.port) as device:
        print(device.random(args.bytes).hex())
    return 0


def _samples(args: argparse.Namespace) -> int:
    if args.out.exists():
        raise ValueError(f"{args.out} exists: choose another name")
    with (
        new_file(args.out) as file,
        Device(args.port) as device,
        tqdm(total=args.count, unit=" samples", unit_scale=True, leave=False, disable=None) as bar,
    ):
        for left in range(args.count, 0, -SAMPLES_PER_REPLY):
            bar.update(file.write(device.samples(min(left, SAMPLES_PER_REPLY))))
    print(f"wrote {args.count:,} samples of 1 bit to {args.out}")
    return 0
