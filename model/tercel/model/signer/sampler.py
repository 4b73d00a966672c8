"""Falcon's Gaussian sampler over the integers, with the reference's roundings and random bytes.

Python's floats will do: whatever could underflow here is truncated to zero either way.
"""

import math
import sys

from tercel.model.signer.generator import Generator

SIGMA_MAX = 1.8205
CENTRE_LIMIT = 2**30

# 2^72 times the chance that the half-Gaussian of SIGMA_MAX exceeds 0, 1, 2 and so on.
_TAILS = (
    *(0xA3F7F42ED3AC391802, 0x54D32B181F3F7DDB82, 0x227DCDD0934829C1FF),
    *(0x0AD1754377C7994AE4, 0x0295846CAEF33F1F6F, 0x00774AC754ED74BD5F),
    *(0x001024DD542B776AE4, 0x0001A1FFDC65AD63DA, 0x00001F80D88A7B6428),
    *(0x000001C3FDB2040C69, 0x00000012CF24D031FB, 0x00000000949F8B091F),
    *(0x0000000003665DA998, 0x00000000000EBF6EBB, 0x0000000000002F5D7E),
    *(0x000000000000007098, 0x0000000000000000C6, 0x000000000000000001),
)
# 2^63 exp(-x) on [0, ln 2), from the highest power down.
_EXP_COEFFICIENTS = (
    *(0x00000004741183A3, 0x00000036548CFC06, 0x0000024FDCBF140A, 0x0000171D939DE045),
    *(0x0000D00CF58F6F84, 0x000680681CF796E3, 0x002D82D8305B0FEA),
    *(0x011111110E066FD0, 0x0555555555070F00, 0x155555555581FF00),
    *(0x400000000002B400, 0x7FFFFFFFFFFF4800, 0x8000000000000000),
)
_INVERSE_2_SIGMA_MAX_SQUARED = 0.15086504887537272
_LN_2, _INVERSE_LN_2 = 0.6931471805599453, 1.4426950408889634
_WRAP = 2**64


def _times(fixed: int, fraction: float) -> int:
    return fixed * (2 * int(fraction * 2**63) % _WRAP) >> 64


def _threshold(x: float, scale: float) -> int:
    """2^64 scale exp(-x), less a little."""
    halvings = int(x * _INVERSE_LN_2)
    rest, value = x - halvings * _LN_2, 0
    for coefficient in _EXP_COEFFICIENTS:
        value = (coefficient - _times(value, rest)) % _WRAP
    return (2 * _times(value, scale) - 1) % _WRAP >> min(halvings, 63)


class Sampler:
    def __init__(self, seed: bytes, sigma_min: float) -> None:
        self._generator, self._sigma_min = Generator(seed), sigma_min

    def sample(self, centre: float, inverse_sigma: float) -> int | None:
        """An integer near the centre. Out of range, it is None, and no byte is drawn."""
        scale = inverse_sigma * self._sigma_min
        in_range = 1 / SIGMA_MAX < inverse_sigma < 1 and 0.5 <= scale < 1
        if not (in_range and abs(centre) < CENTRE_LIMIT):
            return None
        if abs(centre) < sys.float_info.min:
            centre = math.copysign(0.0, centre)
        # For the reference, the floor of -0 is -1.
        floor = math.floor(centre) if centre else min(0, int(math.copysign(1, centre)))
        fraction, spread = centre - floor, inverse_sigma * inverse_sigma / 2
        while True:
            uniform = self._generator.bits72()
            size = sum(uniform < tail for tail in _TAILS)
            candidate = 1 + size if self._generator.byte() & 1 else -size
            distance = candidate - fraction
            x = distance * distance * spread - size * size * _INVERSE_2_SIGMA_MAX_SQUARED
            if self._is_below(_threshold(x, scale)):
                return floor + candidate

    def _is_below(self, threshold: int) -> bool:
        """Whether 64 random bits are. Only as many bytes are drawn as it takes to tell."""
        for limit in threshold.to_bytes(8, "big"):
            if (byte := self._generator.byte()) != limit:
                return byte < limit
        return False
