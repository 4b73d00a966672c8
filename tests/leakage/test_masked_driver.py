"""The driver's masked transform: its results, and that no bit of a share waits for the next."""

from ctypes import byref

import numpy as np
import pytest

from falcon.support import Tap, memory_is_clear
from hardware.snapshots import Snapshots
from leakage import driver
from leakage.driver import Masked, uniform_bits
from tercel import Command, Operation, model, registers
from tercel.falcon.glue import simulator_bus
from tercel.operations import FALCON, ML_DSA, ML_KEM, RINGS
from tercel.tools import FlowError

ADDRESS = 512
SIZES = [(ring, logn) for ring in RINGS.values() for logn in ring.logns]
each_ring = pytest.mark.parametrize("ring", RINGS.values(), ids=RINGS)
each_core = pytest.mark.parametrize("simulator", ["standard", "wide", "signer"], indirect=True)
each_direction = pytest.mark.parametrize("name", ["ntt", "intt"])


def masked_secret(ring=FALCON, logn=8, seed=1):
    rng = np.random.default_rng(seed)
    secret = rng.integers(-ring.q, ring.q, 1 << logn)
    return Masked(ring, secret, uniform_bits(rng, 1 << logn)), secret % ring.q


@each_ring
def test_a_mask_is_the_random_number_scaled_to_q_whatever_the_secret(ring):
    q, step = ring.q, 2**64 // ring.q
    edges = [0, step, step + 1, 2**32 - 1, 2**32, 2**63, 2**64 - step - 1, 2**64 - 1]
    random = np.append(np.array(edges, np.uint64), uniform_bits(np.random.default_rng(1), 248))
    masks = [number * q >> 64 for number in random.tolist()]
    for value in (-q, -1, 0, 1, q - 1):
        masked = Masked(ring, [value] * 256, random)
        assert masked.shares.tolist() == [masks, [(value - mask) % q for mask in masks]]
        assert masked.unmasked().tolist() == [value % q] * 256


@each_core
@each_direction
def test_the_shares_add_up_to_the_transform(simulator, name):
    core = driver.core_on(simulator_bus(simulator))
    for ring, logn in SIZES:
        masked, secret = masked_secret(ring, logn)
        masked.transform(core, name, ADDRESS)
        assert masked.unmasked().tolist() == getattr(model, name)(secret, ring=ring.name).tolist()


def test_it_waits_for_earlier_commands_and_spares_other_words(standard):
    words = np.random.default_rng(1).integers(0, FALCON.q, (384, 2), dtype=np.uint64)
    standard.write(0, words)
    core = driver.core_on(simulator_bus(standard))
    driver.call("submit", core, np.array([Operation.COPY, 8, 384, 128, 0, 0, 0], np.uint32).ctypes)
    masked_secret()[0].transform(core, "ntt", 128)
    before, place, after = np.split(words, 3)
    assert np.array_equal(standard.read(0, 512), np.vstack([before, 0 * place, after, place]))


class BetweenShares(Tap):
    """Takes the whole state as each share begins to arrive."""

    def __init__(self, simulator):
        super().__init__(simulator)
        self.snapshots, self.states = Snapshots(simulator), []

    def write_window(self, offset, halves, count):
        if offset == ADDRESS * 16 and any(halves[:count]):  # Zeros are part of a wipe.
            self.states.append(self.snapshots.take())
        super().write_window(offset, halves, count)


class HalfWiped(BetweenShares):
    """Turns every second subq into a copy of one word elsewhere."""

    subtractions = 0

    def write_register(self, offset, value):
        operation = registers.COMMAND_OPERATION.extract(value)
        if offset == registers.COMMAND and operation == Operation.SUBQ:
            self.subtractions += 1
            if self.subtractions % 2 == 0:
                value = Command(Operation.COPY, 1).registers()[1]
        super().write_register(offset, value)


def bytes_left_by_a_share(tap, name, ring, logn):
    """Those of the state that differ between two polynomials, after each share."""
    start, runs = tap.snapshots.take(), []
    for seed in (1, 2):
        tap.snapshots.restore(start)
        masked_secret(ring, logn, seed)[0].transform(driver.core_on(tap.bus), name, ADDRESS)
        runs.append([tap.states[-1], tap.snapshots.take()])
    return np.count_nonzero(np.not_equal(*runs), axis=1).tolist()


@each_core
@each_direction
def test_nothing_of_a_share_stays_in_any_register_net_or_word(simulator, name):
    for ring, logn in SIZES:
        left = bytes_left_by_a_share(BetweenShares(simulator), name, ring, logn)
        assert left == [0, 0], (ring.name, logn)


def test_half_a_wipe_is_noticed(standard):
    assert all(bytes_left_by_a_share(HalfWiped(standard), "ntt", FALCON, 8))


@each_ring
def test_a_secret_out_of_range_is_refused_whatever_the_mask(ring):
    random = driver.uniform_bits(np.random.default_rng(0), 256)
    for place, value in enumerate((ring.q, -ring.q - 1, 2**31 - 1, -(2**31))):
        secret = np.resize([ring.q - 1, -ring.q], 256)
        assert driver.Masked(ring, secret, random).unmasked()[:2].tolist() == [ring.q - 1, 0]
        secret[85 * place] = value
        with pytest.raises(FlowError, match="out of range"):
            driver.Masked(ring, secret, random)


@each_ring
@pytest.mark.parametrize("share", [0, 1])
def test_a_share_out_of_range_is_reported_and_wiped(standard, ring, share):
    masked, _ = masked_secret(ring)
    masked.shares[share, 5] = ring.q
    with pytest.raises(FlowError, match="a value on the core was out of range"):
        masked.transform(driver.core_on(simulator_bus(standard)), "ntt")
    assert set(standard.read(0, 128).view(np.float64).astype(str).flat) <= {"0.0", "nan"}


@pytest.mark.parametrize(
    ("simulator", "ring", "address", "complaint"),
    [
        ("standard", FALCON, 64, "an address, size"),
        ("standard", FALCON, 2048, "an address, size"),
        ("standard", FALCON, 2**32 - 128, "an address, size"),
        ("compact", FALCON, 0, "not supported"),
        ("compact", ML_KEM, 0, "lacks the rings"),
    ],
    indirect=["simulator"],
)
def test_no_share_goes_to_a_core_that_would_refuse_it(simulator, ring, address, complaint):
    core, clock = driver.core_on(simulator_bus(simulator)), simulator.clock
    with pytest.raises(FlowError, match=complaint):
        masked_secret(ring)[0].transform(core, "ntt", address)
    assert simulator.clock == clock


@pytest.mark.parametrize(("ring", "logn"), [(0, 0), (0, 11), (0, 64), (1, 7), (2, 9), (3, 8)])
def test_every_call_refuses_a_size_that_the_ring_lacks(standard, ring, logn):
    core, (masked, _) = driver.core_on(simulator_bus(standard)), masked_secret(ML_DSA)
    masked.ring, masked.logn = ring, logn
    for refused in (
        lambda: driver.call("mask", byref(masked), None, None),
        lambda: masked.transform(core, "intt"),
        masked.unmasked,
    ):
        with pytest.raises(FlowError, match="an address, size"):
            refused()
    assert memory_is_clear(standard)
