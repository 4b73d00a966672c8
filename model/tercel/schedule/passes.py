"""What the hardware's scheduler makes of a command: passes, and a step for each group of words.

This follows bsv/schedule/Passes.bsv and Scheduler.bsv, and keeps only what bears on time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from tercel.command import Command
from tercel.configs import Config
from tercel.operations import COMMANDS, RINGS, Extent
from tercel.operations.table import ELEMENTWISE
from tercel.registers import Operation


@dataclass(frozen=True)
class Timing:
    """Cycles from entering a PE to leaving it, to its adders, and to each pair of multipliers."""

    latency: int
    adders_at: int | None = None
    multipliers_at: tuple[int, int] | tuple[None, None] = (None, None)


class Route(Enum):
    """The ways through a PE, from bsv/pe/Mode.bsv."""

    STRAIGHT = Timing(0)
    ADDERS = Timing(4, adders_at=0)
    MULTIPLIERS = Timing(8, multipliers_at=(0, 0))
    MULTIPLIERS_THEN_ADDERS = Timing(12, adders_at=8, multipliers_at=(0, 0))
    ADDERS_THEN_MULTIPLIERS = Timing(12, adders_at=0, multipliers_at=(4, 4))
    MODULAR_UNIT = Timing(8, multipliers_at=(2, 4))


@dataclass(frozen=True)
class Pass:
    """One sweep over the polynomials. `reads` and `writes` name fields of the command."""

    route: Route
    reads: tuple[str, ...]
    writes: str = "dst"
    reads_pairs: bool = False
    writes_pairs: bool = False
    stride: int = 0
    one_group_only: bool = False


@dataclass(frozen=True)
class Step:
    """A micro-operation: the word addresses of its one or two reads, and of its write."""

    reads: tuple[tuple[int, ...], ...]
    write: tuple[int, ...]
    beats: int


def _stages(route: Route, strides: list[int]) -> list[Pass]:
    return [
        Pass(route, ("dst" if index else "a",), reads_pairs=True, writes_pairs=True, stride=stride)
        for index, stride in enumerate(strides)
    ]


def passes_of(command: Command) -> list[Pass]:
    forward, inverse = Route.MULTIPLIERS_THEN_ADDERS, Route.ADDERS_THEN_MULTIPLIERS
    rising = list(range(command.logn - 1))
    # A transform that leaves pairs lacks the stage between neighbouring words.
    leaves_pairs = RINGS[command.ring].leaves_pairs
    modular = rising[1:] if leaves_pairs else rising
    match command.operation, command.logn:
        case Operation.ZEROIZE, _:
            flush = Pass(inverse, ("dst",), "dst", True, True, one_group_only=True)
            return [*_stages(inverse, [0]), flush]
        case Operation.FFT | Operation.IFFT, 1:
            return _stages(Route.ADDERS, [0])
        case Operation.FFT, _:
            return _stages(forward, rising[::-1])
        case Operation.IFFT, _:
            return _stages(inverse, rising)
        # The NTT's extra stage, within each word, takes its groups as stride 0 does.
        case Operation.NTT, _:
            return _stages(Route.MODULAR_UNIT, [0, *modular[::-1]])
        case Operation.INTT, _:
            return _stages(Route.MODULAR_UNIT, [*modular, 0])
        case Operation.MULQ, _ if leaves_pairs:
            within_pairs = Pass(Route.MODULAR_UNIT, ("dst",), reads_pairs=True, writes_pairs=True)
            return [Pass(Route.MODULAR_UNIT, ("a", "b")), within_pairs, within_pairs]
        case Operation.SPLIT, 1:
            return [Pass(Route.ADDERS, ("a",), field) for field in ("dst", "b")]
        case Operation.SPLIT, _:
            return [Pass(inverse, ("a",), field, reads_pairs=True) for field in ("dst", "b")]
        case Operation.MERGE, 1:
            return [Pass(Route.ADDERS, (field,)) for field in ("a", "b")]
        case Operation.MERGE, _:
            return [Pass(forward, ("a", "b"), writes_pairs=True)]
    route, reads = ELEMENTWISE[Operation(command.operation)]
    return [Pass(Route[route], reads)]


def steps_of(config: Config, command: Command, sweep: Pass) -> Iterator[Step]:
    signature = COMMANDS[command.operation]
    operands = {operand.field: operand for operand in signature.inputs + signature.outputs}
    size = 1 << (command.logn - 1) if operands else config.words
    batch = size * command.count if operands else size
    line = config.banks // 2
    free = (max(1 << sweep.stride, line) | (line - 1)) & (size - 1)
    group = [offset for offset in range(free + 1) if offset & ~free == 0]
    items = len(group) // 2 if sweep.reads_pairs or sweep.writes_pairs else len(group)

    def words(field: str, offsets: list[int]) -> tuple[int, ...]:
        if not operands:
            return tuple(offsets)
        divisor = {Extent.WHOLE: 1, Extent.HALF: min(2, size), Extent.SCALAR: size}
        start: int = getattr(command, field)
        return tuple(sorted({start + i // divisor[operands[field].extent] for i in offsets}))

    for base in range(1 if sweep.one_group_only else batch):
        if base & free == 0:
            offsets = [base + offset for offset in group]
            reads = tuple(words(field, offsets) for field in sweep.reads)
            yield Step(reads, words(sweep.writes, offsets), max(1, items // config.pes))
