"""The registers: NAME is a byte offset, and NAME_FIELD one of its fields.

Generated from bsv/bus/tercel.rdl by `make registers`. Do not edit.
"""

from dataclasses import dataclass
from enum import IntEnum


@dataclass(frozen=True)
class Field:
    """Some adjacent bits of a register."""

    lsb: int
    width: int
    reset: int = 0

    @property
    def mask(self) -> int:
        return ((1 << self.width) - 1) << self.lsb

    def extract(self, register: int) -> int:
        """The field's value, given the whole register's."""
        return (register & self.mask) >> self.lsb

    def place(self, value: int) -> int:
        """A register that holds this value in the field, and zero elsewhere."""
        if not 0 <= value < 1 << self.width:
            raise ValueError(f"{value} does not fit a field of {self.width} bits")
        return value << self.lsb


class ErrorCause(IntEnum):
    NONE = 0  # No command was refused
    UNKNOWN_OPERATION = 1  # The operation code names no operation
    ABSENT_OPERATION = 2  # This configuration lacks the operation
    BAD_SIZE = 3  # logn is not in 1..10, nor a ring that applies, or see the detail
    BAD_ADDRESS = 4  # An operand is not at a multiple of its size, or ends past the memory
    OVERLAP = 5  # A result overlaps another operand in a way that the operation forbids
    BAD_KEY = 6  # The private key is damaged, no key of this degree is expanded, or see the detail
    BAD_SIGNATURE = 7  # The signature is not valid, or see the detail


class ErrorDetail(IntEnum):
    NONE = 0  # The cause says all
    UNSEEDED = 1  # With bad_key: too little entropy, or RNG_CONTEXT is fresh or not flipped
    SEALED = 2  # With bad_key or bad_address: the seal forbids this until zeroize
    NO_KEY = 3  # With bad_key: no key is sealed
    NOT_BEGUN = 4  # With bad_signature: no message of this kind is under way
    ENCODING = 5  # With bad_key or bad_signature: it does not decode, or no such format
    DEGREE = 6  # With bad_size: not a degree of this core. With bad_signature: not the key's
    TOO_LONG = 7  # With bad_size: b is more than the mailbox holds
    FAULT = 8  # With bad_key: the signature failed the core's own check, and was wiped


class Operation(IntEnum):
    FFT = 1  # dst = the FFT of a
    IFFT = 2  # dst = the inverse FFT of a, with its factor 2/n
    NTT = 3  # dst = the NTT of a
    INTT = 4  # dst = the inverse NTT of a, with its factor 1/n
    ZEROIZE = 5  # Clear every bank and every register that held data
    COPY = 6  # dst = a, bit for bit
    ADD = 7  # dst = a + b
    SUB = 8  # dst = a - b
    NEG = 9  # dst = -a
    ADJ = 10  # dst = conj(a)
    MUL = 11  # dst = a * b, point by point
    MULADJ = 12  # dst = a * conj(b)
    MULSELFADJ = 13  # dst = a * conj(a)
    MULCONST = 14  # dst = a * the real half of the one word at b
    MULAUTOADJ = 15  # dst = a * the real parts of b
    SPLIT = 16  # dst, b = the even and the odd part of a
    MERGE = 17  # dst = the polynomial with even part a and odd part b
    ADDQ = 18  # dst = a + b mod q
    SUBQ = 19  # dst = a - b mod q
    MULQ = 20  # dst = a * b mod q, coefficient by coefficient
    TOFLOAT = 21  # dst = the integers of a, as binary64
    TOINT = 22  # dst = a rounded to integers, ties to even
    QUOTIENT = 32  # dst = a / b, coefficient by coefficient
    SQRT = 33  # dst = the square root of each coefficient of a
    DIV = 34  # dst = a / b, point by point
    DIVAUTOADJ = 35  # dst = a / the real parts of b
    INVNORM2 = 36  # dst = 1 / (a * conj(a) + b * conj(b))
    LDL = 37  # b, dst = l10, d11 of the matrix with g00, g01, g11 = a, b, dst
    ABSORB = 38  # The SHAKE256 context at dst absorbs b bytes from a
    FLIP = 39  # The context at dst turns from absorbing to squeezing
    SQUEEZE = 40  # dst = the next b bytes from the context at a
    HASHTOPOINT = 41  # dst = the point that the flipped context at a hashes to
    COMPLETE = 42  # Recover G from f, g and F
    EXPAND = 43  # Make the expanded key from f, g, F and G
    SIGN_TREE = 44  # Sign the point with the expanded key
    SIGN_DYN = 45  # Sign the point with f, g, F and G
    VERIFY = 46  # Check the signature of the point against the public key
    ADD_ENTROPY = 47  # Stir b secret random bytes into the pool, and wipe them
    LOAD_KEY = 48  # Seal the private key of b bytes, and leave its public key in their place
    BEGIN_SIGN = 49  # Begin a message to sign: compressed if a is 0, and padded if it is 1
    BEGIN_VERIFY = 50  # Begin a message to verify, with its signature of b bytes
    ABSORB_MESSAGE = 51  # Take the next b bytes of the message
    FINISH_SIGN = 52  # Sign the message with the sealed key
    FINISH_VERIFY = 53  # Check the message and its signature against the public key of b bytes


# Tells a driver that it has found a Tercel.
IDENTITY = 0x00
IDENTITY_MAGIC = Field(lsb=0, width=32, reset=0x5452434C)

# Version of the registers and commands.
VERSION = 0x04
VERSION_MINOR = Field(lsb=0, width=16)
VERSION_MAJOR = Field(lsb=16, width=16, reset=1)

# How this core was built.
CONFIGURATION = 0x08
CONFIGURATION_PES = Field(lsb=0, width=8)
CONFIGURATION_QUEUE_DEPTH = Field(lsb=8, width=4)
CONFIGURATION_RING_OPERATIONS = Field(lsb=12, width=1)
CONFIGURATION_SIGNER = Field(lsb=13, width=1)
CONFIGURATION_VERIFIES = Field(lsb=14, width=1)
CONFIGURATION_SIGNS = Field(lsb=15, width=1)
CONFIGURATION_MEMORY_KIB = Field(lsb=16, width=16)

# The modulus of the NTT.
MODULUS = 0x0C
MODULUS_Q = Field(lsb=0, width=32)

# State and sticky events. Write 1 to an event to clear it.
STATUS = 0x10
STATUS_BUSY = Field(lsb=0, width=1)
STATUS_FULL = Field(lsb=1, width=1)
STATUS_DONE = Field(lsb=2, width=1)
STATUS_ERROR = Field(lsb=3, width=1)
STATUS_OUT_OF_RANGE = Field(lsb=4, width=1)
STATUS_SEALED = Field(lsb=5, width=1)

# Why the first command since STATUS.error was cleared was refused.
ERROR = 0x14
ERROR_CAUSE = Field(lsb=0, width=3)
ERROR_DETAIL = Field(lsb=8, width=4)

# The interrupt line is high while an event and its enable are both 1.
INTERRUPT_ENABLE = 0x18
INTERRUPT_ENABLE_DONE = Field(lsb=2, width=1)
INTERRUPT_ENABLE_ERROR = Field(lsb=3, width=1)
INTERRUPT_ENABLE_OUT_OF_RANGE = Field(lsb=4, width=1)

# Cycle counter.
CYCLES = 0x1C
CYCLES_COUNT = Field(lsb=0, width=32)

# Command counter.
COMMANDS = 0x20
COMMANDS_COUNT = Field(lsb=0, width=32)

# Operand addresses of the next command, in 16-byte words. They keep their value.
SOURCES = 0x24
SOURCES_A = Field(lsb=0, width=16)
SOURCES_B = Field(lsb=16, width=16)

# Writing all four bytes queues a command. A narrower write is a bus error. Reads as 0.
COMMAND = 0x28
COMMAND_DST = Field(lsb=0, width=16)
COMMAND_LOGN = Field(lsb=16, width=4)
COMMAND_OPERATION = Field(lsb=20, width=6, reset=1)
COMMAND_REPEATS = Field(lsb=26, width=6)

# Where the commands on bytes take and leave them. It is 0 on a core without those.
MAILBOX = 0x30
MAILBOX_START = Field(lsb=0, width=12)
MAILBOX_LARGEST_LOGN = Field(lsb=12, width=4)
MAILBOX_CAPACITY = Field(lsb=16, width=16)

# What the last command from 32 on gave. It is 0 after a refusal, and after zeroize.
RESULT = 0x34
RESULT_VALUE = Field(lsb=0, width=16)
