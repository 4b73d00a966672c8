"""Throwaway keys from the reference, so that measuring needs no download."""

from pathlib import Path

import numpy as np

from tercel.operations import Integers
from tercel.signer.parameters import LARGE_BITS, PRIVATE_KEY_HEADER, SMALL_BITS


def throwaway_key(logn: int) -> Integers:
    """The rows f, g and F."""
    text = Path(__file__).with_name(f"bench_key_{1 << logn}.hex").read_text()
    return np.frombuffer(bytes.fromhex(text), np.int8).astype(np.int64).reshape(3, -1)


def encoded_key(logn: int) -> bytes:
    """The same key in Falcon's encoding."""
    widths = SMALL_BITS[logn], SMALL_BITS[logn], LARGE_BITS
    fields = (
        np.packbits(row[:, None] >> np.arange(width)[::-1] & 1).tobytes()
        for row, width in zip(throwaway_key(logn), widths, strict=True)
    )
    return bytes([PRIVATE_KEY_HEADER + logn]) + b"".join(fields)
