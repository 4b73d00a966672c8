"""The reference alone, on the host, at any degree."""

import ctypes
from ctypes import Array, byref, c_char, c_int8, c_int16, c_size_t, c_uint64, create_string_buffer
from functools import cache
from pathlib import Path

from tercel.falcon.encoding import KeyPair, Sizes
from tercel.falcon.library import build, glue_unit, reference_unit

COMPRESSED, PADDED, CONSTANT_TIME = 1, 2, 3
VALID, BAD_FORMAT, BAD_SIGNATURE = 0, -3, -4

_MODULES = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
# Enough for any `tmp`, expanded key or signature.
_ROOM = 1 << 17
_WATCHED_SIGN = Path(__file__).parent / "watched" / "watched_sign.c"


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
    return _sign("falcon_sign_tree", (_expand(private_key),), message, seed, form)


def sign_tree_finish(
    private_key: bytes, nonce: bytes, message: bytes, seed: bytes, form: int
) -> bytes:
    return _finish(_library(), private_key, nonce, message, seed, form)


def sampler_calls(
    private_key: bytes, nonce: bytes, message: bytes, seed: bytes, form: int
) -> bytes:
    """Each centre and 1/sigma that `sign_tree_finish` gives its sampler, as binary64."""
    library = _watched_library()
    length = c_size_t.in_dll(library, "watched_bytes")
    length.value = 0
    _finish(library, private_key, nonce, message, seed, form)
    return (c_char * length.value).in_dll(library, "watched").raw


def make_public(private_key: bytes) -> bytes:
    public = create_string_buffer(sizes(private_key[0] & 0x0F).public_key)
    _call("falcon_make_public", *_sized(public), *_sized(private_key))
    return public.raw


def expands(private_key: bytes) -> bool:
    try:
        _expand(private_key)
    except ValueError:
        return False
    return True


def verify(public_key: bytes, message: bytes, signature: bytes) -> int:
    """VALID, BAD_FORMAT or BAD_SIGNATURE, for a signature in any format."""
    arguments = (*_sized(signature), 0, *_sized(public_key), *_sized(message))
    return int(_library().falcon_verify(*arguments, *_sized(create_string_buffer(_ROOM))))


def decodes(public_key: bytes, signature: bytes) -> bool:
    """Whether verifying gets as far as a verdict."""
    return verify(public_key, b"", signature) != BAD_FORMAT


def decode(decoder: str, data: bytes, logn: int, *bits: int) -> tuple[list[int], int]:
    """What one of codec.c's decoders gives: the values, and the bytes used or 0 for a refusal."""
    values = ((c_int8 if decoder == "trim_i8" else c_int16) * (1 << logn))()
    used = getattr(_library(), f"falcon_inner_{decoder}_decode")(values, logn, *bits, *_sized(data))
    return list(values), used


def _expand(private_key: bytes) -> Array[c_char]:
    expanded = create_string_buffer(_ROOM)
    _call("falcon_expand_privkey", *_sized(expanded), *_sized(private_key))
    return expanded


def _finish(
    library: ctypes.CDLL, private_key: bytes, nonce: bytes, message: bytes, seed: bytes, form: int
) -> bytes:
    signature, length = create_string_buffer(_ROOM), c_size_t(_ROOM)
    hashed = (c_uint64 * 26)()
    library.shake256_inject(hashed, *_sized(nonce + message))
    arguments = (_generator(seed), signature, byref(length), form, _expand(private_key), hashed)
    _call("falcon_sign_tree_finish", *arguments, nonce, library=library)
    return signature.raw[: length.value]


def _sign(name: str, key: tuple[object, ...], message: bytes, seed: bytes, form: int) -> bytes:
    signature, length = create_string_buffer(_ROOM), c_size_t(_ROOM)
    _call(name, _generator(seed), signature, byref(length), form, *key, *_sized(message))
    return signature.raw[: length.value]


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(build(map(reference_unit, _MODULES))))


@cache
def _watched_library() -> ctypes.CDLL:
    others = (reference_unit(name) for name in _MODULES if name != "sign")
    return ctypes.CDLL(str(build([glue_unit(_WATCHED_SIGN), *others])))


def _call(name: str, *arguments: object, library: ctypes.CDLL | None = None) -> None:
    if status := getattr(library or _library(), name)(
        *arguments, *_sized(create_string_buffer(_ROOM))
    ):
        raise ValueError(f"the reference's {name} failed with its error {status}")


def _sized(data: bytes | Array[c_char]) -> tuple[bytes | Array[c_char], c_size_t]:
    return data, c_size_t(len(data))


def _generator(seed: bytes) -> Array[c_uint64]:
    generator = (c_uint64 * 26)()
    _library().shake256_init_prng_from_seed(generator, *_sized(seed))
    return generator
