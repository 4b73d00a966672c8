"""mkSampler against the reference's sampler: its results, and its use of bytes."""

from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from tercel.signer.parameters import SIGMA_MIN
from tercel.vectors.primitives.traced_sampler import GivenBytes, trace
from units import estimate, estimate_bound, reference
from units.estimate import ACCEPT, CELLS, ESTIMATE, LEAST_INVERSE, REJECT, UNSURE
from units.native import INVALID, assert_same, call, simulated

DRAW = np.dtype([("result", "u8"), ("cycles", "u4"), ("next_byte", "u4")])
ATTEMPT = np.dtype(
    [
        ("draw", "u4"),
        *((name, "u2") for name in ("candidate", "r", "penalty")),
        *((name, "u2") for name in ("exact", "compared", "accepted")),
    ]
)
CENTRE_LIMIT = 2.0**30
DRAWS_PER_SEED = 1024
FALCON_SIGMA_MIN = SIGMA_MIN[8:]
# The values of t at which the window, or a byte beside it, is 0 or 255.
WRAPPING = (0, 1, 2, 254, 255, 256)

_BELOW_ONE = np.nextafter(1, 0)
_MOST_ATTEMPTS = reference.DRAW["compared"].itemsize
# After these, an attempt would go on in the next buffer.
_PLANTABLE_BYTES = 503
_NUMBER_BITS, _NUMBERS_PER_SEED = 72, 40
# z = 0 and a test byte of 0, which every Gaussian accepts.
_ACCEPTED = b"\xff" * 9 + bytes(2)


@dataclass(frozen=True)
class Run:
    """The draws that follow one seed."""

    key: np.ndarray
    sigma_min: float
    centres: np.ndarray
    inverse_deviations: np.ndarray
    # These replace the generator's first bytes.
    planted: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint8))
    # So many draws in a row have one deviation, and two of them are under way at a time.
    sharing: int = 1

    @property
    def seed(self):
        return np.append(self.key, np.float64(self.sigma_min).view(np.uint64))

    @property
    def operands(self):
        return self.centres.view(np.uint64), self.inverse_deviations.view(np.uint64)

    def only(self, chosen):
        centres, inverse_deviations = self.centres[chosen], self.inverse_deviations[chosen]
        return replace(self, centres=centres, inverse_deviations=inverse_deviations)

    def in_range(self):
        with np.errstate(all="ignore"):
            scale = self.inverse_deviations * self.sigma_min
        return (
            (abs(self.centres) < CENTRE_LIMIT)
            & (self.inverse_deviations >= LEAST_INVERSE)
            & (self.inverse_deviations < 1)
            & (scale >= 0.5)
            & (scale < 1)
        )

    def on_reference(self, aimed=False):
        """The run with its `aimed` centres moved to an edge, and the reference's draws."""
        aimed = np.full(len(self.centres), aimed)
        centres, draws = reference.samples(self.seed, self.planted, *self.operands, aimed)
        return replace(self, centres=centres.view(np.float64)), draws

    def on_hardware(self, pauses=0):
        count = len(self.centres)
        draws, pauses = np.zeros(count, DRAW), np.full(count, pauses, np.uint8)
        attempts = np.zeros(count * _MOST_ATTEMPTS, ATTEMPT)
        sample = simulated("mkSampler", "sampler.vlt", "sampler.cpp").sample
        planted, operands = (self.planted, len(self.planted)), (*self.operands, self.sharing)
        call(sample, self.seed, *planted, *operands, pauses, draws, count, attempts, len(attempts))
        assert draws["cycles"].all(), f"the sampler hangs, in {self}"
        return draws, attempts[: np.count_nonzero(attempts["compared"])].copy()

    def inputs_of(self, attempts):
        """As the model of the estimate takes them: the test byte, and then the rest."""
        candidate, draw = attempts["candidate"].astype(np.int64), attempts["draw"]
        gaussian = self.centres[draw], self.inverse_deviations[draw], self.sigma_min
        return candidate & 255, candidate >> 9, candidate >> 8 & 1, *gaussian

    def compare(self, pauses=0):
        """The hardware's draws and attempts, and the reference's draws for those in range."""
        (got, attempts), valid = self.on_hardware(pauses), self.in_range()
        refused = got["result"][~valid]
        assert_same(
            "refusals", refused, np.full_like(refused, INVALID), *self.only(~valid).operands
        )
        run = self.only(valid)
        subnormal = abs(run.centres) < 2.0**-1022
        wanted = replace(run, centres=np.where(subnormal, 0 * run.centres, run.centres))
        got, wanted = got[valid], wanted.on_reference()[1]
        for name in ("result", "next_byte"):
            what = f"{name}, from the seed {self.seed.tobytes().hex()}"
            assert_same(what, got[name], wanted[name], *run.operands)
        compared = wanted["compared"]
        assert_same("bytes compared", attempts["compared"], compared[compared > 0])
        self._compare_with_the_estimate(attempts)
        return got, attempts, wanted

    def _compare_with_the_estimate(self, attempts):
        *_, centres, inverse_deviations, _ = inputs = self.inputs_of(attempts)
        operands = centres.view(np.uint64), inverse_deviations.view(np.uint64)
        penalties = ESTIMATE.penalty(estimate.cell_of(inverse_deviations * self.sigma_min))
        assert_same("fractions", attempts["r"], estimate.fraction_of(centres), *operands)
        assert_same("penalties", attempts["penalty"], penalties, *operands)
        assert_same("verdicts", estimates_of(attempts), ESTIMATE.verdict(*inputs), *operands)


def estimates_of(attempts):
    return np.where(attempts["exact"], UNSURE, np.where(attempts["accepted"], ACCEPT, REJECT))


def _mixed(rng, count, *kinds):
    return np.choose(rng.integers(0, len(kinds), count), kinds)


def _nudged(rng, numbers):
    """By up to a few last places, away from zero or towards it."""
    return (numbers.view(np.int64) + rng.integers(-2, 3, len(numbers))).view(np.float64)


def _centres(rng, count):
    size = 2.0 ** rng.integers(0, 30, count)
    whole = np.ceil(rng.random(count) * size)
    magnitudes = _mixed(
        rng,
        count,
        *(abs(rng.normal(0, 300, count)) for _ in range(6)),
        *(rng.random(count) * size, whole, whole - 0.5, _nudged(rng, whole), _nudged(rng, size)),
        np.ldexp(rng.random(count), -rng.integers(0, 70, count)),
        np.ldexp(rng.random(count), -rng.integers(0, 1075, count)),
        rng.choice([0, 0, 5e-324, 2.0**-1022, np.nextafter(CENTRE_LIMIT, 0)], count),
    )
    return magnitudes * rng.choice([-1, 1], count)


def greatest_inverse(sigma_min):
    return min(np.nextafter(1 / sigma_min, 0), _BELOW_ONE)


def _inverse_deviations(rng, count, sigma_min):
    low, high = LEAST_INVERSE, greatest_inverse(sigma_min)
    ends = _nudged(rng, rng.choice([low, high], count))
    inside = (rng.uniform(low, high, count) for _ in range(7))
    return np.clip(_mixed(rng, count, ends, *inside), low, high)


def random_key(rng):
    return rng.integers(0, 1 << 64, 7, dtype=np.uint64)


def random_run(rng, count, sigma_min, sharing=1):
    key = random_key(rng)
    run = Run(key, sigma_min, _centres(rng, count), _inverse_deviations(rng, count, sigma_min))
    run = run.only(run.in_range())
    shared = run.inverse_deviations[np.arange(len(run.centres)) // sharing]
    return replace(run, inverse_deviations=shared, sharing=sharing)


def candidate_bytes(z0, positive):
    return [*reference.table(), 0][z0].to_bytes(9, "little") + bytes([positive])


def planted_run(rng, sigma_min, draws, sharing=1):
    """From each draw's centre, 1/sigma and bytes."""
    centres, inverse_deviations, streams = zip(*draws, strict=True)
    planted = np.frombuffer(b"".join(streams), np.uint8)
    assert len(planted) <= _PLANTABLE_BYTES
    operands = np.array(centres), np.array(inverse_deviations)
    return Run(random_key(rng), sigma_min, *operands, planted, sharing)


def _tally(kind, compared_run):
    _, attempts, draws = compared_run
    compared = draws["compared"]
    return Counter(
        {
            "draws": len(draws),
            f"{kind} draws": len(draws),
            "seeds": 1,
            "attempts": int(draws["attempts"].sum()),
            "attempts on the exact path": int(attempts["exact"].sum()),
            "attempts that tied": int((compared > 1).sum()),
            "attempts that compared all 8 bytes": int((compared == 8).sum()),
            "buffers left early": int(draws["dropped_ends"].sum()),
            "buffers used up": int(draws["exhausted_ends"].sum()),
        }
    )


def check_random(rng, seeds):
    """In pairs, with the sigma_min of Falcon-512 and of Falcon-1024 in turn."""
    tally = Counter()
    for number in range(seeds):
        degree, sigma_min = 512 << number % 2, FALCON_SIGMA_MIN[number % 2]
        got, *_ = compared = random_run(rng, DRAWS_PER_SEED, sigma_min, sharing=2).compare()
        # The first draw waits for the generator.
        timed = {"timed draws": len(got) - 1, "cycles": int(got["cycles"][1:].sum())}
        timed |= {"first draws": 1, "cycles of first draws": int(got["cycles"][0])}
        tally += _tally("random", compared)
        tally += Counter({f"{k}, {degree}": n for k, n in timed.items()})
    return tally


def check_aimed(rng, seeds):
    """Centres at which a verdict hangs on the last bit, with any sigma_min, and with pauses."""
    tally = Counter()
    for number in range(seeds):
        run = random_run(rng, DRAWS_PER_SEED, rng.choice([*SIGMA_MIN, 1.0]), 1 + number % 3)
        normal = np.where(abs(run.centres) < 2.0**-1022, 0.0, run.centres)
        run, _ = replace(run, centres=normal).on_reference(aimed=True)
        pauses = rng.choice([0, 0, 1, 2, 3, 4, 5, 60], len(run.centres))
        tally += _tally("aimed", run.compare(pauses))
    return tally


def check_planted(rng, rounds):
    """Bytes that no seed would give: each side of every step of the table, and then zeros."""
    tally = Counter()
    for number in (step - side for step in reference.table() for side in (0, 1)):
        for turn in range(rounds):
            planted = number.to_bytes(9, "little") + rng.bytes(1) + bytes(8)
            run = random_run(rng, 4, rng.choice([*SIGMA_MIN, 1.0]))
            if turn == 0:
                # The widest Gaussian accepts it, so that z0 shows in the result.
                run.inverse_deviations[0] = LEAST_INVERSE
            *_, wanted = compared = replace(run, planted=np.frombuffer(planted, np.uint8)).compare()
            assert turn > 0 or wanted["attempts"][0] == 1
            tally += _tally("planted", compared)
    return tally


def _numbers_around(rng, step):
    """They first differ from the step in each bit in turn. The bits below it vary."""
    for bit in range(_NUMBER_BITS):
        top, below = (step >> bit ^ 1) << bit, (1 << bit) - 1
        for rest in (0, below, step, ~step, int.from_bytes(rng.bytes(_NUMBER_BITS // 8))):
            yield top | rest & below


def check_comparisons(rng):
    """Every bit of every step of the table decides a comparison. Seeds reach only the top few."""
    table, tally = [int(step) for step in reference.table()], Counter()
    numbers = sorted({number for step in table for number in _numbers_around(rng, step)})
    for start in range(0, len(numbers), _NUMBERS_PER_SEED):
        chosen = numbers[start : start + _NUMBERS_PER_SEED]
        # The test byte 255 rejects each attempt, so that one draw meets them all.
        stream = b"".join(number.to_bytes(9, "little") + b"\x01\xff" for number in chosen)
        _, attempts = planted_run(rng, 1.0, [(0.5, 0.6, stream + _ACCEPTED)]).on_hardware()
        wanted = np.array([sum(number < step for step in table) for number in chosen])
        assert_same("z0", attempts["candidate"][:-1] >> 9, wanted, chosen)
        tally["numbers"] += len(chosen)
    return tally


def check_operands(rng, count):
    """Every cell of the scale, at both ends, and `count` centres at the ends of r's units."""
    ends = (512 + np.append(CELLS + 2.0**-20, CELLS + 1 - 2.0**-20)) / 1024
    tally, centres = Counter(), estimate_bound.centres_at_the_ends_of_units()
    for sigma_min, scales in ((0.8, ends[ends < 0.75]), (1.25, ends[ends >= 0.75])):
        inverse_deviations = np.resize(scales / sigma_min, count // 2)
        run = Run(random_key(rng), sigma_min, rng.choice(centres, count // 2), inverse_deviations)
        _, attempts, _ = compared = run.compare()
        tally += _tally("edge", compared) + Counter(penalties=len(set(attempts["penalty"])))
    return tally


def _around_the_window(rng, z0, positive, *gaussian):
    """Four draws, whose first test bytes are t - 2 to t + 1, modulo 256."""
    t = int(ESTIMATE.t(z0, positive, *gaussian))
    for u in range(t - 2, t + 2):
        stream = candidate_bytes(z0, positive) + bytes([u % 256]) + rng.bytes(7)
        # The first attempt's bytes, and an attempt that ends the draw if that one does not.
        first = trace(GivenBytes(stream + rng.bytes(999)), *gaussian)
        if len(first.starts) == 1:
            yield *gaussian[:2], stream[: first.bytes_used]
        else:
            yield *gaussian[:2], stream[: first.starts[1]] + _ACCEPTED


def _check_windows(rng, sigma_min, cases):
    draws = [draw for case in cases for draw in _around_the_window(rng, *case, sigma_min)]
    run = planted_run(rng, sigma_min, draws)
    _, attempts, _ = compared = run.compare()
    first = attempts[np.unique(attempts["draw"], return_index=True)[1]]
    assert (first["exact"].reshape(-1, 4) == [0, 1, 1, 0]).all()
    t = ESTIMATE.t(*run.inputs_of(first[::4])[1:])
    return _tally("window", compared) + Counter(f"windows at t = {k}" for k in t if k in WRAPPING)


def check_windows(rng, seeds):
    """Both edges of the window: anywhere, where it wraps, and at the bound's largest errors."""
    tally, count = Counter(), 4096
    for number in range(seeds):
        run = random_run(rng, count, SIGMA_MIN[number % len(SIGMA_MIN)])
        run = run.only((abs(run.centres) > 2.0**-1022) | (run.centres == 0))
        z0, positive = (rng.integers(0, each, len(run.centres)) for each in (1 + number % 19, 2))
        cases = z0, positive, run.centres, run.inverse_deviations
        t = ESTIMATE.t(*cases, run.sigma_min)
        wrapping = [rng.permutation(np.flatnonzero(t == k))[:1] for k in rng.permutation(WRAPPING)]
        chosen = np.concatenate([*wrapping[:3], np.flatnonzero(t > 2)[:2]])
        cases = zip(*(each[chosen].tolist() for each in cases), strict=True)
        tally += _check_windows(rng, run.sigma_min, cases)
    for error in estimate_bound.errors():
        centre, inverse, sigma_min = map(float, estimate_bound.witness(error))
        cases = (error.z0, 0, centre, inverse), (error.z0, 1, 1 - centre, inverse)
        tally += _check_windows(rng, sigma_min, cases) + Counter({"largest errors": 1})
    return tally


def check_refusals(rng, seeds):
    """Among good operands, which would go wrong if a refusal took a byte."""
    tally, count = Counter(), 256
    for number in range(seeds):
        odd = (0.75, 0.9, 1.5, 0.0, -1.25, np.inf, np.nan)
        sigma_min = odd[number // 2 % len(odd)] if number % 2 else rng.choice(SIGMA_MIN)
        good = random_run(rng, 2 * count, SIGMA_MIN[0]).only(slice(count))
        anything = rng.integers(0, 1 << 64, count, dtype=np.uint64).view(np.float64)
        strange = rng.choice([0, -0.0, 5e-324, -0.75, 0.375, 1.5, np.inf, -np.inf, np.nan], count)
        limit = _nudged(rng, rng.choice([-CENTRE_LIMIT, CENTRE_LIMIT], count))
        with np.errstate(all="ignore"):
            edges = [LEAST_INVERSE, 1, *np.divide([0.5, 1], sigma_min)]
        edges = _nudged(rng, rng.choice(edges, count))
        run = replace(
            good,
            sigma_min=sigma_min,
            centres=_mixed(rng, count, *[good.centres] * 6, anything, strange, limit),
            inverse_deviations=_mixed(
                rng, count, *[good.inverse_deviations] * 4, anything, strange, edges, edges
            ),
        )
        tally += _tally("mixed", run.compare()) + Counter(refusals=int((~run.in_range()).sum()))
    return tally
