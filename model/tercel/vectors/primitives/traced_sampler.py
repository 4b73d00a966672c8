"""The model's sampler on any source of bytes, with a record of what each sample took."""

from typing import NamedTuple

from tercel.model.signer.generator import Generator
from tercel.model.signer.sampler import Sampler

UNIFORM_BYTES = 9
# The half-Gaussian's, and one for the sign.
CANDIDATE_BYTES = UNIFORM_BYTES + 1


class GivenBytes(Generator):
    """In the generator's place, bytes that are all used in turn."""

    def __init__(self, data: bytes) -> None:
        self._data, self._used = data, 0

    def byte(self) -> int:
        return self._take(1)

    def bits72(self) -> int:
        return self._take(UNIFORM_BYTES)

    def _take(self, count: int) -> int:
        self._used += count
        if self._used > len(self._data):
            raise ValueError(f"samplerz: the {len(self._data)} random bytes run out")
        return int.from_bytes(self._data[self._used - count : self._used], "little")


class Trace(NamedTuple):
    # None if an operand is out of range.
    sample: int | None
    bytes_used: int
    # For each attempt, the 64 bits that its random bytes had to be below.
    thresholds: list[int]
    # For each attempt, the bytes used before it.
    starts: list[int]


def trace(source: Generator, centre: float, inverse_sigma: float, sigma_min: float) -> Trace:
    counted = _Counted(source)
    sampler = _Watched(counted, sigma_min)
    sample = sampler.sample(centre, inverse_sigma)
    return Trace(sample, counted.used, sampler.thresholds, counted.starts)


class _Counted(Generator):
    def __init__(self, source: Generator) -> None:
        self._source, self.used = source, 0
        self.starts: list[int] = []

    def byte(self) -> int:
        self.used += 1
        return self._source.byte()

    def bits72(self) -> int:
        self.starts.append(self.used)
        self.used += UNIFORM_BYTES
        return self._source.bits72()


class _Watched(Sampler):
    def __init__(self, source: Generator, sigma_min: float) -> None:
        self._generator, self._sigma_min = source, sigma_min
        self.thresholds: list[int] = []

    def _is_below(self, threshold: int) -> bool:
        self.thresholds.append(threshold)
        return super()._is_below(threshold)
