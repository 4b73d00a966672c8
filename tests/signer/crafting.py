"""Keys and signatures made to order, from polynomials. Nothing here refuses a value."""

from math import isqrt

import numpy as np

from crosscheck import reference
from signer.reference import hash_to_point, logn_of
from tercel import model
from tercel.operations import Q
from tercel.signer.parameters import SIGNATURE_PREFIX

SMALL_BITS = {9: 6, 10: 5}


def to_bytes(bits):
    bits += "0" * (-len(bits) % 8)
    return int(bits, 2).to_bytes(len(bits) // 8)


def fields(values, width):
    return to_bytes("".join(f"{int(x) % (1 << width):0{width}b}" for x in values))


def compressed(value):
    """One coefficient's bits."""
    return f"{value < 0:d}{abs(value) % 128:07b}{'0' * (abs(value) // 128)}1"


def public_key(h):
    return bytes([logn_of(h)]) + fields(h, 14)


def private_key(f, g, F):
    logn = logn_of(f)
    return bytes([0x50 + logn]) + fields([*f, *g], SMALL_BITS[logn]) + fields(F, 8)


def polynomials(key):
    """f, g and F by the reference's decoder, or None if it refuses one."""
    logn, rest, found = key[0] & 0x0F, key[1:], []
    for bits in (SMALL_BITS[logn], SMALL_BITS[logn], 8):
        values, used = reference.decode("trim_i8", rest, logn, bits)
        if not used:
            return None
        rest = rest[used:]
        found.append(np.array(values))
    return None if rest else found


def times(a, b):
    """Modulo x^n + 1, over the integers."""
    whole = np.append(np.convolve(a, b), 0)
    return whole[: len(a)] - whole[len(a) :]


def shifted(a, power):
    """a x^power."""
    return np.roll(np.concatenate([a, -a]), power)[: len(a)]


def centred(a):
    return (a + Q // 2) % Q - Q // 2


def over(a, b):
    """a / b mod q, or None if b has no inverse."""
    values = model.ntt(b % Q)
    if not values.all():
        return None
    return model.intt(model.ntt(a % Q) * [pow(x, -1, Q) for x in values.tolist()] % Q)


def large_g(f, g, F):
    return centred(over(times(g, F), f))


def is_basis(f, g, F):
    """Whether f G - g F = q."""
    determinant = times(f, large_g(f, g, F)) - times(g, F)
    return determinant[0] == Q and not determinant[1:].any()


def with_squared_norm(total, n, rng):
    """n integers of either sign: most are random, and a few make up the rest."""
    spread = isqrt(2 * total // n)
    vector = np.array([rng.randint(-spread, spread) for _ in range(n)])
    places = rng.sample(range(n), 16)
    vector[places] = 0
    for place in places:
        vector[place] = rng.choice([-1, 1]) * min(isqrt(total - vector @ vector), Q // 2)
    assert vector @ vector == total
    return vector


def key_for(signature, message, s1, s2):
    """The h under which (s1, s2) signs the message with this nonce, or None."""
    point = hash_to_point(signature[1:SIGNATURE_PREFIX] + message, logn_of(s2)).astype(int)
    return over(point - s1, s2)


def s2_of(signature):
    decoder = ("trim_i16", 12) if signature[0] & 0xF0 == 0x50 else ("comp",)
    logn, body = signature[0] & 0x0F, signature[SIGNATURE_PREFIX:]
    return np.array(reference.decode(decoder[0], body, logn, *decoder[1:])[0])


def h_of(public_key):
    return np.array(reference.decode("modq", public_key[1:], public_key[0])[0])


def s2_times_h(public_key, signature):
    return times(s2_of(signature), h_of(public_key))
