"""The model's Machine as a bus sees it: bytes, bursts and register values."""

from tercel import registers
from tercel.model import Machine
from tercel.operations import Q
from tercel.signer.memories import MEMORIES

WORD_BYTES = 16
EVENTS = (
    registers.STATUS_DONE.mask | registers.STATUS_ERROR.mask | registers.STATUS_OUT_OF_RANGE.mask
)


class Scoreboard(Machine):
    @property
    def memory_bytes(self):
        return self.config.words * WORD_BYTES

    def store(self, offset, data):
        address, index = divmod(offset, WORD_BYTES)
        words = self.read(address, -(-(index + len(data)) // WORD_BYTES))
        words.reshape(-1).view("u1")[index : index + len(data)] = list(data)
        self.write(address, words)

    def load(self, offset, length):
        address, index = divmod(offset, WORD_BYTES)
        words = self.read(address, -(-(index + length) // WORD_BYTES))
        return words.tobytes()[index : index + length]

    def write_burst(self, burst, beats):
        for (offset, _), (data, strobes) in zip(burst.transfers(), beats, strict=True):
            # Even without a strobe it is a write, for the seal and for an expanded key.
            lanes = zip(self.load(offset, 8), data.to_bytes(8, "little"), strict=True)
            self.store(offset, [pair[strobes >> lane & 1] for lane, pair in enumerate(lanes)])

    def read_burst(self, burst):
        """The whole half for each beat: the window fills the lanes of a narrow read as well."""
        return [int.from_bytes(self.load(offset, 8), "little") for offset, _ in burst.transfers()]

    @property
    def status_when_done(self):
        return (
            registers.STATUS_DONE.mask
            | registers.STATUS_ERROR.place(bool(self.error))
            | registers.STATUS_OUT_OF_RANGE.place(self.out_of_range)
            | registers.STATUS_SEALED.place(self.sealed)
        )

    @property
    def error_register(self):
        return self.error | registers.ERROR_DETAIL.place(self.error_detail)

    @property
    def constants(self):
        """The registers that say how the core was built, by offset."""
        minor = 4 if self.config.all_rings else 3 if self.config.has_firmware else 0
        version = registers.VERSION_MAJOR.place(registers.VERSION_MAJOR.reset)
        version |= registers.VERSION_MINOR.place(minor)
        mailbox = 0
        if self.config.has_firmware:
            memory = MEMORIES[self.config.name]
            mailbox = (
                registers.MAILBOX_START.place(memory.mailbox.start)
                | registers.MAILBOX_LARGEST_LOGN.place(memory.largest_logn)
                | registers.MAILBOX_CAPACITY.place(memory.mailbox_bytes)
            )
        return {
            registers.IDENTITY: registers.IDENTITY_MAGIC.reset,
            registers.VERSION: version,
            registers.CONFIGURATION: self.configuration,
            registers.MODULUS: Q,
            registers.MAILBOX: mailbox,
        }

    @property
    def configuration(self):
        return (
            registers.CONFIGURATION_PES.place(self.config.pes)
            | registers.CONFIGURATION_QUEUE_DEPTH.place(self.config.queue_depth)
            | registers.CONFIGURATION_RING_OPERATIONS.place(self.config.ring_operations)
            | registers.CONFIGURATION_SIGNER.place(self.config.signer)
            | registers.CONFIGURATION_VERIFIES.place(self.config.has_firmware)
            | registers.CONFIGURATION_SIGNS.place(self.config.signs)
            | registers.CONFIGURATION_MEMORY_KIB.place(self.config.memory_kib)
        )
