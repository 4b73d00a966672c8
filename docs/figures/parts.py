"""What each FPGA of a family holds, from its maker's data sheet. The smallest comes first."""

from collections.abc import Mapping

Resources = Mapping[str, float]


def _part(luts: int, flip_flops: int, dsps: int, block_rams: int) -> Resources:
    return {"luts": luts, "flip_flops": flip_flops, "dsps": dsps, "block_rams": block_rams}


ECP5 = {
    "12F": _part(12_000, 12_000, 28, 32),
    "25F": _part(24_288, 24_288, 28, 56),
    "45F": _part(43_848, 43_848, 72, 108),
    "85F": _part(83_640, 83_640, 156, 208),
}
ARTIX_7 = {
    "12T": _part(8_000, 16_000, 40, 20),
    "15T": _part(10_400, 20_800, 45, 25),
    "25T": _part(14_600, 29_200, 80, 45),
    "35T": _part(20_800, 41_600, 90, 50),
    "50T": _part(32_600, 65_200, 120, 75),
    "75T": _part(47_200, 94_400, 180, 105),
    "100T": _part(63_400, 126_800, 240, 135),
    "200T": _part(134_600, 269_200, 740, 365),
}


def shortages(part: Resources, design: Resources) -> list[str]:
    """What the part has too little of."""
    return [
        f"{design[name]:,} {name} of {limit:,}"
        for name, limit in part.items()
        if design[name] > limit
    ]


def smallest(family: Mapping[str, Resources], design: Resources) -> str:
    """By the counts alone: a full part may not route."""
    return next((name for name, part in family.items() if not shortages(part, design)), "none")
