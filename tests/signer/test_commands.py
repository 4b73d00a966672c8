"""The program against statements made without it: `Command.check`, the kernels and hashlib."""

import hashlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from signer import reference
from tercel import Command, ErrorCause, Operation, model
from tercel.configs import CONFIGS
from tercel.operations import COMMANDS, FIRST_ON_BYTES, FIRST_PROGRAM, OPERATIONS
from tercel.signer.layout import CONTEXT_WORDS
from tercel.vectors.generate import SeededVectors

WORDS = CONFIGS["signer"].words
# `Command.check` says nothing of the commands on bytes.
PROGRAMS = [code for code in COMMANDS if FIRST_PROGRAM <= code < FIRST_ON_BYTES]
NOISE = np.random.default_rng(0).integers(0, 2**64, (WORDS, 2), np.uint64)


@st.composite
def borderline_commands(draw):
    """Operands crowd together, at either end of the memory or where addresses wrap."""
    operation = draw(st.sampled_from([*PROGRAMS, *PROGRAMS[:10] * 3, max(COMMANDS) + 1, 63]))
    logn = draw(st.sampled_from([1, 1, 2, 2, 3, 3, 4, 4, 0, 10, 11, 15]))
    size = 1 << max(0, logn - 1) if operation <= Operation.LDL else draw(st.sampled_from([1, 4]))
    origin = draw(st.sampled_from([0, 0, WORDS - 16 * size, WORDS - 32 * size, -16 * size]))
    place = st.tuples(st.integers(0, 16), st.sampled_from([0] * 9 + [1]))
    dst, a, b = ((origin + size * k + off) % 2**16 for k, off in draw(st.tuples(*[place] * 3)))
    if operation in (Operation.ABSORB, Operation.SQUEEZE):
        b = draw(st.integers(0, 80) | st.just(65535) if origin else st.integers(0, 80))
    count = draw(st.sampled_from([1, 1, 2, 3, 64 if logn != 10 or origin else 4]))
    return Command(operation, logn, dst, a, b, count)


@settings(max_examples=500)
@given(borderline_commands())
def test_the_program_refuses_what_check_does_and_then_changes_nothing(command):
    machine = model.Machine("signer")
    machine.write(0, NOISE)
    machine.run(command)
    if cause := command.check("signer"):
        assert (machine.error, machine.out_of_range) == (cause, False)
        assert np.array_equal(machine.read(0, WORDS), NOISE)
    elif command.operation < Operation.COMPLETE:
        assert not machine.error
    else:
        assert machine.error in (ErrorCause.BAD_KEY, ErrorCause.BAD_SIGNATURE)


@pytest.mark.parametrize("config", ["signer512", "verifier"])
def test_a_core_without_polynomials_refuses_what_check_does(config):
    machine = model.Machine(config)
    words = NOISE[: machine.config.words]
    machine.write(0, words)
    refused = [each for each in (Command(code, 1) for code in range(64)) if each.check(config)]
    assert len(refused) == 64 - (8 if machine.config.signs else 4)
    for command in refused:
        machine.clear_flags()
        machine.run(command)
        assert (machine.error, machine.sealed) == (command.check(config), False), command
        assert np.array_equal(machine.read(0, len(words)), words)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (Command(Operation.QUOTIENT, 3), "NONE"),
        (Command(Operation.SQRT, 3, b=65535), "NONE"),
        (Command(Operation.DIV, 10, dst=WORDS - 512), "NONE"),
        (Command(Operation.DIV, 10, dst=WORDS - 512, count=2), "BAD_ADDRESS"),
        (Command(Operation.DIV, 10, dst=1 << 15, a=1 << 15, b=1 << 15, count=64), "BAD_ADDRESS"),
        (Command(Operation.DIV, 3, b=4, count=2), "OVERLAP"),
        (Command(Operation.LDL, 3, dst=0, a=4, b=8), "NONE"),
        *((Command(Operation.LDL, 3, **{field: 8}), "OVERLAP") for field in ("dst", "a", "b")),
        (Command(Operation.ABSORB, 15, dst=1, a=0, b=16, count=64), "NONE"),
        (Command(Operation.ABSORB, dst=1, a=0, b=17), "OVERLAP"),
        (Command(Operation.FLIP, dst=WORDS - 13, a=65535), "NONE"),
        (Command(Operation.FLIP, dst=WORDS - 12), "BAD_ADDRESS"),
        (Command(Operation.SQUEEZE, dst=12, b=1), "OVERLAP"),
        (Command(Operation.SQUEEZE, dst=WORDS - 1, b=16), "NONE"),
        (Command(Operation.SQUEEZE, dst=WORDS - 1, b=17), "BAD_ADDRESS"),
        (Command(Operation.HASHTOPOINT, 3, dst=14), "BAD_ADDRESS"),
        (Command(Operation.HASHTOPOINT, 3, dst=12), "OVERLAP"),
        (Command(Operation.VERIFY, 0), "BAD_SIZE"),
    ],
)
def test_the_edge_of_each_rule(host, command, cause):
    host.core.run(command)
    assert host.core.error == command.check("signer") == ErrorCause[cause]
    assert command.check("standard") == ErrorCause.UNKNOWN_OPERATION


@given(st.lists(st.binary(max_size=280), max_size=3), st.lists(st.integers(0, 280), max_size=3))
@settings(max_examples=25)
def test_a_context_goes_on_where_it_stopped(pieces, lengths):
    machine, context = model.Machine("signer"), np.zeros(2 * CONTEXT_WORDS, np.uint64)
    for piece in pieces:
        machine.write(16, np.frombuffer(piece.ljust(288, b"\xff"), np.uint64).reshape(-1, 2))
        machine.run(Command(Operation.ABSORB, dst=0, a=16, b=len(piece)))
        reference.call("falcon_inner_i_shake256_inject", context, piece)
        assert machine.read(0, CONTEXT_WORDS).tobytes() == context.tobytes()
    machine.run(Command(Operation.FLIP, dst=0))
    stream = hashlib.shake_256(b"".join(pieces)).digest(sum(lengths))
    for length in lengths:
        machine.write(16, np.full((18, 2), 2**64 - 1, np.uint64))
        machine.run(Command(Operation.SQUEEZE, dst=16, a=0, b=length))
        padded, stream = stream[:length] + bytes(-length % 8), stream[length:]
        assert machine.read(16, 18).tobytes() == padded.ljust(288, b"\xff")


@pytest.mark.parametrize("op", [name for name, each in OPERATIONS.items() if each.is_program])
def test_the_dividing_operations_are_the_references(op):
    for vector in SeededVectors(ops=[op], logns=[1, 2, 6]):
        assert np.isfinite(vector.outputs).all(), vector
        wanted = reference.dividing(op, *vector.inputs)
        assert np.array(vector.outputs).tobytes() == wanted.tobytes(), vector
