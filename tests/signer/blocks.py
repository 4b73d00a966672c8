"""Cores with commands on bytes, and keys for them. A core's name is `config` or `config-model`."""

from functools import cache

import numpy as np

from crosscheck import reference
from crosscheck.sealed import Derivation, Watched
from hardware.snapshots import Snapshots
from tercel import Command, Simulator
from tercel.operations import WORD_BYTES
from tercel.signer.memories import MEMORIES

SIGNERS = ("signer", "signer512", "signer-model", "signer512-model")
CORES = (*SIGNERS, "verifier", "verifier-model")
ENTROPY = bytes(range(32))
MESSAGE = b"a message"

_simulator = cache(Simulator)


def config_of(name):
    return name.removesuffix("-model")


def with_degrees(names):
    """Each name with each logn that its core holds."""
    return [(name, n) for name in names for n in (9, 10) if n <= memory_of(name).largest_logn]


def memory_of(name):
    return MEMORIES[config_of(name)]


@cache
def keys(logn, number=0):
    return reference.keygen(logn, b"key %d" % number)


@cache
def signature_by_reference(logn, form=reference.COMPRESSED):
    return reference.sign_tree(keys(logn).private_key, MESSAGE, b"seed", form)


def fresh(name):
    """Just after a reset. It takes the place of any earlier core of this name."""
    watched = Watched(config_of(name) if name.endswith("-model") else _simulator(name))
    watched.reset()
    return watched


def loaded(name, logn=9, entropy=ENTROPY):
    """With the entropy and then key 0. The Verilog loads it only once, and is then restored."""
    if name.endswith("-model"):
        return _load(name, logn, entropy)
    snapshot, derivation = _saved(name, logn, entropy), Derivation()
    watched = Watched(_simulator(name))
    Snapshots(watched.core).restore(snapshot)
    if entropy:
        derivation.add_entropy(entropy)
    derivation.load_key(keys(logn).private_key)
    watched.derivation = derivation
    return watched


def _load(name, logn, entropy):
    watched = fresh(name)
    if entropy:
        watched.add_entropy(entropy)
    watched.load_key(keys(logn).private_key)
    return watched


@cache
def _saved(name, logn, entropy):
    return Snapshots(_load(name, logn, entropy).core).take()


def as_words(data):
    padded = data + bytes(-len(data) % WORD_BYTES)
    return np.frombuffer(padded, "<u8").astype(np.uint64).reshape(-1, 2)


def post(core, data):
    """As much as fits goes into the mailbox."""
    memory = MEMORIES[core.config.name]
    core.write(memory.mailbox.start, as_words(data[: memory.mailbox_bytes]))


def mailbox(core):
    words = MEMORIES[core.config.name].mailbox
    return core.read(words.start, len(words)).tobytes()


def outcome(core):
    """Such as "ok", "bad_key" or "bad_key sealed"."""
    return " ".join(x.name.lower() for x in (core.error, core.error_detail) if x) or "ok"


def perform(core, operation, data=b"", **fields):
    """Gives the outcome. Unlike Block, it sends whatever it is told to."""
    post(core, data)
    return run(core, Command(operation, **{"b": len(data), **fields}))


def run(core, command):
    core.clear_flags()
    core.run(command)
    return outcome(core)


def is_wiped(core):
    """Whether the words that the host can read while sealed are all zero."""
    return not core.read(0, MEMORIES[core.config.name].key_area.start).any()
