"""The sequencer, without time: it runs the very program that the hardware has in its ROM."""

import operator
from collections.abc import Callable
from dataclasses import replace

from tercel.command import Command
from tercel.configs import CONFIGS, WORDS_PER_KIB
from tercel.model.engine import execute
from tercel.model.signer.units import SampleObserver, Units
from tercel.operations import Words
from tercel.registers import COMMAND_LOGN, ErrorCause, ErrorDetail, Operation
from tercel.signer.image import Program, firmware
from tercel.signer.instructions import REGISTER_BITS, STACK_DEPTH, Instruction, Opcode, Register
from tercel.signer.layout import MEMORY_WORDS

# What the program's own commands go to: the standard core, with the scratch slot within reach.
ENGINE = replace(CONFIGS["standard"], name="engine", memory_kib=MEMORY_WORDS // WORDS_PER_KIB)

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


class Interpreter:
    """It works on `memory` in place."""

    def __init__(
        self,
        memory: Words,
        on_sample: SampleObserver | None = None,
        program: Program | None = None,
    ) -> None:
        self._memory, self._program = memory, program or firmware()
        self._units = Units(memory, self._program.constants, on_sample)
        self._registers = [0] * len(Register)

    def run(self, command: Command) -> tuple[ErrorCause, ErrorDetail, bool]:
        """The error that the program ends with, and whether a result was out of range."""
        registers = self._registers
        registers[Register.OPERATION : Register.B + 1] = (
            *(command.operation, command.logn, command.count - 1),
            *(command.dst, command.a, command.b),
        )
        stack: list[int] = []
        counter, invalid = 0, False
        while True:
            instruction = self._program.instructions[counter]
            counter += 1
            opcode, target = instruction.opcode, instruction.dst.register
            dst, a, b = (
                (registers[value.register] + value.offset) % _WRAP
                for value in (instruction.dst, instruction.a, instruction.b)
            )
            if opcode in _ARITHMETIC:
                registers[target] = _ARITHMETIC[opcode](a, b) % _WRAP
            elif opcode in _JUMPS:
                counter = dst if _JUMPS[opcode](a, b) else counter
            elif opcode is Opcode.PEEK:
                registers[target] = self._memory.item(a, 0) >> (64 - REGISTER_BITS)
            elif opcode is Opcode.MATCH:
                registers[target] = int(self._memory.item(2 * a + self._logn(instruction)) == b)
            elif opcode is Opcode.CALL:
                if len(stack) == STACK_DEPTH:
                    raise ProgramError(f"the stack overflows at instruction {counter - 1}")
                stack.append(counter)
                counter = dst
            elif opcode is Opcode.RETURN:
                counter = stack.pop()
            elif opcode is Opcode.FINISH:
                return ErrorCause(a), ErrorDetail(b), invalid
            else:
                invalid |= self._issue(instruction, dst, a, b)

    def _logn(self, instruction: Instruction) -> int:
        size = instruction.logn
        return (self._registers[size.register] + size.offset) % (1 << COMMAND_LOGN.width)

    def _issue(self, instruction: Instruction, dst: int, a: int, b: int) -> bool:
        logn = self._logn(instruction)
        if not isinstance(instruction.opcode, Operation):
            return self._units.execute(instruction.opcode, dst, a, b, logn)
        count = 1 + self._registers[Register.REPEATS] if instruction.batched else 1
        command = Command(instruction.opcode, logn, dst, a, b, count)
        if cause := command.check(ENGINE):
            raise ProgramError(f"the engine refuses `{instruction}` as {command}: {cause.name}")
        return execute(self._memory, command)
