"""The sampler's random bytes: ChaCha20, in the order in which Falcon's reference takes them."""

import numpy as np
from numpy.typing import NDArray

SEED_BYTES = 56
_BLOCKS = 8
_BUFFER_BYTES = 64 * _BLOCKS
_DOUBLE_ROUNDS = 10
_CONSTANT = b"expand 32-byte k"


def _quarter_rounds(rows: NDArray[np.uint32]) -> None:
    """Four at once and in place, one down each column."""
    a, b, c, d = rows
    for total, addend, mixed, turn in ((a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7)):
        total += addend
        mixed ^= total
        mixed[...] = mixed << turn | mixed >> (32 - turn)


def _blocks(key: bytes, counter: int) -> bytes:
    """Eight blocks, interleaved by 32-bit words. The counter is XORed into the key's end."""
    start = np.tile(np.frombuffer(_CONSTANT + key, "<u4"), (_BLOCKS, 1))
    start.view("<u8")[:, -1] ^= np.arange(_BLOCKS, dtype=np.uint64) + np.uint64(counter)
    start = start.T.reshape(4, 4, _BLOCKS)
    state = start.copy()
    row, column = np.ogrid[:4, :4]
    for _ in range(_DOUBLE_ROUNDS):
        _quarter_rounds(state)
        diagonals = state[row, (row + column) % 4]
        _quarter_rounds(diagonals)
        state[row, (row + column) % 4] = diagonals
    return bytes((state + start).astype("<u4").tobytes())


class Generator:
    """The seed is 48 bytes of key and a 64-bit block counter."""

    def __init__(self, seed: bytes) -> None:
        self._key, self._counter = seed[:-8], int.from_bytes(seed[-8:], "little")
        self._refill()

    def byte(self) -> int:
        byte = self._buffer[self._position]
        self._position += 1
        if self._position == _BUFFER_BYTES:
            self._refill()
        return byte

    def bits72(self) -> int:
        """Nine bytes from one buffer. With nine or fewer left, the reference throws those away."""
        if self._position >= _BUFFER_BYTES - 9:
            self._refill()
        self._position += 9
        return int.from_bytes(self._buffer[self._position - 9 : self._position], "little")

    def _refill(self) -> None:
        self._buffer, self._position = _blocks(self._key, self._counter), 0
        self._counter = (self._counter + _BLOCKS) % 2**64
