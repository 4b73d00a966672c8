"""From schedules to the words of the ROM, and to the registers and multiplexers that they need."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

from sw.firmware.descent import graph
from sw.firmware.descent.graph import Kind, Operand, Operation, Source, Value
from sw.firmware.descent.schedule import Schedule
from tercel.signer.instructions import Opcode

# The operands of a step.
PORTS = ("augend", "addend", "multiplicand", "factor", "out")
_PORTS_OF = {
    Kind.ADD: PORTS[:2],
    Kind.MULTIPLY: PORTS[2:4],
    **dict.fromkeys((Kind.LOAD, Kind.STORE, Kind.SEED, Kind.DEVIATE, Kind.SAMPLE), PORTS[4:] * 2),
}

# What a port can choose: a source's register, or with number 0 the source itself, or a constant.
Choice: TypeAlias = tuple[Source, int] | float


@dataclass
class Step:
    operations: list[Operation] = field(default_factory=list)
    choices: dict[str, int] = field(default_factory=dict)
    # The register of each value that this step begins, or for a sample takes.
    keeps: dict[Source, tuple[int, bool]] = field(default_factory=dict)
    starts_sample: bool = False
    waits: bool = False
    is_last: bool = False


class Microcode:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.entries: dict[Opcode, int] = {}
        self.registers = Counter[Source]()
        self.choices: dict[str, list[Choice]] = {port: [] for port in PORTS}

    def add(self, opcode: Opcode, schedule: Schedule) -> None:
        steps = [Step(waits=step in schedule.waits) for step in range(schedule.length)]
        steps[-1].is_last = True
        numbers = self._allocate(schedule)
        for operation, start in schedule.step_of.items():
            steps[start].operations.append(operation)
            for index, operand in enumerate(operation.operands):
                step = start + index * (operation.kind is Kind.SAMPLE)
                choice = _choice(schedule, operand, step, numbers)
                self._connect(steps[step], _PORTS_OF[operation.kind][index], choice)
                steps[step].starts_sample |= operation.kind is Kind.SAMPLE
            for value in (each for each in operation.results if each in numbers):
                step = schedule.shows_at(value) if value.source is Source.SAMPLE else start
                steps[step].keeps[value.source] = numbers[value], value.halved
        self.entries[opcode] = len(self.steps)
        self.steps += steps

    def _connect(self, step: Step, port: str, choice: Choice) -> None:
        if choice not in self.choices[port]:
            self.choices[port].append(choice)
        step.choices[port] = self.choices[port].index(choice)

    def _allocate(self, schedule: Schedule) -> dict[Value, int]:
        """A register for each value that needs one: at best one that its readers reach already."""
        numbers: dict[Value, int] = {}
        last_read: dict[tuple[Source, int], int] = defaultdict(int)
        reached = {(port, choice) for port in PORTS for choice in self.choices[port]}
        for value in sorted(schedule.readers, key=schedule.lands_at):
            uses = [
                (_PORTS_OF[reader.kind][reader.operands.index(value)], step)
                for reader, offset in schedule.readers[value]
                if not schedule.is_direct(value, step := schedule.step_of[reader] + offset)
            ]
            if not uses:
                continue
            own = [(value.source, n + 1) for n in range(self.registers[value.source])]
            free = [each for each in own if last_read[each] <= schedule.lands_at(value)]
            if not free:
                self.registers[value.source] += 1
                free = [(value.source, self.registers[value.source])]
            best = max(free, key=lambda x: sum((port, x) in reached for port, _ in uses))
            reached |= {(port, best) for port, _ in uses}
            numbers[value], last_read[best] = best[1], max(step for _, step in uses)
        return numbers


def _choice(schedule: Schedule, operand: Operand, step: int, numbers: dict[Value, int]) -> Choice:
    if not isinstance(operand, Value):
        return operand
    return operand.source, 0 if schedule.is_direct(operand, step) else numbers[operand]


@cache
def microcode() -> Microcode:
    code = Microcode()
    for opcode, logn in ((Opcode.SAMPLE_8, 3), (Opcode.SAMPLE_4, 2), (Opcode.SAMPLE_2, 1)):
        code.add(opcode, Schedule(graph.sampling(logn)))
    code.add(Opcode.SEED, Schedule(graph.seeding()))
    return code
