"""The published schedule, as a baseline: two PEs on four single-port banks.

It is Algorithms 1 to 3 of Alsuhli, Saleh, Al-Qutayri, Mohammad and Stouraitis, "Area and Power
Efficient FFT/IFFT Processor for FALCON Post-Quantum Cryptography".

The paper's algorithms have gaps. In its own names, with stages `sg` counted from 0 and `S_sg` = 1:

- Algorithm 1. The table holds the FFT's 512 twiddles, stage sg from entry 2^sg on, and j counts
  from 1. Stage 0's twiddle is a wired constant, so that each ROM fits in 128 entries.
- Algorithm 2. `MEM_Select` gives PE p banks p and p + 2 in stage 0, and 2p and 2p + 1 later. Line
  13's "and" is "or". The ROM address is 2^sg + gp. The results are x = u + w v and y = u - w v.
  `EX_Bit` is `Logn` - sg - 2, and the last stage exchanges nothing. Unless exchanged, x goes where
  u came from; as printed, lines 25 to 31 would need the twiddles in plain order, not in Algorithm
  1's.
- Algorithm 3. `Rev` inverts the top sg - `S_sg` bits of the address.
- Timing. A step takes two cycles, since a bank has one port. The inverse runs the steps backwards,
  and its factor 2/n costs no cycle. n = 2 takes 0 cycles, and n = 4 takes 2.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from tercel.model import arithmetic
from tercel.model.complex_arithmetic import cooley_tukey, gentleman_sande
from tercel.model.twiddles import fft_twiddles
from tercel.operations import MAX_LOGN, OPERATIONS, Floats, Integers
from tercel.schedule.trace import BankCycle

PES = 2
BANKS = 2 * PES
BANK_WORDS = 128

# Quoted from the paper's Table II, for its unpipelined processor, by logn.
PUBLISHED_CYCLES = {3: 4, 4: 12, 5: 32, 6: 80, 7: 192, 8: 448, 9: 1024, 10: 2304}

# What bsv/paper adds to a step's read and write: the PE's 12 stages, and one register each for the
# address, the operands and the results.
PIPELINE_LATENCY = 15


class Slot(NamedTuple):
    bank: int
    address: int


@dataclass(frozen=True)
class Butterfly:
    """One PE's work in one step: where u and v come from, and where x and y go."""

    sources: tuple[Slot, Slot]
    destinations: tuple[Slot, Slot]
    twiddle: int


def steps(logn: int, inverse: bool = False) -> list[list[Butterfly]]:
    """The butterflies in order, in groups that run side by side."""
    if not isinstance(logn, int | np.integer) or not 1 <= logn <= MAX_LOGN:
        raise ValueError(f"logn must be an integer in 1..{MAX_LOGN}, not {logn!r}")
    stages = range(logn - 1)
    return [
        [_mirror(butterfly) for butterfly in step] if inverse else step
        for stage in (reversed(stages) if inverse else stages)
        for step in _stage(int(logn), stage)
    ]


def bank_use(logn: int, inverse: bool = False) -> list[BankCycle]:
    """A step reads in one cycle and writes in the next, since a bank has one port."""
    trace = []
    for step in steps(logn, inverse):
        trace.append(BankCycle(reads=_ports([s for b in step for s in b.sources])))
        trace.append(BankCycle(writes=_ports([s for b in step for s in b.destinations])))
    return trace


def cycles(logn: int, inverse: bool = False) -> int:
    """The length of the schedule. The paper itself gives no figure below n = 8."""
    return len(bank_use(logn, inverse))


def hardware_cycles(logn: int, inverse: bool = False) -> int:
    """What the configuration `paper` counts: a step also waits until its operands are written."""
    written: dict[Slot, int] = {}
    read = -1
    for step in steps(logn, inverse):
        read = max(read + 2, *(written.get(slot, 0) + 1 for b in step for slot in b.sources))
        written |= {slot: read + PIPELINE_LATENCY for b in step for slot in b.destinations}
    return max(written.values(), default=0) + 1


def output_order(logn: int) -> list[int]:
    """Which of the reference's points each word holds after the FFT, bank by bank."""
    schedule, depth = steps(logn), _depth(logn)
    order = np.arange(1 << (logn - 1))
    for step in schedule:
        sources, destinations = _words(step, depth)
        order[destinations] = order[sources]
    return [int(point) for point in order]


@cache
def addresses(logn: int, transformed: bool) -> Integers:
    """Where `paper` keeps each of the reference's n/2 words, before or after the FFT."""
    order = output_order(logn)
    bank, row = np.divmod(np.argsort(order) if transformed else np.sort(order), _depth(logn))
    table = np.asarray(bank * BANK_WORDS + row, dtype=np.int64)
    table.flags.writeable = False
    return table


def fft(a: ArrayLike) -> Floats:
    """Run the FFT by this schedule, and put its output into the reference's order."""
    logn, (values,) = OPERATIONS["fft"].check(a)
    memory = _run(values.reshape(2, -1), logn, inverse=False)
    return arithmetic.normalize(memory[:, np.argsort(output_order(logn))].flatten())


def ifft(a: ArrayLike) -> Floats:
    """Put the input into the order that the FFT leaves, and run the inverse by this schedule."""
    logn, (values,) = OPERATIONS["ifft"].check(a)
    memory = _run(values.reshape(2, -1)[:, output_order(logn)], logn, inverse=True)
    return arithmetic.mul(memory.flatten(), 2 / len(values))


@cache
def permuted_twiddles() -> list[int]:
    """Algorithm 1: the reference's twiddle numbers, from entry 2^stage on for each stage."""
    stages = MAX_LOGN - 1
    rom = [0] + [(2 << stage) + group for stage in range(stages) for group in range(1 << stage)]
    for i in range(stages - 1, 2, -1):
        size = 1 << (i - 3)
        for j in range((1 << i) + (1 << (i - 2)), len(rom), 1 << (i - 1)):
            rom[j : j + 2 * size] = rom[j + size : j + 2 * size] + rom[j : j + size]
    return rom


def _depth(logn: int) -> int:
    """The words in use in each bank, which is also each PE's butterflies in a stage."""
    return max(1, (1 << logn) // (4 * PES))


def _stage(logn: int, stage: int) -> Iterator[list[Butterfly]]:
    """Algorithm 2's two inner loops. n = 4 has work for one PE only."""
    pes = min(PES, (1 << logn) // 4)
    for address in range(_depth(logn)):
        yield [_butterfly(logn, stage, pes, pe, address) for pe in range(pes)]


def _butterfly(logn: int, stage: int, pes: int, pe: int, address: int) -> Butterfly:
    depth, last_safe_stage = _depth(logn), pes.bit_length() - 1
    stages_left = logn - 2 - stage
    index = depth * pe + address
    group = index >> stages_left

    # MEM_Select: the PE's number, with the bit that tells u from v put in.
    distance = 1 << max(0, last_safe_stage - stage)
    bank = pe // distance * 2 * distance + pe % distance
    # Algorithm 3: each stage past the safe ones inverts one more leading bit of the address.
    inverted = depth - (depth >> max(0, stage - last_safe_stage))
    u, v = Slot(bank, address), Slot(bank + distance, address ^ inverted)

    if stage > last_safe_stage and group % 2:
        u, v = v, u
    exchange = stage >= last_safe_stage and stages_left > 0 and index >> (stages_left - 1) & 1
    return Butterfly(
        (u, v), (v, u) if exchange else (u, v), permuted_twiddles()[(1 << stage) + group]
    )


def _mirror(butterfly: Butterfly) -> Butterfly:
    return Butterfly(butterfly.destinations, butterfly.sources, butterfly.twiddle)


def _ports(slots: Sequence[Slot]) -> frozenset[int]:
    banks = frozenset(slot.bank for slot in slots)
    if len(banks) < len(slots):
        raise RuntimeError(f"bank conflict in the published schedule: {slots}")
    return banks


def _words(step: Sequence[Butterfly], depth: int) -> tuple[list[int], list[int]]:
    """A step's sources and destinations in the banks laid end to end: u, v, u, v and x, y, x, y."""
    return (
        [bank * depth + address for b in step for bank, address in b.sources],
        [bank * depth + address for b in step for bank, address in b.destinations],
    )


def _run(memory: Floats, logn: int, inverse: bool) -> Floats:
    butterfly = gentleman_sande if inverse else cooley_tukey
    for step in steps(logn, inverse):
        sources, destinations = _words(step, _depth(logn))
        w = fft_twiddles()[:, [b.twiddle for b in step]]
        x, y = butterfly(memory[:, sources[0::2]], memory[:, sources[1::2]], w)
        memory[:, destinations[0::2]], memory[:, destinations[1::2]] = x, y
    return memory
