"""The core signs only if RNG_CONTEXT hides a seed."""

import numpy as np
import pytest

from hardware.falcon_work import KEY_PLACES
from signer import reference
from tercel import Command, ErrorCause, ErrorDetail, Operation
from tercel.operations import pack
from tercel.signer.layout import BYTES, CONTEXT_WORDS, POINT, RNG_CONTEXT

LOGN, POSITION = 1, 25
FLIP = Command(Operation.FLIP, dst=RNG_CONTEXT)


def absorb(length):
    return Command(Operation.ABSORB, dst=RNG_CONTEXT, a=BYTES, b=length)


def squeeze(length):
    return Command(Operation.SQUEEZE, dst=BYTES, a=RNG_CONTEXT, b=length)


@pytest.fixture(params=[Operation.SIGN_TREE, Operation.SIGN_DYN], ids=lambda each: each.name)
def sign(request, host):
    """Prepares the context from its halves and some commands, signs, and gives the error."""
    core, (private, _) = host.core, reference.key(LOGN)
    host.expand(*private)

    def sign(halves, *commands):
        context = np.zeros(2 * CONTEXT_WORDS, np.uint64)
        context[list(halves)] = list(halves.values())
        core.write(RNG_CONTEXT, context.reshape(-1, 2))
        core.write(BYTES, np.random.default_rng(0).integers(0, 2**64, (16, 2), np.uint64))
        for address, polynomial in zip((*KEY_PLACES, POINT), (*private, [5, 6]), strict=True):
            core.write(address, pack(np.array(polynomial, np.int64)))
        core.clear_flags()
        core.run(*commands)
        before = core.read(0, POINT + 1)
        core.run(Command(request.param, LOGN))
        assert np.array_equal(core.read(0, POINT + 1), before) == bool(core.error)
        return core.error, core.error_detail

    return sign


def test_a_context_that_was_never_written_or_never_flipped_is_refused(sign, host):
    unseeded = ErrorCause.BAD_KEY, ErrorDetail.UNSEEDED
    assert sign({}) == unseeded
    for length in (1, 48, 135):
        assert sign({}, absorb(length)) == unseeded
    assert sign({}, absorb(48), squeeze(88)) == unseeded
    for position in (137, 136 + 256, 136 + (1 << 63)):
        assert sign({16: 1 << 63, POSITION: position}) == unseeded
    # The refusals have left the expanded key alone, and the detail goes with its cause.
    assert len(host.sign_tree([5, 6], bytes(32))) == 2
    assert host.core.error_detail == ErrorDetail.NONE


def test_a_flipped_context_signs_wherever_it_stands(sign):
    signed = ErrorCause.NONE, ErrorDetail.NONE
    for length in (32, 135, 136):
        assert sign({}, absorb(length), FLIP) == signed
    assert sign({}, absorb(48), FLIP, squeeze(40)) == signed
    for lane in range(17, 25):
        assert sign({lane: 1 << 8 * (lane - 17)}) == signed


def test_the_detail_belongs_to_the_first_refusal(host):
    host.core.run(Command(Operation.SIGN_DYN, 0), Command(Operation.SIGN_DYN, LOGN))
    assert (host.core.error, host.core.error_detail) == (ErrorCause.BAD_SIZE, ErrorDetail.NONE)
