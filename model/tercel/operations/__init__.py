"""The operations: their operands, and how each is checked and laid out in memory.

bsv/schedule/operations.toml defines them.
"""

from tercel.operations.rings import FALCON, MAX_LOGN, ML_DSA, ML_KEM, RINGS, Ring, ring_named
from tercel.operations.signature import (
    FIRST_ON_BYTES,
    FIRST_PROGRAM,
    INTEGER_LIMIT,
    INVALID_WORD,
    RESIDUES,
    WORD_BYTES,
    Extent,
    Floats,
    Integers,
    Kind,
    Operand,
    Q,
    Signature,
    Words,
    pack,
    unpack,
)
from tercel.operations.table import SIGNATURES
from tercel.registers import Operation

__all__ = [
    "COMMANDS",
    "FALCON",
    "FIRST_ON_BYTES",
    "FIRST_PROGRAM",
    "INTEGER_LIMIT",
    "INVALID_WORD",
    "MAX_LOGN",
    "ML_DSA",
    "ML_KEM",
    "OPERATIONS",
    "RESIDUES",
    "RINGS",
    "WORD_BYTES",
    "Extent",
    "Floats",
    "Integers",
    "Kind",
    "Operand",
    "Q",
    "Ring",
    "Signature",
    "Words",
    "pack",
    "ring_named",
    "unpack",
]

# The operations on polynomials, by name.
OPERATIONS = {signature.name: signature for signature in SIGNATURES}

# What each operation code does. Zeroize, hashing and Falcon's own commands are not functions of
# polynomials at addresses of the caller's choice, so they list no operands.
COMMANDS: dict[int, Signature] = {
    **{signature.code: signature for signature in OPERATIONS.values()},
    **{
        code: Signature(code.name.lower(), code, (), ())
        for code in Operation
        if code.name.lower() not in OPERATIONS
    },
}
