"""What the sequencer can do. sw/firmware/generate.py gives the hardware these codes."""

from dataclasses import dataclass
from enum import IntEnum, auto

from tercel.registers import Operation

REGISTER_BITS = 16
STACK_DEPTH = {"signer": 12, "signer512": 7, "verifier": 2}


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
    KEY = auto()  # the logn of the key in memory, or 0. A write to an unsealed key clears it.
    NODE = auto()
    LEVEL = auto()
    COUNT = auto()
    X = auto()
    Y = auto()
    POOL = auto()  # 0 until the seal closes, then 1 more than the bytes of entropy that count
    MESSAGE = auto()  # what the message under way is for, or 0


class Opcode(IntEnum):
    """Beside these, an instruction may be any of the engine's operations, whose codes are lower."""

    # ---- Orders to the units. Each waits for all earlier work. Some report in register X.
    FILL = 32  # all n halves of dst = constant number a
    STORE = auto()  # the first logn bytes of word dst = those of a, then those of b
    PEEK = auto()  # X = 16-bit quarter number logn of the real half of word a
    MATCH = auto()  # X = whether half number logn from word a equals b
    QUOTIENT = auto()  # dst = a / b, half by half
    ROOT = auto()  # dst = sqrt(a), half by half
    INVERT = auto()  # the real halves of dst = 1 / those of a
    SEED = auto()  # from the 4 words at a: 56 bytes for the generator, then sigma_min
    # Sample a node of that size and all below it, as sign_tree does: the one at word dst of its
    # slot, in the tree at b for a key of this logn. t0 is at a, and t1 two slots on. z0 replaces
    # t0, and z1 goes four slots on.
    SAMPLE_2 = auto()
    SAMPLE_4 = auto()
    SAMPLE_8 = auto()
    # SHAKE256. The unit holds one context. With logn = 1, absorb and squeeze pass over a header:
    # the first of the b bytes is then ignored, or zero.
    RESTORE = auto()  # take the context at a
    SAVE = auto()  # put it at dst, and clear the unit
    CLEAR = auto()  # start a fresh one, which may be saved only where no host reads
    ABSORB = auto()  # b bytes from a
    PAD = auto()
    SQUEEZE = auto()  # b bytes to dst, with zeros to the end of the last half
    POINT = auto()  # dst = n residues, by Falcon's rejection sampling
    DISTANCE = auto()  # add the squares of those residues, less the ones at a, to the norm
    # From the bytes at a to the polynomial dst. X = a Decoding. A signature starts the norm anew.
    UNPACK = auto()  # b = `fields(...)`. Up to 8 bits make an integer, and more a residue.
    DECOMPRESS = auto()  # a signature of b bytes, after its prefix, to residues
    # From the polynomial a to the bytes at dst, then zeros up to byte b and a multiple of 4.
    # X = where it ends, or 0 if a coefficient is too large.
    PACK = auto()  # residues to a public key, after its header
    COMPRESS = auto()  # integers to a signature, after its prefix
    MEASURE = auto()  # start the norm anew, with the residues at a
    JUDGE = auto()  # X = the Length of the norm, which is then zero again

    # ---- The sequencer's own. Register dst = a op b, unsigned.
    PLUS = 64
    MINUS = auto()
    SHIFT_LEFT = auto()  # by the low 4 bits of b
    SHIFT_RIGHT = auto()
    MASK = auto()
    # To dst, after an unsigned comparison of a with b.
    JUMP_IF_BELOW = 72
    JUMP_UNLESS_BELOW = auto()
    JUMP_IF_EQUAL = auto()
    JUMP_UNLESS_EQUAL = auto()
    CALL = auto()
    RETURN = auto()
    FINISH = auto()  # with result dst, error cause a and detail b, once all work is done


REPORTING = (
    *(Opcode.PEEK, Opcode.MATCH, Opcode.UNPACK, Opcode.DECOMPRESS),
    *(Opcode.PACK, Opcode.COMPRESS, Opcode.JUDGE),
)


class Decoding(IntEnum):
    MALFORMED = 0
    EXACT = auto()
    PADDED = auto()  # zero bytes follow it


class Length(IntEnum):
    """Of a signature, beside the bound for its degree."""

    SHORT = 0
    LONG = auto()
    WILD = auto()  # a squared norm of 2^NORM_BITS or more: no sampler gives that


NORM_BITS = 28
OFFSET_BITS = 12


def fields(bits: int, offset: int) -> int:
    """UNPACK's b, for fields of so many bits from that byte on."""
    return bits << OFFSET_BITS | offset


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


ZERO, OPERATION, LOGN, REPEATS, DST, A, B, WORDS, KEY, NODE, LEVEL, COUNT, X, Y, POOL, MESSAGE = (
    map(Value, Register)
)
