"""Falcon's parameters, for logn = 1 to 10, with the bits that the reference gives them."""

import struct

# As much as the secret of Falcon-1024 is worth: 256 bits.
MIN_SEED_BYTES = 32


def _from_bits(*patterns: int) -> tuple[float, ...]:
    return struct.unpack(f"<{len(patterns)}d", struct.pack(f"<{len(patterns)}Q", *patterns))


INVERSE_SIGMA = _from_bits(
    *(4574611497772390042, 4574501679055810265, 4574396282908341804, 4574245855758572086),
    *(4574103865040221165, 4573969550563515544, 4573842244705920822, 4573721358406441454),
    *(4573606369665796042, 4573496814039276259),
)
SIGMA_MIN = _from_bits(
    *(4607707126469777035, 4607777455861499430, 4607846828256951418, 4607949175006100261),
    *(4608049571757433526, 4608148125896792003, 4608244935301382692, 4608340089478362016),
    *(4608433670533905013, 4608525754002622308),
)
# The largest squared norm of a signature.
NORM_BOUND = (
    *(101498, 208714, 428865, 892039, 1852696),
    *(3842630, 7959734, 16468416, 34034726, 70265242),
)
LARGEST_KEY_COEFFICIENT = 127

# ---- The encodings, for the two standard degrees

LEAST_STANDARD_LOGN = 9
HEADER_BYTES, NONCE_BYTES = 1, 40
SIGNATURE_PREFIX = HEADER_BYTES + NONCE_BYTES
# The first byte is one of these plus logn.
PUBLIC_KEY_HEADER, PRIVATE_KEY_HEADER, COMPRESSED_HEADER, FIXED_LENGTH_HEADER = 0, 0x50, 0x30, 0x50
PUBLIC_KEY_BYTES = {9: 897, 10: 1793}
PRIVATE_KEY_BYTES = {9: 1281, 10: 2305}
PADDED_BYTES = {9: 666, 10: 1280}
FIXED_LENGTH_BYTES = {9: 809, 10: 1577}
# The bits of a coefficient: of h, of a fixed-length signature, of F, and of f and g.
RESIDUE_BITS, FIXED_LENGTH_BITS, LARGE_BITS = 14, 12, 8
SMALL_BITS = {9: 6, 10: 5}

# What finish_verify leaves in RESULT.
VALID = 0x600D
