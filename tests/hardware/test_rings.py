"""The rings of ML-KEM and ML-DSA on the hardware. Their cycles and wiping have their own files."""

import itertools

import numpy as np
import pytest

import standards
from hardware.programs import (
    ODD_RESIDUES,
    RING_WORDS,
    check_program,
    disagreement,
    random_ring_program,
    signatures_in,
)
from tercel import Command, ErrorCause, ErrorDetail, Operation, model, registers
from tercel.configs import CONFIGS
from tercel.operations import ML_DSA, ML_KEM, RINGS
from tercel.signer import layout

WITH_RINGS = [name for name, config in CONFIGS.items() if config.all_rings]
each_core = pytest.mark.parametrize("simulator", WITH_RINGS, indirect=True)
each_ring = pytest.mark.parametrize("ring", [ML_KEM, ML_DSA], ids=lambda ring: ring.name)


def residues(ring, polynomials):
    return np.random.default_rng(0).integers(0, ring.q, (polynomials * RING_WORDS, 2), np.uint64)


@each_core
@each_ring
def test_the_hardware_agrees_with_an_independent_implementation(simulator, ring):
    for name in standards.OPERATIONS:
        for operands in standards.operands(ring.name, name):
            found = getattr(simulator, name)(*operands, ring=ring.name)
            assert found.tolist() == standards.compute(ring.name, name, *operands), name
            assert not simulator.out_of_range


@each_core
@each_ring
def test_every_twiddle_in_both_directions(simulator, ring):
    """The NTT of x^(2^k) is the twiddles of one stage. The inverse needs each to undo that."""
    stages, seen = ring.stages(8), set()
    for stage in range(stages):
        monomial = np.arange(256) == 128 >> stage
        values = simulator.ntt(monomial * 1, ring=ring.name)
        assert values.tolist() == standards.compute(ring.name, "ntt", monomial)
        assert np.array_equal(simulator.intt(values, ring=ring.name), monomial)
        seen |= set(values.tolist())
    assert seen >= {pow(ring.root, k, ring.q) for k in range(1, 1 << stages)}


@each_core
def test_every_root_of_the_product_of_pairs(simulator):
    """x times x is the pair's own root."""
    product = simulator.mulq([0, 1] * 128, [0, 1] * 128, ring="ml-kem")
    roots = [pow(17, 2 * int(f"{i:07b}"[::-1], 2) + 1, 3329) for i in range(128)]
    assert product.reshape(-1, 2).tolist() == [[root, 0] for root in roots]


@pytest.mark.long(simulator=["wide", "signer"])
@each_core
@each_ring
def test_operands_in_place_and_aliased(simulator, ring):
    memory = residues(ring, 6)
    for signature in signatures_in(ring):
        for dst, a, b in [(0, 0, 0), (0, 0, 256), (0, 256, 0), (0, 256, 256), (512, 0, 128)]:
            command = Command(signature.code, 8, dst, a, b, count=2, ring=ring.name)
            assert disagreement(simulator, memory, [command]) is None, command
            assert not simulator.error


@pytest.mark.long(simulator=["wide", "signer"])
@each_core
@pytest.mark.parametrize("ring", RINGS.values(), ids=RINGS)
def test_each_value_out_of_range_in_each_place_of_a_pair(simulator, ring):
    # A comparison with q has a term for each of its leading bits, and each must look at all above.
    leading = {(ring.q - 1) >> low << low for low in range(ring.q.bit_length())}
    near = [value | 1 << bit for value in leading for bit in range(ring.q.bit_length(), 37)]
    odd = np.append(ODD_RESIDUES, np.array(near, np.uint64))
    # Reversed, a value is in the other half of a word.
    for operand, parity, order in itertools.product((0, 1), (0, 1), (1, -1)):
        # They are in every second pair at most, so that one that spreads too far shows.
        for values in np.array_split(odd, len(odd) // 64 + 1):
            memory, values = residues(ring, 2), values[::order]
            places = 4 * np.linspace(0, 63, len(values), dtype=int) + parity
            memory[operand * RING_WORDS + places % RING_WORDS, places // RING_WORDS] = values
            commands = [
                Command(operation, 8, 256 + k * RING_WORDS, a=0, b=RING_WORDS, ring=ring.name)
                for k, operation in enumerate((Operation.MULQ, Operation.ADDQ, Operation.SUBQ))
            ]
            assert disagreement(simulator, np.pad(memory, ((0, 384), (0, 0))), commands) is None
            assert simulator.out_of_range


@pytest.mark.long(simulator=["wide", "signer"])
@each_core
@each_ring
@pytest.mark.parametrize("operation", [Operation.NTT, Operation.INTT])
def test_one_value_out_of_range_in_a_transform(simulator, ring, operation):
    for word, half, value in [(0, 0, ring.q), (127, 1, ring.q), (77, 0, 1 << 23), (2, 1, 1 << 63)]:
        memory = residues(ring, 1)
        memory[word, half] = value
        assert disagreement(simulator, memory, [Command(operation, 8, ring=ring.name)]) is None
        assert simulator.out_of_range


@pytest.mark.long(simulator=["wide", "signer"])
@each_core
def test_every_ordered_pair_of_operations_and_rings_back_to_back(simulator):
    """Each ring works in place on numbers of its own, so an early fault stays to be seen."""
    floats = np.random.default_rng(0).uniform(0.5, 1, (2 * RING_WORDS, 2)).view(np.uint64)
    memory = np.concatenate([floats, *(residues(ring, 2) for ring in RINGS.values())])
    names = ("FFT", "IFFT", "MUL", "ADD")
    commands = [Command(Operation[name], 4, b=RING_WORDS) for name in names]
    for a, ring in zip((256, 512, 768), RINGS.values(), strict=True):
        logn = max(4, ring.logns[0])
        commands += [
            Command(each.code, logn, a, a, a + RING_WORDS, ring=ring.name)
            for each in signatures_in(ring)
        ]
    for index, first in enumerate(commands):
        program = [first, *(each for second in commands[index:] for each in (second, first))]
        assert disagreement(simulator, memory, program) is None, first
        assert not simulator.error
        assert not simulator.out_of_range


@pytest.mark.long(programs=[300])
@pytest.mark.long(simulator=["wide", "signer"])
@pytest.mark.parametrize("programs", [10, 300])
def test_random_programs_in_all_rings(simulator, programs):
    for seed in range(programs):
        check_program(simulator, seed, random_ring_program)


def test_every_operation_with_the_code_of_a_ring_or_the_one_below(any_core):
    """As raw words, since Command would not send them all."""
    machine = model.Machine(any_core.config)
    for operation, logn in itertools.product(range(Operation.ADD_ENTROPY), (13, 14, 15)):
        if operation == Operation.ZEROIZE:
            continue
        word = registers.COMMAND_OPERATION.place(operation) | registers.COMMAND_LOGN.place(logn)
        for core in (any_core, machine):
            core.clear_flags()
        any_core.write_register(registers.COMMAND, word)
        any_core.wait()
        machine.run(Command.from_registers(0, word))
        assert any_core.error == machine.error, (operation, logn)


@each_ring
def test_the_seal_bars_the_other_rings_too(signer, ring):
    signer.run(Command(Operation.ADD_ENTROPY))
    last = layout.B00 - RING_WORDS
    for field, count in itertools.product(("dst", "a", "b"), (1, 2)):
        signer.clear_flags()
        signer.run(Command(Operation.MULQ, 8, count=count, ring=ring.name, **{field: last}))
        barred = (signer.error, signer.error_detail) == (ErrorCause.BAD_ADDRESS, ErrorDetail.SEALED)
        assert barred if count == 2 else not signer.error


def test_a_reset_at_any_point_of_a_product_of_pairs(standard):
    """Its three passes must leave nothing behind that changes the next command."""
    a = np.arange(8)
    for cycles in range(0, 150, 3):
        standard.submit(Command(Operation.MULQ, 8, ring="ml-kem"))
        standard.step(cycles)
        standard.reset()
        assert standard.read_register(registers.STATUS) == 0
        assert np.array_equal(standard.mulq(a, a), a * a)
