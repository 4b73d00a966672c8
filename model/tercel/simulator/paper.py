"""The published processor under Verilator, with its memory layout hidden.

The core has only `fft` and `ifft`, in place, with no queue, no `zeroize` and no wipe at reset;
`dst`, `a` and `repeats` must be 0. Its FFT leaves the values out of order, at
`paper.addresses(logn, transformed)`, and n = 2 leaves the memory as it is.
"""

import os

import numpy as np

from tercel.command import Command
from tercel.configs import PAPER
from tercel.operations import Operand, Words
from tercel.registers import Operation
from tercel.schedule.paper import BANK_WORDS, addresses
from tercel.simulator.core import DEFAULT_WATCHDOG
from tercel.simulator.polynomials import Simulator


class PaperSimulator(Simulator):
    """The configuration `paper`. It has `fft` and `ifft`, which use the reference's order.

    The host undoes the schedule's order, and that takes no simulated time.
    """

    def __init__(
        self,
        vcd: str | os.PathLike[str] | None = None,
        *,
        seed: int = 1,
        watchdog: int = DEFAULT_WATCHDOG,
    ) -> None:
        super().__init__(PAPER, vcd, seed=seed, watchdog=watchdog)

    def zeroize(self) -> None:
        raise ValueError("paper has no zeroize")

    def _send(self, command: Command, operand: Operand, words: Words) -> None:
        places = addresses(command.logn, transformed=command.operation == Operation.IFFT)
        memory = np.zeros((PAPER.words, 2), dtype=np.uint64)
        memory[places] = words
        for burst in _bursts(command.logn):
            self.write(burst.start, memory[burst])

    def _fetch(self, command: Command, operand: Operand) -> Words:
        memory = np.zeros((PAPER.words, 2), dtype=np.uint64)
        for burst in _bursts(command.logn):
            memory[burst] = self.read(burst.start, len(burst))
        return memory[addresses(command.logn, transformed=command.operation == Operation.FFT)]


def _bursts(logn: int) -> list[range]:
    """The words in use, bank by bank."""
    banks, counts = np.unique(addresses(logn, transformed=False) // BANK_WORDS, return_counts=True)
    starts = banks * BANK_WORDS
    return [range(start, start + count) for start, count in zip(starts, counts, strict=True)]
