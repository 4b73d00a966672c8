"""Where each firmware keeps things, in words. No address depends on the degree.

A *slot* has room for one polynomial of the largest degree. A smaller one lies at its start.
"""

from dataclasses import dataclass

from tercel.signer import layout
from tercel.signer.memories import MEMORIES, Memory


@dataclass(frozen=True)
class VerifyingPlaces:
    memory: Memory
    # Two slots: the signature, and the public key.
    s: int
    h: int

    @property
    def mailbox(self) -> int:
        return self.memory.mailbox.start


@dataclass(frozen=True)
class Numbers:
    """The signing's small values: one word each, but four for the sampler's seed."""

    seed: int
    constant: int
    other_constant: int
    turned: int
    unused: int

    @classmethod
    def at(cls, start: int) -> "Numbers":
        return cls(start, *range(start + 4, start + 8))


@dataclass(frozen=True)
class Sealed:
    """What lies in the key area beside the tree and the basis."""

    public_key: range  # encoded
    nonce: int  # 3 words: room for the header, then 40 bytes
    record: int  # the tag and the length of an input to the pool
    secret: int  # 2 words for k, then 4 for the digest of the message
    seed: int  # 4 words, for the sampler
    # Three contexts.
    pool: int
    message: int
    generator: int

    @classmethod
    def at(cls, start: int, public_key_words: int) -> "Sealed":
        end = start + public_key_words
        contexts = (end + 14 + index * layout.CONTEXT_WORDS for index in range(3))
        return cls(range(start, end), end, end + 3, end + 4, end + 10, *contexts)


@dataclass(frozen=True)
class Places(VerifyingPlaces):
    """Of a firmware that also signs."""

    slot: int
    numbers: Numbers
    sealed: Sealed
    scratch: int
    # Six slots for making a key's tree. The first four start with f, g, F and G.
    work: tuple[int, ...]
    # For the descent, each of two slots. A polynomial of w words lies w words after one of these.
    t0: int
    t1: int
    z1: int
    # The basis's second column, which is all of it that a sealed key needs.
    b01: int
    b11: int
    # The nodes of size logn fill the slot at tree + logn * slot. Of those in one slot, the first
    # half are the children that come from d00, in their parents' order, and the second half those
    # from d11. The first slot has the leaves: a word for each node of logn 1, with the 1/sigma from
    # its d00 and then that from its d11.
    tree: int
    # A slot for the NTT of a sealed key's public key, if there is room to keep that.
    transformed_h: int | None
    # Whether the host has the commands on polynomials, and can read the work area. If not, memory
    # is tight: z1 has only its first slot.
    is_open: bool


SIGNER = Places(
    MEMORIES["signer"],
    s=layout.WORK[5],
    h=layout.WORK[4],
    slot=layout.SLOT,
    numbers=Numbers.at(32),
    sealed=Sealed.at(layout.B00, public_key_words=128),
    scratch=layout.SCRATCH,
    work=layout.WORK,
    t0=layout.WORK[0],
    t1=layout.WORK[2],
    z1=layout.WORK[4],
    b01=layout.B01,
    b11=layout.B11,
    tree=layout.B11 + layout.SLOT,
    transformed_h=layout.B10,
    is_open=True,
)

# Slot 0 has the mailbox and all small things, 1 to 5 the work, 6 and 7 the basis, 8 on the tree.
_SLOTS = range(0, MEMORIES["signer512"].words, 256)
_SEALED = Sealed.at(128, public_key_words=64)
SIGNER512 = Places(
    MEMORIES["signer512"],
    s=_SLOTS[2],
    h=_SLOTS[4],
    slot=_SLOTS.step,
    numbers=Numbers.at(_SEALED.generator + layout.CONTEXT_WORDS),
    sealed=_SEALED,
    scratch=_SLOTS[5],
    work=(*_SLOTS[1:5], *_SLOTS[8:10]),
    t0=_SLOTS[1],
    t1=_SLOTS[3],
    z1=_SLOTS[5],
    b01=_SLOTS[6],
    b11=_SLOTS[7],
    tree=_SLOTS[8],
    transformed_h=None,
    is_open=False,
)

VERIFIER = VerifyingPlaces(MEMORIES["verifier"], s=512, h=1024)
