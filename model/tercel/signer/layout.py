"""The part of the signer's memory map that its host uses, in words, at any degree.

A *slot* has room for a polynomial of n = 1024. A smaller one lies at its start.
"""

SLOT = 512
CONTEXT_WORDS = 13

# ---- What the host writes and reads. sw/firmware/generate.py puts these in the driver's header.

RNG_CONTEXT = 0  # SHAKE256, flipped: signing draws its seeds from it
HASH_CONTEXT = 16  # a place for the message's context that no program disturbs
BYTES = 64  # the same for bytes to absorb, up to the end of the slot
POINT = 1 * SLOT  # the hashed message, as residues
SMALL_F, SMALL_G, LARGE_F, LARGE_G = (slot * SLOT for slot in (2, 3, 4, 5))  # f, g, F, G: integers
PUBLIC_KEY = 2 * SLOT  # h, as residues
S1, S2 = 4 * SLOT, 5 * SLOT  # the signature, as integers

FOR_THE_HOST = (
    *("RNG_CONTEXT", "HASH_CONTEXT", "BYTES", "POINT", "SMALL_F", "SMALL_G", "LARGE_F", "LARGE_G"),
    *("PUBLIC_KEY", "S1", "S2", "B00", "B01", "CONTEXT_WORDS"),
)

# ---- What any of Falcon's commands may overwrite

WORK = tuple(slot * SLOT for slot in range(2, 8))

# ---- The expanded key starts with its basis.

B00, B01, B10, B11 = (slot * SLOT for slot in (8, 9, 10, 11))

# ---- The last slot is the sequencer's own: the host and its commands cannot reach it.

SCRATCH = 23 * SLOT
MEMORY_WORDS = SCRATCH + SLOT
