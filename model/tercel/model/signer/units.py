"""What the orders to the sequencer's units do to a memory image."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from tercel.model import arithmetic
from tercel.model.signer import codec
from tercel.model.signer.descent import Descent
from tercel.model.signer.generator import SEED_BYTES
from tercel.model.signer.hashing import HashingUnit
from tercel.model.signer.keccak import hash_to_point
from tercel.model.signer.sampler import Sampler
from tercel.operations import INVALID_WORD, WORD_BYTES, Floats, Integers, Words
from tercel.signer.instructions import OFFSET_BITS, REGISTER_BITS, Opcode
from tercel.signer.layout import CONTEXT_WORDS
from tercel.signer.parameters import FIXED_LENGTH_BITS, HEADER_BYTES, SIGNATURE_PREFIX

SampleObserver: TypeAlias = Callable[[float, float], None]

_HALF_BYTES = 8
_SEED_HALVES = SEED_BYTES // _HALF_BYTES


@dataclass(frozen=True)
class Order:
    """An instruction with its operands worked out."""

    opcode: Opcode
    dst: int
    a: int
    b: int
    logn: int

    @property
    def words(self) -> int:
        """Of a polynomial."""
        return 1 << self.logn >> 1

    def written(self) -> range:
        """For the orders that can write where the host chooses."""
        match self.opcode:
            case Opcode.QUOTIENT | Opcode.ROOT | Opcode.INVERT | Opcode.POINT:
                return range(self.dst, self.dst + self.words)
            case Opcode.SAVE:
                return range(self.dst, self.dst + CONTEXT_WORDS)
            case Opcode.SQUEEZE:
                return range(self.dst, self.dst - (-self.b // WORD_BYTES))
        return range(0)


class Units:
    """`out_of_range` is set when an order writes the invalid word."""

    def __init__(
        self,
        memory: Words,
        slot: int,
        constants: tuple[float, ...],
        on_sample: SampleObserver | None,
    ) -> None:
        self._slot = slot
        self._memory, self._constants, self._on_sample = memory, constants, on_sample
        self._numbers, self._bytes = memory.view(np.float64), memory.reshape(-1).view(np.uint8)
        self._sampler = Sampler(bytes(SEED_BYTES), sigma_min=0)
        self._norm = 0
        self.hashing = HashingUnit(memory)
        self.out_of_range = False

    def execute(self, order: Order) -> int | None:
        """Carry out the order, and return what it reports."""
        match order.opcode:
            case Opcode.FILL:
                self._floats(order.dst, order).fill(self._constants[order.a])
            case Opcode.STORE:
                both = order.a | order.b << REGISTER_BITS
                self._store(order.dst, both.to_bytes(_HALF_BYTES, "little")[: order.logn])
            case Opcode.PEEK:
                return self._memory.view(np.uint16).item(order.a, order.logn)
            case Opcode.MATCH:
                return int(self._memory.item(2 * order.a + order.logn) == order.b)
            case Opcode.QUOTIENT | Opcode.ROOT | Opcode.INVERT:
                self._divide(order)
            case Opcode.SEED:
                sigma_min = self._numbers.item(2 * order.a + _SEED_HALVES)
                self._sampler = Sampler(self._load(order.a, SEED_BYTES), sigma_min)
            case Opcode.SAMPLE_2 | Opcode.SAMPLE_4 | Opcode.SAMPLE_8:
                self._descend(order, words=1 << (order.opcode - Opcode.SAMPLE_2))
            case Opcode.UNPACK | Opcode.DECOMPRESS:
                return self._decode(order)
            case Opcode.PACK | Opcode.COMPRESS:
                return self._encode(order)
            case Opcode.MEASURE:
                self._norm = codec.squared_norm(self._integers(order))
            case Opcode.JUDGE:
                norm, self._norm = self._norm, 0
                return codec.length_of(norm, order.logn)
            case _:
                self._hash(order)
        return None

    def _divide(self, order: Order) -> None:
        result, x, y = (self._floats(start, order) for start in (order.dst, order.a, order.b))
        if order.opcode is Opcode.INVERT:
            self._store_results(result[:, 0], arithmetic.reciprocal(x[:, 0]))
        elif order.opcode is Opcode.ROOT:
            self._store_results(result, arithmetic.sqrt(x))
        else:
            self._store_results(result, arithmetic.divide(x, y))

    def _descend(self, order: Order, words: int) -> None:
        t0, t1, z1 = (self._numbers[order.a + 2 * i * self._slot :][:words] for i in range(3))
        tree = self._numbers[order.b :][: 4 * self._slot].reshape(4, self._slot, 2)
        first, second = ([complex(*word) for word in t.tolist()] for t in (t0, t1))
        point = Descent(tree, order.words, self._sample).node(first, second, order.dst)
        for place, z in zip((t0, z1), point, strict=True):
            self._store_results(place, [(word.real, word.imag) for word in z])

    def _sample(self, centre: float, inverse_sigma: float) -> float:
        if self._on_sample:
            self._on_sample(centre, inverse_sigma)
        sample = self._sampler.sample(centre, inverse_sigma)
        return np.nan if sample is None else float(sample)

    def _hash(self, order: Order) -> None:
        sponge, header = self.hashing.sponge, order.logn
        match order.opcode:
            case Opcode.RESTORE:
                self.hashing.restore(order.a)
            case Opcode.SAVE:
                self.hashing.save(order.dst)
            case Opcode.CLEAR:
                self.hashing.clear()
            case Opcode.ABSORB:
                sponge.absorb(self._load(order.a, order.b)[header:])
            case Opcode.PAD:
                sponge.pad()
            case Opcode.SQUEEZE:
                output = sponge.squeeze(order.b - header)
                self._store(order.dst, bytes(header) + output + bytes(-order.b % _HALF_BYTES))
            case Opcode.POINT:
                self._store_integers(order, hash_to_point(sponge, 1 << order.logn))
            case Opcode.DISTANCE:
                point = hash_to_point(sponge, 1 << order.logn)
                self._norm += codec.squared_norm(point - self._integers(order))
            case _:
                raise NotImplementedError(f"no unit performs {order.opcode.name}")

    def _decode(self, order: Order) -> int:
        if order.opcode is Opcode.UNPACK:
            width, start = divmod(order.b, 1 << OFFSET_BITS)
            data = self._load(order.a, start + (width << order.logn) // 8)[start:]
            values, decoding = codec.unpack(data, width)
        else:
            data = self._load(order.a, order.b)[SIGNATURE_PREFIX:]
            values, decoding = codec.decompress(data, 1 << order.logn)
        if order.opcode is Opcode.DECOMPRESS or order.b >> OFFSET_BITS == FIXED_LENGTH_BITS:
            self._norm = codec.squared_norm(values)
        self._store_integers(order, values)
        return decoding

    def _encode(self, order: Order) -> int:
        packs, values = order.opcode is Opcode.PACK, self._integers(order)
        start = HEADER_BYTES if packs else SIGNATURE_PREFIX
        if (data := codec.pack(values) if packs else codec.compress(values)) is None:
            return 0
        end = start + len(data)
        filled = max(end, order.b)
        self._store(order.dst, data + bytes(filled + -filled % 4 - end), start)
        return end

    # ---- Memory

    def _floats(self, address: int, order: Order) -> Floats:
        return self._numbers[address : address + order.words]

    def _store_results(self, place: Floats, values: ArrayLike) -> None:
        place[...] = arithmetic.normalize(values)
        self.out_of_range |= bool((place.view(np.uint64) == INVALID_WORD).any())

    def _integers(self, order: Order) -> Integers:
        return self._floats(order.a, order).view(np.int64).T.flatten()

    def _store_integers(self, order: Order, values: ArrayLike) -> None:
        """From the first coefficient on."""
        given = np.asarray(values, np.int64)
        self._floats(order.dst, order).view(np.int64).T.flat[: len(given)] = given

    def _load(self, address: int, length: int) -> bytes:
        return self._bytes[address * WORD_BYTES :][:length].tobytes()

    def _store(self, address: int, data: bytes, offset: int = 0) -> None:
        self._bytes[address * WORD_BYTES + offset :][: len(data)] = np.frombuffer(data, np.uint8)
