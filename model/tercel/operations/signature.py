"""An operation's operands: how each is checked, and laid out in memory.

A memory word is a pair of 64-bit halves, real then imaginary, so k words are a uint64 array of
shape (k, 2). Coefficient j of a polynomial is the real half of word j, and coefficient j + n/2 its
imaginary half.
"""

import numbers
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.configs import PAPER, Config, resolve
from tercel.operations.rings import FALCON, ML_DSA, ML_KEM, Ring, ring_named
from tercel.registers import Operation

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.int64]
Words: TypeAlias = NDArray[np.uint64]

Q = FALCON.q
WORD_BYTES = 16
INVALID_WORD = 0x7FF8_0000_0000_0000
INTEGER_LIMIT = 2**51
FIRST_PROGRAM = Operation.QUOTIENT
FIRST_ON_BYTES = Operation.ADD_ENTROPY

_BASIC = {Operation.FFT, Operation.IFFT, Operation.NTT, Operation.INTT, Operation.ZEROIZE}
_VERIFYING = {Operation.BEGIN_VERIFY, Operation.ABSORB_MESSAGE, Operation.FINISH_VERIFY}


class Kind(Enum):
    """What an operand's coefficients are. Each value completes the sentence "x is not ..."."""

    FLOAT = "a finite number"
    ROUNDABLE = "a number from -2^51 to below 2^51 - 0.5"
    RESIDUE = f"an integer in 0..{Q - 1}"
    ML_KEM_RESIDUE = f"an integer in 0..{ML_KEM.q - 1}"
    ML_DSA_RESIDUE = f"an integer in 0..{ML_DSA.q - 1}"
    INTEGER = "an integer from -2^51 to 2^51 - 1"

    @property
    def modulus(self) -> int | None:
        """q, for the residues of a ring."""
        return _MODULI.get(self)

    @property
    def is_float(self) -> bool:
        return self in (Kind.FLOAT, Kind.ROUNDABLE)

    @property
    def dtype(self) -> type[np.float64] | type[np.int64]:
        return np.float64 if self.is_float else np.int64

    @property
    def advice(self) -> str:
        """How to end a message about a value that is out of range."""
        return f": reduce it mod {self.modulus} first" if self.modulus else ""

    def admits(self, values: NDArray[Any]) -> NDArray[np.bool_]:
        """Which of these float64 or int64 values are in range."""
        if self is Kind.FLOAT:
            return np.asarray(np.isfinite(values))
        if self.modulus:
            return (values >= 0) & (values < self.modulus)
        limit = INTEGER_LIMIT - 0.5 if self is Kind.ROUNDABLE else INTEGER_LIMIT
        return (values >= -INTEGER_LIMIT) & (values < limit)


RESIDUES = {FALCON: Kind.RESIDUE, ML_KEM: Kind.ML_KEM_RESIDUE, ML_DSA: Kind.ML_DSA_RESIDUE}
_MODULI = {kind: ring.q for ring, kind in RESIDUES.items()}


class Extent(Enum):
    """How many coefficients an operand has: n, n/2 or one."""

    WHOLE = "n"
    HALF = "n/2"
    SCALAR = "1"


@dataclass(frozen=True)
class Operand:
    """An argument or a result, and the field of a command that holds its address."""

    name: str
    field: str
    kind: Kind = Kind.FLOAT
    extent: Extent = Extent.WHOLE

    def length(self, logn: int) -> int:
        """Its size in coefficients."""
        if self.extent is Extent.SCALAR:
            return 1
        return 1 << (logn - 1 if self.extent is Extent.HALF else logn)

    def words(self, logn: int) -> int:
        """Its size in memory words."""
        return max(1, self.length(logn) // 2)


@dataclass(frozen=True)
class Signature:
    """An operation's arguments and results."""

    name: str
    code: Operation
    inputs: tuple[Operand, ...]
    outputs: tuple[Operand, ...]
    summary: str = ""
    # Whether it also works in the other rings, for which `in_ring` gives its signature.
    takes_ring: bool = False
    ring: Ring = FALCON

    def in_ring(self, name: str) -> "Signature":
        """The same operation on that ring's residues, or ValueError if there is none."""
        ring = ring_named(name)
        if ring is self.ring:
            return self
        if not self.takes_ring:
            raise ValueError(f"{self.name} does not work in the ring {name}, only in falcon")

        def moved(operands: tuple[Operand, ...]) -> tuple[Operand, ...]:
            return tuple(replace(operand, kind=RESIDUES[ring]) for operand in operands)

        return replace(self, inputs=moved(self.inputs), outputs=moved(self.outputs), ring=ring)

    @property
    def title(self) -> str:
        """Its name, with the ring unless that is Falcon's."""
        return self.name if self.ring is FALCON else f"{self.ring.name} {self.name}"

    @property
    def in_place(self) -> bool:
        """Whether there is one result, which may replace any argument of its own size."""
        whole = all(operand.extent is not Extent.HALF for operand in self.inputs + self.outputs)
        return whole and len(self.outputs) <= 1

    @property
    def is_program(self) -> bool:
        """Whether it takes a sequencer. Cores without one do not know its code."""
        return self.code >= FIRST_PROGRAM

    def runs_on(self, config: Config | str) -> bool:
        """Whether this configuration of the hardware has the operation, and its ring."""
        if config == PAPER:
            return self.code in (Operation.FFT, Operation.IFFT)
        config = resolve(config)
        if not self.ring.runs_on(config):
            return False
        if self.code >= FIRST_ON_BYTES:
            return config.has_firmware if self.code in _VERIFYING else config.signs
        if self.is_program:
            return config.signer
        if config.bytes_only:
            return self.code == Operation.ZEROIZE
        return self.code in _BASIC or config.ring_operations

    def check(self, *arguments: ArrayLike) -> tuple[int, list[NDArray[Any]]]:
        """Return logn and the arguments as new float64 or int64 vectors, or raise ValueError."""
        if len(arguments) != len(self.inputs):
            names = ", ".join(operand.name for operand in self.inputs)
            raise ValueError(f"{self.name} takes ({names}), but got {len(arguments)} argument(s)")
        vectors = [
            _vector(f"{self.name}: {operand.name}", operand, argument)
            for operand, argument in zip(self.inputs, arguments, strict=True)
        ]
        return self._logn([len(vector) for vector in vectors]), vectors

    def _logn(self, lengths: Sequence[int]) -> int:
        first = self.inputs[0]
        allowed = [first.length(logn) for logn in self.ring.logns]
        if lengths[0] not in allowed:
            wanted = f"which is not a power of two from {allowed[0]} to {allowed[-1]}"
            if len(allowed) == 1:
                wanted = f"but the ring {self.ring.name} has only n = {allowed[0]}"
            raise ValueError(f"{self.name}: {first.name} has length {lengths[0]}, {wanted}")
        logn = self.ring.logns[allowed.index(lengths[0])]
        for operand, length in zip(self.inputs, lengths, strict=True):
            if length != operand.length(logn):
                raise ValueError(
                    f"{self.name}: {operand.name} has length {length}, "
                    f"but {first.name} has length {lengths[0]}"
                )
        return logn


def _vector(place: str, operand: Operand, argument: ArrayLike) -> NDArray[Any]:
    """One argument, converted without any change of value."""
    if np.ma.is_masked(argument):
        raise ValueError(f"{place} has masked values")
    # A list stays as objects, since numpy would round the integers of a mixed one unannounced.
    try:
        given = np.asarray(argument, dtype=object if isinstance(argument, list | tuple) else None)
    except ValueError as error:
        raise ValueError(f"{place} is not an array of numbers: {error}") from error
    scalar = operand.extent is Extent.SCALAR
    if scalar and given.shape not in ((), (1,)):
        raise ValueError(f"{place} must be one number, but has shape {given.shape}")
    if not scalar and given.ndim != 1:
        raise ValueError(f"{place} must be one-dimensional, but has shape {given.shape}")
    if given.dtype.kind not in "fiuO":
        raise ValueError(f"{place} must hold real numbers, not {given.dtype.name}")
    given = given.reshape(-1)

    def require(holds: ArrayLike, wanted: str) -> None:
        if not np.all(holds):
            index = int(np.argmin(holds))
            value = given[index]
            shown = str(value) if isinstance(value, numbers.Real) else repr(value)
            raise ValueError(f"{place}{'' if scalar else [index]} = {shown} is not {wanted}")

    if given.dtype.kind == "O":
        real = [isinstance(x, numbers.Real) and not isinstance(x, bool) for x in given]
        require(real, "an int or a float")
    with np.errstate(all="ignore"):
        floats = _as_floats(given)
        require(operand.kind.is_float or floats % 1 == 0, operand.kind.value)
        require(operand.kind.admits(floats), operand.kind.value + operand.kind.advice)
        require(_unchanged(given, floats), "exactly a binary64 number")
    return floats.astype(operand.kind.dtype)


def _as_floats(given: NDArray[Any]) -> Floats:
    try:
        return given.astype(np.float64)
    except OverflowError:
        return np.array([x if abs(x) <= sys.float_info.max else np.inf for x in given], np.float64)


def _unchanged(given: NDArray[Any], floats: Floats) -> NDArray[np.bool_]:
    if given.dtype.kind == "f" or (np.abs(floats) < 2**53).all():
        return np.asarray(given == floats)
    # Only Python compares a large integer with a float exactly.
    exact = [int(x) if isinstance(x, numbers.Integral) else x for x in given]
    return np.array([x == y for x, y in zip(exact, floats.tolist(), strict=True)])


def pack(polynomial: NDArray[Any]) -> Words:
    """The memory words of a float64 or int64 vector. A lone value gets an imaginary half of 0."""
    bits = polynomial.view(np.uint64)
    if len(bits) == 1:
        return np.array([[bits[0], 0]], dtype=np.uint64)
    return bits.reshape(2, -1).T.copy()


def unpack(words: Words, operand: Operand, logn: int) -> NDArray[Any]:
    """The operand that these memory words hold, as a new float64 or int64 vector."""
    return words.T.flatten()[: operand.length(logn)].view(operand.kind.dtype)
