"""What defines a primitive's vectors."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.vectors.draw import Draw

# The logn of a primitive that has no degree.
NO_SIZE = 0

# float64 for binary64 values; int64 for residues and integers; uint8 for bytes.
Arrays = tuple[NDArray[Any], ...]
Bytes = NDArray[np.uint8]
# By name, what makes each case's inputs from a draw of length n. The name is part of the seed.
Cases = Mapping[str, Callable[[Draw], Arrays]]


@dataclass(frozen=True)
class Field:
    """One input or result. Without a `length`, that differs from vector to vector."""

    name: str
    dtype: type[np.generic]
    length: int | None = None

    @property
    def is_bytes(self) -> bool:
        return self.dtype is np.uint8


@dataclass(frozen=True)
class Primitive:
    name: str
    # For index.hex. From 0x80 on, where the core has no operations.
    code: int
    logns: Sequence[int]
    inputs: tuple[Field, ...]
    outputs: tuple[Field, ...]
    # Takes logn and the inputs, and raises ValueError if those are out of range.
    compute: Callable[..., Arrays]
    # Each kind's cases, given logn.
    kinds: Mapping[str, Callable[[int], Cases]]


def as_array(data: bytes) -> Bytes:
    return np.frombuffer(data, np.uint8)
