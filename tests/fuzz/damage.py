"""What the fuzzers share: how long they run, and ways to damage a good input."""

import os

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st

# `make fuzz` sets both.
SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))


def fuzz(examples):
    """Runs a Hypothesis test on this many examples in `make test`, and more in `make fuzz`."""
    effort = settings(max_examples=examples * SCALE, suppress_health_check=list(HealthCheck))
    return lambda test: seed(SEED)(effort(test))


@st.composite
def damaged(draw, originals, words=(b"\0", b"\xff")):
    """One of the originals after a few edits, which insert the format's words or any bytes."""
    data = draw(originals)
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        end = start + draw(st.sampled_from([0, 1, 1, 2, 8, 17, len(data)]))
        cut = data[start:end]
        flipped = st.integers(0, 7).map(lambda bit, cut=cut: bytes(x ^ 1 << bit for x in cut))
        others = st.sampled_from([b"", cut * 2, bytes(len(cut))])
        new = draw(st.sampled_from(words) | flipped | others | st.binary(max_size=4))
        data = data[:start] + new + data[end:]
    return data


def encoded(*texts):
    return [text.encode() for text in texts]
