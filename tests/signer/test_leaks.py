"""Random accesses, commands and resets find no secret in a sealed core. See prying.py."""

import numpy as np
import pytest

from hardware.snapshots import Snapshots
from signer.blocks import as_words, fresh
from signer.prying import ENDINGS, LeakError, Prying


@pytest.mark.parametrize("config", ["signer", "signer512"])
def test_two_lives_that_end_in_mid_command(config):
    host = Prying(config, seed=1)
    host.life(9, "reset while loading")
    host.life(9, "reset while signing")
    assert host.tally["signatures"]


@pytest.mark.long(seed=range(2, 6))
@pytest.mark.parametrize("seed", range(2, 6))
@pytest.mark.parametrize("config", ["signer", "signer512"])
def test_every_ending(config, seed):
    host = Prying(config, seed)
    for ending in host.rng.sample(ENDINGS, len(ENDINGS)):
        host.life(host.rng.randint(9, host.memory.largest_logn), ending)
    assert host.tally["signatures"] >= 3


def open_the_seal(core, _key):
    """Its register is among the bytes that go from 0 to 1 as the seal closes."""
    other = fresh("signer")
    before = Snapshots(other.core).take()
    other.add_entropy(b"\0")
    snapshots = Snapshots(core)
    state = snapshots.take()
    closing = (before == 0) & (Snapshots(other.core).take() == 1) & (state == 1)
    for place in np.flatnonzero(closing):
        snapshots.restore(np.where(np.arange(len(state)) == place, 0, state))
        core.step(2)
        if not core.sealed:
            return
    pytest.fail("no byte opens the seal")


def leave_nine_bytes(core, key):
    core.write(core.config.words - 1, as_words(b"odd" + key[700:709]))


def leave_one_byte(core, key):
    core.write(core.config.words - 1, as_words(key[700:701]))


class SearchAlone(Prying):
    def read_registers(self, but=()):
        """Only the twin has a use for them."""

    def compare(self, what, ours, twins):
        self.search.check(ours)


@pytest.mark.parametrize(
    ("prying", "config", "plant", "finding"),
    [
        (SearchAlone, "signer", open_the_seal, "the search found key material"),
        (SearchAlone, "signer512", leave_nine_bytes, "the search found key material"),
        (Prying, "signer512", leave_one_byte, "the twin reads otherwise"),
    ],
    ids=["an open seal", "nine bytes", "one byte"],
)
def test_a_planted_leak_is_found(prying, config, plant, finding):
    with pytest.raises(LeakError, match=finding):
        prying(config, 1, plant).life(9, "reset")
