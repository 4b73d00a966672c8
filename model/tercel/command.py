"""A command as the core takes it: its register values, and whether the core would refuse it."""

import numbers
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from tercel import registers
from tercel.configs import Config, resolve
from tercel.operations import (
    COMMANDS,
    FALCON,
    FIRST_ON_BYTES,
    FIRST_PROGRAM,
    MAX_LOGN,
    RINGS,
    WORD_BYTES,
    Extent,
    Operand,
    Signature,
    ring_named,
)
from tercel.registers import ErrorCause, Operation
from tercel.signer.layout import CONTEXT_WORDS

# Each attribute's register field, and the attribute's value when that field is 0.
_FIELDS = {
    "operation": (registers.COMMAND_OPERATION, 0),
    "logn": (registers.COMMAND_LOGN, 0),
    "dst": (registers.COMMAND_DST, 0),
    "a": (registers.SOURCES_A, 0),
    "b": (registers.SOURCES_B, 0),
    "count": (registers.COMMAND_REPEATS, 1),
}
_RING_OF_CODE = {ring.code: ring for ring in RINGS.values()}
_SIZELESS = {Operation.ZEROIZE, Operation.ABSORB, Operation.FLIP, Operation.SQUEEZE}


@dataclass(frozen=True)
class Command:
    """`count` runs of an operation on polynomials of n = 2^logn. Addresses count 16-byte words.

    Anything that fits the registers is a Command, even if the core would refuse it. A `ring` other
    than Falcon's needs an operation that has it, and logn = 8.
    """

    operation: Operation | int
    logn: int = 0
    dst: int = 0
    a: int = 0
    b: int = 0
    count: int = 1
    ring: str = FALCON.name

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
        if (ring := ring_named(self.ring)) is FALCON:
            return
        if not self._takes_ring:
            known = COMMANDS.get(self.operation)
            name = known.name if known else f"operation {self.operation}"
            raise ValueError(f"{name} does not work in the ring {ring.name}, only in falcon")
        if self.logn not in ring.logns:
            raise ValueError(
                f"in the ring {ring.name} a command's logn must be {ring.logns[0]}, not {self.logn}"
            )

    @classmethod
    def from_registers(cls, sources: int, word: int) -> "Command":
        """What the core makes of these values in SOURCES and COMMAND."""
        fields: dict[str, Any] = {
            name: field.extract(sources if name in ("a", "b") else word) + lowest
            for name, (field, lowest) in _FIELDS.items()
        }
        command = cls(**fields)
        if command._takes_ring and (ring := _RING_OF_CODE.get(command.logn)):
            return replace(command, logn=ring.logns[0], ring=ring.name)
        return command

    @property
    def _takes_ring(self) -> bool:
        return self.operation in COMMANDS and COMMANDS[self.operation].takes_ring

    @property
    def logn_field(self) -> int:
        """What COMMAND.logn gets: the size, or the code of the ring."""
        # A size that is too large must stay refused, and not be taken for a ring's code.
        if self._takes_ring and self.logn in _RING_OF_CODE:
            return MAX_LOGN + 1
        return RINGS[self.ring].code or self.logn

    def registers(self) -> tuple[int, int]:
        """The values to write to SOURCES and then to COMMAND."""
        values = vars(self) | {"logn": self.logn_field}
        bits = {
            name: field.place(values[name] - lowest) for name, (field, lowest) in _FIELDS.items()
        }
        sources = bits.pop("a") | bits.pop("b")
        return sources, sum(bits.values())

    def span(self, operand: Operand) -> range:
        """The addresses that one of the operation's operands takes, over all `count` runs."""
        start: int = getattr(self, operand.field)
        return range(start, start + self.count * operand.words(self.logn))

    def hashing_spans(self) -> tuple[range, ...]:
        """The addresses of a hashing command's context, then of its data. Others have none."""

        def span(start: int, words: int = CONTEXT_WORDS) -> range:
            return range(start, start + words)

        match self.operation:
            case Operation.ABSORB:
                return span(self.dst), span(self.a, -(-self.b // WORD_BYTES))
            case Operation.FLIP:
                return (span(self.dst),)
            case Operation.SQUEEZE:
                return span(self.a), span(self.dst, -(-self.b // WORD_BYTES))
            case Operation.HASHTOPOINT:
                return span(self.a), span(self.dst, 1 << self.logn >> 1)
        return ()

    def runs_program(self, config: Config | str) -> bool:
        """Whether this configuration gives the command to a sequencer, if only to refuse it."""
        config = resolve(config)
        is_program = self.operation >= FIRST_PROGRAM or self.operation == Operation.ZEROIZE
        return config.bytes_only or (is_program and config.signer)

    def check(self, config: Config | str) -> ErrorCause:
        """Why this configuration would refuse the command, or ErrorCause.NONE.

        Only running the command finds what depends on the data or the seal: BAD_KEY, BAD_SIGNATURE,
        and all that a command on bytes checks.
        """
        config = resolve(config)
        signature = COMMANDS.get(self.operation)
        if signature is None or (signature.is_program and not config.has_firmware):
            return ErrorCause.UNKNOWN_OPERATION
        if not signature.runs_on(config):
            return ErrorCause.ABSENT_OPERATION
        if self.operation >= FIRST_ON_BYTES:
            return ErrorCause.NONE
        if self.operation not in _SIZELESS and not 1 <= self.logn <= MAX_LOGN:
            return ErrorCause.BAD_SIZE
        if not RINGS[self.ring].runs_on(config):
            return ErrorCause.BAD_SIZE
        if spans := self.hashing_spans():
            return self._check_hashing(config, *spans)
        for operand in signature.inputs + signature.outputs:
            span = self.span(operand)
            if span.start % operand.words(self.logn) or span.stop > config.words:
                return ErrorCause.BAD_ADDRESS
        return ErrorCause.OVERLAP if self._overlaps(signature) else ErrorCause.NONE

    def _check_hashing(self, config: Config, context: range, data: range = range(0)) -> ErrorCause:
        misaligned = self.operation == Operation.HASHTOPOINT and data.start % len(data)
        if misaligned or max(context.stop, data.stop) > config.words:
            return ErrorCause.BAD_ADDRESS
        return ErrorCause.NONE if _apart(context, data) else ErrorCause.OVERLAP

    def _overlaps(self, signature: Signature) -> bool:
        for result in signature.outputs:
            for other in signature.inputs + signature.outputs:
                written, used = self.span(result), self.span(other)
                if other.field == result.field or _apart(written, used):
                    continue
                replaceable = signature.in_place and other.extent is not Extent.SCALAR
                if not (replaceable and written.start == used.start):
                    return True
        return False


def _apart(one: range, other: range) -> bool:
    return one.stop <= other.start or other.stop <= one.start


def check_commands(commands: Sequence[Command]) -> Sequence[Command]:
    """The commands themselves, or ValueError before any of them has run."""
    for command in commands:
        if not isinstance(command, Command):
            raise ValueError(f"run takes Commands, not {type(command).__name__}")
    return commands
