"""Keys and signatures at the edges of their formats. Each maker takes a seeded `random.Random`.

Most damage ends in a refusal that any decoder would give. So each signature comes with a public key
made for it, under which the undamaged (s1, s2) lies on the bound or just past it. Then one wrong
coefficient changes the verdict, and a decoder that forgives the damage accepts.
"""

from typing import NamedTuple

import numpy as np

from signer import crafting
from signer.blocks import keys
from signer.crafting import compressed, fields, to_bytes
from signer.reference import hash_to_point
from tercel.operations import Q
from tercel.signer.parameters import NORM_BOUND, PADDED_BYTES, SIGNATURE_PREFIX


class Signed(NamedTuple):
    public_key: bytes
    message: bytes
    signature: bytes


def _place(rng, n):
    """The core handles the two halves of a polynomial apart."""
    return rng.choice([0, n // 2 - 1, n // 2, n - 1, rng.randrange(n)])


# ---- Damage to any bytes


def flip_a_bit(rng, data):
    place = rng.randrange(len(data))
    return data[:place] + bytes([data[place] ^ 1 << rng.randrange(8)]) + data[place + 1 :]


def set_a_last_bit(rng, data):
    """The first one that is clear: a trailing bit, or padding."""
    return data[:-1] + bytes([data[-1] | (data[-1] + 1) & 0xFF])


def change_the_header(rng, data):
    kind = rng.choice([0x00, 0x20, 0x30, 0x50, data[0] & 0xF0, data[0] & 0xF0, rng.randrange(256)])
    logn = rng.choice([0, 8, 9, 10, 11, data[0] & 0x0F, data[0] & 0x0F])
    return bytes([kind & 0xF0 | logn]) + data[1:]


def cut(rng, data):
    return data[
        : rng.choice(
            [0, 1, SIGNATURE_PREFIX - 1, SIGNATURE_PREFIX, SIGNATURE_PREFIX + 1, -1, -1, -2, -16]
        )
    ]


def extend(rng, data):
    length = rng.choice([len(data) + 1, len(data) + 1, len(data) + 16, 2048, 2049, 4097])
    return data.ljust(length, rng.choice([b"\0", b"\0", b"\x80", b"\x01"]))


ANY_DAMAGE = (flip_a_bit, set_a_last_bit, change_the_header, cut, extend)

# ---- Signatures

# A coefficient's value, and its bits if they are not the usual ones.
COEFFICIENTS = {
    "minus zero": (0, "100000001"),
    "2047": (2047, None),
    "-2047": (-2047, None),
    "2048": (2048, None),
    "-2048": (-2048, None),
    "-128": (-128, None),
    "a unary part that wraps at 16": (5, compressed(5 + 16 * 128)),
    "a unary part that wraps at 32": (5, compressed(5 + 32 * 128)),
    "a unary part without end": (5, compressed(5)[:-1]),
}
FORMATS = ("compressed", "padded", "fixed-length")
# The bytes by which a compressed signature is longer than a padded one.
EXCESSES = (-1, 0, 1)


def _grow_to(rng, s2, length):
    """Make coefficients larger until the compressed signature has this many bytes."""
    missing = (
        8 * (length - SIGNATURE_PREFIX) - rng.randrange(8) - sum(len(compressed(x)) for x in s2)
    )
    for place in rng.sample(range(len(s2)), max(0, missing)):
        s2[place] += 128 if s2[place] >= 0 else -128


def signed(rng, logn, form, *, coefficient=None, excess=None, past_the_bound=False):
    n, message = 1 << logn, rng.randbytes(rng.randrange(8))
    start = bytes([(0x50 if form == "fixed-length" else 0x30) + logn]) + rng.randbytes(
        SIGNATURE_PREFIX - 1
    )
    value, odd_bits = COEFFICIENTS.get(coefficient, (1, None))
    h = None
    while h is None:
        s2, place = np.array([round(rng.gauss(0, 120)) for _ in range(n)]), _place(rng, n)
        s2[place] = value
        if excess is not None:
            _grow_to(rng, s2, PADDED_BYTES[logn] + excess)
        s1 = crafting.with_squared_norm(NORM_BOUND[logn - 1] + past_the_bound - s2 @ s2, n, rng)
        h = crafting.key_for(start, message, s1, s2)

    parts = [compressed(x) for x in s2.tolist()]
    parts[place] = odd_bits or parts[place]
    signature = start + (fields(s2, 12) if form == "fixed-length" else to_bytes("".join(parts)))
    if form == "padded":
        signature = signature.ljust(PADDED_BYTES[logn], b"\0")
    return Signed(crafting.public_key(h), message, signature)


def signatures(rng, logn):
    """Each kind of signature once, by name."""
    for form in FORMATS:
        yield f"{form}, on the bound", signed(rng, logn, form)
        yield f"{form}, past the bound", signed(rng, logn, form, past_the_bound=True)
        for name, (_, odd_bits) in COEFFICIENTS.items():
            if form != "fixed-length" or not odd_bits:
                yield f"{form}, with {name}", signed(rng, logn, form, coefficient=name)
        whole = signed(rng, logn, form)
        for damage in ANY_DAMAGE * 2:
            case = whole._replace(signature=damage(rng, whole.signature))
            yield f"{form}, {damage.__name__}", case
    for excess in EXCESSES:
        whole = signed(rng, logn, "compressed", excess=excess)
        for tail in (b"", b"\0", b"\x01"):
            case = whole._replace(signature=whole.signature + tail)
            yield f"{excess} bytes longer than padded, and then {tail}", case


# ---- Public keys


def _signed_by_one(rng, logn, residue, field):
    """With s2 = 1, s1 is the point less h. One `residue` of h is written as `field`."""
    n, start = 1 << logn, bytes([0x30 + logn]) + rng.randbytes(SIGNATURE_PREFIX - 1)
    point = hash_to_point(start[1:], logn).astype(int)
    distances = crafting.centred(point - residue)
    place = rng.choice(np.flatnonzero(abs(distances) < 2000))
    rest = NORM_BOUND[logn - 1] - 1 - distances[place] ** 2
    h = (point - np.insert(crafting.with_squared_norm(rest, n - 1, rng), place, 0)) % Q
    h[place] = field
    signature = start + to_bytes(compressed(1) + compressed(0) * (n - 1))
    return Signed(crafting.public_key(h), b"", signature)


def public_keys(rng, logn):
    for field in (0, Q - 1, Q, Q + 1, 0x3FFF, rng.randrange(Q, 1 << 14)):
        yield f"h has {field}", _signed_by_one(rng, logn, field % Q, field)
    whole = signed(rng, logn, "compressed")
    for damage in ANY_DAMAGE * 2:
        yield damage.__name__, whole._replace(public_key=damage(rng, whole.public_key))


# ---- Private keys


def private_keys(rng, logn):
    f, g, F = crafting.polynomials(keys(logn, rng.randrange(4)).private_key)
    # This is another true basis.
    power = rng.randrange(2 << logn)
    turned = crafting.shifted(f, power), crafting.shifted(g, power), crafting.shifted(F, -power)
    whole = crafting.private_key(*turned)
    yield "intact", whole
    for damage in ANY_DAMAGE:
        yield damage.__name__, damage(rng, whole)
    largest = rng.randrange(3)
    for row, name in enumerate("fgF"):
        limit = 128 if name == "F" else 1 << crafting.SMALL_BITS[logn] - 1
        for value in [-limit] + [rng.choice([1 - limit, limit - 1])] * (row == largest):
            changed = np.array(turned)
            changed[row, _place(rng, 1 << logn)] = value
            yield f"{name} has {value}", crafting.private_key(*changed)
