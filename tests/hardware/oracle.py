"""What the core must answer, from `model.Machine`. None stands for a value that timing decides."""

from bus.bursts import OKAY, RESERVED, SLVERR
from bus.scoreboard import EVENTS, Scoreboard
from hardware.byte_work import ON_BYTES
from hardware.falcon_work import FALCON, falcon_area
from hardware.ports import halves_of
from tercel import ErrorCause, ErrorDetail, Operation, registers
from tercel.operations import COMMANDS
from tercel.signer import layout

DONE, ERROR, OUT_OF_RANGE = (
    field.mask
    for field in (registers.STATUS_DONE, registers.STATUS_ERROR, registers.STATUS_OUT_OF_RANGE)
)


class Oracle(Scoreboard):
    def reset(self):
        super().reset()
        # Halves that will have been written once the core is next idle.
        self._in_flight = []
        self._done = False
        self._seal_was_closed = False
        changing = (*range(registers.STATUS, registers.COMMAND + 4, 4), registers.RESULT)
        self._registers = self.constants | dict.fromkeys(changing, 0)

    def settle(self):
        """The core was seen idle."""
        self._in_flight.clear()
        self._seal_was_closed = self.sealed

    def may_bar(self, bursts):
        """Whether the seal may stop one of them, at any time since the core was seen idle."""
        return self._seal_was_closed and self.reach_the_key(bursts)

    def reach_the_key(self, bursts):
        halves = (half for burst in bursts if not self._refuses(burst) for half in halves_of(burst))
        return self.config.signer and any(half >= 2 * layout.B00 for half in halves)

    # ---- Commands

    def submit(self, command):
        """Whether the core accepts it."""
        self._done = True
        self._registers[registers.CYCLES] = None  # It depends on the stalls.
        cause = self._perform(command)
        self._seal_was_closed |= self.sealed
        self._registers[registers.COMMANDS] += not cause
        self._registers[registers.RESULT] = self.result
        if not command.check(self.config):
            for span in self._may_write(command):
                self._written(span)
        return not cause

    def _may_write(self, command):
        if command.operation in (Operation.ZEROIZE, *ON_BYTES):
            return [range(self.config.words)]
        if command.operation in FALCON:
            return falcon_area(command.logn)
        return [*command.hashing_spans(), *map(command.span, COMMANDS[command.operation].outputs)]

    def _written(self, words):
        self._in_flight.append(range(2 * words.start, 2 * words.stop))

    # ---- Registers

    @property
    def sources(self):
        return self._registers[registers.SOURCES]

    def write_register(self, offset, value, strobes):
        """The response. A whole write to COMMAND is `submit`'s business."""
        offset &= ~3
        if offset not in self._registers or offset == registers.COMMAND:
            return SLVERR
        mask = sum(0xFF << 8 * lane for lane in range(4) if strobes >> lane & 1)
        if offset == registers.STATUS:
            self._done &= not value & mask & DONE
            if value & mask & ERROR:
                self.error, self.error_detail = ErrorCause.NONE, ErrorDetail.NONE
            if value & mask & OUT_OF_RANGE:
                self.out_of_range = False
        mask &= {registers.SOURCES: ~0, registers.INTERRUPT_ENABLE: EVENTS}.get(offset, 0)
        if mask:
            self._registers[offset] = self._registers[offset] & ~mask | value & mask
        return OKAY

    def _status(self):
        return self.status_when_done & ~(0 if self._done else DONE)

    def read_register(self, offset):
        """The value and the response, while the core is idle."""
        flags = {registers.STATUS: self._status(), registers.ERROR: self.error_register}
        values = self._registers | flags
        return (values[offset & ~3], OKAY) if offset & ~3 in values else (0, SLVERR)

    @property
    def interrupt(self):
        return bool(self._status() & self._registers[registers.INTERRUPT_ENABLE])

    # ---- The window

    def _refuses(self, burst):
        return burst.size > 3 or burst.kind == RESERVED or burst.offset >= self.memory_bytes

    def store_words(self, words, numbers):
        self.write(words.start, numbers)
        self._written(words)

    def write_window(self, burst, beats):
        if self._refuses(burst):
            return SLVERR
        self.write_burst(burst, beats)
        self._in_flight += [range(half, half + 1) for half in halves_of(burst)]
        return OKAY

    def read_window(self, burst):
        """Each beat's half and response. A read may come before or after a write in flight."""
        if self._refuses(burst):
            return [(0, SLVERR)] * burst.beats
        halves = halves_of(burst)
        first = min(halves) // 2
        values = self.read(first, max(halves) // 2 + 1 - first).reshape(-1).tolist()
        racing = {half for span in set(self._in_flight) for half in halves if half in span}
        return [(None if half in racing else values[half - 2 * first], OKAY) for half in halves]
