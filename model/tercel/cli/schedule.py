"""`tercel schedule`: a picture of what each bank does in each cycle."""

import argparse
import shutil
from collections.abc import Sequence

from tercel.cli.common import Subparsers, add_config, integer_from
from tercel.configs import resolve
from tercel.operations import MAX_LOGN, OPERATIONS
from tercel.schedule import ours, paper
from tercel.schedule.trace import BankCycle
from tercel.simulator.polynomials import command_for
from tercel.vectors.generate import OPS

_MARGIN = len("bank 15  ")
_TICK = 10


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "schedule",
        help="draw the use of the banks, cycle by cycle",
        description="Draw which banks an operation reads and writes in each cycle, "
        "from the cycle model. Needs no Verilator.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument(
        "--op", choices=OPS, default="fft", metavar="OP", help="the operation (default: fft)"
    )
    parser.add_argument(
        "--logn",
        type=integer_from(1, MAX_LOGN),
        default=6,
        help="the size, n = 2^LOGN (default: %(default)s)",
    )
    add_config(parser)
    parser.add_argument(
        "--paper", action="store_true", help="draw the published schedule instead (fft and ifft)"
    )


def _run(args: argparse.Namespace) -> int:
    if not args.paper:
        config, signature = resolve(args.config), OPERATIONS[args.op]
        if not signature.runs_on(config):
            raise ValueError(f"the {config.name} core has no {args.op}")
        owner, banks = config.name, config.banks
        trace = ours.bank_use(config, command_for(signature, args.logn))
    elif args.op in ("fft", "ifft"):
        owner, banks = "the paper's schedule", paper.BANKS
        trace = paper.bank_use(args.logn, inverse=args.op == "ifft")
    else:
        raise ValueError(f"the paper has no {args.op}, only fft and ifft")
    print(f"{args.op}, n = {1 << args.logn}, {owner}: {len(trace):,} cycles")
    print("R = read, W = write, . = idle")
    width = max(1, (shutil.get_terminal_size().columns - _MARGIN) // _TICK) * _TICK
    for start in range(0, len(trace), width):
        print("", *_strip(trace[start : start + width], start, banks), sep="\n")
    return 0


def _strip(cycles: Sequence[BankCycle], start: int, banks: int) -> list[str]:
    ticks = "".join(f"{start + offset:<{_TICK}}" for offset in range(0, len(cycles), _TICK))
    rows = {"cycle": ticks.rstrip()}
    for bank in range(banks):
        marks = ("R" if bank in use.reads else "W" if bank in use.writes else "." for use in cycles)
        rows[f"bank {bank}"] = "".join(marks)
    return [label.ljust(_MARGIN) + row for label, row in rows.items()]
