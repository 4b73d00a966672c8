"""No secret stays in the core, a failure gives no key, and a Falcon key outlasts ML-KEM."""

import ctypes
from itertools import count

import numpy as np
import pytest

from falcon import faults
from falcon.support import MESSAGE, SEED, Overriding, Result, Tap, commands_run, memory_is_clear
from hardware.snapshots import Snapshots
from mlkem.calls import JOBS, Kem, case, zeros
from signer import blocks
from tercel import Operation, registers
from tercel.falcon import library
from tercel.falcon.encoding import SIZES
from tercel.falcon.glue import Glue, simulator_bus
from tercel.operations import pack

FIRST_WORD, END_WORD = 512, 4096


class BeforeWiping(Tap):
    """Keeps the core's state at the last write to the window, with which the wiping starts."""

    def write_window(self, offset, halves, count):
        self.state = Snapshots(self.simulator).take()
        super().write_window(offset, halves, count)


def words_of_the_secret_vector(number):
    """As the core holds them."""
    vector = int.from_bytes(case("keygen", number)[1][1][:384], "little")
    return [bytes(word) for word in pack(np.array([vector >> 12 * j & 0xFFF for j in range(256)]))]


def after_each_of_two_secrets(signer, job, make_tap):
    """The tap, the outcome, and every bit of the core."""
    snapshots = Snapshots(signer)
    fresh = snapshots.take()
    for number in (0, 1):
        snapshots.restore(fresh)
        tap = make_tap(signer)
        kem = Kem(tap.bus)
        kem.core.contents.poll_limit = 10_000
        yield tap, kem.call(job, *case(job, number)[0]), snapshots.take()


def test_the_secret_vector_is_in_the_core_until_it_is_wiped(signer):
    tap = BeforeWiping(signer)
    assert Kem(tap.bus).call("keygen", *case("keygen")[0])[0] == Result.OK
    before, after = tap.state.tobytes(), Snapshots(signer).take().tobytes()
    assert all(word in before and word not in after for word in words_of_the_secret_vector(0))


@pytest.mark.parametrize("job", JOBS)
def test_no_bit_of_the_core_depends_on_the_secrets_afterwards(signer, job):
    taps, outcomes, states = zip(*after_each_of_two_secrets(signer, job, BeforeWiping), strict=True)
    assert [result for result, _ in outcomes] == [Result.OK] * 2
    assert np.count_nonzero(taps[0].state != taps[1].state) > 1000
    assert np.flatnonzero(states[0] != states[1]).tolist() == []
    assert memory_is_clear(signer)


def invalid_operand(tap, command):
    word = registers.COMMAND_DST.extract(command)
    tap.write_window(16 * word, (ctypes.c_uint64 * 1)(3329), 1)
    tap.send(registers.COMMAND, command)


def reset_when_done(tap, command):
    """While the core is idle, and the driver knows it."""
    tap.send(registers.COMMAND, command)

    def read_window(*arguments):
        del tap.read_window
        tap.simulator.reset()
        tap.read_window(*arguments)

    tap.read_window = read_window


FAULTS = {
    "refused": (Operation.MULQ, faults.refused, Result.REFUSED),
    "out of range": (Operation.NTT, invalid_operand, Result.OUT_OF_RANGE),
    "lost": (Operation.ADDQ, faults.lost, Result.WRONG_RESULT),
    "reset": (Operation.SQUEEZE, reset_when_done, Result.WRONG_RESULT),
}


@pytest.mark.long(job=["keygen", "encapsulate"])
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("job", JOBS)
def test_a_failure_gives_its_cause_and_no_key_and_leaves_no_secret(signer, job, fault):
    operation, happen, cause = FAULTS[fault]
    runs = after_each_of_two_secrets(
        signer, job, lambda core: faults.AtCommand(core, operation, happen, nth=2)
    )
    _, outcomes, states = zip(*runs, strict=True)
    assert outcomes == ((cause, zeros(job)),) * 2
    assert np.flatnonzero(states[0] != states[1]).tolist() == []
    inputs, outputs = case(job)
    assert Kem(simulator_bus(signer)).call(job, *inputs) == (Result.OK, outputs)


def test_a_failure_of_the_wiping_itself_gives_no_key(signer):
    tap = faults.AtCommand(signer, Operation.INTT, faults.lost)
    assert Kem(tap.bus).call("keygen", *case("keygen")[0]) == (Result.WRONG_RESULT, zeros("keygen"))
    assert memory_is_clear(signer)


def test_a_core_that_hangs_times_out(signer):
    tap = faults.AtCommand(signer, Operation.MULQ, faults.hanging)
    kem = Kem(tap.bus)
    kem.core.contents.poll_limit = 1000
    assert kem.call("keygen", *case("keygen")[0]) == (Result.TIMEOUT, zeros("keygen"))


def test_a_window_of_all_ones_ends_the_sampling(signer):
    class Stuck(Tap):
        reads = count()

        def read_window(self, _offset, halves, count):
            # Zeros in the end, so that a library without a limit fails and does not hang.
            ctypes.memset(halves, 0xFF * (next(self.reads) < 100), 8 * count)

    outcome = Kem(Stuck(signer).bus).call("keygen", *case("keygen")[0])
    assert outcome == (Result.WRONG_RESULT, zeros("keygen"))


@pytest.mark.parametrize("job", JOBS)
def test_a_core_without_the_ring_or_without_keccak_is_refused_untouched(signer, standard, job):
    falcon_alone = Overriding(signer, {registers.VERSION: 0x1_0003})
    for tap, cause in ((falcon_alone, Result.NO_RING), (Tap(standard), Result.UNSUPPORTED)):
        assert Kem(tap.bus).call(job, *case(job)[0]) == (cause, zeros(job))
        assert commands_run(tap.simulator) == 0


def test_what_the_memory_held_neither_matters_nor_changes_outside_the_work_area(signer):
    memory = np.random.default_rng(1).integers(1, 1 << 63, (END_WORD + 512, 2), np.uint64)
    signer.write(0, memory)
    inputs, outputs = case("decapsulate")
    assert Kem(simulator_bus(signer)).call("decapsulate", *inputs) == (Result.OK, outputs)
    changed = np.flatnonzero((signer.read(0, len(memory)) != memory).any(axis=1))
    assert FIRST_WORD <= changed[0] < changed[-1] < END_WORD


def test_a_sealed_falcon_key_signs_as_if_nothing_had_happened():
    expected = blocks.loaded("signer").block.sign([MESSAGE])
    watched = blocks.loaded("signer")
    kem = Kem(simulator_bus(watched.core))
    for job in JOBS:
        assert kem.call(job, *case(job)[0]) == (Result.OK, case(job)[1])
    assert kem.call("encapsulate", b"\xff" * 800, bytes(32))[0] == Result.BAD_KEY
    assert watched.block.sign([MESSAGE]) == expected


@pytest.mark.long
def test_so_does_a_key_that_the_falcon_library_expanded(signer):
    falcon, key = Glue(library.load(), simulator_bus(signer), signer=True), blocks.keys(9)
    falcon.expand(key.private_key)
    inputs, outputs = case("decapsulate")
    assert Kem(simulator_bus(signer)).call("decapsulate", *inputs) == (Result.OK, outputs)
    signature = falcon.sign_tree(SIZES[512], [MESSAGE], SEED)
    assert falcon.verify(key.public_key, [MESSAGE], signature)
