"""`tercel schedule`: a picture of what each bank does in each cycle."""

import argparse
import shutil
from collections.abc import Sequence

from tercel.cli.common import Subparsers, add_config, add_ring, integer_from
from tercel.configs import resolve
from tercel.operations import FALCON, MAX_LOGN, OPERATIONS
from tercel.schedule import ours, paper
from tercel.schedule.trace import BankCycle
from tercel.simulator.polynomials import command_for
from tercel.vectors.generate import OPS

_MARGIN = len("bank 15  ")
_TICK = 10
_DEFAULT_LOGN = 6


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "schedule",
        help="draw the use of the banks, cycle by cycle",
        description="Draw which banks an operation reads and writes in each cycle, "
        "from the cycle model. Needs no Verilator.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument(
        "--op", choices=OPS, metavar="OP", help="the operation (default: fft, or with --ring ntt)"
    )
    parser.add_argument(
        "--logn",
        type=integer_from(1, MAX_LOGN),
        help=f"the size, n = 2^LOGN (default: {_DEFAULT_LOGN}, or the ring's)",
    )
    add_ring(parser)
    add_config(parser)
    parser.add_argument(
        "--paper", action="store_true", help="draw the published schedule instead (fft and ifft)"
    )


def _run(args: argparse.Namespace) -> int:
    op = args.op or ("fft" if args.ring == FALCON.name else "ntt")
    signature = OPERATIONS[op].in_ring(args.ring)
    logn = args.logn or max(_DEFAULT_LOGN, signature.ring.logns[0])
    if not args.paper:
        config = resolve(args.config)
        if not signature.runs_on(config):
            raise ValueError(
                signature.ring.absence(config) or f"the {config.name} core has no {op}"
            )
        owner, banks = config.name, config.banks
        trace = ours.bank_use(config, command_for(signature, logn))
    elif op in ("fft", "ifft"):
        owner, banks = "the paper's schedule", paper.BANKS
        trace = paper.bank_use(logn, inverse=op == "ifft")
    else:
        raise ValueError(f"the paper has no {op}, only fft and ifft")
    print(f"{signature.title}, n = {1 << logn}, {owner}: {len(trace):,} cycles")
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
