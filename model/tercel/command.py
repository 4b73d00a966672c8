"""A command as the core takes it: its register values, and whether the core would refuse it."""

import numbers
from collections.abc import Sequence
from dataclasses import dataclass

from tercel import registers
from tercel.configs import Config, resolve
from tercel.operations import COMMANDS, MAX_LOGN, Extent, Operand, Signature
from tercel.registers import ErrorCause, Operation

# Each attribute's register field, and the attribute's value when that field is 0.
_FIELDS = {
    "operation": (registers.COMMAND_OPERATION, 0),
    "logn": (registers.COMMAND_LOGN, 0),
    "dst": (registers.COMMAND_DST, 0),
    "a": (registers.SOURCES_A, 0),
    "b": (registers.SOURCES_B, 0),
    "count": (registers.COMMAND_REPEATS, 1),
}


@dataclass(frozen=True)
class Command:
    """`count` runs of an operation on polynomials of n = 2^logn. Addresses count 16-byte words.

    Anything that fits the registers is a Command, even if the core would refuse it.
    """

    operation: Operation | int
    logn: int = 0
    dst: int = 0
    a: int = 0
    b: int = 0
    count: int = 1

    def __post_init__(self) -> None:
        for name, (field, lowest) in _FIELDS.items():
            value, highest = getattr(self, name), lowest + (1 << field.width) - 1
            if not isinstance(value, numbers.Integral) or not lowest <= int(value) <= highest:
                raise ValueError(
                    f"a command's {name} must be an integer in {lowest}..{highest}, not {value!r}"
                )
            # numpy's narrow integers would wrap in the address arithmetic.
            object.__setattr__(self, name, int(value))
        if self.operation in COMMANDS:
            object.__setattr__(self, "operation", Operation(self.operation))

    def registers(self) -> tuple[int, int]:
        """The values to write to SOURCES and then to COMMAND."""
        bits = {
            name: field.place(getattr(self, name) - lowest)
            for name, (field, lowest) in _FIELDS.items()
        }
        sources = bits.pop("a") | bits.pop("b")
        return sources, sum(bits.values())

    def span(self, operand: Operand) -> range:
        """The addresses that one of the operation's operands takes, over all `count` runs."""
        start: int = getattr(self, operand.field)
        return range(start, start + self.count * operand.words(self.logn))

    def check(self, config: Config | str) -> ErrorCause:
        """Why this configuration would refuse the command, or ErrorCause.NONE."""
        config = resolve(config)
        signature = COMMANDS.get(self.operation)
        if signature is None:
            return ErrorCause.UNKNOWN_OPERATION
        if not signature.runs_on(config):
            return ErrorCause.ABSENT_OPERATION
        if self.operation == Operation.ZEROIZE:
            return ErrorCause.NONE
        if not 1 <= self.logn <= MAX_LOGN:
            return ErrorCause.BAD_SIZE
        for operand in signature.inputs + signature.outputs:
            span = self.span(operand)
            if span.start % operand.words(self.logn) or span.stop > config.words:
                return ErrorCause.BAD_ADDRESS
        return ErrorCause.OVERLAP if self._overlaps(signature) else ErrorCause.NONE

    def _overlaps(self, signature: Signature) -> bool:
        for result in signature.outputs:
            for other in signature.inputs + signature.outputs:
                written, used = self.span(result), self.span(other)
                if other is result or written.stop <= used.start or used.stop <= written.start:
                    continue
                replaceable = signature.in_place and other.extent is not Extent.SCALAR
                if not (replaceable and written.start == used.start):
                    return True
        return False


def check_commands(commands: Sequence[Command]) -> Sequence[Command]:
    """The commands themselves, or ValueError before any of them has run."""
    for command in commands:
        if not isinstance(command, Command):
            raise ValueError(f"run takes Commands, not {type(command).__name__}")
    return commands
