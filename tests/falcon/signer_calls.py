"""The C calls of tercel_falcon.h on a signer, with a toy key and the smallest `tmp`."""

from ctypes import c_size_t, c_uint64

import numpy as np

from crosscheck import reference
from falcon.support import MESSAGE, SEED, attach, generator, pointer, sized
from tercel.falcon import library
from tercel.falcon.encoding import NONCE_BYTES

TOO_SMALL, BAD_FORMAT, BAD_SIGNATURE, BAD_ARGUMENT = -2, -3, -4, -5


class Calls:
    """Each method returns the call's result. One generator serves all signatures."""

    def __init__(self, bus, logn=4):
        self.c, self.logn = library.load(), logn
        self.core = attach(self.c, bus)
        self.keys = reference.keygen(logn, SEED)
        self.key = self.keys.private_key
        self.rng = generator(self.c)
        self.tmp = np.full((8 << logn) + 8, 0xAA, np.uint8)[1:]  # Not aligned.
        self.signature = b""

    def expand(self):
        return self.c.tercel_falcon_expand_privkey(*sized(self.key), *self._tmp())

    def sign_dyn(self, form=reference.COMPRESSED):
        return self._sign(self.c.tercel_falcon_sign_dyn_finish, form, *sized(self.key))

    def sign_tree(self, form=reference.COMPRESSED):
        return self._sign(self.c.tercel_falcon_sign_tree_finish, form, self.logn)

    def sign(self, path, form=reference.COMPRESSED):
        """From the plain key on either path."""
        return self.sign_dyn(form) if path == "sign_dyn" else self.expand() or self.sign_tree(form)

    def verify(self, message=MESSAGE, form=0):
        hashed = self._hash(self.signature[1 : 1 + NONCE_BYTES] + message)
        return self.c.tercel_falcon_verify_finish(
            *sized(self.signature), form, *sized(self.keys.public_key), hashed, *self._tmp()
        )

    def _sign(self, finish, form, *key):
        nonce, output = np.zeros(NONCE_BYTES, np.uint8), np.zeros(64 + (2 << self.logn), np.uint8)
        size = np.array([len(output)], np.uintp)
        self.c.shake256_extract(self.rng, pointer(nonce), c_size_t(NONCE_BYTES))
        rest = (self._hash(nonce.tobytes() + MESSAGE), pointer(nonce), *self._tmp())
        result = finish(self.rng, pointer(output), pointer(size), form, *key, *rest)
        self.signature = output[: size[0]].tobytes()
        return result

    def _hash(self, data):
        hashed = (c_uint64 * 26)()
        self.c.shake256_inject(hashed, *sized(data))
        return hashed

    def _tmp(self):
        return pointer(self.tmp), c_size_t(len(self.tmp))
