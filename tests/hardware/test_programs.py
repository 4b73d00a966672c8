"""Streams of commands against `model.Machine`: memory, flags, errors and cycles."""

import itertools
import random
from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from hardware.programs import (
    KINDS,
    ODD_HALVES,
    check_program,
    disagreement,
    random_memory,
    random_program,
    signatures_on,
)
from hardware.snapshots import Snapshots
from tercel import Command, ErrorCause, Operation, model, registers
from tercel.operations import INVALID_WORD, OPERATIONS, Q

# By then the program has refused a command, if it is going to.
PROGRAM_CHECKS = 250


def engine_operations(config):
    """A program starts and ends with the engine idle, so it is on the heels of nothing."""
    return [s for s in signatures_on(config, None) if not s.is_program]


@pytest.mark.long(simulator=["signer"])
def test_random_programs(simulator):
    for seed in range(100 if simulator.config.signer else 200):
        check_program(simulator, seed)


@pytest.mark.long(simulator=["signer"])
@pytest.mark.long(simulator=["wide"], logn=[2, 4])
@pytest.mark.parametrize("logn", [1, 2, 4, 6])
def test_every_ordered_pair_back_to_back(simulator, logn):
    """The second command either reads the first one's result, or is on its heels in the PEs."""
    signatures = engine_operations(simulator.config)
    rng, size = random.Random(logn), 1 << (logn - 1)
    simulator.zeroize()
    for first, second in itertools.product(signatures, repeat=2):
        kinds = [signature.inputs[0].kind for signature in (first, first, second, second, second)]
        memory = np.concatenate([random_memory(rng, size, kind) for kind in kinds])
        leader = Command(first.code, logn, dst=2 * size, a=0, b=size)
        # Queued behind a long command, the two follow each other as closely as they ever can.
        blocker = Command(Operation.FFT, 6, dst=256, a=256)
        commands = [blocker, leader, Command(second.code, logn, dst=0, a=3 * size, b=4 * size)]
        commands += [leader, Command(second.code, logn, dst=3 * size, a=2 * size, b=4 * size)]
        assert disagreement(simulator, memory, commands) is None, (first.name, second.name)


@pytest.mark.long(simulator=["signer"])
def test_zeroize_on_the_heels_of_every_operation(simulator):
    """The operation keeps clear of the words that zeroize reads first, or it would wait."""
    for signature in signatures_on(simulator.config, None):
        memory = random_memory(random.Random(0), 96, signature.inputs[0].kind)
        command = Command(signature.code, 5, dst=32, a=48, b=64)
        commands = [command, Command(Operation.ZEROIZE), command]
        assert disagreement(simulator, memory, commands) is None, signature.name


@pytest.mark.long(simulator=["signer"])
def test_the_longest_batches_of_the_smallest_sizes(simulator):
    """These fill the dispatcher's queue with the smallest groups."""
    for signature, logn in itertools.product(signatures_on(simulator.config, None), [1, 2, 3]):
        memory = random_memory(random.Random(logn), 512, signature.inputs[0].kind)
        batch = Command(signature.code, logn, dst=0, a=128, b=256, count=128 >> max(1, logn - 1))
        assert disagreement(simulator, memory, [batch]) is None, batch
        assert not simulator.error


def test_cycles_do_not_depend_on_data(simulator):
    memory, commands = random_program(1, simulator.config, length=30)
    # Hashing's time depends on the context's position, and on the public point's rejections.
    commands = [command for command in commands if not command.hashing_spans()]
    counts = set()
    for image in (memory, np.zeros_like(memory), np.full_like(memory, INVALID_WORD)):
        simulator.write(0, image)
        simulator.run(*commands)
        counts.add(simulator.last_cycles)
    assert len(counts) == 1


@pytest.mark.parametrize("name", [name for name, each in OPERATIONS.items() if each.is_program])
def test_division_takes_the_same_time_on_any_bits(signer, name):
    rng, counts = random.Random(name), set()
    images = [np.full((24, 2), half) for half in ODD_HALVES[::3]]
    for memory in (*images, *(random_memory(rng, 24, kind) for kind in KINDS)):
        command = Command(OPERATIONS[name].code, 3, dst=0, a=8, b=16, count=2)
        assert disagreement(signer, memory, [command]) is None
        counts.add(signer.last_cycles)
    assert len(counts) == 1


@pytest.mark.long(simulator=["signer"], operation=[Operation.IFFT, Operation.NTT])
@pytest.mark.parametrize("operation", [Operation.FFT, Operation.IFFT, Operation.NTT])
def test_a_reset_at_any_point_of_a_transform(simulator, operation):
    a = np.arange(32.0)
    wanted = model.ifft(a).tobytes()
    for cycles in range(80):
        simulator.submit(Command(operation, 6), Command(operation, 6))
        simulator.step(cycles)
        simulator.reset()
        assert simulator.read_register(registers.STATUS) == 0
        assert simulator.ifft(a).tobytes() == wanted


@pytest.mark.parametrize("logn", [1, 2, 7])
@pytest.mark.parametrize(
    ("operation", "half"),
    [
        (Operation.FFT, 0x7FF0_0000_0000_0000),
        (Operation.IFFT, 0xFFF8_0000_0000_0001),
        (Operation.NTT, Q),
        (Operation.INTT, 1 << 40),
    ],
)
def test_input_out_of_range_raises_a_sticky_flag(simulator, operation, half, logn):
    words = np.zeros((1 << (logn - 1), 2), np.uint64)
    command = Command(operation, logn)
    simulator.write(0, words)
    simulator.run(command)
    assert not simulator.out_of_range

    words[-1, 1] = half
    simulator.write(0, words)
    simulator.run(command)
    assert INVALID_WORD in simulator.read(0, len(words))
    simulator.zeroize()
    assert simulator.out_of_range
    simulator.clear_flags()
    assert not simulator.out_of_range


def test_overflow_raises_the_flag(simulator):
    assert np.isnan(simulator.fft([1.5e308] * 4)).any()
    assert simulator.out_of_range


def test_one_invalid_half_in_any_lane_raises_the_flag(simulator):
    """Only one result overflows, in the last stage, so that the invalid word cannot spread."""
    for wanted in np.eye(32):
        simulator.clear_flags()
        result = simulator.fft(np.ldexp(model.ifft(1.25 * wanted), 1024))
        assert np.array_equal(np.isnan(result), wanted)
        assert simulator.out_of_range


def test_subnormals_flush_to_zero_and_keep_their_sign(simulator):
    assert simulator.fft([5e-324, -1e-310]).tobytes() == np.array([0.0, -0.0]).tobytes()
    result = simulator.ifft([-(2.0**-1022), 0, 0, 0])
    assert not result.any()
    assert np.signbit(result[0])
    assert not simulator.out_of_range


def test_each_cause_of_refusal(standard):
    memory, _ = random_program(0, standard.config)
    standard.write(0, memory)
    for cause, command in [
        (ErrorCause.UNKNOWN_OPERATION, Command(0, 3)),
        (ErrorCause.UNKNOWN_OPERATION, Command(32 + Operation.FFT, 3)),
        (ErrorCause.BAD_SIZE, Command(Operation.FFT, 0)),
        (ErrorCause.BAD_SIZE, Command(Operation.FFT, 11)),
        (ErrorCause.BAD_ADDRESS, Command(Operation.FFT, 3, dst=2, a=8)),
        (ErrorCause.BAD_ADDRESS, Command(Operation.FFT, 10, count=5)),
        (ErrorCause.BAD_ADDRESS, Command(Operation.NEG, 10, dst=0xFE00, count=2)),
        (ErrorCause.OVERLAP, Command(Operation.NEG, 3, dst=4, a=0, count=2)),
        (ErrorCause.OVERLAP, Command(Operation.SPLIT, 3, dst=0, a=0, b=8)),
        (ErrorCause.OVERLAP, Command(Operation.MULCONST, 3, dst=0, a=0, b=3)),
    ]:
        standard.clear_flags()
        standard.run(command)
        assert standard.error == cause, command
    assert (standard.read(0, len(memory)) == memory).all()
    assert standard.read_register(registers.COMMANDS) == 0


def near_the_limits(config, signature, logn, count):
    """A command with its operands apart, and one operand at a time moved to the edge of a rule."""
    operands = signature.inputs + signature.outputs
    quarter = 1 << (config.words.bit_length() - 3)
    apart = Command(
        signature.code, logn, a=0, b=quarter, dst=2 * quarter, count=count, ring=signature.ring.name
    )
    for operand in operands:
        size, span = operand.words(logn), apart.span(operand)
        starts = {span.start + 1, span.start + size // 2, 1 << 15}
        for other in (*map(apart.span, operands), range(config.words, config.words)):
            before = other.start - len(span)
            starts |= {before, before + size, other.start, other.stop - size, other.stop}
        yield from (replace(apart, **{operand.field: at}) for at in sorted(starts) if at >= 0)


def test_every_operand_at_the_edge_of_every_rule(simulator):
    config = simulator.config
    signatures, snapshots = signatures_on(config, None), Snapshots(simulator)
    # The signer's wipe takes thousands of cycles. `make coverage` needs the others' true reset.
    start_anew = partial(snapshots.restore, snapshots.take()) if config.signer else simulator.reset
    cases = list(itertools.product(signatures, [(1, 3), (2, 1), (4, 3), (9, 1)]))
    if config.all_rings:
        cases.append((OPERATIONS["mulq"].in_ring("ml-kem"), (8, 3)))
        cases.append((OPERATIONS["ntt"].in_ring("ml-dsa"), (8, 1)))
    for signature, (logn, count) in cases:
        for command in near_the_limits(config, signature, logn, count):
            start_anew()
            simulator.submit(command)
            simulator.step(PROGRAM_CHECKS if signature.is_program else 4 + 2 * config.signer)
            assert simulator.error == command.check(config), command


def test_zeroize_clears_every_word(simulator):
    memory, _ = random_program(0, simulator.config)
    simulator.write(0, memory)
    simulator.zeroize()
    assert not simulator.read(0, len(memory)).any()
    assert not simulator.out_of_range
