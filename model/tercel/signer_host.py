"""The signer's hashing and Falcon commands as methods, on the model or on the simulated core."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tercel.command import Command
from tercel.model import Machine
from tercel.operations import (
    MAX_LOGN,
    WORD_BYTES,
    Integers,
    Kind,
    Operand,
    Q,
    Signature,
    pack,
    unpack,
)
from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.signer import layout
from tercel.signer.parameters import MIN_SEED_BYTES
from tercel.simulator import Simulator

_BUFFER_BYTES = (layout.SLOT - layout.BYTES) * WORD_BYTES
# Each polynomial's place, and what its coefficients are.
_PLACES = {
    "f": (layout.SMALL_F, Kind.INTEGER),
    "g": (layout.SMALL_G, Kind.INTEGER),
    "F": (layout.LARGE_F, Kind.INTEGER),
    "G": (layout.LARGE_G, Kind.INTEGER),
    "h": (layout.PUBLIC_KEY, Kind.RESIDUE),
    "point": (layout.POINT, Kind.RESIDUE),
    "s2": (layout.S2, Kind.INTEGER),
}
_DAMAGED = f"the key is damaged: its coefficients must be within ±127, with f G - g F = {Q}"

_SEALED = "the core is sealed, and a sealed key signs no point or seed of the host's choice"


class Signer:
    """Falcon on polynomials. `core` is a Machine or a Simulator of the configuration signer.

    Each method clears the core's flags. Secrets stay in its memory until `core.zeroize()` or
    `core.reset()`. A seed is 32 random bytes or more. Never sign twice with one: two signatures
    from it can reveal the key. `expand` and `sign_dyn` end a sealed key, by a zeroize.
    """

    def __init__(self, core: Machine | Simulator) -> None:
        wanted = 'Signer takes a Machine("signer") or a Simulator("signer")'
        if not isinstance(core, Machine | Simulator):
            raise ValueError(wanted)
        if not core.config.signer:
            raise ValueError(f"{core.config.name} has no Falcon commands on polynomials: {wanted}")
        self.core = core

    def shake256(self, data: bytes, length: int) -> bytes:
        """The first `length` bytes of SHAKE256(data)."""
        _check_integer("shake256: length", length, range(1 << 32))
        self._absorb(layout.HASH_CONTEXT, "shake256: data", data)
        output = b""
        while wanted := min(length - len(output), _BUFFER_BYTES):
            self._run(Command(Operation.SQUEEZE, dst=layout.BYTES, a=layout.HASH_CONTEXT, b=wanted))
            words = self.core.read(layout.BYTES, -(-wanted // WORD_BYTES))
            output += words.astype("<u8").tobytes()[:wanted]
        return output

    def hash_to_point(self, data: bytes, logn: int) -> Integers:
        """The 2^logn residues that the data hash to: in Falcon, the nonce and the message."""
        _check_integer("hash_to_point: logn", logn, range(1, MAX_LOGN + 1))
        self._absorb(layout.HASH_CONTEXT, "hash_to_point: data", data)
        self._run(Command(Operation.HASHTOPOINT, logn, layout.POINT, layout.HASH_CONTEXT))
        return self._fetch("point", logn)

    def complete(self, f: ArrayLike, g: ArrayLike, F: ArrayLike) -> Integers:
        """G, the rest of the private key."""
        command = self._send(Operation.COMPLETE, f=f, g=g, F=F)
        self._run(command, f"the key is damaged: f has no inverse mod {Q}, or G is not within ±127")
        return self._fetch("G", command.logn)

    def expand(self, f: ArrayLike, g: ArrayLike, F: ArrayLike, G: ArrayLike) -> None:
        """Make the expanded key, which stays in the core for `sign_tree`."""
        self._run(self._send(Operation.EXPAND, f=f, g=g, F=F, G=G), _DAMAGED)

    def sign_tree(self, point: ArrayLike, seed: bytes) -> Integers:
        """s2, by the expanded key. The randomness is SHAKE256(seed)."""
        command = self._send(Operation.SIGN_TREE, point=point)
        degree = 1 << command.logn
        return self._sign(command, seed, f"no key of degree {degree} is expanded, or it is damaged")

    def sign_dyn(
        self, f: ArrayLike, g: ArrayLike, F: ArrayLike, G: ArrayLike, point: ArrayLike, seed: bytes
    ) -> Integers:
        """s2, by the plain key. This also leaves the key expanded."""
        command = self._send(Operation.SIGN_DYN, f=f, g=g, F=F, G=G, point=point)
        return self._sign(command, seed, f"{_DAMAGED}, and it must be short enough to sign")

    def verify(self, h: ArrayLike, point: ArrayLike, s2: ArrayLike) -> bool:
        """Whether s2 is a signature of the point under the public key h."""
        return self._run(self._send(Operation.VERIFY, h=h, point=point, s2=s2))

    def _sign(self, command: Command, seed: bytes, if_bad_key: str) -> Integers:
        what = f"{_name(command)}: seed"
        if isinstance(seed, bytes | bytearray) and len(seed) < MIN_SEED_BYTES:
            raise ValueError(
                f"{what} has {len(seed)} bytes, but needs {MIN_SEED_BYTES} or more, since whoever "
                "guesses it can work out the key: use os.urandom(48)"
            )
        self._absorb(layout.RNG_CONTEXT, what, seed)
        self._run(command, if_bad_key)
        return self._fetch("s2", command.logn)

    def _absorb(self, context: int, what: str, data: bytes) -> None:
        """Leave a flipped context that has absorbed just these data."""
        if not isinstance(data, bytes | bytearray):
            raise ValueError(f"{what} must be bytes, not {type(data).__name__}")
        self.core.write(context, np.zeros((layout.CONTEXT_WORDS, 2), np.uint64))
        for start in range(0, len(data), _BUFFER_BYTES):
            piece = data[start : start + _BUFFER_BYTES]
            halves = np.frombuffer(piece + bytes(-len(piece) % WORD_BYTES), "<u8")
            self.core.write(layout.BYTES, halves.astype(np.uint64).reshape(-1, 2))
            self._run(Command(Operation.ABSORB, dst=context, a=layout.BYTES, b=len(piece)))
        self._run(Command(Operation.FLIP, dst=context))

    def _send(self, operation: Operation, **polynomials: ArrayLike) -> Command:
        operands = tuple(map(_operand, polynomials))
        signature = Signature(operation.name.lower(), operation, operands, ())
        logn, vectors = signature.check(*polynomials.values())
        if operation in (Operation.EXPAND, Operation.SIGN_DYN) and self.core.sealed:
            self.core.zeroize()
        for name, vector in zip(polynomials, vectors, strict=True):
            self.core.write(_PLACES[name][0], pack(vector))
        return Command(operation, logn)

    def _fetch(self, name: str, logn: int) -> NDArray[Any]:
        operand = _operand(name)
        return unpack(self.core.read(_PLACES[name][0], operand.words(logn)), operand, logn)

    def _run(self, command: Command, if_bad_key: str = "") -> bool:
        """False for a signature that is not valid."""
        self.core.clear_flags()
        self.core.run(command)
        cause = self.core.error
        if cause == ErrorCause.BAD_KEY:
            is_sealed = self.core.error_detail == ErrorDetail.SEALED
            raise ValueError(f"{_name(command)}: {_SEALED if is_sealed else if_bad_key}")
        if cause not in (ErrorCause.NONE, ErrorCause.BAD_SIGNATURE):
            raise RuntimeError(f"the core refused {command}: {cause.name.lower()}")
        return not cause


def _name(command: Command) -> str:
    return Operation(command.operation).name.lower()


def _operand(name: str) -> Operand:
    return Operand(name, field="", kind=_PLACES[name][1])


def _check_integer(what: str, value: int, allowed: range) -> None:
    if not isinstance(value, int | np.integer) or int(value) not in allowed:
        raise ValueError(f"{what} must be an integer in {allowed[0]}..{allowed[-1]}, not {value!r}")
