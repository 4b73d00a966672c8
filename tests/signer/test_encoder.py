"""Coefficients too large for any signature to show, planted in the core just before it encodes."""

from functools import cache

import numpy as np
import pytest

from hardware.snapshots import Snapshots
from signer import crafting
from signer.blocks import MESSAGE, keys, mailbox
from signer.test_faults import begun, release, replace_words, signing, wait_for
from tercel.operations import WORD_BYTES, Q, pack
from tercel.signer.parameters import SIGNATURE_PREFIX


@cache
def sound_signature():
    return begun("signer-model").finish_sign(MESSAGE)


def about_to_encode(coefficients):
    """The core, and its s2, which now begins with these. The norm's check has the old one."""
    old = crafting.s2_of(sound_signature()).astype(np.int64)
    new = np.concatenate([coefficients, old[len(coefficients) :]])
    core = signing("signer")
    wait_for(core, bytes(pack(crafting.s2_times_h(keys(9).public_key, sound_signature()) % Q)[-1]))
    changes = zip(map(bytes, pack(old)), map(bytes, pack(new)), strict=True)
    replace_words(core, list(changes)[: len(coefficients)])
    return core, new


@pytest.mark.long
def test_codes_of_every_length():
    sizes = [128 * high + low for high in range(16) for low in (1, 127)]
    # 24 bits and 9, so the longest code comes at each of the 32 places in the encoder's buffer.
    core, s2 = about_to_encode([*sizes, *(-size for size in sizes), *[2047, 1] * 32])
    body = crafting.to_bytes("".join(map(crafting.compressed, s2.tolist())))
    wanted = sound_signature()[:SIGNATURE_PREFIX] + body
    words = [wanted[at : at + WORD_BYTES] for at in range(0, len(wanted) - WORD_BYTES, WORD_BYTES)]
    wait_for(core, words[-1])
    state = Snapshots(core).take().tobytes()
    assert [word for word in words if word not in state] == []
    assert release(core) == "bad_key fault"


@pytest.mark.long
@pytest.mark.parametrize("coefficient", [2048, -2048, 4096])
def test_a_coefficient_without_a_code_costs_another_attempt(coefficient):
    core, _ = about_to_encode([coefficient])
    assert release(core) == "ok"
    assert mailbox(core)[: core.result] != sound_signature()
