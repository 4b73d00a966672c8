"""The `tercel` command line."""

import argparse
import signal
import sys
from collections.abc import Sequence

from tercel import SimulatorError, __version__
from tercel.cli import (
    bench,
    device,
    export,
    gui,
    keygen,
    operations,
    schedule,
    signing,
    vectors,
    verify,
)
from tercel.cli.common import describe, report
from tercel.cli.streams import OutputError, checked_output, silence

_GROUPS = (operations, verify, vectors, bench, schedule, export, keygen, signing, device, gui)

_EPILOG = """\
examples:
  tercel fft polynomial.txt    transform a polynomial on the simulated hardware
  tercel verify                check the hardware against the golden model
  tercel export --config compact core/

`tercel COMMAND --help` explains a command. Exit status: 0 for success, 1 for a check
that failed, 2 for bad input or any other error."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        with checked_output():
            args = _parser().parse_args(argv)
            status: int = args.run(args)
    except (ValueError, OSError, OutputError, SimulatorError) as error:
        if any(isinstance(each, BrokenPipeError) for each in (error, error.__cause__)):
            return 128 + signal.SIGPIPE
        try:
            report(f"tercel: error: {describe(error)}")
        except OSError:
            silence(sys.stderr)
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
