"""What the core must answer, from `model.Machine`. None stands for a value that is undefined.

Memory is undefined at power-up, and wherever a reset may have cut a write short. So is all that is
computed from it.
"""

from bus.bursts import OKAY, RESERVED, SLVERR
from bus.scoreboard import EVENTS, Scoreboard
from hardware.falcon_work import FALCON, falcon_area
from hardware.ports import halves_of
from tercel import Operation, registers
from tercel.operations import COMMANDS, Q

DONE, ERROR, OUT_OF_RANGE = (
    field.mask
    for field in (registers.STATUS_DONE, registers.STATUS_ERROR, registers.STATUS_OUT_OF_RANGE)
)


class Oracle(Scoreboard):
    def __init__(self, config):
        super().__init__(config)
        self._all_halves = self._memory[: config.words].reshape(-1)
        self._defined = bytearray(len(self._all_halves))
        # Halves that will have been written once the core is next idle.
        self._in_flight = []
        self.reset()

    def _define(self, halves, defined=True):
        self._defined[halves.start : halves.stop] = bytes([defined]) * len(halves)

    def reset(self):
        for halves in self._in_flight:
            self._define(halves, False)
        self.settle()
        super().reset()
        self._done = self._range_is_unknown = self._error_is_unknown = self._key_is_unknown = False
        self._registers = {
            registers.IDENTITY: registers.IDENTITY_MAGIC.reset,
            registers.VERSION: registers.VERSION_MAJOR.place(registers.VERSION_MAJOR.reset)
            | registers.VERSION_MINOR.place(self.config.signer),
            registers.CONFIGURATION: self.configuration,
            registers.MODULUS: Q,
        } | dict.fromkeys(range(registers.STATUS, registers.COMMAND + 4, 4), 0)

    def settle(self):
        """The core was seen idle."""
        self._in_flight.clear()

    # ---- Commands

    def submit(self, command):
        """Whether the core accepts it, and whether it has defined operands."""
        self._done = True
        self._registers[registers.CYCLES] = None  # It depends on the stalls.
        if cause := command.check(self.config):
            self.error = self.error or cause
            return False, True
        signature = COMMANDS[command.operation]
        # Hashing and Falcon's commands count as reading and writing all that they may touch.
        touched = falcon_area(command.logn) if signature.code in FALCON else command.hashing_spans()
        spans = (*touched, *map(command.span, signature.inputs))
        defined = not any(0 in self._defined[2 * span.start : 2 * span.stop] for span in spans)
        if command.operation == Operation.SIGN_TREE:
            defined &= not self._key_is_unknown
        elif command.operation in (Operation.EXPAND, Operation.SIGN_DYN, Operation.ZEROIZE):
            self._key_is_unknown = not defined
        if defined:
            cause = self._perform(command)
        else:
            self._range_is_unknown = True
            if signature.code in FALCON:
                self._error_is_unknown |= not self.error
                self._registers[registers.COMMANDS] = None
        if self._registers[registers.COMMANDS] is not None:
            self._registers[registers.COMMANDS] += not cause
        for span in [range(self.config.words)] if signature.name == "zeroize" else touched:
            self._written(span, defined)
        for operand in signature.outputs:
            span = command.span(operand)
            # A lone coefficient leaves the other half of its word as it was.
            kept = (
                operand.length(command.logn) == 1 and self._defined[2 * span.start : 2 * span.stop]
            )
            self._written(span, defined and not (kept and 0 in kept))
        return not cause, defined

    def _written(self, words, defined):
        self._in_flight.append(halves := range(2 * words.start, 2 * words.stop))
        self._define(halves, defined)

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
                self.error, self._error_is_unknown = registers.ErrorCause.NONE, False
            if value & mask & OUT_OF_RANGE:
                self.out_of_range = self._range_is_unknown = False
        mask &= {registers.SOURCES: ~0, registers.INTERRUPT_ENABLE: EVENTS}.get(offset, 0)
        if mask:
            self._registers[offset] = self._registers[offset] & ~mask | value & mask
        return OKAY

    def _status(self):
        if self._error_is_unknown or (self._range_is_unknown and not self.out_of_range):
            return None
        return self.status_when_done & ~(0 if self._done else DONE)

    def read_register(self, offset):
        """The value and the response, while the core is idle."""
        error = None if self._error_is_unknown else self.error
        values = self._registers | {registers.STATUS: self._status(), registers.ERROR: error}
        return (values[offset & ~3], OKAY) if offset & ~3 in values else (0, SLVERR)

    @property
    def interrupt(self):
        status = self._status()
        return (
            status if status is None else bool(status & self._registers[registers.INTERRUPT_ENABLE])
        )

    # ---- The window

    def _refuses(self, burst):
        return burst.size > 3 or burst.kind == RESERVED or burst.offset >= self.memory_bytes

    def store_words(self, words, numbers):
        self.write(words.start, numbers)
        self._written(words, True)

    def write_window(self, burst, beats):
        if self._refuses(burst):
            return SLVERR
        self.write_burst(burst, beats)
        for half, (_, strobes) in zip(halves_of(burst), beats, strict=True):
            self._in_flight.append(range(half, half + 1))
            self._defined[half] |= strobes == 0xFF
        return OKAY

    def read_window(self, burst):
        """Each beat's half and response. A read may come before or after a write in flight."""
        if self._refuses(burst):
            return [(0, SLVERR)] * burst.beats
        halves = halves_of(burst)
        values = self._all_halves[list(halves)].tolist()
        racing = set().union(*self._in_flight)
        return [
            (value if self._defined[half] and half not in racing else None, OKAY)
            for half, value in zip(halves, values, strict=True)
        ]
