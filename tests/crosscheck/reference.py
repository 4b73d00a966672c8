"""The reference alone, on the host, at any degree."""

import ctypes
from ctypes import Array, byref, c_char, c_size_t, c_uint64, create_string_buffer
from functools import cache

from tercel.falcon.encoding import KeyPair, Sizes
from tercel.falcon.library import build, reference_unit

COMPRESSED, PADDED, CONSTANT_TIME = 1, 2, 3
_BAD_FORMAT = -3

_MODULES = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
# Enough for any `tmp`, expanded key or signature.
_ROOM = 1 << 17


def sizes(logn: int) -> Sizes:
    """The signature's is only an upper bound."""
    n = 1 << logn
    f_and_g = 2 * n if logn <= 3 else (10 - logn // 2) * n // 4
    return Sizes(logn, 1 + f_and_g + n, 1 + max(4, 7 * n // 4), signature=64 + 2 * n)


def keygen(logn: int, seed: bytes) -> KeyPair:
    private = create_string_buffer(sizes(logn).private_key)
    public = create_string_buffer(sizes(logn).public_key)
    _call("falcon_keygen_make", _generator(seed), logn, *_sized(private), *_sized(public))
    return KeyPair(private.raw, public.raw)


def sign_dyn(private_key: bytes, message: bytes, seed: bytes, form: int = COMPRESSED) -> bytes:
    return _sign("falcon_sign_dyn", _sized(private_key), message, seed, form)


def sign_tree(private_key: bytes, message: bytes, seed: bytes, form: int = COMPRESSED) -> bytes:
    expanded = create_string_buffer(_ROOM)
    _call("falcon_expand_privkey", *_sized(expanded), *_sized(private_key))
    return _sign("falcon_sign_tree", (expanded,), message, seed, form)


def decodes(public_key: bytes, signature: bytes) -> bool:
    """Whether verifying gets as far as a verdict."""
    arguments = (*_sized(signature), 0, *_sized(public_key), *_sized(b""))
    status = _library().falcon_verify(*arguments, *_sized(create_string_buffer(_ROOM)))
    return bool(status != _BAD_FORMAT)


def _sign(name: str, key: tuple[object, ...], message: bytes, seed: bytes, form: int) -> bytes:
    signature, length = create_string_buffer(_ROOM), c_size_t(_ROOM)
    _call(name, _generator(seed), signature, byref(length), form, *key, *_sized(message))
    return signature.raw[: length.value]


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(build(map(reference_unit, _MODULES))))


def _call(name: str, *arguments: object) -> None:
    if status := getattr(_library(), name)(*arguments, *_sized(create_string_buffer(_ROOM))):
        raise ValueError(f"the reference's {name} failed with its error {status}")


def _sized(data: bytes | Array[c_char]) -> tuple[bytes | Array[c_char], c_size_t]:
    return data, c_size_t(len(data))


def _generator(seed: bytes) -> Array[c_uint64]:
    generator = (c_uint64 * 26)()
    _library().shake256_init_prng_from_seed(generator, *_sized(seed))
    return generator
