"""No C call makes a key or a signature from a generator that was not seeded."""

import signal
import subprocess
import sys
from ctypes import byref, c_size_t, c_uint64, create_string_buffer

import pytest

from falcon.signer_calls import Calls
from falcon.support import MESSAGE, SEED, commands_run, generator, sized
from tercel.falcon.glue import simulator_bus

UNSEEDED = -1
Context = c_uint64 * 26


def never_written(c):
    return Context()


def not_flipped(c):
    rng = Context()
    c.shake256_inject(rng, *sized(bytes(range(135))))
    return rng


def not_initialised(c):
    return Context(*[0xA5A5A5A5A5A5A5A5] * 26)


def from_a_short_seed(c):
    rng = generator(c)
    c.shake256_init_prng_from_seed(rng, *sized(SEED[:31]))
    return rng


def arguments(calls):
    """Those after `rng`, of each call that uses one."""
    tmp, room = sized(create_string_buffer(1 << 12)), sized(create_string_buffer(200))
    output, expanded = (room[0], byref(room[1]), 1), create_string_buffer(1 << 12)
    assert calls.c.falcon_expand_privkey(*sized(expanded), *sized(calls.key), *tmp) == 0
    key, message, finish = sized(calls.key), sized(MESSAGE), (Context(), bytes(40), *tmp)
    shared = {
        "falcon_keygen_make": (calls.logn, *room, *room, *tmp),
        "falcon_sign_start": (create_string_buffer(40), Context()),
        "falcon_sign_dyn_finish": (*output, *key, *finish),
    }
    return {
        **shared,
        **{f"tercel_{name}": rest for name, rest in shared.items()},
        "falcon_sign_dyn": (*output, *key, *message, *tmp),
        "falcon_sign_tree": (*output, expanded, *message, *tmp),
        "falcon_sign_tree_finish": (*output, expanded, *finish),
        "tercel_falcon_sign_tree_finish": (*output, calls.logn, *finish),
    }


@pytest.mark.parametrize("config", ["standard", "signer"])
@pytest.mark.parametrize("make", [never_written, not_flipped, not_initialised, from_a_short_seed])
def test_every_call_refuses_an_unseeded_generator_and_leaves_it_so(request, config, make):
    calls = Calls(simulator_bus(request.getfixturevalue(config)))
    rng = make(calls.c)
    before = bytes(rng)
    for name, rest in arguments(calls).items():
        assert getattr(calls.c, name)(rng, *rest) == UNSEEDED, name
        assert bytes(rng) == before, name


@pytest.mark.parametrize("name", ["falcon_sign_start", "tercel_falcon_sign_start"])
def test_a_refused_start_leaves_a_hash_that_is_safe_to_use(signer, name):
    calls = Calls(simulator_bus(signer))
    hashed = not_initialised(calls.c)
    assert getattr(calls.c, name)(Context(), create_string_buffer(40), hashed) == UNSEEDED
    assert not any(hashed)


@pytest.mark.parametrize("size", [0, 31])
def test_a_short_seed_is_refused_and_the_expanded_key_stays(signer, size):
    calls = Calls(simulator_bus(signer))
    assert calls.expand() == 0
    rng, before = generator(calls.c), commands_run(signer)
    assert calls.c.tercel_falcon_init_prng_from_seed(rng, *sized(SEED[:size])) == UNSEEDED
    rest = (create_string_buffer(99), byref(c_size_t(99)), 1, calls.logn, Context(), bytes(40))
    tmp = sized(create_string_buffer(1 << 10))
    assert calls.c.tercel_falcon_sign_tree_finish(rng, *rest, *tmp) == UNSEEDED
    assert commands_run(signer) == before
    assert calls.sign_tree() == 0


def test_extracting_from_an_unseeded_generator_aborts_rather_than_give_zeros():
    program = (
        "import ctypes as c, resource; from tercel.falcon.library import load;"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0));"
        "load().shake256_extract((c.c_uint64 * 26)(), c.create_string_buffer(8), c.c_size_t(8))"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGABRT
