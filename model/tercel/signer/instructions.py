"""What the sequencer can do. sw/firmware/generate.py gives the hardware these codes."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tercel.registers import Operation

REGISTER_BITS = 16
STACK_DEPTH = 12


class Register(IntEnum):
    """Reset clears them all. A command loads OPERATION to B, and the others keep their values."""

    ZERO = 0
    OPERATION = auto()
    LOGN = auto()
    REPEATS = auto()
    DST = auto()
    A = auto()
    B = auto()
    WORDS = auto()  # of a polynomial: n/2
    KEY = auto()  # the logn of the expanded key in memory, or 0
    NODE = auto()
    LEVEL = auto()
    COUNT = auto()
    X = auto()
    Y = auto()


class Opcode(IntEnum):
    """Beside these, an instruction may be any of the engine's operations, whose codes are lower."""

    # The arithmetic units. Each of these and of the next group waits for all earlier work.
    FILL = 32  # all n halves of dst = constant number a
    QUOTIENT = auto()  # dst = a / b, half by half
    ROOT = auto()  # dst = sqrt(a), half by half
    INVERT = auto()  # the real halves of dst = 1 / those of a
    SEED = auto()  # from the 4 words at a: 56 bytes for the generator, then sigma_min
    SAMPLE_RE = auto()  # word dst = samples around word a; 1/sigma is the real half of word b
    SAMPLE_IM = auto()  # the same with the imaginary half
    PEEK = auto()  # register dst = the top 16 bits of the real half of word a
    # SHAKE256. The unit holds one context.
    RESTORE = 40  # take the context at a
    SAVE = auto()  # put it at dst, and clear the unit
    ABSORB = auto()  # b bytes from a
    PAD = auto()
    SQUEEZE = auto()  # b bytes to dst, with zeros to the end of the last half
    POINT = auto()  # dst = n residues, by Falcon's rejection sampling
    # Like PEEK, but it tells one bit: register dst = whether half number logn from word a equals b.
    MATCH = 47
    # Register dst = a op b, unsigned.
    PLUS = 48
    MINUS = auto()
    SHIFT_LEFT = auto()  # by the low 4 bits of b
    SHIFT_RIGHT = auto()
    MASK = auto()
    # To dst, after an unsigned comparison of a with b.
    JUMP_IF_BELOW = 56
    JUMP_UNLESS_BELOW = auto()
    JUMP_IF_EQUAL = auto()
    JUMP_UNLESS_EQUAL = auto()
    CALL = auto()
    RETURN = auto()
    FINISH = auto()  # with error cause a and detail b, once all work is done


@dataclass(frozen=True)
class Value:
    """An operand: a register plus a constant, modulo 2^16."""

    register: Register = Register.ZERO
    offset: int = 0

    def __add__(self, number: int) -> "Value":
        return Value(self.register, self.offset + number)

    __radd__ = __add__

    def __sub__(self, number: int) -> "Value":
        return self + -number

    def __str__(self) -> str:
        if self.register is Register.ZERO:
            return str(self.offset)
        return self.register.name + (f"{self.offset:+}" if self.offset else "")


@dataclass(frozen=True)
class Instruction:
    """`batched` gives an operation of the engine the repeat count in REPEATS."""

    opcode: Opcode | Operation
    dst: Value = Value()
    a: Value = Value()
    b: Value = Value()
    logn: Value = Value()
    batched: bool = False

    def __str__(self) -> str:
        size = f" logn {self.logn}" if self.logn != Value() else ""
        batch = " batched" if self.batched else ""
        return f"{self.opcode.name.lower()} {self.dst}, {self.a}, {self.b}{size}{batch}"


ZERO, OPERATION, LOGN, REPEATS, DST, A, B, WORDS, KEY, NODE, LEVEL, COUNT, X, Y = map(
    Value, Register
)
