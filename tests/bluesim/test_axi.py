"""The AXI top level under bsc-contrib's transactors, with random stalls on every channel."""

import pytest

from bluesim.builder import contrib_path, needs_bsc
from bluesim.scripts import AxiScript
from bus.bursts import SLVERR, Burst, random_beats, random_burst
from bus.programs import dependent_pair, ordered_pairs, random_words
from tercel.configs import CONFIGS

pytestmark = needs_bsc

STANDARD = CONFIGS["standard"]


@pytest.fixture
def play(check):
    flags = contrib_path()
    return lambda script: check("mkAxiBench", flags=flags, cases=script.steps)


def test_narrow_and_unaligned_bursts_of_every_kind(play, rng):
    script = AxiScript(STANDARD)
    words = random_words(rng, 32)
    script.model.write(0, words)
    script.store(0, words)
    for _ in range(300):
        burst = random_burst(rng, range(words.nbytes))
        beats = random_beats(rng, burst)
        script.model.write_burst(burst, beats)
        script.write_burst(burst, beats)
        burst = random_burst(rng, range(words.nbytes))
        script.read_burst(burst, script.model.read_burst(burst))

    past = Burst(script.model.memory_bytes, beats=4, id=9)
    script.write_burst(past, random_beats(rng, past), SLVERR)
    script.read_burst(past, [0] * past.beats, SLVERR)
    script.expect(0, script.model.read(0, len(words)))
    play(script)


def test_every_ordered_pair_of_operations(play, rng):
    script = AxiScript(STANDARD)
    for pair in ordered_pairs(STANDARD):
        script.play(dependent_pair(rng, STANDARD, *pair, rng.randint(1, 3)))
    play(script)
