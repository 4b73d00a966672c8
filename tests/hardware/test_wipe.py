"""After a reset in any cycle, no bit of the simulated core depends on the data that it held.

Two runs differ only in their secrets. Each is stepped through its commands, and at each cycle a
copy of the whole simulation is reset. When the wipe ends, the two copies must be equal.
"""

import random
from dataclasses import replace
from functools import partial
from itertools import count, pairwise

import numpy as np
import pytest

from hardware.byte_work import signing, verifying
from hardware.falcon_work import KEY_PLACES
from hardware.programs import OTHER_RINGS, RING_WORDS, random_memory, signatures_in
from hardware.snapshots import Snapshots
from signer import reference
from tercel import Command, ErrorCause, Operation, Simulator, model, registers
from tercel.configs import CONFIGS
from tercel.operations import OPERATIONS, Kind, Q, pack
from tercel.signer import layout
from tercel.signer.parameters import VALID

LOGN = 4
RESIDUES, RESULTS = 64, 128
RING_OPERANDS = {"ml-kem": 256, "ml-dsa": 512}
# From the cycle of the reset, until the simulator has read from STATUS that the core is idle.
WIPE_CYCLES = {"compact": 285, "standard": 541, "wide": 285}
WIPE_CYCLES |= {"signer": 5439, "signer512": 5573, "verifier": 671}
# load_key begins by decoding, and finish_sign ends by checking and encoding. Both are too short a
# part for resets that are spread over the whole command.
DECODING_CYCLES, CHECKING_CYCLES = 2500, 25_000


def fill_with_secrets(simulator, rng):
    simulator.write(0, random_memory(rng, simulator.config.words, Kind.FLOAT))
    simulator.write(RESIDUES, random_memory(rng, RESULTS - RESIDUES, Kind.RESIDUE))
    if simulator.config.signer:
        private, _ = reference.key(1, rng.getrandbits(32))
        point = [rng.randrange(Q), rng.randrange(Q)]
        for address, polynomial in zip((*KEY_PLACES, layout.POINT), (*private, point), strict=True):
            simulator.write(address, pack(np.array(polynomial, np.int64)))


def fill_with_ring_secrets(simulator, rng):
    """All valid, or a transform would hold nothing but the invalid word."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    for ring in OTHER_RINGS.values():
        operands = numbers.integers(0, ring.q, (2 * RING_WORDS, 2), np.uint64)
        simulator.write(RING_OPERANDS[ring.name], operands)


def runs_of(simulator, command, fill):
    """The states of two runs with different secrets, just after the command was submitted."""
    sources = map(random.Random, (1, 2))

    def submit():
        fill(simulator, next(sources))
        simulator.submit(command)

    return after(simulator, [Snapshots(simulator).take()] * 2, submit)


def check_resets(simulator, command, stride=1, fill=fill_with_secrets):
    """Reset in every `stride`-th cycle, until both runs have ended. Gives the number of resets."""
    snapshots, runs = Snapshots(simulator), runs_of(simulator, command, fill)
    for resets in count(1):
        wiped, busy = [], False
        for index, run in enumerate(runs):
            snapshots.restore(run)
            status = simulator.read_register(registers.STATUS)
            assert not registers.STATUS_ERROR.extract(status)
            busy |= registers.STATUS_BUSY.extract(status)
            snapshots.restore(run)
            simulator.reset()
            wiped.append(snapshots.take())
            snapshots.restore(run)
            simulator.step(stride)
            runs[index] = snapshots.take()
        assert (runs[0] != runs[1]).any(), "the snapshots show no secret"
        left = np.flatnonzero(wiped[0] != wiped[1])
        assert not len(left), f"cycle {(resets - 1) * stride} of {command} leaves bytes {left}"
        if not busy:
            snapshots.restore(wiped[0])
            assert not simulator.read(0, simulator.config.words).any()
            return resets


def commands_on_secrets(config, names):
    for signature in map(OPERATIONS.get, names):
        if signature.runs_on(config):
            a = 0 if signature.inputs[0].kind.is_float else RESIDUES
            yield Command(signature.code, LOGN, dst=RESULTS, a=a, b=a + (1 << LOGN))


@pytest.mark.parametrize("simulator", ["compact", "standard", "wide"], indirect=True)
def test_a_reset_in_every_cycle_of_a_command_on_each_route_through_the_pes(simulator):
    names = ("fft", "ifft", "ntt", "mulconst", "add", "copy")
    for command in commands_on_secrets(simulator.config, names):
        assert check_resets(simulator, command) > 10


def commands_on_ring_secrets():
    for ring in OTHER_RINGS.values():
        a = RING_OPERANDS[ring.name]
        for signature in signatures_in(ring):
            yield Command(signature.code, 8, dst=RESULTS, a=a, b=a + RING_WORDS, ring=ring.name)


@pytest.mark.long(stride=[1])
@pytest.mark.parametrize(
    ("simulator", "stride"),
    [("standard", 1), ("wide", 1), ("standard", 23)],
    indirect=["simulator"],
)
def test_resets_throughout_each_command_of_the_other_rings(simulator, stride):
    for command in commands_on_ring_secrets():
        assert check_resets(simulator, command, stride, fill_with_ring_secrets) > 40 // stride


@pytest.mark.long(simulator=["wide", "signer"])
@pytest.mark.parametrize("simulator", ["standard", "wide", "signer"], indirect=True)
def test_zeroize_after_each_command_of_the_other_rings(simulator):
    for command in commands_on_ring_secrets():
        started = runs_of(simulator, command, fill_with_ring_secrets)
        check_zeroize(simulator, after(simulator, started, simulator.wait), command)


@pytest.mark.long(stride=[1])
@pytest.mark.parametrize("stride", [1, 151])
def test_resets_throughout_a_signature_on_the_signer(signer, stride):
    assert check_resets(signer, Command(Operation.SIGN_DYN, 1), stride) > 4000 // stride


def after(simulator, runs, action):
    """The state of each run once `action` has been called in it."""
    snapshots, states = Snapshots(simulator), []
    for run in runs:
        snapshots.restore(run)
        action()
        states.append(snapshots.take())
    return states


def start(simulator, runs, calls):
    """The state of each run just after its own call was submitted."""
    waiting = iter(calls)

    def submit():
        call = next(waiting)
        simulator.write(*call.mail(simulator.config))
        simulator.submit(call.command)

    return after(simulator, runs, submit)


def two_jobs(job, form):
    """Pairs of calls with equal commands, which share no key, entropy, message or signature."""
    sources = enumerate(map(random.Random, (0, 1)))
    jobs = (job(rng, 9, number, [rng.randbytes(200)], form) for number, rng in sources)
    return zip(*jobs, strict=True)


def each_call(simulator, pairs):
    """For each pair: a call, the states at its start and its end, one run's cycles and error."""
    ended = [Snapshots(simulator).take()] * 2
    for calls in pairs:
        started = start(simulator, ended, calls)
        ended = after(simulator, started, simulator.wait)
        yield calls[0], started, ended, simulator.last_cycles, simulator.error


def check_zeroize(simulator, runs, call):
    """Zeroize waits in the queue, so it only ever meets a command that has ended."""
    assert np.not_equal(*runs).any(), "the snapshots show no secret"
    left = np.flatnonzero(np.not_equal(*after(simulator, runs, simulator.zeroize)))
    assert not len(left), f"zeroize after {call} leaves bytes {left}"
    assert not simulator.sealed
    assert not simulator.read(0, simulator.config.words).any()


def check_resets_in(simulator, runs, call, cycles, resets):
    """So many, spread over this range of cycles, or one in each."""
    chosen = np.unique(np.linspace(cycles.start, cycles.stop, resets + 1, dtype=int)[1:]).tolist()
    for before, cycle in pairwise([0, *chosen]):
        runs = after(simulator, runs, partial(simulator.step, cycle - before))
        left = np.flatnonzero(np.not_equal(*after(simulator, runs, simulator.reset)))
        assert not len(left), f"cycle {cycle} of {call} leaves bytes {left}"


@pytest.mark.long(resets=[500])
@pytest.mark.parametrize("resets", [4, 500])
def test_signing_on_bytes_leaves_no_trace(signing_core, resets):
    core = signing_core
    for call, started, ended, cycles, error in each_call(core, two_jobs(signing, "compressed")):
        assert not error
        check_zeroize(core, ended, call)
        if call.operation == Operation.LOAD_KEY:
            check_resets_in(core, started, call, range(DECODING_CYCLES), 2 * resets)
        if call.operation == Operation.FINISH_SIGN:
            check_resets_in(core, started, call, range(cycles - CHECKING_CYCLES), resets)
            check_resets_in(core, started, call, range(cycles - CHECKING_CYCLES, cycles), resets)
        else:
            check_resets_in(core, started, call, range(cycles), resets)


def test_a_malformed_private_key_leaves_no_trace(signing_core):
    """Its last coefficient is -128, so the decoder has seen all the others."""
    _, calls, *_ = two_jobs(signing, "compressed")
    calls = [replace(call, data=call.data[:-1] + b"\x80") for call in calls]
    [(call, started, ended, cycles, error)] = each_call(signing_core, [calls])
    assert error == ErrorCause.BAD_KEY
    check_zeroize(signing_core, ended, call)
    check_resets_in(signing_core, started, call, range(cycles), resets=2)


@pytest.mark.long(resets=[500])
@pytest.mark.parametrize("resets", [4, 500])
@pytest.mark.parametrize("form", ["padded", "fixed"])
def test_verifying_on_bytes_leaves_no_trace(byte_core, form, resets):
    calls = list(each_call(byte_core, two_jobs(verifying, form)))
    assert byte_core.result == VALID
    if not byte_core.config.signs:
        resets *= 25  # It is so quick that its long run has every cycle.
    for call, _, ended, *_ in calls:
        check_zeroize(byte_core, ended, call)
    for call, started, _, cycles, _ in calls:
        check_resets_in(byte_core, started, call, range(cycles), resets)


@pytest.mark.parametrize("config", CONFIGS)
def test_the_model_wipes_too(config):
    machine = model.Machine(config)
    machine.write(0, random_memory(random.Random(0), machine.config.words, Kind.FLOAT))
    if machine.config.signs:
        machine.run(Command(Operation.ADD_ENTROPY))
    machine.reset()
    assert not machine.sealed
    assert not machine.read(0, machine.config.words).any()


@pytest.mark.parametrize("config", CONFIGS)
def test_the_wipe_takes_a_fixed_time_and_is_no_command(config):
    with Simulator(config) as simulator:
        assert simulator.clock == WIPE_CYCLES[config]
        for register in (registers.STATUS, registers.CYCLES, registers.COMMANDS):
            assert simulator.read_register(register) == 0
