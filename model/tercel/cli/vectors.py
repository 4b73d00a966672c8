"""`tercel vectors`: seeded test vectors, for checking any design."""

import argparse
from dataclasses import fields
from functools import partial
from pathlib import Path

from tercel.cli.common import Subparsers, add_force, integer_from, progress, report
from tercel.files.output import write_files
from tercel.operations import MAX_LOGN, RINGS
from tercel.vectors.generate import ALL_OPS, KINDS, SeededVectors
from tercel.vectors.jsonl import format_vector
from tercel.vectors.memh import memh_files
from tercel.vectors.primitives import PRIMITIVES


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "vectors",
        help="write seeded test vectors, as JSON Lines or for $readmemh",
        description="Print seeded vectors as JSON Lines, with the golden model's outputs. "
        "`tercel verify --results` judges a design's answers to them.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument(
        "--memh",
        type=Path,
        metavar="DIR",
        help="write to DIR instead: vectors.jsonl, and the same vectors for $readmemh",
    )
    add_force(parser)
    add_selection(parser)


def add_selection(parser: argparse.ArgumentParser) -> None:
    """The options that choose seeded vectors. Their names are the fields of SeededVectors."""
    group = parser.add_argument_group(
        "seeded vectors",
        "By default, one for each operation, size and kind of input. The operations that divide, "
        f"and {', '.join(PRIMITIVES)}, come only with --op, or when a core that has them is "
        "verified. So it is with the rings ml-kem and ml-dsa, and --ring.",
    )
    add_list = partial(group.add_argument, action="extend", nargs="+")
    add_list("--op", dest="ops", choices=ALL_OPS, metavar="OP", help="only some of %(choices)s")
    add_list(
        "--logn",
        dest="logns",
        type=integer_from(1, MAX_LOGN),
        metavar="LOGN",
        help=f"only these sizes, n = 2^LOGN, from 1 to {MAX_LOGN}",
    )
    add_list("--ring", dest="rings", choices=RINGS, metavar="RING", help="some of %(choices)s")
    add_list("--kind", dest="kinds", choices=KINDS, metavar="KIND", help="only some of %(choices)s")
    group.add_argument("--count", type=integer_from(1), metavar="N", help="N vectors in all")
    group.add_argument("--seed", type=int, metavar="N", help="any integer (default: 0)")


def selection(args: argparse.Namespace) -> SeededVectors | None:
    """The vectors that the options choose, or None if no option was given."""
    options = {field.name: getattr(args, field.name) for field in fields(SeededVectors)}
    given = {name: value for name, value in options.items() if value is not None}
    return SeededVectors(**given) if given else None


def report_omissions(args: argparse.Namespace, seeded: SeededVectors) -> None:
    """Name each operation, size, kind and ring that was asked for, and that no vector has."""
    ops, logns, kinds, _, rings = map(set, zip(*seeded.cases()[: len(seeded)], strict=True))
    for op in dict.fromkeys(args.ops or ()):
        if op not in ops:
            report(f"left out {op}: {seeded.why_absent(op)}")
    for option, asked, present in (
        ("--logn", args.logns, logns),
        ("--kind", args.kinds, kinds),
        ("--ring", args.rings, rings),
    ):
        if absent := [str(value) for value in dict.fromkeys(asked or ()) if value not in present]:
            report(f"left out {option} {' '.join(absent)}: the other options leave no such vector")


def _run(args: argparse.Namespace) -> int:
    seeded = selection(args) or SeededVectors()
    report_omissions(args, seeded)
    if args.memh is None:
        for vector in seeded:
            print(format_vector(vector))
        return 0
    vectors = list(progress(seeded, len(seeded)))
    files = memh_files(vectors)
    files["vectors.jsonl"] = "".join(f"{format_vector(vector)}\n" for vector in vectors)
    write_files({args.memh / name: text.encode() for name, text in files.items()}, force=args.force)
    report(f"wrote {len(vectors):,} vectors to {args.memh}: {', '.join(files)}")
    return 0
