"""Turns the simulation's samples of the call stack into cycles by kind of work."""

from collections import Counter
from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

# A sample belongs to the first kind that has a function anywhere on its stack.
_KINDS = {
    "zeroizing the core": ("tercel_zeroize",),
    "checking the signature": ("solves",),
    "the core's programs": ("tercel_signer_run", "tercel_wait"),
    "transfers": ("tercel_write*", "tercel_read*", "put_small", "exchange"),
    "hashing": ("*hash_to_point*", "*shake256*"),
    "sampler": ("*_sampler", "*_prng_*"),
    "division": ("*fpr_div",),
    "square root": ("*fpr_sqrt",),
    "FFT": ("*FFT",),
    "split and merge": ("*poly_split_fft", "*poly_merge_fft"),
    "LDL": ("*poly_LDL*",),
    "element-wise": ("*inner_poly_*",),
    "NTT and products mod q": ("mq_*", "*to_ntt_monty", "*complete_private"),
    "encoding and decoding": ("*_encode", "*_decode"),
    "wiping": ("wipe*",),
}
_OTHER = "the glue, and the rest"

# The names of functions, from the outermost.
Stack = tuple[str, ...]


def read_samples(path: Path, function_at: Callable[[int], str]) -> Counter[Stack]:
    """The cycles spent with each stack."""
    name_at = cache(lambda address: function_at(int(address)))
    samples: Counter[Stack] = Counter()
    for line in path.read_text().splitlines():
        cycles, *addresses = line.split()
        samples[tuple(map(name_at, addresses))] += int(cycles)
    return samples


def kind_of(stack: Stack, kinds: Mapping[str, tuple[str, ...]] = _KINDS) -> str:
    for kind, patterns in kinds.items():
        if any(fnmatchcase(name, pattern) for name in stack for pattern in patterns):
            return kind
    return _OTHER


def shares(
    samples: Mapping[Stack, int], under: str | tuple[str, ...], name_of: Callable[[Stack], str]
) -> dict[str, float]:
    """Per cent of the cycles spent under a function whose name ends as given, largest first."""
    cycles: Counter[str] = Counter()
    for stack, count in samples.items():
        if any(name.endswith(under) for name in stack):
            cycles[name_of(stack)] += count
    return {name: round(100 * count / cycles.total(), 1) for name, count in cycles.most_common()}
