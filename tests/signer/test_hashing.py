"""Uses of the hashing unit that only a host's own commands make, against hashlib."""

import hashlib

import numpy as np
import pytest

from signer.blocks import as_words
from tercel import Command, Operation
from tercel.operations import Q, pack

LOGN, BYTES, POINT = 7, 16, 64
LONGEST = 0xFFFF


@pytest.mark.parametrize("skipped", [1, 2, 135])
def test_draws_straddle_lanes_and_blocks_from_an_odd_position(signer, skipped):
    draws = np.frombuffer(hashlib.shake_256().digest(skipped + 400), ">u2", offset=skipped)
    wanted = pack((draws[draws < 5 * Q][: 1 << LOGN] % Q).astype(np.int64))
    signer.run(
        Command(Operation.FLIP, dst=0),
        Command(Operation.SQUEEZE, dst=BYTES, a=0, b=skipped),
        Command(Operation.HASHTOPOINT, LOGN, dst=POINT, a=0),
    )
    assert not signer.error
    assert np.array_equal(signer.read(POINT, len(wanted)), wanted)


def test_the_most_bytes_that_a_command_can_take_and_give(signer):
    data = np.random.default_rng(0).bytes(LONGEST)
    wanted = as_words(hashlib.shake_256(data).digest(LONGEST))
    signer.write(BYTES, as_words(data))
    signer.run(
        Command(Operation.ABSORB, dst=0, a=BYTES, b=LONGEST),
        Command(Operation.FLIP, dst=0),
        Command(Operation.SQUEEZE, dst=BYTES, a=0, b=LONGEST),
    )
    assert not signer.error
    assert np.array_equal(signer.read(BYTES, len(wanted)), wanted)
