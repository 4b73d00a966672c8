"""mkSampler against the reference's sampler: its results, its use of bytes, and its time."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

import numpy as np

from tercel.signer.parameters import SIGMA_MIN
from units import reference
from units.native import INVALID, assert_same, call, simulated

DRAW = np.dtype([("result", "u8"), ("cycles", "u4"), ("next_byte", "u4")])
LOWEST_INVERSE_DEVIATION = 1 / 1.8205
CENTRE_LIMIT = 2.0**30
DRAWS_PER_SEED = 1024
FALCON_SIGMA_MIN = SIGMA_MIN[8:]

_BELOW_ONE = np.nextafter(1, 0)


@dataclass(frozen=True)
class Run:
    """The draws that follow one seed."""

    key: np.ndarray
    sigma_min: float
    centres: np.ndarray
    inverse_deviations: np.ndarray
    # These replace the generator's first bytes.
    planted: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint8))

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
            & (self.inverse_deviations >= LOWEST_INVERSE_DEVIATION)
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
        sample = simulated("mkSampler", "sampler.vlt", "sampler.cpp").sample
        planted = (self.planted, len(self.planted))
        call(sample, self.seed, *planted, *self.operands, pauses, draws, count)
        assert draws["cycles"].max() < 20_000, f"the sampler hangs, in {self}"
        return draws

    def compare(self, pauses=0):
        """The hardware's draws and the reference's, for the operands that are in range."""
        got, valid = self.on_hardware(pauses), self.in_range()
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
        return got, wanted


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


def _inverse_deviations(rng, count, sigma_min):
    low, high = LOWEST_INVERSE_DEVIATION, min(np.nextafter(1 / sigma_min, 0), _BELOW_ONE)
    ends = _nudged(rng, rng.choice([low, high], count))
    inside = (rng.uniform(low, high, count) for _ in range(7))
    return np.clip(_mixed(rng, count, ends, *inside), low, high)


def random_run(rng, count, sigma_min):
    key = rng.integers(0, 1 << 64, 7, dtype=np.uint64)
    run = Run(key, sigma_min, _centres(rng, count), _inverse_deviations(rng, count, sigma_min))
    return run.only(run.in_range())


def _tally(kind, draws):
    compared = draws["compared"]
    return Counter(
        {
            "draws": len(draws),
            f"{kind} draws": len(draws),
            "seeds": 1,
            "attempts": int(draws["attempts"].sum()),
            "attempts that tied": int((compared > 1).sum()),
            "attempts that compared all 8 bytes": int((compared == 8).sum()),
            "buffers left early": int(draws["dropped_ends"].sum()),
            "buffers used up": int(draws["exhausted_ends"].sum()),
        }
    )


def check_random(rng, seeds):
    """Back to back, with the sigma_min of Falcon-512 and of Falcon-1024 in turn."""
    tally = Counter()
    for number in range(seeds):
        degree, sigma_min = 512 << number % 2, FALCON_SIGMA_MIN[number % 2]
        got, wanted = random_run(rng, DRAWS_PER_SEED, sigma_min).compare()
        # The first draw waits for the generator.
        timed = {"timed draws": len(got) - 1, "cycles": int(got["cycles"][1:].sum())}
        timed |= {"first draws": 1, "cycles of first draws": int(got["cycles"][0])}
        tally += _tally("random", wanted) + Counter({f"{k}, {degree}": n for k, n in timed.items()})
    return tally


def check_aimed(rng, seeds):
    """Centres at which a verdict hangs on the last bit, with any sigma_min, and with pauses."""
    tally = Counter()
    for _ in range(seeds):
        run = random_run(rng, DRAWS_PER_SEED, rng.choice([*SIGMA_MIN, 1.0]))
        subnormal = abs(run.centres) < 2.0**-1022
        run, _ = run.only(~subnormal).on_reference(aimed=True)
        pauses = rng.choice([0, 0, 1, 2, 3, 4, 5, 60], len(run.centres))
        tally += _tally("aimed", run.compare(pauses)[1])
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
                run.inverse_deviations[0] = LOWEST_INVERSE_DEVIATION
            wanted = replace(run, planted=np.frombuffer(planted, np.uint8)).compare()[1]
            assert turn > 0 or wanted["attempts"][0] == 1
            tally += _tally("planted", wanted)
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
            edges = [LOWEST_INVERSE_DEVIATION, 1, *np.divide([0.5, 1], sigma_min)]
        edges = _nudged(rng, rng.choice(edges, count))
        run = replace(
            good,
            sigma_min=sigma_min,
            centres=_mixed(rng, count, *[good.centres] * 6, anything, strange, limit),
            inverse_deviations=_mixed(
                rng, count, *[good.inverse_deviations] * 4, anything, strange, edges, edges
            ),
        )
        tally += _tally("mixed", run.compare()[1]) + Counter(refusals=int((~run.in_range()).sum()))
    return tally


def check_twins(rng, seeds):
    """Other centres and deviations, chosen to give the same attempts and ties, take as long."""
    tally = Counter()
    for number in range(seeds):
        run = random_run(rng, DRAWS_PER_SEED, FALCON_SIGMA_MIN[number % 2])
        run = run.only(abs(run.centres) > 2.0**-1022)
        twin = run.only(reference.twins(run.seed, *run.operands))
        (one, _), (other, _) = run.compare(), twin.compare()
        assert_same("cycles", other["cycles"], one["cycles"], *run.operands, *twin.operands)
        differ = int((one["result"] != other["result"]).sum())
        tally += Counter({"twins": len(one), "twins with another result": differ})
    return tally


def check_strangers(rng, seeds):
    """Runs from different seeds take as long, for as far as their attempts and ties agree."""
    times = defaultdict(list)
    for _ in range(seeds):
        got, wanted = random_run(rng, 6, rng.choice(SIGMA_MIN)).compare()
        for last, cycles in enumerate(got["cycles"]):
            times[wanted["compared"][: last + 1].tobytes()].append(cycles)
    for cycles in times.values():
        assert len(set(cycles)) == 1, f"one pattern of attempts took {set(cycles)} cycles"
    return Counter(strangers=sum(len(cycles) for cycles in times.values() if len(cycles) > 1))
