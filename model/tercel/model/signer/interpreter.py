"""The sequencer, without time: it runs the very program that the hardware has in its ROM."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from tercel.command import Command
from tercel.configs import CONFIGS, WORDS_PER_KIB
from tercel.model.engine import execute, written
from tercel.model.signer.units import Order, SampleObserver, Units
from tercel.operations import Words
from tercel.registers import COMMAND_LOGN, ErrorCause, ErrorDetail, Operation
from tercel.signer.image import Program, firmware
from tercel.signer.instructions import REGISTER_BITS, STACK_DEPTH, Instruction, Opcode, Register
from tercel.signer.memories import MEMORIES

_WRAP = 1 << REGISTER_BITS
_ARITHMETIC: dict[int, Callable[[int, int], int]] = {
    Opcode.PLUS: operator.add,
    Opcode.MINUS: operator.sub,
    Opcode.SHIFT_LEFT: lambda a, b: a << b % REGISTER_BITS,
    Opcode.SHIFT_RIGHT: lambda a, b: a >> b % REGISTER_BITS,
    Opcode.MASK: operator.and_,
}
_JUMPS: dict[int, Callable[[int, int], bool]] = {
    Opcode.JUMP_IF_BELOW: operator.lt,
    Opcode.JUMP_UNLESS_BELOW: operator.ge,
    Opcode.JUMP_IF_EQUAL: operator.eq,
    Opcode.JUMP_UNLESS_EQUAL: operator.ne,
}


class ProgramError(RuntimeError):
    """The program did what the hardware does not check for, and would get wrong."""


@dataclass(frozen=True)
class Outcome:
    cause: ErrorCause = ErrorCause.NONE
    detail: ErrorDetail = ErrorDetail.NONE
    result: int = 0
    out_of_range: bool = False


class Interpreter:
    """It works on `memory` in place."""

    def __init__(
        self,
        memory: Words,
        config: str = "signer",
        on_sample: SampleObserver | None = None,
        program: Program | None = None,
    ) -> None:
        self._memory, self._program = memory, program or firmware(config)
        self._key_area, self._stack_depth = MEMORIES[config].key_area, STACK_DEPTH[config]
        # What the program's own commands go to.
        self._engine = replace(CONFIGS["standard"], memory_kib=len(memory) // WORDS_PER_KIB)
        slot = 1 << MEMORIES[config].largest_logn >> 1
        self._units = Units(memory, slot, self._program.constants, on_sample)
        self._registers = [0] * len(Register)

    @property
    def sealed(self) -> bool:
        return self._registers[Register.POOL] != 0

    def note_write(self, words: range) -> None:
        """A write to an expanded key ends it."""
        is_hit = max(words.start, self._key_area.start) < min(words.stop, self._key_area.stop)
        if is_hit and not self.sealed:
            self._registers[Register.KEY] = 0

    def run(self, command: Command) -> Outcome:
        registers = self._registers
        registers[Register.OPERATION : Register.B + 1] = (
            *(command.operation, command.logn_field, command.count - 1),
            *(command.dst, command.a, command.b),
        )
        stack: list[int] = []
        counter, self._units.out_of_range = 0, False
        while True:
            instruction = self._program.instructions[counter]
            counter += 1
            opcode = instruction.opcode
            dst, a, b = (
                (registers[value.register] + value.offset) % _WRAP
                for value in (instruction.dst, instruction.a, instruction.b)
            )
            if opcode in _ARITHMETIC:
                registers[instruction.dst.register] = _ARITHMETIC[opcode](a, b) % _WRAP
            elif opcode in _JUMPS:
                counter = dst if _JUMPS[opcode](a, b) else counter
            elif opcode is Opcode.CALL:
                if len(stack) == self._stack_depth:
                    raise ProgramError(f"the stack overflows at instruction {counter - 1}")
                stack.append(counter)
                counter = dst
            elif opcode is Opcode.RETURN:
                counter = stack.pop()
            elif opcode is Opcode.FINISH:
                return Outcome(ErrorCause(a), ErrorDetail(b), dst, self._units.out_of_range)
            elif isinstance(opcode, Operation):
                self._to_engine(instruction, dst, a, b)
            else:
                self._to_units(Order(opcode, dst, a, b, self._logn(instruction)))

    def _logn(self, instruction: Instruction) -> int:
        size = instruction.logn
        return (self._registers[size.register] + size.offset) % (1 << COMMAND_LOGN.width)

    def _to_units(self, order: Order) -> None:
        self.note_write(order.written())
        if (report := self._units.execute(order)) is not None:
            self._registers[Register.X] = report

    def _to_engine(self, instruction: Instruction, dst: int, a: int, b: int) -> None:
        count = 1 + self._registers[Register.REPEATS] if instruction.batched else 1
        command = Command(instruction.opcode, self._logn(instruction), dst, a, b, count)
        if cause := command.check(self._engine):
            raise ProgramError(f"the engine refuses `{instruction}` as {command}: {cause.name}")
        if command.operation == Operation.ZEROIZE:
            self._units.hashing.zeroize()
        for words in written(command):
            self.note_write(words)
        self._units.out_of_range |= execute(self._memory, command)
