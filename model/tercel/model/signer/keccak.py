"""SHAKE256 as the signer's Keccak unit has it: on a context that can be saved and restored."""

import hashlib
from itertools import accumulate

import numpy as np

from tercel.operations import Q

RATE = 136
LANES = 25
_LANE_MASK = (1 << 64) - 1
_ROUNDS = 24


def _round_constants() -> list[int]:
    register = accumulate(range(7 * _ROUNDS), lambda r, _: r << 1 ^ (r >> 7) * 0x171, initial=1)
    return [sum((next(register) & 1) << (2**j - 1) for j in range(7)) for _ in range(_ROUNDS)]


def _moves() -> list[tuple[int, int]]:
    """Rho and pi: for each lane, which lane moves there and by how much it is rotated."""
    moves, x, y = [(0, 0)] * LANES, 1, 0
    for turn in accumulate(range(1, LANES)):
        source, x, y = x + 5 * y, y, (2 * x + 3 * y) % 5
        moves[x + 5 * y] = source, turn % 64
    return moves


_ROUND_CONSTANTS, _MOVES = _round_constants(), _moves()


def _rotate(lane: int, places: int) -> int:
    return (lane << places | lane >> (64 - places)) & _LANE_MASK


def permute(lanes: list[int]) -> list[int]:
    """Keccak-f[1600]."""
    for constant in _ROUND_CONSTANTS:
        parity = [a ^ b ^ c ^ d ^ e for a, b, c, d, e in (lanes[x::5] for x in range(5))]
        theta = [parity[x - 1] ^ _rotate(parity[x - 4], 1) for x in range(5)]
        moved = [_rotate(lanes[source] ^ theta[source % 5], turn) for source, turn in _MOVES]
        rows = (moved[start : start + 5] for start in range(0, LANES, 5))
        lanes = [row[x] ^ ~row[x - 4] & row[x - 3] for row in rows for x in range(5)]
        lanes[0] ^= constant
    return lanes


class Sponge:
    """A context is 26 halves: the lanes, then the position within the block."""

    def __init__(self, context: list[int] | None = None) -> None:
        *self._lanes, position = context or [0] * (LANES + 1)
        self._position = min(position, RATE)

    def context(self) -> list[int]:
        return [*self._lanes, self._position]

    def absorb(self, data: bytes) -> None:
        for byte in data:
            self._exchange(byte)
            self._make_room()

    def pad(self) -> None:
        self._exchange(0x1F)
        self._position = RATE - 1
        self._exchange(0x80)

    def squeeze(self, length: int) -> bytes:
        return bytes(self._exchange(0) for _ in range(length))

    def _make_room(self) -> None:
        if self._position == RATE:
            self._lanes, self._position = permute(self._lanes), 0

    def _exchange(self, byte: int) -> int:
        """Add a byte to the next one of the state, and return the sum."""
        self._make_room()
        lane, shift = divmod(8 * self._position, 64)
        self._lanes[lane] ^= byte << shift
        self._position += 1
        return self._lanes[lane] >> shift & 0xFF


class FreshSponge:
    """A Sponge that started empty, and whose lanes nobody sees. This one is quick."""

    def __init__(self) -> None:
        self._hash = hashlib.shake_256()
        self._squeezed = 0

    def __copy__(self) -> "FreshSponge":
        twin = FreshSponge()
        twin._hash, twin._squeezed = self._hash.copy(), self._squeezed
        return twin

    def absorb(self, data: bytes) -> None:
        self._hash.update(data)

    def pad(self) -> None:
        """hashlib does, when it is asked for output."""

    def squeeze(self, length: int) -> bytes:
        start, self._squeezed = self._squeezed, self._squeezed + length
        return self._hash.digest(self._squeezed)[start:]


def hash_to_point(sponge: Sponge | FreshSponge, n: int) -> list[int]:
    """Residues from 16 bits each. Those above the last multiple of q would bias them."""
    residues: list[int] = []
    while missing := n - len(residues):
        numbers = np.frombuffer(sponge.squeeze(2 * missing), ">u2")
        residues += (numbers[numbers < 5 * Q] % Q).tolist()
    return residues
