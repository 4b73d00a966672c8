"""The core as its programmer sees it, without time: a scoreboard for any stream of commands."""

from dataclasses import replace

import numpy as np

from tercel.command import Command, check_commands
from tercel.configs import DEFAULT_CONFIG, WORDS_PER_KIB, Config, resolve
from tercel.memory import check_span, check_words
from tercel.model.engine import execute, written
from tercel.model.signer.interpreter import Interpreter, Outcome
from tercel.model.signer.units import SampleObserver
from tercel.operations import Words
from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.signer.memories import MEMORIES


class Machine:
    """A memory image and the sticky flags. It starts as the hardware does after a reset.

    The signer calls `on_sample` with each centre and 1/sigma that its sampler is given.
    """

    def __init__(
        self, config: Config | str = DEFAULT_CONFIG, *, on_sample: SampleObserver | None = None
    ) -> None:
        self.config = resolve(config)
        self._on_sample = on_sample
        has_firmware = self.config.has_firmware
        words = MEMORIES[self.config.name].words if has_firmware else self.config.words
        self._memory = np.zeros((words, 2), dtype=np.uint64)
        self.reset()

    @property
    def sealed(self) -> bool:
        """Whether the core has taken entropy or a key since it was last zeroized."""
        return self._sequencer is not None and self._sequencer.sealed

    def write(self, address: int, words: Words) -> None:
        """Store words, a uint64 array of shape (k, 2), from `address` on. Sealed ones stay."""
        words = check_words(words)
        place = self._open_part(check_span(self.config, address, len(words)))
        place[...] = words[: len(place)]
        if self._sequencer:
            self._sequencer.note_write(range(address, address + len(place)))

    def read(self, address: int, count: int) -> Words:
        """A copy of `count` words from `address` on. Sealed ones read as zero."""
        place = self._open_part(check_span(self.config, address, count))
        return np.pad(place, ((0, count - len(place)), (0, 0)))

    def clear_flags(self) -> None:
        self.error, self.error_detail = ErrorCause.NONE, ErrorDetail.NONE
        self.out_of_range = False

    def reset(self) -> None:
        """Clear the flags, and wipe the memory and any key."""
        self.clear_flags()
        self.result = 0
        self._memory.fill(0)
        self._sequencer: Interpreter | None = None
        if self.config.has_firmware:
            self._sequencer = Interpreter(self._memory, self.config.name, self._on_sample)

    def run(self, *commands: Command) -> None:
        """Run commands in order. One that is refused sets `error`, and the rest still run."""
        for command in check_commands(commands):
            self._perform(command)

    def zeroize(self) -> None:
        self.run(Command(Operation.ZEROIZE))

    def _perform(self, command: Command) -> ErrorCause:
        if self._sequencer and command.runs_program(self.config):
            outcome = self._sequencer.run(command)
            self.result = outcome.result
        elif cause := command.check(self._within_reach()):
            outcome = Outcome(cause)
        else:
            outcome = Outcome(out_of_range=execute(self._memory, command))
            if self._sequencer:
                for words in written(command):
                    self._sequencer.note_write(words)
        self._report(outcome)
        return outcome.cause

    def _within_reach(self) -> Config:
        """The configuration, with only the memory that the seal leaves open."""
        if not self.sealed:
            return self.config
        open_words = MEMORIES[self.config.name].key_area.start
        return replace(self.config, memory_kib=open_words // WORDS_PER_KIB)

    def _open_part(self, span: slice) -> Words:
        place = self._memory[: self._within_reach().words][span]
        if len(place) < span.stop - span.start:
            self._report(Outcome(ErrorCause.BAD_ADDRESS))
        return place

    def _report(self, outcome: Outcome) -> None:
        if not self.error:
            is_barred = self.sealed and outcome.cause == ErrorCause.BAD_ADDRESS
            self.error = outcome.cause
            self.error_detail = ErrorDetail.SEALED if is_barred else outcome.detail
        self.out_of_range |= outcome.out_of_range
