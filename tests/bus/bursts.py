"""AXI4 bursts, with their addresses worked out as the specification's pseudocode does."""

from dataclasses import dataclass

FIXED, INCR, WRAP, RESERVED = range(4)
OKAY, SLVERR = 0, 2
BUS_BYTES = 8
PAGE_BYTES = 4096


@dataclass(frozen=True)
class Burst:
    offset: int
    beats: int
    size: int = 3
    kind: int = INCR
    id: int = 0

    def transfers(self):
        """For each beat, the offset of its 64-bit half and a mask of the byte lanes it may use."""
        step = 1 << self.size
        span = step * self.beats
        address = self.offset
        for _ in range(self.beats):
            end = address - address % step + step
            lanes = sum(1 << byte % BUS_BYTES for byte in range(address, end))
            yield address - address % BUS_BYTES, lanes
            if self.kind != FIXED:
                address = end - span if self.kind == WRAP and end % span == 0 else end


def random_burst(rng, offsets):
    """Any legal burst of up to 16 beats, within a range that is aligned to 128 bytes."""
    while True:
        kind, size, offset = rng.choice((FIXED, INCR, WRAP)), rng.randrange(4), rng.choice(offsets)
        beats = rng.choice((2, 4, 8, 16)) if kind == WRAP else rng.randint(1, 16)
        if kind == WRAP:
            offset -= offset % (1 << size)
        burst = Burst(offset, beats, size, kind, id=rng.randrange(16))
        halves = [half for half, _ in burst.transfers()]
        if max(halves) in offsets and len({half // PAGE_BYTES for half in halves}) == 1:
            return burst


def random_beats(rng, burst):
    """Data and strobes for a write: half of the beats leave out some of their lanes."""
    return [
        (rng.getrandbits(64), lanes & rng.choice((0xFF, rng.getrandbits(8))))
        for _, lanes in burst.transfers()
    ]


def whole_bursts(offset, beats):
    """The fewest legal bursts for so many halves."""
    while beats:
        count = min(beats, 256, (PAGE_BYTES - offset % PAGE_BYTES) // BUS_BYTES)
        yield Burst(offset, count)
        offset, beats = offset + count * BUS_BYTES, beats - count
