"""`tercel bench`: cycles counted in the simulated hardware, beside the paper's."""

import argparse
import time
from dataclasses import dataclass

import numpy as np

from tercel import Simulator, SimulatorError
from tercel.cli.bench_calls import calls_table
from tercel.cli.bench_signer import signature_tables
from tercel.cli.common import Subparsers, table
from tercel.command import Command
from tercel.configs import CONFIGS, PAPER, config_names, resolve
from tercel.operations import FALCON, MAX_LOGN, ML_DSA, ML_KEM, OPERATIONS, Ring, pack
from tercel.schedule import paper
from tercel.simulator import PaperSimulator
from tercel.vectors.generate import LOGNS, SeededVectors
from tercel.vectors.judge import judge_hardware

_REPEATS = 64
_REPEATED_LOGN = 3
_RING_BATCH = 4
_TIMED_SECONDS = 0.5

_PREFACE = """\
Cycles are counted in the simulated hardware, from the command to the last result written.
"With transfers" adds moving the operands in and the results out, over AXI.
The paper's figures are quoted, for its 2 unpipelined PEs; it gives none below n = 8, where
those marked * come from our model of its schedule."""


@dataclass(frozen=True)
class _Cost:
    alone: int
    with_transfers: int


def add_commands(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "bench",
        help="count every operation's cycles, beside the paper's",
        description="Run every operation at every size and in every ring on the simulated "
        "hardware, check each result, and print its cycles. For the signers and verifier, count "
        "whole calls on bytes. For the signer, also show where a signature's cycles go.",
    )
    parser.set_defaults(run=_run)
    parser.add_argument(
        "--config",
        choices=[*config_names(), PAPER.name],
        action="append",
        help="only this build of the core; may be repeated (default: all shipped but paper)",
    )


def _run(args: argparse.Namespace) -> int:
    names = args.config or list(CONFIGS)
    if any(name == PAPER.name or not resolve(name).bytes_only for name in names):
        print(_PREFACE, end="\n\n", flush=True)
    for index, name in enumerate(names):
        with PaperSimulator() if name == PAPER.name else Simulator(name) as simulator:
            sections = _sections(simulator)
        print("\n" * (index > 0) + "\n\n".join(sections), flush=True)
    return 0


def _sections(simulator: Simulator) -> list[str]:
    config = simulator.config
    if config.bytes_only:
        return [f"== {config.name}: only commands on bytes ==", calls_table(simulator)]
    costs = _measure(simulator, FALCON)
    return [
        f"== {config.name}: {config.pes} PE(s), {config.memory_kib} KiB ==",
        _against_paper(costs),
        _by_size("cycles", {case: cost.alone for case, cost in costs.items()}),
        _by_size("with transfers", {case: cost.with_transfers for case, cost in costs.items()}),
        *([] if config == PAPER else [_repeated(simulator)]),
        *([_other_rings(simulator)] if config.all_rings else []),
        *([calls_table(simulator), *signature_tables()] if config.signer else []),
        _speed(simulator),
    ]


def _measure(simulator: Simulator, ring: Ring) -> dict[tuple[str, int], _Cost]:
    ops = [op for op, signature in OPERATIONS.items() if signature.runs_on(simulator.config)]
    costs = {}
    for vector in SeededVectors(ops=ops, kinds=["random"], rings=[ring.name]):
        (verdict,) = judge_hardware([vector], simulator)
        if verdict.outcome != "passed":
            raise SimulatorError(
                f"{vector.op} is wrong at logn {vector.logn}, in {ring.name}: {verdict.detail}"
            )
        costs[vector.op, vector.logn] = _Cost(simulator.last_cycles, simulator.last_transfer_cycles)
    return costs


def _against_paper(costs: dict[tuple[str, int], _Cost]) -> str:
    rows: list[list[object]] = [["n", "paper", "fft", "ifft", "against the paper"]]
    for logn in LOGNS:
        theirs = paper.PUBLISHED_CYCLES.get(logn, paper.cycles(logn))
        quoted = theirs if logn in paper.PUBLISHED_CYCLES else f"*{theirs}"
        ours = [costs[op, logn].alone for op in ("fft", "ifft")]
        rows.append([str(1 << logn), quoted, *ours, _comparison(max(ours), theirs)])
    return table(rows)


def _comparison(ours: int, theirs: int) -> str:
    return f"{theirs / ours:.2f}x faster" if ours < theirs else f"{ours - theirs} cycles slower"


def _by_size(title: str, cycles: dict[tuple[str, int], int]) -> str:
    ops = dict.fromkeys(op for op, _ in cycles)
    heading = [f"{title}, n =", *(str(1 << logn) for logn in LOGNS)]
    return table([heading, *([op, *(cycles[op, logn] for logn in LOGNS)] for op in ops)])


def _batch_cycles(simulator: Simulator, op: str, logn: int, count: int, ring: Ring) -> int:
    """Those of one command that runs the operation in place, on `count` different operands."""
    batch = list(SeededVectors(ops=[op], logns=[logn], rings=[ring.name], count=count))
    expected = np.concatenate([pack(vector.outputs[0]) for vector in batch])
    for index, operands in enumerate(zip(*(vector.inputs for vector in batch), strict=True)):
        simulator.write(index * len(expected), np.concatenate([pack(x) for x in operands]))
    simulator.run(Command(OPERATIONS[op].code, logn, b=len(expected), count=count, ring=ring.name))
    if not np.array_equal(simulator.read(0, len(expected)), expected):
        raise SimulatorError(f"a repeated {OPERATIONS[op].in_ring(ring.name).title} is wrong")
    return simulator.last_cycles


def _other_rings(simulator: Simulator) -> str:
    rows: list[list[object]] = [
        ["n = 256", "cycles", "with transfers", f"each, in a batch of {_RING_BATCH}"]
    ]
    for ring in (ML_KEM, ML_DSA):
        for (op, logn), cost in _measure(simulator, ring).items():
            each = _batch_cycles(simulator, op, logn, _RING_BATCH, ring) / _RING_BATCH
            rows.append([f"{ring.name} {op}", cost.alone, cost.with_transfers, f"{each:.1f}"])
    return table(rows)


def _repeated(simulator: Simulator) -> str:
    cycles = _batch_cycles(simulator, "fft", _REPEATED_LOGN, _REPEATS, FALCON)
    return (
        f"{_REPEATS} FFTs of n = {1 << _REPEATED_LOGN} in one command: "
        f"{cycles:,} cycles, {cycles / _REPEATS:.2f} each "
        f"(the paper: {paper.PUBLISHED_CYCLES[_REPEATED_LOGN]} each)"
    )


def _speed(simulator: Simulator) -> str:
    polynomial = np.arange(1 << MAX_LOGN, dtype=np.float64)
    start, transforms = time.process_time(), 0
    while (elapsed := time.process_time() - start) < _TIMED_SECONDS:
        simulator.fft(polynomial)
        transforms += 1
    return (
        f"The simulator, on this computer: {transforms / elapsed:,.0f} FFTs of "
        f"n = {len(polynomial)} per second of CPU time, transfers included"
    )
