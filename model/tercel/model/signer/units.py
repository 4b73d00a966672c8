"""What the instructions for the divider, the sampler and the Keccak unit do to a memory image."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from tercel.model import arithmetic
from tercel.model.signer.generator import SEED_BYTES
from tercel.model.signer.keccak import Sponge
from tercel.model.signer.sampler import Sampler
from tercel.operations import INVALID_WORD, Floats, Words, pack
from tercel.signer.instructions import Opcode
from tercel.signer.layout import CONTEXT_WORDS

SampleObserver: TypeAlias = Callable[[float, float], None]

_HALF_BYTES = 8
_SEED_HALVES = SEED_BYTES // _HALF_BYTES


class Units:
    def __init__(
        self, memory: Words, constants: tuple[float, ...], on_sample: SampleObserver | None
    ) -> None:
        self._memory, self._constants, self._on_sample = memory, constants, on_sample
        self._halves, self._numbers = memory.reshape(-1), memory.view(np.float64)
        self._sampler, self._sponge = Sampler(bytes(SEED_BYTES), sigma_min=0), Sponge()

    def execute(self, opcode: Opcode, dst: int, a: int, b: int, logn: int) -> bool:
        """Run the instruction, and return whether a result was out of range."""
        numbers, words = self._numbers, 1 << logn >> 1
        result, x, y = (numbers[start : start + words] for start in (dst, a, b))
        match opcode:
            case Opcode.FILL:
                result.fill(self._constants[a])
            case Opcode.QUOTIENT:
                return _store(result, arithmetic.divide(x, y))
            case Opcode.ROOT:
                return _store(result, arithmetic.sqrt(x))
            case Opcode.INVERT:
                return _store(result[:, 0], arithmetic.reciprocal(x[:, 0]))
            case Opcode.SEED:
                sigma_min = numbers.item(2 * a + _SEED_HALVES)
                self._sampler = Sampler(self._load(a, SEED_BYTES), sigma_min)
            case Opcode.SAMPLE_RE | Opcode.SAMPLE_IM:
                inverse_sigma = numbers.item(b, opcode - Opcode.SAMPLE_RE)
                samples = [self._sample(centre, inverse_sigma) for centre in numbers[a].tolist()]
                return _store(numbers[dst], samples)
            case _:
                self._hash(opcode, dst, a, b, logn)
        return False

    def _sample(self, centre: float, inverse_sigma: float) -> float:
        if self._on_sample:
            self._on_sample(centre, inverse_sigma)
        sample = self._sampler.sample(centre, inverse_sigma)
        return np.nan if sample is None else sample

    def _hash(self, opcode: Opcode, dst: int, a: int, b: int, logn: int) -> None:
        match opcode:
            case Opcode.RESTORE:
                self._sponge = Sponge(self._memory[a : a + CONTEXT_WORDS].ravel().tolist())
            case Opcode.SAVE:
                self._halves[2 * dst : 2 * (dst + CONTEXT_WORDS)] = self._sponge.context()
                self._sponge = Sponge()
            case Opcode.ABSORB:
                self._sponge.absorb(self._load(a, b))
            case Opcode.PAD:
                self._sponge.pad()
            case Opcode.SQUEEZE:
                halves = np.frombuffer(self._sponge.squeeze(b) + bytes(-b % _HALF_BYTES), "<u8")
                self._halves[2 * dst : 2 * dst + len(halves)] = halves
            case Opcode.POINT:
                point = pack(np.array(self._sponge.point(1 << logn), np.int64))
                self._memory[dst : dst + len(point)] = point
            case _:
                raise NotImplementedError(f"no unit performs {opcode.name}")

    def _load(self, address: int, length: int) -> bytes:
        halves = self._halves[2 * address :][: -(-length // _HALF_BYTES)]
        return halves.astype("<u8").tobytes()[:length]


def _store(place: Floats, values: ArrayLike) -> bool:
    place[...] = arithmetic.normalize(values)
    return bool((place.view(np.uint64) == INVALID_WORD).any())
