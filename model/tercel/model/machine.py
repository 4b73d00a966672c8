"""The core as its programmer sees it, without time: a scoreboard for any stream of commands."""

import numpy as np

from tercel.command import Command, check_commands
from tercel.configs import DEFAULT_CONFIG, Config, resolve
from tercel.memory import check_span, check_words
from tercel.model.engine import execute
from tercel.model.signer.interpreter import Interpreter
from tercel.model.signer.units import SampleObserver
from tercel.operations import Words
from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.signer.layout import MEMORY_WORDS


class Machine:
    """A memory image and the sticky flags. It starts as the hardware does after a reset.

    The signer calls `on_sample` with each centre and 1/sigma that its sampler is given.
    """

    def __init__(
        self, config: Config | str = DEFAULT_CONFIG, *, on_sample: SampleObserver | None = None
    ) -> None:
        self.config = resolve(config)
        self._on_sample = on_sample
        words = MEMORY_WORDS if self.config.signer else self.config.words
        self._memory = np.zeros((words, 2), dtype=np.uint64)
        self.reset()

    def write(self, address: int, words: Words) -> None:
        """Store words, a uint64 array of shape (k, 2), from `address` on."""
        words = check_words(words)
        self._memory[check_span(self.config, address, len(words))] = words

    def read(self, address: int, count: int) -> Words:
        """A copy of `count` words from `address` on."""
        return self._memory[check_span(self.config, address, count)].copy()

    def clear_flags(self) -> None:
        self.error, self.error_detail = ErrorCause.NONE, ErrorDetail.NONE
        self.out_of_range = False

    def reset(self) -> None:
        """Clear the flags, and wipe the memory and any expanded key."""
        self.clear_flags()
        self._memory.fill(0)
        self._sequencer = Interpreter(self._memory, self._on_sample) if self.config.signer else None

    def run(self, *commands: Command) -> None:
        """Run commands in order. One that is refused sets `error`, and the rest still run."""
        for command in check_commands(commands):
            self._perform(command)

    def zeroize(self) -> None:
        self.run(Command(Operation.ZEROIZE))

    def _perform(self, command: Command) -> ErrorCause:
        detail, invalid = ErrorDetail.NONE, False
        if self._sequencer and command.runs_program(self.config):
            cause, detail, invalid = self._sequencer.run(command)
        elif not (cause := command.check(self.config)):
            invalid = execute(self._memory, command)
        if not self.error:
            self.error, self.error_detail = cause, detail
        self.out_of_range |= invalid
        return cause
