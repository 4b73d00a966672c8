"""Vectors for verifying.

Where it can be, a malformed input is a valid one but for its fault, so a lax decoder accepts it.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from tercel.operations import Integers, Q
from tercel.signer.parameters import NORM_BOUND
from tercel.vectors.draw import Draw
from tercel.vectors.primitives.hashing import NONCE_BYTES, RATE, hash_to_point
from tercel.vectors.primitives.primitive import Arrays, Bytes, Cases, Field, Primitive
from tercel.vectors.primitives.signed import FORMATS, Signed, sign
from tercel.vectors.primitives.verifier import (
    COMPRESSED_HEADER,
    FIXED_HEADER,
    KEY_BITS,
    LARGEST_COEFFICIENT,
    LOGNS,
    PADDED_BYTES,
    is_valid,
)

_HEADING_BYTES = 1 + NONCE_BYTES
# Of a compressed coefficient below 128. Each further 128 adds one.
_LEAST_BITS = 9

_Polynomial = Callable[[Draw], Integers]


def _verify(_: int, key: Bytes, message: Bytes, signature: Bytes) -> Arrays:
    return (np.array([is_valid(key.tobytes(), message.tobytes(), signature.tobytes())], np.int64),)


# ---- Polynomials


def _usual(draw: Draw) -> Integers:
    """Bell-shaped with a deviation of 150, a little below a real signature's."""
    return np.asarray(np.sum([draw.integers(-129, 130) for _ in range(4)], axis=0))


def _tiny(draw: Draw) -> Integers:
    return draw.integers(-3, 4)


def _with(value: int, place: int, rest: _Polynomial = _usual) -> _Polynomial:
    def polynomial(draw: Draw) -> Integers:
        coefficients = rest(draw)
        coefficients[place] = value
        return coefficients

    return polynomial


def _taking(bits: int) -> _Polynomial:
    """An s2 that is compressed to exactly so many bits."""

    def polynomial(draw: Draw) -> Integers:
        longer = _shuffled(np.arange(draw.length), draw) < bits - _LEAST_BITS * draw.length
        return np.asarray((draw.integers(0, 128) + 128 * longer) * draw.choice(1, -1))

    return polynomial


def _shuffled(values: Integers, draw: Draw) -> Integers:
    return values[draw.integers(0, 1 << 62).argsort(kind="stable")]


def _of_norm(norm: int, draw: Draw) -> Integers:
    """An s1 whose squares add up to exactly that."""
    s1 = _usual(draw)
    s1[: draw.length if norm >> 30 else 16] = 0
    left = norm - int(s1 @ s1)
    for place in np.flatnonzero(s1 == 0):
        s1[place] = min(math.isqrt(left), Q // 2)
        left -= int(s1[place]) ** 2
    return np.asarray(_shuffled(s1, draw) * draw.choice(1, -1))


# ---- Signatures


def _signed(
    draw: Draw,
    s1: _Polynomial = _usual,
    s2: _Polynomial = _usual,
    *,
    norm: int | None = None,
    message_bytes: int = 33,
) -> Signed:
    while True:
        second = s2(draw)
        first = s1(draw) if norm is None else _of_norm(norm - int(second @ second), draw)
        if signed := sign(draw, first, second, message_bytes):
            return signed


def _key_holding(value: int, draw: Draw) -> Signed:
    """With s2 = 1, h is the point less s1, so its nearest coefficient can be moved to the value."""
    signed = _signed(draw, _tiny, _with(1, 0, lambda draw: np.zeros(draw.length, np.int64)))
    point, h = hash_to_point(signed.nonce + signed.message, draw.length), signed.h.copy()
    h[np.abs(point - value % Q).argmin()] = value
    return replace(signed, h=h)


def _case(
    make: Callable[[Draw], Signed] = _signed,
    form: str = "compressed",
    *,
    signature: Callable[[bytes], bytes] = bytes,
    key: Callable[[bytes], bytes] = bytes,
) -> Callable[[Draw], Arrays]:
    """A signature in this format. `signature` and `key` change the encoded bytes."""

    def inputs(draw: Draw) -> Arrays:
        signed = make(draw)
        return signed.inputs(signature(signed.signature(form)), key(signed.key()))

    return inputs


def _starting(byte: int) -> Callable[[bytes], bytes]:
    return lambda data: bytes([byte]) + data[1:]


def _flipping(place: int, mask: int = 1) -> Callable[[bytes], bytes]:
    def flip(data: bytes) -> bytes:
        changed = bytearray(data)
        changed[place] ^= mask
        return bytes(changed)

    return flip


def _padded_bits(logn: int) -> int:
    return 8 * (PADDED_BYTES[logn] - _HEADING_BYTES)


def _ending_after(bits: int) -> Callable[[Draw], Signed]:
    return partial(_signed, s2=_taking(bits))


# ---- The kinds


def _valid(logn: int) -> Cases:
    full, to_block = _padded_bits(logn), RATE - NONCE_BYTES
    cases = {form: _case(form=form) for form in FORMATS}
    for length in (0, to_block - 1, to_block, to_block + 1, 3000):
        cases[f"a message of {length} bytes"] = _case(partial(_signed, message_bytes=length))
    for spare in range(8):
        cases[f"{spare} spare bits"] = _case(_ending_after(full - 16 - spare))
    for value in (LARGEST_COEFFICIENT, -LARGEST_COEFFICIENT):
        for form, place in (("compressed", -1), ("fixed-length", 0)):
            make = partial(_signed, s2=_with(value, place))
            cases[f"{form}, s2 holds {value}"] = _case(make, form)
    for value in (0, Q - 1):
        cases[f"the key holds {value}"] = _case(partial(_key_holding, value))
    return cases | {
        "no room for padding": _case(_ending_after(full)),
        "one byte of padding": _case(_ending_after(full - 8), "padded"),
        "the shortest": _case(partial(_signed, s2=_tiny)),
        "the most padding": _case(partial(_signed, s2=_tiny), "padded"),
        "longer than a padded one": _case(
            partial(_signed, s1=_tiny, s2=lambda draw: draw.choice(256, -256))
        ),
    }


def _norm(logn: int) -> Cases:
    bound = NORM_BOUND[logn - 1]
    cases = {
        f"{form}, {name}": _case(partial(_signed, norm=bound + over), form)
        for form in FORMATS
        for over, name in enumerate(("at the bound", "1 over the bound"))
    }
    for bits in (27, 31, 32, 34):
        # An accumulator of so many bits wraps round to a norm that would pass.
        make = partial(_signed, s2=_tiny, norm=2**bits + bound // 2)
        cases[f"over 2^{bits}"] = _case(make)
    # The largest that can pass. At n = 1024 that is where s1 wraps round mod q.
    largest = min(math.isqrt(bound - (18 << logn)), Q // 2)
    for value in (largest, -largest):
        cases[f"s1 holds {value}"] = _case(partial(_signed, s1=_with(value, -1, _tiny), s2=_tiny))
    return cases


def _forged(_: int) -> Cases:
    def changing(field: str, change: Callable[..., object]) -> Callable[[Draw], Signed]:
        def make(draw: Draw) -> Signed:
            signed = _signed(draw)
            return replace(signed, **{field: change(getattr(signed, field))})  # type: ignore[arg-type]

        return make

    def adding(step: int, place: int) -> Callable[[Integers], Integers]:
        return lambda values: values + step * (np.arange(len(values)) == place % len(values))

    return {
        **{
            f"{form}, a bit of the message": _case(changing("message", _flipping(-1)), form)
            for form in FORMATS
        },
        "a zero after the message": _case(changing("message", lambda data: data + b"\0")),
        "the nonce's first bit": _case(changing("nonce", _flipping(0, 0x80))),
        "the nonce's last bit": _case(changing("nonce", _flipping(-1))),
        "1 added to the first of s2": _case(changing("s2", adding(1, 0))),
        "1 added to the last of s2": _case(changing("s2", adding(1, -1))),
        "s2 negated": _case(changing("s2", np.negative)),
        "s2 all zeros": _case(changing("s2", np.zeros_like)),
        "the key's last coefficient": _case(changing("h", lambda h: adding(99, -1)(h) % Q)),
        "the key all zeros": _case(changing("h", np.zeros_like)),
    }


def _minus_zero(place: int, draw: Draw) -> Arrays:
    signed = _signed(draw, s2=_with(0, place))
    codes = signed.codes()
    codes[place] = "1" + codes[place][1:]
    return signed.inputs(signed.compressed_from(codes))


def _malformed(logn: int) -> Cases:
    other, full, too_large = sum(LOGNS) - logn, _padded_bits(logn), LARGEST_COEFFICIENT + 1
    short = _ending_after(full - 64)
    cases = {}
    for form in FORMATS:
        cases[f"{form}, a byte short"] = _case(short, form, signature=lambda data: data[:-1])
        cases[f"{form}, a zero too many"] = _case(short, form, signature=lambda data: data + b"\0")
    for length in (0, 1, NONCE_BYTES, _HEADING_BYTES):
        cases[f"only {length} bytes"] = _case(signature=partial(_first, length))
    # NIST's, falcon-rust's, the other degree's, and one with a high bit.
    for byte in (0x20 + logn, FIXED_HEADER + logn, COMPRESSED_HEADER + other, 0xB0 + logn):
        cases[f"compressed, starting {byte:02x}"] = _case(signature=_starting(byte))
    for byte in (COMPRESSED_HEADER + logn, FIXED_HEADER + other):
        change = _starting(byte)
        cases[f"fixed-length, starting {byte:02x}"] = _case(form="fixed-length", signature=change)
    for form, value in (("compressed", 1), ("compressed", -1), ("fixed-length", -1)):
        make = partial(_signed, s2=_with(value * too_large, -1))
        cases[f"{form}, s2 holds {value * too_large}"] = _case(make, form)
    for value in (Q, (1 << KEY_BITS) - 1):
        cases[f"the key holds {value}"] = _case(partial(_key_holding, value))
    for byte in (other, 0x10 + logn, 0x80 + logn):
        cases[f"the key starting {byte:02x}"] = _case(key=_starting(byte))
    return cases | {
        "minus zero first": partial(_minus_zero, 0),
        "minus zero last": partial(_minus_zero, -1),
        "the last spare bit set": _case(_ending_after(full - 71), signature=_flipping(-1)),
        "the first spare bit set": _case(_ending_after(full - 71), signature=_flipping(-1, 0x40)),
        "padded, a spare bit set": _case(
            _ending_after(full - 71), "padded", signature=_flipping(-9)
        ),
        "the padding's first bit set": _case(short, "padded", signature=_flipping(-8, 0x80)),
        "the padding's last bit set": _case(short, "padded", signature=_flipping(-1)),
        "a coefficient that never ends": _case(short, "padded", signature=_zeros_from_the_middle),
        "the key a byte short": _case(key=lambda data: data[:-1]),
        "the key with a zero too many": _case(key=lambda data: data + b"\0"),
        "the key empty": _case(key=partial(_first, 0)),
    }


def _first(count: int, data: bytes) -> bytes:
    return data[:count]


def _zeros_from_the_middle(data: bytes) -> bytes:
    return data[: len(data) // 2].ljust(len(data), b"\0")


VERIFY = Primitive(
    "verify",
    code=0x84,
    logns=LOGNS,
    inputs=tuple(Field(name, np.uint8) for name in ("public_key", "message", "signature")),
    outputs=(Field("valid", np.int64, 1),),
    compute=_verify,
    kinds={"valid": _valid, "norm": _norm, "forged": _forged, "malformed": _malformed},
)
