"""The banks, the queue and the twiddle ROMs."""

from itertools import product

import pytest

from bluesim.bits import bits, flag, halves, maybe, pipe_case, struct, vector
from bluesim.builder import needs_bsc
from tercel.model.complex_arithmetic import conjugate
from tercel.model.twiddles import fft_twiddles, ntt_twiddles
from tercel.operations import Q

pytestmark = needs_bsc

LANES, ADDRESS_BITS = 8, 7
ALL_BYTES = 0xFFFF


def test_banks(check, rng):
    line = LANES // 2
    two_lines = [line - 1 | 1 << bit for bit in range(line.bit_length() - 1, ADDRESS_BITS)]
    memory = [0] * 2**ADDRESS_BITS

    def access(base, free, write, byte_mask, valid=True):
        addresses = [address for address in range(len(memory)) if address & ~free == base]
        offered = [rng.getrandbits(128) for _ in range(LANES)]
        found = [bits(memory[address], 128) for address in addresses]
        if valid and write:
            changed = sum(0xFF << 8 * byte for byte in range(16) if byte_mask >> byte & 1)
            for address, word in zip(addresses, offered, strict=False):
                memory[address] = memory[address] & ~changed | word & changed
        group = struct(bits(base, ADDRESS_BITS), bits(free, ADDRESS_BITS))
        request = maybe(valid, struct(group, flag(write), bits(byte_mask, 16)))
        return pipe_case(
            struct(request, vector(bits(word, 128) for word in offered)),
            expected=found + [bits(0, 128)] * (LANES - len(found)),
            defined=[valid and not write and lane < len(found) for lane in range(LANES)],
        )

    cases = [access(address, 0, True, ALL_BYTES) for address in range(len(memory))]
    for free in rng.choices([0, 1, line - 1, *two_lines], k=3000):
        base = rng.randrange(len(memory)) & ~free
        byte_mask = rng.choice((ALL_BYTES, rng.getrandbits(16)))
        cases.append(access(base, free, rng.random() < 0.5, byte_mask, valid=rng.random() < 0.9))
    check("mkBanksBench", cases=cases)


def test_queue(check, rng):
    # Spells of filling and of draining, so that the deepest queue meets both of its ends.
    leanings = [leaning for leaning in (0.8, 0.5, 0.2) * 20 for _ in range(50)]
    wishes = [struct(flag(rng.random() < p), flag(rng.random() > p)) for p in leanings]
    check("mkQueueBench", cases=wishes)


def first_of_stage(block):
    return 1 << block.bit_length() >> 1


def fft_twiddle(block, inverse):
    w = fft_twiddles()[:, block + first_of_stage(block)]
    return halves(conjugate(w) if inverse else w)


def ntt_twiddle(block, inverse):
    """The inverse's butterfly takes y - x, so its twiddles are negated."""
    places = [block + half * first_of_stage(block) if block else 1 for half in (1, 2)]
    table = Q - ntt_twiddles(inverse=True) if inverse else ntt_twiddles()
    return vector(bits(table[place], Q.bit_length()) for place in places)


@pytest.mark.parametrize(
    ("top", "twiddle", "blocks"),
    [
        ("mkFftTwiddlesBench", fft_twiddle, range(1, 512)),
        ("mkNttTwiddlesBench", ntt_twiddle, range(512)),
    ],
    ids=["fft", "ntt"],
)
def test_every_twiddle(check, top, twiddle, blocks):
    butterflies = [butterfly for pes in (1, 2, 4, 8) for butterfly in range(pes)]
    cases = []
    for first, spread, inverse in product(blocks, range(5), (False, True)):
        # A run is aligned, so it has no more blocks than the lowest set bit of its first.
        offsets = [butterfly >> spread for butterfly in butterflies]
        defined = [offset < max(first & -first, 1) for offset in offsets]
        expected = [
            twiddle(first + offset * counts, inverse)
            for offset, counts in zip(offsets, defined, strict=True)
        ]
        request = struct(bits(first, 9), bits(spread, 3), flag(inverse))
        cases.append(pipe_case(request, expected, defined))
    check(top, cases=cases)
