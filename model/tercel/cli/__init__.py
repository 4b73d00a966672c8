"""The `tercel` command line."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence

from tercel import SimulatorError, __version__
from tercel.cli import bench, export, operations, schedule, signing, vectors, verify
from tercel.cli.common import describe, report

_GROUPS = (operations, verify, vectors, bench, schedule, export, signing)

_EPILOG = """\
examples:
  tercel fft polynomial.txt    transform a polynomial on the simulated hardware
  tercel verify                check the hardware against the golden model
  tercel export --config compact core/

`tercel COMMAND --help` explains a command. Exit status: 0 for success, 1 for a check
that failed, 2 for bad input or any other error (1 from verify-signature)."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        args = _parser().parse_args(argv)
        status: int = args.run(args)
        print(end="", flush=True)  # So that a closed pipe or a full disk is met here.
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except BrokenPipeError:
        # Python flushes once more as it exits, which would fail again, and noisily.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (ValueError, OSError, SimulatorError) as error:
        report(f"tercel: error: {describe(error)}")
        return 2
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tercel",
        description="Run, check and export Tercel, a bit-exact ring processor for Falcon.",
        epilog=_EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"tercel {__version__}")
    parser.set_defaults(run=lambda _: parser.exit(2, parser.format_help()))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in _GROUPS:
        group.add_commands(subparsers)
    return parser
