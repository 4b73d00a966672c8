"""The memory of each configuration that has firmware, in words."""

from dataclasses import dataclass

from tercel.operations import WORD_BYTES
from tercel.signer import layout


@dataclass(frozen=True)
class Memory:
    """Any words after `key_area` are the sequencer's scratch."""

    words: int
    mailbox: range
    # Where a key lies. The seal closes it to the host and its commands.
    key_area: range
    largest_logn: int

    @property
    def mailbox_bytes(self) -> int:
        return len(self.mailbox) * WORD_BYTES


MEMORIES = {
    "signer": Memory(layout.MEMORY_WORDS, range(256, 512), range(layout.B00, layout.SCRATCH), 10),
    "signer512": Memory(18 * 256, range(128), range(128, 18 * 256), 9),
    # Its two polynomials, at 512 and 1,024, are stored with 16 bits for each coefficient.
    "verifier": Memory(3 * 512, range(128), range(0), 10),
}
