"""After a reset in any cycle, no bit of the simulated core depends on the data that it held.

Two runs differ only in their secrets. Each is stepped through its commands, and at each cycle a
copy of the whole simulation is reset. When the wipe ends, the two copies must be equal.
"""

import ctypes
import random
from itertools import count

import numpy as np
import pytest

from hardware.falcon_work import KEY_PLACES
from hardware.programs import random_memory
from signer import reference
from tercel import Command, Operation, Simulator, model, registers
from tercel.configs import CONFIGS
from tercel.operations import OPERATIONS, Kind, Q, pack
from tercel.signer import layout

LOGN = 4
RESIDUES, RESULTS = 64, 128
# From the cycle of the reset, until the simulator has read from STATUS that the core is idle.
WIPE_CYCLES = {"compact": 285, "standard": 541, "wide": 285, "signer": 7101}


class Snapshots:
    """Copies of all of one simulator's state. Its pointers stay valid, as it does not move."""

    def __init__(self, simulator):
        size = ctypes.c_size_t()
        place = simulator.library.tercel_sim_state(simulator.handle, ctypes.byref(size))
        self._state = np.ctypeslib.as_array((ctypes.c_uint8 * size.value).from_address(place))

    def take(self):
        return self._state.copy()

    def restore(self, snapshot):
        self._state[:] = snapshot


def fill_with_secrets(simulator, rng):
    simulator.write(0, random_memory(rng, simulator.config.words, Kind.FLOAT))
    simulator.write(RESIDUES, random_memory(rng, RESULTS - RESIDUES, Kind.RESIDUE))
    if simulator.config.signer:
        private, _ = reference.key(1, rng.getrandbits(32))
        point = [rng.randrange(Q), rng.randrange(Q)]
        for address, polynomial in zip((*KEY_PLACES, layout.POINT), (*private, point), strict=True):
            simulator.write(address, pack(np.array(polynomial, np.int64)))


def check_resets(simulator, command, stride=1):
    """Reset in every `stride`-th cycle, until both runs have ended. Gives the number of resets."""
    snapshots, runs = Snapshots(simulator), []
    fresh = snapshots.take()
    for seed in (1, 2):
        snapshots.restore(fresh)
        fill_with_secrets(simulator, random.Random(seed))
        simulator.submit(command)
        runs.append(snapshots.take())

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


@pytest.mark.long(stride=[1])
@pytest.mark.parametrize("stride", [1, 151])
def test_resets_throughout_a_signature_on_the_signer(signer, stride):
    assert check_resets(signer, Command(Operation.SIGN_DYN, 1), stride) > 4000 // stride


@pytest.mark.parametrize("config", CONFIGS)
def test_the_model_wipes_too(config):
    machine = model.Machine(config)
    fill_with_secrets(machine, random.Random(0))
    machine.reset()
    assert not machine.read(0, machine.config.words).any()


@pytest.mark.parametrize("config", CONFIGS)
def test_the_wipe_takes_a_fixed_time_and_is_no_command(config):
    with Simulator(config) as simulator:
        assert simulator.clock == WIPE_CYCLES[config]
        for register in (registers.STATUS, registers.CYCLES, registers.COMMANDS):
            assert simulator.read_register(register) == 0
