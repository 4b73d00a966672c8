"""The core as its programmer sees it, without time: a scoreboard for any stream of commands."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tercel.command import Command, check_commands
from tercel.configs import DEFAULT_CONFIG, Config, resolve
from tercel.memory import check_span, check_words
from tercel.model.kernels import compute
from tercel.operations import COMMANDS, INVALID_WORD, Operand, Words
from tercel.registers import ErrorCause, Operation


class Machine:
    """A memory image and the sticky flags. The memory starts at zero; the hardware's does not."""

    def __init__(self, config: Config | str = DEFAULT_CONFIG) -> None:
        self.config = resolve(config)
        self.error = ErrorCause.NONE
        self.out_of_range = False
        self._memory = np.zeros((self.config.words, 2), dtype=np.uint64)

    def write(self, address: int, words: Words) -> None:
        """Store words, a uint64 array of shape (k, 2), from `address` on."""
        words = check_words(words)
        self._memory[check_span(self.config, address, len(words))] = words

    def read(self, address: int, count: int) -> Words:
        """A copy of `count` words from `address` on."""
        return self._memory[check_span(self.config, address, count)].copy()

    def clear_flags(self) -> None:
        self.error = ErrorCause.NONE
        self.out_of_range = False

    def run(self, *commands: Command) -> None:
        """Run commands in order. One that is refused sets `error`, and the rest still run."""
        for command in check_commands(commands):
            cause = command.check(self.config)
            if cause:
                self.error = self.error or cause
            elif command.operation == Operation.ZEROIZE:
                self._memory.fill(0)
            else:
                self._execute(command)

    def _execute(self, command: Command) -> None:
        # No run of an accepted command reads what another writes, so all can go at once.
        signature = COMMANDS[command.operation]
        results = compute(signature.name, [self._load(command, x) for x in signature.inputs])
        for operand, result in zip(signature.outputs, results, strict=True):
            bits, halves = result.view(np.uint64), self._halves(command, operand)
            halves[...] = bits.reshape(halves.shape)
            if command.operation != Operation.COPY and (bits == INVALID_WORD).any():
                self.out_of_range = True

    def _load(self, command: Command, operand: Operand) -> NDArray[Any]:
        bits = self._halves(command, operand).copy()
        return bits.reshape(command.count, -1).view(operand.kind.dtype)

    def _halves(self, command: Command, operand: Operand) -> Words:
        """A view of an operand, by run, half and word. A lone coefficient has only a real half."""
        span = command.span(operand)
        words = self._memory[span.start : span.stop].reshape(command.count, -1, 2)
        return words.swapaxes(1, 2)[:, : operand.length(command.logn)]
