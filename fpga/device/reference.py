"""The unmodified Falcon reference on the host: the judge of the device's signatures."""

import ctypes
from ctypes import byref, c_size_t, create_string_buffer
from functools import cache
from typing import Any

from tercel.falcon import library
from tercel.falcon.encoding import SIZES, KeyPair

MODULES = ("codec", "common", "falcon", "fft", "fpr", "keygen", "rng", "shake", "sign", "vrfy")
_COMPRESSED = 1
_GENERATOR_BYTES = 208
_SCRATCH_BYTES = 80_000
_EXPANDED_KEY_BYTES = 123_000


def keygen(degree: int, seed: bytes) -> KeyPair:
    sizes = SIZES[degree]
    private, public = map(create_string_buffer, (sizes.private_key, sizes.public_key))
    arguments = (_generator(seed), sizes.logn, *_sized(private), *_sized(public))
    _check(_library().falcon_keygen_make(*arguments, *_scratch()))
    return KeyPair(private.raw, public.raw)


def sign(private_key: bytes, message: bytes, seed: bytes) -> bytes:
    return _sign(_library().falcon_sign_dyn, _sized(private_key), message, seed)


def sign_expanded(private_key: bytes, message: bytes, seed: bytes) -> bytes:
    key = create_string_buffer(_EXPANDED_KEY_BYTES)
    _check(_library().falcon_expand_privkey(*_sized(key), *_sized(private_key), *_scratch()))
    return _sign(_library().falcon_sign_tree, (key,), message, seed)


def _sign(function: Any, key: tuple[Any, ...], message: bytes, seed: bytes) -> bytes:
    signature, size = _sized(create_string_buffer(SIZES[1024].signature))
    arguments = (_generator(seed), signature, byref(size), _COMPRESSED, *key)
    _check(function(*arguments, *_sized(message), *_scratch()))
    return bytes(signature.raw[: size.value])


def verify(public_key: bytes, message: bytes, signature: bytes) -> bool:
    arguments = (*_sized(signature), _COMPRESSED, *_sized(public_key), *_sized(message))
    return bool(_library().falcon_verify(*arguments, *_scratch()) == 0)


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(library.build(map(library.reference_unit, MODULES))))


def _sized(buffer: Any) -> tuple[Any, c_size_t]:
    return buffer, c_size_t(len(buffer))


def _scratch() -> tuple[Any, c_size_t]:
    return _sized(create_string_buffer(_SCRATCH_BYTES))


def _generator(seed: bytes) -> Any:
    generator = create_string_buffer(_GENERATOR_BYTES)
    _library().shake256_init_prng_from_seed(generator, *_sized(seed))
    return generator


def _check(status: int) -> None:
    if status != 0:
        raise ValueError(f"the reference failed with status {status}")
