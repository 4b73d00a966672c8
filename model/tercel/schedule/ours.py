"""A cycle model of Tercel's schedule. It predicts the hardware's counter exactly.

Cycle 0 is the one in which the first command is accepted.
"""

from dataclasses import dataclass, field

from tercel.command import Command, check_commands
from tercel.configs import Config, resolve
from tercel.registers import ErrorCause, Operation
from tercel.schedule.passes import Pass, Step, passes_of, steps_of
from tercel.schedule.trace import BankCycle

# The simulator's AXI4-Lite master takes three cycles for SOURCES and three for COMMAND.
SUBMIT_INTERVAL = 6

# From bsv/schedule/MicroOp.bsv.
_FIRST_BEAT_AT = 4
_SECOND_READ_AT = 2
# From bsv/signer/Signer.bsv: the engine has a queue of its own, behind the signer's.
_SIGNER_ENGINE_DEPTH = 2


def bank_of(config: Config, address: int) -> int:
    """The parity of a word's line chooses the side, and its place in the line the bank."""
    line, column = divmod(address, config.banks // 2)
    return line.bit_count() % 2 * (config.banks // 2) + column


@dataclass
class _Queue:
    """Commands, each of which is measured for a cycle at the head."""

    depth: int
    left: list[int] = field(default_factory=list)

    @property
    def has_room_from(self) -> int:
        return self.left[-self.depth] + 1 if len(self.left) >= self.depth else 0

    def pass_on(self, entered: int, wanted_from: int) -> int:
        """The cycle in which a command leaves."""
        self.left.append(max(max([entered, *self.left[-1:]]) + 2, wanted_from))
        return self.left[-1]


@dataclass
class _Dispatcher:
    """bsv/schedule/Dispatcher.bsv. Times are those of requests; the SRAMs follow a cycle later."""

    reads: dict[int, tuple[int, ...]] = field(default_factory=dict)
    writes: dict[int, tuple[int, ...]] = field(default_factory=dict)
    last_write_to: dict[int, int] = field(default_factory=dict)
    free_from: dict[int, int] = field(default_factory=dict)
    last_issue: int = 0
    last_write: int = 0

    def issue(self, sweep: Pass, step: Step, taken: int) -> None:
        timing = sweep.route.value
        first_beat = _FIRST_BEAT_AT + (0 if sweep.reads_pairs else _SECOND_READ_AT)
        blocks = (0, timing.adders_at, *timing.multipliers_at, timing.latency)
        bookings = {block: first_beat + at for block, at in enumerate(blocks) if at is not None}

        # The check is made a cycle before the issue, and sees the writes requested up to then.
        cycle = max(
            taken + 2,
            *(self.last_write_to.get(word, 0) + 1 for group in step.reads for word in group),
            *(self.free_from.get(block, 0) - at for block, at in bookings.items()),
        )
        reads = {i * _SECOND_READ_AT: group for i, group in enumerate(step.reads)}
        while any(cycle + at in self.writes or cycle + at in self.reads for at in reads):
            cycle += 1

        self.reads.update((cycle + at, group) for at, group in reads.items())
        self.free_from.update((block, cycle + at + step.beats) for block, at in bookings.items())
        self.last_issue = cycle
        self.last_write = cycle + first_beat + timing.latency + step.beats - 1
        self.writes[self.last_write] = step.write
        self.last_write_to.update(dict.fromkeys(step.write, self.last_write))


def _play(config: Config, commands: tuple[Command, ...]) -> tuple[_Dispatcher, int]:
    """Every access, and what the cycle counter holds at the end."""
    dispatcher = _Dispatcher()
    host_queue = _Queue(config.queue_depth)
    engine_queue = _Queue(_SIGNER_ENGINE_DEPTH) if config.signer else host_queue
    accepted = -SUBMIT_INTERVAL
    scheduler_free = started = 0
    last_busy = -1
    for command in check_commands(commands):
        if config.bytes_only and command.check(config) == ErrorCause.ABSENT_OPERATION:
            raise ValueError(f"{config.name} has no {Operation(command.operation).name.lower()}")
        if command.runs_program(config):
            raise ValueError(f"the cycle model does not cover the signer's program: {command}")
        cycle = accepted = max(accepted + SUBMIT_INTERVAL, host_queue.has_room_from)
        if accepted > last_busy:
            started = accepted
        if config.signer:
            cycle = host_queue.pass_on(cycle, engine_queue.has_room_from)
        cycle = engine_queue.pass_on(cycle, scheduler_free)

        for sweep in [] if command.check(config) else passes_of(command):
            cycle += 1  # To lay the pass out.
            for step in steps_of(config, command, sweep):
                cycle = max(cycle + 1, dispatcher.last_issue)
                dispatcher.issue(sweep, step, taken=cycle)
            scheduler_free = cycle + 1
        last_busy = max(engine_queue.left[-1], dispatcher.last_write) + 1
    return dispatcher, max(0, last_busy - started)


def cycles(config: Config | str, *commands: Command) -> int:
    """What `Simulator.run(*commands)` leaves in `last_cycles`."""
    return _play(resolve(config), commands)[1]


def bank_use(config: Config | str, command: Command) -> list[BankCycle]:
    """The banks that are read and written in each counted cycle of one command."""
    config = resolve(config)
    dispatcher, count = _play(config, (command,))

    def banks(accesses: dict[int, tuple[int, ...]], cycle: int) -> frozenset[int]:
        return frozenset(bank_of(config, word) for word in accesses.get(cycle, ()))

    return [
        BankCycle(banks(dispatcher.reads, cycle), banks(dispatcher.writes, cycle))
        for cycle in range(count)
    ]
