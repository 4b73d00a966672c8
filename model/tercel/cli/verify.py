"""`tercel verify`: the simulated hardware, or another design's results, against the model."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from tercel import Simulator
from tercel.cli.common import Subparsers, add_config, add_vcd, progress, report
from tercel.cli.vectors import add_selection, report_omissions, selection
from tercel.configs import resolve
from tercel.files.output import check_report_path, check_waveform_path, write_file
from tercel.files.source import STANDARD_INPUT, Source, read_source
from tercel.operations import OPERATIONS, RINGS
from tercel.vectors import Vector, hardware, judge, read_vectors
from tercel.vectors.difference import units
from tercel.vectors.generate import SeededVectors
from tercel.vectors.jsonl import SIZE_LIMIT, holds_records, parse_records
from tercel.vectors.judge import Verdict
from tercel.vectors.junit import junit_report

_FAILURES_SHOWN = 10

Vectors = list[Vector] | SeededVectors


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "verify",
        help="check the simulated hardware, or your own design, against the golden model",
        description="Run vectors on the simulated hardware, and compare every bit with the golden "
        "model's and with the vector's own output. Exits with 1 if a word differs, or if nothing "
        "was checked.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument(
        "file",
        metavar="FILE",
        nargs="?",
        help="vectors as JSON Lines, plain or gzip (default: seeded vectors)",
    )
    add_config(parser)
    add_vcd(parser)
    parser.add_argument(
        "--results",
        help="judge another design's answers instead, as JSON Lines or a $writememh dump; "
        "every vector needs its answer; needs no Verilator",
    )
    parser.add_argument("--junit", type=Path, metavar="OUT", help="write a JUnit report to OUT")
    add_selection(parser)


def _run(args: argparse.Namespace) -> int:
    if args.results and args.vcd:
        raise ValueError("--results runs no simulation, so there are no waveforms for --vcd")
    if args.file == args.results == STANDARD_INPUT:
        raise ValueError("only one file can come from standard input")
    if args.junit:
        check_report_path(args.junit)
        # A run that ends in an error must not leave an earlier run's pass behind.
        unfinished = Verdict("run", "the whole run", "failed", "it ended early: see standard error")
        write_file(args.junit, junit_report([unfinished]))
    vectors = _chosen_vectors(args)
    if args.results is None:
        verdicts = list(_judge_hardware(args, SeededVectors() if vectors is None else vectors))
    else:
        verdicts = list(_judge_results(args.results, vectors))
    if all(verdict.outcome == "skipped" for verdict in verdicts):
        verdicts.append(Verdict("run", "the whole run", "failed", "nothing was checked"))
    if args.junit:
        write_file(args.junit, junit_report(verdicts))
    subject = f"the simulated {args.config} core" if args.results is None else "the results"
    return _summarise(subject, verdicts, args.config)


def _chosen_vectors(args: argparse.Namespace) -> Vectors | None:
    seeded = selection(args)
    if args.file is not None:
        if seeded is not None:
            raise ValueError(
                "--op, --logn, --ring, --kind, --count and --seed do not apply to a vector file"
            )
        return list(read_vectors(args.file))
    config = resolve(args.config)
    if args.results is None and args.rings is None and config.all_rings:
        seeded = replace(SeededVectors() if seeded is None else seeded, rings=tuple(RINGS))
    if args.results is None and args.ops is None:
        ops = hardware.default_ops(config)
        if args.count:
            # None of the count is to be spent on a primitive that would be skipped.
            ops = tuple(op for op in ops if op in OPERATIONS or hardware.has_command(op, config))
        seeded = SeededVectors(ops=ops) if seeded is None else replace(seeded, ops=ops)
    if seeded is not None:
        report_omissions(args, seeded)
    return seeded


def _judge_hardware(args: argparse.Namespace, vectors: Vectors) -> Iterator[Verdict]:
    total = len(vectors)
    if args.vcd:
        check_waveform_path(Path(args.vcd))
    with Simulator(args.config, vcd=args.vcd) as simulator:
        yield from judge.judge_hardware(progress(vectors, total), simulator)


def _judge_results(path: str, vectors: Vectors | None) -> Iterable[Verdict]:
    results = read_source(path, SIZE_LIMIT)
    if not holds_records(results):
        method = judge.judge_dump
    elif all("in" in record for _, record in parse_records(results)):
        method = judge.judge_by_inputs
    else:
        method = judge.judge_in_order
    if vectors is None:
        vectors = SeededVectors()
        if method is judge.judge_by_inputs:
            _check_count(results, len(vectors))
        report("no vectors were named: expecting answers to those of a plain `tercel vectors`")
    return method(progress(vectors, len(vectors)), results)


def _check_count(results: Source, expected: int) -> None:
    """Results show which vectors were answered, but never which were asked."""
    count = sum(1 for _ in parse_records(results))
    if count != expected:
        raise ValueError(
            f"{results.name} has {count:,} result(s), and a plain `tercel vectors` asks for "
            f"{expected:,}: name the vector file, or give the options that made it, so that a "
            "missing result is noticed"
        )


def _summarise(subject: str, verdicts: list[Verdict], config: str) -> int:
    failed = [verdict for verdict in verdicts if verdict.outcome == "failed"]
    skipped = [verdict for verdict in verdicts if verdict.outcome == "skipped"]
    for verdict in failed[:_FAILURES_SHOWN]:
        print(f"{verdict.name}: {verdict.detail}")
    if len(failed) > _FAILURES_SHOWN:
        print(f"... and {len(failed) - _FAILURES_SHOWN:,} more")
    for line in (*_largest_errors(failed if len(failed) > 1 else []), *_reasons(skipped, config)):
        print(line)
    passed = len(verdicts) - len(failed) - len(skipped)
    print(
        f"{'FAIL' if failed else 'PASS'}: {subject}: "
        f"{passed:,} matched bit for bit, {len(failed):,} failed, {len(skipped):,} skipped"
    )
    return 1 if failed else 0


def _largest_errors(failed: list[Verdict]) -> Iterator[str]:
    """For each operation on binary64, since its worst failure may not be among those shown."""
    errors = defaultdict(list)
    for verdict in failed:
        if verdict.ulps is not None:
            errors[verdict.group].append((verdict.ulps, verdict.name))
    for op, found in errors.items():
        ulps, name = max(found, key=lambda error: error[0])
        yield f"the largest error of {op} is {units(ulps)}, in {name}"


def _reasons(skipped: list[Verdict], config: str) -> Iterator[str]:
    groups: dict[str, Counter[str]] = defaultdict(Counter)
    for verdict in skipped:
        groups[verdict.detail][verdict.group] += 1
    for detail, counts in groups.items():
        reason = "this configuration lacks them" if detail == hardware.lacking(config) else detail
        listed = ", ".join(f"{op} ({count:,})" for op, count in counts.items())
        yield f"skipped, since {reason}: {listed}"
