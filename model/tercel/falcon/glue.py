"""The C interface of sw/falcon/tercel_falcon.h, over any bus."""

import ctypes
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from ctypes import Array, c_char, c_size_t, c_uint64, c_void_p

from tercel.falcon.encoding import (
    DAMAGED_PRIVATE_KEY,
    DAMAGED_SIGNATURE,
    LOST_EXPANDED_KEY,
    NONCE_BYTES,
    KeyPair,
    Sizes,
)
from tercel.simulator import Simulator, SimulatorError

# From the reference's falcon.h, and tercel_falcon.h.
_ANY_FORMAT, _COMPRESSED, _PADDED = 0, 1, 2
_BAD_FORMAT, _BAD_SIGNATURE, _HARDWARE = -3, -4, -16
_TMP_BYTES = (78 << 10) + 7
_Shake = c_uint64 * 26
# More than a tercel_core takes. Only the driver looks inside.
_Core = c_uint64 * 32
_ON_A_SIGNER = {
    "shake256_inject": "tercel_falcon_shake256_inject",
    "shake256_init_prng_from_seed": "tercel_falcon_init_prng_from_seed",
    "falcon_sign_start": "tercel_falcon_sign_start",
}

# A library has one attached core, and ctypes lets other threads run during a call.
_ONE_CALLER = threading.RLock()


class Bus(ctypes.Structure):
    """A tercel_bus of callbacks."""

    CALLBACKS = ("read_register", "write_register", "read_window", "write_window")
    _fields_ = tuple((name, c_void_p) for name in ("context", *CALLBACKS))


def simulator_bus(simulator: Simulator) -> Bus:
    functions = (getattr(simulator.library, f"tercel_sim_{name}") for name in Bus.CALLBACKS)
    return Bus(simulator.handle, *(ctypes.cast(function, c_void_p) for function in functions))


class Glue:
    """Key generation, signing and verifying on arguments that the caller has checked.

    With `signer`, seeds and messages are hashed on the core, which has to be one.
    """

    def __init__(self, library: ctypes.CDLL, bus: Bus, *, signer: bool = False) -> None:
        self._c = library
        self._c.tercel_result_text.restype = ctypes.c_char_p
        self._bus = bus
        self._signer = signer

    def keygen(self, sizes: Sizes, seed: bytes) -> KeyPair:
        private, public = _buffer(sizes.private_key), _buffer(sizes.public_key)
        with self._generator(seed) as generator, self._attached():
            self._check(
                self._c.tercel_falcon_keygen_make(
                    generator, sizes.logn, *_sized(private), *_sized(public), *_tmp()
                )
            )
        return KeyPair(private.raw, public.raw)

    def sign(
        self,
        sizes: Sizes,
        private_key: bytes,
        chunks: Iterable[bytes],
        seed: bytes,
        nonce: bytes | None = None,
        *,
        padded: bool = False,
    ) -> bytes:
        """The nonce is the first of the seed's randomness, unless it is given, as NIST's is."""
        finish, key = self._c.tercel_falcon_sign_dyn_finish, _sized(private_key)
        return self._sign(finish, key, DAMAGED_PRIVATE_KEY, sizes, chunks, seed, nonce, padded)

    def expand(self, private_key: bytes) -> None:
        with self._attached():
            result = self._c.tercel_falcon_expand_privkey(*_sized(private_key), *_tmp())
            self._check(result, DAMAGED_PRIVATE_KEY)

    def sign_tree(
        self, sizes: Sizes, chunks: Iterable[bytes], seed: bytes, *, padded: bool = False
    ) -> bytes:
        finish, key = self._c.tercel_falcon_sign_tree_finish, (sizes.logn,)
        return self._sign(finish, key, LOST_EXPANDED_KEY, sizes, chunks, seed, None, padded)

    def verify(self, public_key: bytes, chunks: Iterable[bytes], signature: bytes) -> bool:
        hashed = self._hash(signature[1 : 1 + NONCE_BYTES], chunks)
        with self._attached():
            result = self._c.tercel_falcon_verify_finish(
                *_sized(signature), _ANY_FORMAT, *_sized(public_key), hashed, *_tmp()
            )
            if result == _BAD_SIGNATURE:
                return False
            self._check(result, DAMAGED_SIGNATURE)
        return True

    def _sign(
        self,
        finish: Callable[..., int],
        key: tuple[object, ...],
        bad_key: str,
        sizes: Sizes,
        chunks: Iterable[bytes],
        seed: bytes,
        nonce: bytes | None,
        padded: bool,
    ) -> bytes:
        signature, length = _buffer(sizes.signature), c_size_t(sizes.signature)
        with self._generator(seed) as generator:
            if nonce is None:
                drawn = _buffer(NONCE_BYTES)
                self._shake("falcon_sign_start", generator, drawn, _Shake())
                nonce = drawn.raw
            hashed = self._hash(nonce, chunks)
            output = (signature, ctypes.byref(length), _PADDED if padded else _COMPRESSED)
            with self._attached():
                self._check(finish(generator, *output, *key, hashed, nonce, *_tmp()), bad_key)
        return signature.raw[: length.value]

    def _shake(self, function: str, *arguments: object) -> None:
        """Call one of the reference's functions that hash, or on a signer the one in its place."""
        if self._signer:
            with self._attached():
                self._check(getattr(self._c, _ON_A_SIGNER[function])(*arguments))
        else:
            getattr(self._c, function)(*arguments)

    @contextmanager
    def _attached(self) -> Iterator[None]:
        core = _Core()
        with _ONE_CALLER:
            if cause := self._c.tercel_init(core, self._bus) or self._c.tercel_falcon_attach(core):
                raise self._hardware_error(cause)
            yield

    @contextmanager
    def _generator(self, seed: bytes) -> Iterator[Array[c_uint64]]:
        generator = _Shake()
        try:
            self._shake("shake256_init_prng_from_seed", generator, *_sized(seed))
            yield generator
        finally:
            ctypes.memset(generator, 0, ctypes.sizeof(generator))

    def _hash(self, nonce: bytes, chunks: Iterable[bytes]) -> Array[c_uint64]:
        hashed = _Shake()
        self._c.shake256_init(hashed)
        self._shake("shake256_inject", hashed, *_sized(nonce))
        for chunk in chunks:
            if not isinstance(chunk, bytes | bytearray | memoryview):
                raise ValueError(
                    f"a chunk of the message is {type(chunk).__name__}, not bytes: "
                    "pass a whole message as [message]"
                )
            self._shake("shake256_inject", hashed, *_sized(bytes(chunk)))
        return hashed

    def _check(self, result: int, bad_format: str | None = None) -> None:
        if result == _HARDWARE:
            raise self._hardware_error(self._c.tercel_falcon_failure())
        if result == _BAD_FORMAT and bad_format:
            raise ValueError(bad_format)
        if result != 0:
            raise SimulatorError(f"the Falcon reference failed with its error {result}")

    def _hardware_error(self, cause: int) -> SimulatorError:
        return SimulatorError(f"Falcon failed: {self._c.tercel_result_text(cause).decode()}")


def _buffer(size: int) -> Array[c_char]:
    return ctypes.create_string_buffer(size)


def _sized(data: bytes | Array[c_char]) -> tuple[bytes | Array[c_char], c_size_t]:
    return data, c_size_t(len(data))


def _tmp() -> tuple[bytes | Array[c_char], c_size_t]:
    return _sized(_buffer(_TMP_BYTES))
