"""Play a session on the hardware and on the model, from power-up."""

import random
from collections import Counter

from bus.bursts import OKAY, whole_bursts
from bus.scoreboard import WORD_BYTES
from hardware.byte_work import ON_BYTES, Call
from hardware.oracle import Oracle
from hardware.ports import PORTS, Disagreement, Traffic
from hardware.programs import shrink
from hardware.steps import (
    BYTES_SHARE,
    Bursts,
    Check,
    Pause,
    Reset,
    Store,
    StoreFalcon,
    WriteRegister,
    random_session,
)
from tercel import Command, ErrorDetail, Operation, registers

SIGNING = (Operation.SIGN_TREE, Operation.SIGN_DYN, Operation.FINISH_SIGN)
SEALING = (Operation.ADD_ENTROPY, Operation.LOAD_KEY)


def bursts_over(words):
    return list(whole_bursts(words.start * WORD_BYTES, 2 * len(words)))


def expect(what, got, wanted):
    if wanted is not None and got != wanted:
        raise Disagreement(f"{what}: got {got:#x}, wanted {wanted:#x}")


class Host:
    """Gathers traffic for as long as its order is safe, so that the bus has no needless gaps."""

    def __init__(self, ports, oracle, seed):
        self.ports, self.oracle, self.rng = ports, oracle, random.Random(seed)
        self.tally = Counter()
        self._awaiting_check = 0
        self._gather_anew()

    def _gather_anew(self):
        self.traffic, self.wanted = Traffic(), Traffic()

    def play(self, step):
        # A write to the window must be over before a command, or another kind of step, begins.
        if self.traffic.window_writes and not isinstance(step, Reset):
            self._send()
        match step:
            case Command():
                self._submit(step)
            case WriteRegister(offset, value, strobes):
                if offset & ~3 == registers.STATUS:
                    self._wait()
                self._write_register(offset, value, strobes)
            case Store(words):
                self._send()
                self._store(words, step.numbers())
            case StoreFalcon():
                self._send()
                for address, numbers in step.operands().items():
                    self._store(range(address, address + len(numbers)), numbers)
            case Call():
                address, numbers = step.mail(self.oracle.config)
                if len(numbers):
                    self._send()
                    self._store(range(address, address + len(numbers)), numbers)
                    self._send()
                self._submit(step.command)
            case Bursts():
                self._bursts(step)
            case Pause(cycles):
                self._send()
                self.ports.pause(cycles)
            case Reset(after):
                self.ports.reset(self.traffic, after)
                self.oracle.reset()
                self._gather_anew()
                self.tally.update(resets=1, unchecked=self._awaiting_check)
                self._awaiting_check = 0
            case Check(words):
                self._check(words)

    def _bursts(self, step):
        # A barred read raises the flag, so it may not race with the commands before or after it.
        alone = self.oracle.may_bar(step.reads)
        if alone:
            self._wait()
        elif step.writes:
            self._send()
        for burst, beats in step.with_data():
            self.traffic.window_writes.append((burst, beats))
            self.wanted.window_writes.append(self.oracle.write_window(burst, beats))
        self.traffic.window_reads += step.reads
        self.tally["odd bursts"] += len(step.writes) + len(step.reads)
        if alone:
            self._send()

    def _write_register(self, offset, value, strobes=0xF):
        self.traffic.register_writes.append((offset, value, strobes))
        self.wanted.register_writes.append(self.oracle.write_register(offset, value, strobes))

    def _submit(self, command):
        if command.operation in SEALING and self.oracle.reach_the_key(self.traffic.window_reads):
            self._send()
        sources, value = command.registers()
        if sources != self.oracle.sources:
            self._write_register(registers.SOURCES, sources)
        self.traffic.register_writes.append((registers.COMMAND, value, 0xF))
        self.wanted.register_writes.append(OKAY)
        accepted = self.oracle.submit(command)
        self.tally["commands"] += 1
        self.tally["refused"] += not accepted
        self._awaiting_check += 1
        if command.ring != "falcon":
            self.tally[command.ring] += accepted
        self.tally["zeroize"] += command.operation == Operation.ZEROIZE
        if self.oracle.config.has_firmware:
            if accepted and command.operation in ON_BYTES:
                self.tally[command.operation.name.lower()] += 1
            self.tally["signatures"] += accepted and command.operation in SIGNING
            self.tally["programs"] += accepted and command.runs_program(self.oracle.config)

    def _store(self, words, numbers):
        self.oracle.store_words(words, numbers)
        beats = [(half, 0xFF) for half in numbers.reshape(-1).tolist()]
        for burst in bursts_over(words):
            self.traffic.window_writes.append((burst, beats[: burst.beats]))
            self.wanted.window_writes.append(OKAY)
            del beats[: burst.beats]

    def _send(self):
        """Send what was gathered, and compare the answers."""
        traffic, wanted = self.traffic, self.wanted
        if traffic == Traffic():
            return
        self._gather_anew()
        got = self.ports.exchange(traffic)
        for kind in ("register_writes", "window_writes"):
            if getattr(got, kind) != getattr(wanted, kind):
                raise Disagreement(
                    f"{kind}: got {getattr(got, kind)}, wanted {getattr(wanted, kind)}"
                )
        for burst, beats in zip(traffic.window_reads, got.window_reads, strict=True):
            if beats != (due := self.oracle.read_window(burst)):
                for number, (beat, due_beat) in enumerate(zip(beats, due, strict=True)):
                    self._compare(f"beat {number} of {burst}", beat, due_beat)
        for offset, answer in zip(traffic.register_reads, got.register_reads, strict=True):
            self._compare(f"register {offset:#x}", answer, self.oracle.read_register(offset))
        if OKAY in wanted.window_writes:
            self.oracle.settle()

    @staticmethod
    def _compare(what, got, wanted):
        expect(f"the response to {what}", got[1], wanted[1])
        expect(what, got[0], wanted[0])

    def _wait(self, words=range(1)):
        """A read of the window is answered only once the core is idle."""
        self._send()
        self.oracle.settle()
        self.traffic.window_reads = bursts_over(words)
        self._send()

    def _check(self, words):
        self._wait(words)
        self.traffic.register_reads = [*range(0, registers.RESULT + 4, 4)]
        self.traffic.register_reads.append(self.rng.randrange(64) ^ 1 << self.rng.randrange(12))
        self._send()
        expect("the interrupt", self.ports.interrupt, self.oracle.interrupt)
        self.tally["barred"] += self.oracle.error_detail == ErrorDetail.SEALED
        self._awaiting_check = 0


def play(config, bus, seed, steps):
    """What went wrong or None, the steps up to then, and a tally. `seed` is for the simulator."""
    with PORTS[bus](config, seed) as ports:
        host = Host(ports, Oracle(config), seed)
        for count, step in enumerate(steps, start=1):
            try:
                host.play(step)
            except Disagreement as problem:
                return str(problem), steps[:count], host.tally
        return None, steps, host.tally + Counter(cycles=ports.clock)


def check_session(config, bus, seed, commands, bytes_share=BYTES_SHARE):
    """Gives the tally, or fails with the seed and the session cut down to the steps that matter."""
    steps = random_session(seed, config, bus, commands, bytes_share)
    problem, steps, tally = play(config, bus, seed, steps)
    if problem:
        steps = shrink(steps, lambda fewer: play(config, bus, seed, fewer)[0])
        problem = play(config, bus, seed, steps)[0]
        listing = "\n".join(map(repr, steps))
        raise AssertionError(f"{config.name} on {bus}, seed {seed}: {problem}, after\n{listing}")
    return tally
