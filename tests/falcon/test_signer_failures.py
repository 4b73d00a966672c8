"""On a signer, damage ends in an error, and no seed serves twice."""

import ctypes
import gc
import hashlib
import weakref

import numpy as np
import pytest

from crosscheck.reference import PADDED
from crosscheck.signatures import PATHS
from falcon.faults import AtCommand, flip, hanging, lost, refused, upset
from falcon.signer_calls import BAD_FORMAT, Calls
from falcon.support import HARDWARE_ERROR, SEED, Result, Tap, memory_is_clear, sized
from sw.firmware.places import SIGNER
from sw.firmware.routines.sampling import MAX_ATTEMPTS
from tercel import registers
from tercel.falcon.encoding import NONCE_BYTES
from tercel.falcon.glue import simulator_bus
from tercel.registers import Operation
from tercel.signer import layout

N = 16  # At this degree each coefficient of f, g and F is a byte of the key.
SEED_BYTES = 56
STREAM = hashlib.shake_256(SEED).digest(1 << 14)


def drawn(calls):
    """How many bytes the generator has given."""
    copy, ahead = type(calls.rng)(*calls.rng), ctypes.create_string_buffer(16)
    calls.c.shake256_extract(copy, *sized(ahead))
    return STREAM.index(ahead.raw)


def command_of(path):
    return Operation[path.upper()]


def afterwards(change):
    """A fault that lets the command run, and then changes something."""

    def fault(tap, command):
        tap.send(registers.COMMAND, command)
        tap.simulator.wait()
        change(tap)

    return fault


def replacing(start, new):
    return lambda key: key[:start] + new + key[start + len(new) :]


def without_inverse(key):
    """An f that is not 0, but has a root in common with x^n + 1."""
    root = next(x for x in range(12289) if pow(x, N, 12289) == 12288)
    small = range(-127, 128)
    low = {(a + b * root) % 12289: (a, b) for a in small for b in small}
    f = next((*low[rest], c) for c in small if c and (rest := -c * root**2 % 12289) in low)
    return replacing(1, np.array(f, np.int8).tobytes().ljust(N, b"\0"))(key)


def test_an_attached_tap_outlives_a_garbage_collection(signer):
    tap = Tap(signer)
    calls, tap = Calls(tap.bus), weakref.ref(tap)
    gc.collect()
    assert tap() is not None
    assert calls.sign_dyn() == 0


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(replacing(1, b"\x80"), id="f out of range"),
        pytest.param(replacing(1 + 2 * N, b"\x7f" * N), id="G out of range"),
        pytest.param(replacing(1, bytes(N)), id="f zeroed"),
        pytest.param(without_inverse, id="f not invertible"),
        pytest.param(replacing(1 + N, bytes(N)), id="g zeroed"),
        pytest.param(replacing(1 + 2 * N, bytes(N)), id="F zeroed"),
    ],
)
def test_a_damaged_key_gets_the_references_code(signer, path, damage):
    calls = Calls(simulator_bus(signer))
    calls.key = damage(calls.key)
    assert calls.sign(path) == BAD_FORMAT
    assert memory_is_clear(signer)
    calls.key = calls.keys.private_key
    assert calls.sign(path) == 0


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("bit", [0, 20, 62])
def test_a_wrong_g_on_the_core_is_refused(signer, path, bit):
    fault = afterwards(lambda _: flip(signer, layout.LARGE_G, bit))
    assert Calls(AtCommand(signer, Operation.COMPLETE, fault).bus).sign(path) == BAD_FORMAT


@pytest.mark.parametrize(
    ("start", "garbage"),
    [
        pytest.param(SIGNER.tree, lambda words: words * 0, id="leaves zeroed"),
        pytest.param(SIGNER.tree, lambda words: ~words, id="leaves inverted"),
        pytest.param(layout.B11, lambda words: ~words, id="basis inverted"),
        pytest.param(layout.B00, lambda words: words | 0x7FF << 52, id="basis not finite"),
        pytest.param(layout.B10, np.flipud, id="basis shuffled"),
    ],
)
def test_a_damaged_expanded_key_is_refused_and_forgotten(signer, start, garbage):
    calls = Calls(simulator_bus(signer), logn=2)
    assert calls.expand() == 0
    upset(signer, start, garbage(signer.read(start, 2)))
    assert calls.sign_tree() == BAD_FORMAT
    assert memory_is_clear(signer)
    assert drawn(calls) == NONCE_BYTES + MAX_ATTEMPTS * SEED_BYTES


def test_a_write_to_an_expanded_key_ends_it(signer):
    calls = Calls(simulator_bus(signer), logn=2)
    assert calls.expand() == 0
    signer.write(layout.B11, signer.read(layout.B11, 1))
    assert calls.sign_tree() == BAD_FORMAT
    assert memory_is_clear(signer)


def test_each_attempt_takes_the_next_seed_whatever_the_path(signer):
    seeds = []

    class Watch(Tap):
        def read_window(self, offset, halves, count):
            if offset == 16 * layout.RNG_CONTEXT:
                seeds.append(signer.read(SIGNER.numbers.seed, 4).tobytes()[:SEED_BYTES])
            super().read_window(offset, halves, count)

    calls = Calls(Watch(signer).bus)
    for sign in (calls.sign_dyn, lambda: calls.sign("sign_tree"), calls.sign_tree, calls.sign_dyn):
        assert sign() == 0
        assert STREAM.index(seeds[-1]) + SEED_BYTES == drawn(calls)
    assert len(set(seeds)) == 4


def reset(tap):
    tap.simulator.reset()


def without_its_generator(tap, command):
    tap.simulator.write(layout.RNG_CONTEXT, np.zeros((13, 2), np.uint64))
    tap.send(registers.COMMAND, command)


def context_of(words):
    return afterwards(lambda tap: tap.simulator.write(layout.RNG_CONTEXT, words))


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        pytest.param(refused, Result.REFUSED, id="refused"),
        pytest.param(without_its_generator, Result.REFUSED, id="generator lost"),
        pytest.param(lost, Result.WRONG_RESULT, id="lost"),
        pytest.param(afterwards(lambda tap: hanging(tap, 0)), Result.TIMEOUT, id="late"),
        pytest.param(afterwards(reset), Result.TIMEOUT, id="reset"),
        pytest.param(context_of(np.zeros((13, 2), np.uint64)), Result.WRONG_RESULT, id="zeros"),
        pytest.param(context_of(~np.zeros((13, 2), np.uint64)), Result.WRONG_RESULT, id="ones"),
    ],
)
def test_a_failed_call_skips_every_seed_that_it_may_have_used(signer, path, fault, cause):
    tap = AtCommand(signer, command_of(path), fault)
    calls = Calls(tap.bus, logn=2)
    calls.core.contents.poll_limit = 5000
    assert calls.sign(path) == HARDWARE_ERROR
    assert calls.c.tercel_falcon_failure() == cause
    assert not any(calls.signature)
    assert drawn(calls) == NONCE_BYTES + MAX_ATTEMPTS * SEED_BYTES

    tap.values.clear()
    assert calls.c.tercel_init(calls.core, tap.bus) == Result.OK
    assert calls.sign(path) == 0
    assert calls.verify() == 0


@pytest.mark.parametrize("path", PATHS)
@pytest.mark.parametrize("address", [layout.S1, layout.S2 + 1, layout.POINT + 2])
def test_a_vector_off_the_lattice_is_withheld(signer, path, address):
    fault = afterwards(lambda _: flip(signer, address, 0))
    calls = Calls(AtCommand(signer, command_of(path), fault).bus)
    assert calls.sign(path) == HARDWARE_ERROR
    assert calls.c.tercel_falcon_failure() == Result.WRONG_RESULT
    assert not any(calls.signature)
    assert memory_is_clear(signer)


@pytest.mark.parametrize("path", PATHS)
def test_a_signature_too_long_for_its_padding_is_made_again(signer, path):
    """That is too rare to wait for. With q added, a coefficient is long but still right mod q."""

    def lengthen(_):
        signer.write(layout.S2, signer.read(layout.S2, 1) + 12289)

    calls = Calls(AtCommand(signer, command_of(path), afterwards(lengthen)).bus)
    assert calls.sign(path, PADDED) == 0
    assert calls.verify(form=PADDED) == 0
    assert drawn(calls) >= NONCE_BYTES + 2 * SEED_BYTES


@pytest.mark.parametrize("operation", [Operation.HASHTOPOINT, Operation.VERIFY])
def test_a_lost_command_passes_no_signature(signer, operation):
    tap = AtCommand(signer, operation, lost, nth=-1)
    calls = Calls(tap.bus)
    assert calls.sign("sign_tree") == 0
    tap.left = 1
    assert calls.verify(b"another message") == HARDWARE_ERROR
