"""Vectors for the sampler: on random bytes that are given, and on the reference's generator.

A vector is a run of samples from one stream, so a byte too many or too few spoils the rest.
Its logn chooses sigma_min.
"""

import itertools
import math
from collections.abc import Callable, Iterable
from copy import copy
from functools import partial

import numpy as np

from tercel.model.signer.generator import SEED_BYTES, Generator
from tercel.model.signer.sampler import _TAILS, CENTRE_LIMIT, SIGMA_MAX
from tercel.operations import MAX_LOGN, Floats
from tercel.signer.parameters import SIGMA_MIN
from tercel.vectors.draw import Draw
from tercel.vectors.primitives.primitive import Arrays, Bytes, Cases, Field, Primitive, as_array
from tercel.vectors.primitives.traced_sampler import (
    CANDIDATE_BYTES,
    UNIFORM_BYTES,
    GivenBytes,
    trace,
)

_WIDEST = math.nextafter(1 / SIGMA_MAX, 1)
_THRESHOLD_BYTES = 8
_COUNTER_BYTES = 8
_BUFFER_BYTES = 512
# Enough for over 300 attempts, of which more than every third succeeds.
_SPARE_BYTES = 4096
_SAMPLES = 64

# A centre and 1/sigma.
_Operands = tuple[float, float]
_Pattern = Callable[[Draw, float], list[_Operands]]


def _sample_all(source: Generator, centres: Floats, inverses: Floats, sigma_min: Floats) -> Arrays:
    if not 0 < len(centres) == len(inverses):
        raise ValueError(
            f"the sampler has {len(centres)} centres and {len(inverses)} values of 1/sigma, "
            "but needs as many of each, and at least one"
        )
    results = []
    for index, operands in enumerate(zip(centres.tolist(), inverses.tolist(), strict=True)):
        sample, used, *_ = trace(source, *operands, sigma_min.item())
        if sample is None:
            raise ValueError(
                f"sample {index} is out of range: it needs |centre| < 2^30, "
                f"1 < sigma < {SIGMA_MAX} and 0.5 <= sigma_min / sigma < 1"
            )
        results.append((sample, used))
    return tuple(np.array(column, np.int64) for column in zip(*results, strict=True))


def _on_bytes(_: int, centres: Floats, inverses: Floats, least: Floats, random: Bytes) -> Arrays:
    return _sample_all(GivenBytes(random.tobytes()), centres, inverses, least)


def _on_seed(_: int, centres: Floats, inverses: Floats, least: Floats, seed: Bytes) -> Arrays:
    return _sample_all(Generator(seed.tobytes()), centres, inverses, least)


def _inputs(operands: Iterable[_Operands], sigma_min: float, random: bytes) -> Arrays:
    centres, inverses = map(np.array, zip(*operands, strict=True))
    return centres, inverses, np.array([sigma_min]), as_array(random)


# ---- Operands


def _narrowest(sigma_min: float) -> float:
    inverse = 1 / sigma_min
    while inverse * sigma_min >= 1:
        inverse = math.nextafter(inverse, 0)
    return inverse


def _random(draw: Draw, sigma_min: float, count: int = _SAMPLES) -> list[_Operands]:
    draw = draw.resized(count)
    low, high = np.array([_WIDEST, _narrowest(sigma_min)]).view(np.int64).tolist()
    inverses = draw.integers(low, high + 1).view(np.float64)
    return list(zip(draw.floats(12).tolist(), inverses.tolist(), strict=True))


def _signed_zeros(draw: Draw, sigma_min: float) -> list[_Operands]:
    zeros = draw.resized(_SAMPLES).choice(0.0, -0.0).tolist()
    return list(zip(zeros, (inverse for _, inverse in _random(draw, sigma_min)), strict=True))


def _extremes(_: Draw, sigma_min: float) -> list[_Operands]:
    """Where the floor steps or the fraction rounds to 1, at both ends of sigma's range."""
    near = [math.nextafter(x, towards) for x in (1.0, 4096.0) for towards in (0, math.inf)]
    far = [CENTRE_LIMIT - 1.0, math.nextafter(CENTRE_LIMIT, 0)]
    magnitudes = [0.0, 2.0**-900, 2.0**-54, 2.0**-53, 0.5, 1.0, 2.5, 4096.0, *near, *far]
    centres = [sign * magnitude for magnitude in magnitudes for sign in (1, -1)]
    return list(itertools.product(centres, (_WIDEST, _narrowest(sigma_min))))


# ---- With the bytes given. A script is each sample's operands, and its first random bytes.

_Script = list[tuple[_Operands, bytes]]


def _scripted(script: Callable[[Draw, float], _Script], logn: int) -> Cases:
    def make(draw: Draw) -> Arrays:
        sigma_min, stream = SIGMA_MIN[logn - 1], b""
        steps = script(draw, sigma_min)
        for operands, start in steps:
            random = start + draw.octets(_SPARE_BYTES)
            stream += random[: trace(GivenBytes(random), *operands, sigma_min).bytes_used]
        return _inputs((operands for operands, _ in steps), sigma_min, stream)

    return {"": make}


def _unscripted(pattern: _Pattern, logn: int) -> Cases:
    return _scripted(lambda draw, least: [(each, b"") for each in pattern(draw, least)], logn)


def _candidate(uniform: int, draw: Draw) -> bytes:
    return uniform.to_bytes(UNIFORM_BYTES, "little") + draw.octets(1)


def _threshold(candidate: bytes, operands: _Operands, sigma_min: float, draw: Draw) -> bytes:
    source = GivenBytes(candidate + draw.octets(_SPARE_BYTES))
    return trace(source, *operands, sigma_min).thresholds[0].to_bytes(_THRESHOLD_BYTES, "big")


def _table(draw: Draw, sigma_min: float) -> _Script:
    """Both sides of each step of the half-Gaussian. At the widest sigma, zeros accept any."""
    uniforms = [*(tail - below for tail in _TAILS for below in (0, 1)), 2**72 - 1]
    return [
        ((centre, _WIDEST), _candidate(uniform, draw) + bytes(_THRESHOLD_BYTES))
        for uniform, (centre, _) in zip(uniforms, _random(draw, sigma_min), strict=False)
    ]


def _ties(draw: Draw, sigma_min: float) -> _Script:
    """Bytes that equal the threshold's up to each place, and then are 1 below, equal or 1 above."""
    script = []
    plans = list(itertools.product((False, True), range(_THRESHOLD_BYTES), (-1, 0, 1)))
    for (far, place, step), operands in zip(plans, _random(draw, sigma_min), strict=False):
        # Far from the centre, the threshold is shifted by many places, or by the limit of 63.
        tail = _TAILS[draw.integer(0, len(_TAILS))]
        candidate = _candidate(tail - 1, draw) if far else draw.octets(CANDIDATE_BYTES)
        threshold = _threshold(candidate, operands, sigma_min, draw)
        last = min(max(threshold[place] + step, 0), 0xFF)
        script.append((operands, candidate + threshold[:place] + bytes([last])))
    return script


def _rejections(draw: Draw, sigma_min: float) -> _Script:
    """Long runs of attempts that fail, since their bytes are just above the threshold."""

    def failing(operands: _Operands) -> bytes:
        candidate = draw.octets(CANDIDATE_BYTES)
        threshold = _threshold(candidate, operands, sigma_min, draw)
        return candidate + (threshold if threshold[0] == 0xFF else bytes([threshold[0] + 1]))

    runs = (1, 2, 3, 4, 8, 16, 32, 0)
    return [
        (operands, b"".join(failing(operands) for _ in range(run)))
        for run, operands in zip(runs, _random(draw, sigma_min), strict=False)
    ]


# ---- With a seed


def _seeded(pattern: _Pattern, logn: int) -> Cases:
    least = SIGMA_MIN[logn - 1]
    return {"": lambda draw: _inputs(pattern(draw, least), least, draw.octets(SEED_BYTES))}


def _aimed(draw: Draw, sigma_min: float, aimed: int, count: int) -> tuple[Arrays, list[int]]:
    """A run, and the bytes used before each of its attempts.

    The bytes cannot be chosen, so the first centres are moved to where they nearly tie with them.
    """
    seed = draw.octets(SEED_BYTES)
    source, run, starts, used = Generator(seed), [], [], 0
    for index, (centre, inverse) in enumerate(_random(draw, sigma_min, count)):
        edge = _edge(source, inverse, sigma_min) if index < aimed else []
        run.append((edge[draw.integer(0, 2)] if edge else centre, inverse))
        taken = trace(source, *run[-1], sigma_min)
        starts += [used + start for start in taken.starts]
        used += taken.bytes_used
    return _inputs(run, sigma_min, seed), starts


def _seeded_ties(logn: int) -> Cases:
    return {"": lambda draw: _aimed(draw, SIGMA_MIN[logn - 1], aimed=24, count=24)[0]}


def _generator_boundaries(logn: int) -> Cases:
    sigma_min = SIGMA_MIN[logn - 1]

    def carrying(bits: int, draw: Draw) -> Arrays:
        counter = (2**bits - draw.integer(1, 8)).to_bytes(_COUNTER_BYTES, "little")
        seed = draw.octets(SEED_BYTES - _COUNTER_BYTES) + counter
        return _inputs(_random(draw, sigma_min), sigma_min, seed)

    def leaving(left: int, draw: Draw) -> Arrays:
        """It takes a long tie to bring an attempt so near to the end of the buffer."""
        runs = (_aimed(draw, sigma_min, aimed=1, count=50) for _ in itertools.count())
        return next(inputs for inputs, starts in runs if _BUFFER_BYTES - left in starts)

    cases = {f"the counter passes 2^{bits}": partial(carrying, bits) for bits in (32, 64)}
    if logn >= 9:
        # Nine are thrown away, ten run over into the next buffer, and eleven just suffice.
        cases |= {f"an attempt with {k} bytes left": partial(leaving, k) for k in (9, 10, 11)}
    return cases


def _edge(source: Generator, inverse: float, sigma_min: float) -> list[float]:
    """Neighbouring centres between which the next attempt's verdict changes, if there are any."""

    def accepts(centre: float) -> bool:
        return len(trace(copy(source), centre, inverse, sigma_min).thresholds) == 1

    ends = [2.0**-20, math.nextafter(1, 0)]
    if (at_low_end := accepts(ends[0])) == accepts(ends[1]):
        return []
    while (middle := (ends[0] + ends[1]) / 2) not in ends:
        ends[accepts(middle) != at_low_end] = middle
    return ends


_OPERANDS = (
    Field("centres", np.float64),
    Field("inverse_sigmas", np.float64),
    Field("sigma_min", np.float64, 1),
)
_RESULTS = Field("samples", np.int64), Field("bytes_used", np.int64)

SAMPLER_ON_BYTES = Primitive(
    "samplerz",
    code=0x82,
    logns=range(1, MAX_LOGN + 1),
    inputs=(*_OPERANDS, Field("random", np.uint8)),
    outputs=_RESULTS,
    compute=_on_bytes,
    kinds={
        "random": partial(_unscripted, _random),
        "signed_zeros": partial(_unscripted, _signed_zeros),
        "extremes": partial(_unscripted, _extremes),
        "boundaries": partial(_scripted, _table),
        "rejections": partial(_scripted, _rejections),
        "ties": partial(_scripted, _ties),
    },
)
SAMPLER_ON_SEED = Primitive(
    "samplerz_seeded",
    code=0x83,
    logns=range(1, MAX_LOGN + 1),
    inputs=(*_OPERANDS, Field("seed", np.uint8, SEED_BYTES)),
    outputs=_RESULTS,
    compute=_on_seed,
    kinds={
        "random": partial(_seeded, partial(_random, count=256)),
        "signed_zeros": partial(_seeded, _signed_zeros),
        "extremes": partial(_seeded, _extremes),
        "boundaries": _generator_boundaries,
        "ties": _seeded_ties,
    },
)
