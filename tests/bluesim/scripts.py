"""What a host does and should see, as the Steps of CoreDriver.bsv and of AxiBench.bsv."""

from bluesim.bits import bits, flag, struct
from bus.bursts import OKAY, whole_bursts
from bus.scoreboard import EVENTS, WORD_BYTES, Scoreboard
from tercel import registers


class Script:
    """A subclass lists the tags of its Step, and says how words are stored and expected."""

    TAGS = ("WriteRegister", "ExpectRegister", "AwaitIdle")
    PAYLOAD_BITS = 0

    def __init__(self, config):
        self.model = Scoreboard(config)
        self.steps = []
        self.expect_register(registers.CONFIGURATION, self.model.configuration)

    def add(self, tag, *fields):
        code = bits(self.TAGS.index(tag), (len(self.TAGS) - 1).bit_length())
        self.steps.append(struct(code, bits(struct(*fields).value, self.PAYLOAD_BITS)))

    def write_register(self, offset, value):
        self.add("WriteRegister", bits(offset, 12), bits(value, 32))

    def expect_register(self, offset, value):
        self.add("ExpectRegister", bits(offset, 12), bits(value, 32))

    def submit(self, command):
        sources, value = command.registers()
        self.write_register(registers.SOURCES, sources)
        self.write_register(registers.COMMAND, value)

    def play(self, program):
        """Run a program, and expect the model's memory and flags."""
        self.model.clear_flags()
        self.model.write(program.address, program.words)
        self.model.run(*program.commands)
        assert not self.model.error
        self.write_register(registers.STATUS, EVENTS)
        self.store(program.address, program.words)
        for command in program.commands:
            self.submit(command)
        self.add("AwaitIdle")
        self.expect(program.address, self.model.read(program.address, len(program.words)))
        self.expect_register(registers.STATUS, self.model.status_when_done)


class CoreScript(Script):
    TAGS = (*Script.TAGS, "Store", "Expect", "ResetAfter")
    PAYLOAD_BITS = 20 + 64

    def _each_half(self, tag, address, words):
        for index, half in enumerate(words.ravel().tolist()):
            self.add(tag, bits(address * WORD_BYTES + 8 * index, 20), bits(half, 64))

    def store(self, address, words):
        self._each_half("Store", address, words)

    def expect(self, address, words):
        self._each_half("Expect", address, words)

    def reset_after(self, cycles):
        self.add("ResetAfter", bits(cycles, 16))


class AxiScript(Script):
    TAGS = (*Script.TAGS, "StartWrite", "WriteBeat", "ExpectResponse", "StartRead", "ExpectBeat")
    PAYLOAD_BITS = 64 + 8 + 1

    def _start(self, tag, burst):
        fields = (burst.id, burst.offset, burst.beats - 1, burst.size, burst.kind)
        self.add(tag, *map(bits, fields, (4, 20, 8, 3, 2)))

    def write_burst(self, burst, beats, response=OKAY):
        self._start("StartWrite", burst)
        for number, (data, strobes) in enumerate(beats, start=1):
            self.add("WriteBeat", bits(data, 64), bits(strobes, 8), flag(number == burst.beats))
        self.add("ExpectResponse", bits(burst.id, 4), bits(response, 2))

    def read_burst(self, burst, expected, response=OKAY):
        self._start("StartRead", burst)
        for number, data in enumerate(expected, start=1):
            last = flag(number == burst.beats)
            self.add("ExpectBeat", bits(burst.id, 4), bits(data, 64), bits(response, 2), last)

    def store(self, address, words):
        data = iter(words.ravel().tolist())
        for burst in whole_bursts(address * WORD_BYTES, words.size):
            self.write_burst(burst, [(next(data), 0xFF) for _ in range(burst.beats)])

    def expect(self, address, words):
        data = iter(words.ravel().tolist())
        for burst in whole_bursts(address * WORD_BYTES, words.size):
            self.read_burst(burst, [next(data) for _ in range(burst.beats)])
