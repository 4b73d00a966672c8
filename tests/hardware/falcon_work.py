"""What Falcon's commands work on, for the signer's random sessions."""

import numpy as np

from signer import reference
from tercel import Operation
from tercel.operations import FIRST_ON_BYTES, Q, pack
from tercel.signer import layout

FALCON = tuple(each for each in Operation if Operation.COMPLETE <= each < FIRST_ON_BYTES)
KEY_PLACES = (layout.SMALL_F, layout.SMALL_G, layout.LARGE_F, layout.LARGE_G)


def falcon_area(logn):
    """Spans with every word of the host's that these commands may read or write."""
    slots = range(layout.POINT, layout.SCRATCH, layout.SLOT)
    return [range(layout.BYTES), *(range(at, at + min(1 << logn, layout.SLOT)) for at in slots)]


def falcon_operands(rng, logn, verifying):
    """Words by address. One time in four, a coefficient is damaged."""
    private, public = reference.key(logn, rng.randrange(8))
    point = reference.hash_to_point(rng.randbytes(8), logn)
    if verifying:
        s2 = reference.sign(False, private, point, b"").s2
        operands = {layout.PUBLIC_KEY: public, layout.S2: s2}
    else:
        operands = dict(zip(KEY_PLACES, private, strict=True))
    operands[layout.POINT] = point
    operands = {address: polynomial.astype(np.int64) for address, polynomial in operands.items()}
    if rng.random() < 0.25:
        change = rng.choice([1, -1, 128, Q, -Q, 1 << 51])
        rng.choice(list(operands.values()))[rng.randrange(1 << logn)] += change
    return {address: pack(polynomial) for address, polynomial in operands.items()}
