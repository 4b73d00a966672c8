"""The model's Machine as a bus sees it: bytes, bursts and register values."""

from tercel import registers
from tercel.model import Machine

WORD_BYTES = 16
EVENTS = (
    registers.STATUS_DONE.mask | registers.STATUS_ERROR.mask | registers.STATUS_OUT_OF_RANGE.mask
)


class Scoreboard(Machine):
    @property
    def memory_bytes(self):
        return self.config.words * WORD_BYTES

    def store(self, offset, data):
        for place, byte in enumerate(data, start=offset):
            address, index = divmod(place, WORD_BYTES)
            word = self.read(address, 1)
            word.view("u1")[0, index] = byte
            self.write(address, word)

    def load(self, offset, length):
        return self.read(0, self.config.words).tobytes()[offset : offset + length]

    def write_burst(self, burst, beats):
        for (offset, _), (data, strobes) in zip(burst.transfers(), beats, strict=True):
            for lane, byte in enumerate(data.to_bytes(8, "little")):
                if strobes >> lane & 1:
                    self.store(offset + lane, [byte])

    def read_burst(self, burst):
        """The whole half for each beat: the window fills the lanes of a narrow read as well."""
        return [int.from_bytes(self.load(offset, 8), "little") for offset, _ in burst.transfers()]

    @property
    def status_when_done(self):
        return (
            registers.STATUS_DONE.mask
            | registers.STATUS_ERROR.place(bool(self.error))
            | registers.STATUS_OUT_OF_RANGE.place(self.out_of_range)
        )

    @property
    def configuration(self):
        return (
            registers.CONFIGURATION_PES.place(self.config.pes)
            | registers.CONFIGURATION_QUEUE_DEPTH.place(self.config.queue_depth)
            | registers.CONFIGURATION_RING_OPERATIONS.place(self.config.ring_operations)
            | registers.CONFIGURATION_SIGNER.place(self.config.signer)
            | registers.CONFIGURATION_MEMORY_KIB.place(self.config.memory_kib)
        )
