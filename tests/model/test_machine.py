"""The scoreboard: commands on a memory image, with flags and errors."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tercel import model
from tercel.command import Command
from tercel.operations import COMMANDS, INVALID_WORD, Q, pack, unpack
from tercel.registers import ErrorCause
from tercel.registers import Operation as Op

pytestmark = pytest.mark.filterwarnings("error")

WORDS = 2048
ON_POLYNOMIALS = [op for op in Op if COMMANDS[op].inputs]
ONE, INFINITY, MINUS = 0x3FF << 52, 0x7FF << 52, 1 << 63


def machine_with(words, config="standard"):
    machine = model.Machine(config)
    machine.write(0, np.array(words, np.uint64))
    return machine


def config_for(op):
    return "signer" if COMMANDS[op].is_program else "standard"


def noise(seed):
    return np.random.default_rng(seed).integers(0, 2**64, (WORDS, 2), np.uint64)


@pytest.mark.parametrize("op", ON_POLYNOMIALS, ids=lambda op: op.name)
@pytest.mark.parametrize(("logn", "count"), [(1, 64), (2, 3), (5, 7), (10, 1)])
def test_each_run_is_the_function_and_nothing_else_changes(op, logn, count):
    signature, rng = COMMANDS[op], np.random.default_rng(logn)
    command = Command(op, logn, dst=512, a=1024, b=1536, count=count)
    kind = signature.inputs[0].kind
    values = rng.normal(0, Q, (WORDS, 2)) if kind.is_float else rng.integers(0, Q, (WORDS, 2))
    expected = (abs(values) if op == Op.SQRT else values).view(np.uint64)
    machine = machine_with(expected, config_for(op))
    machine.run(command)

    def words(operand, run):
        return expected[command.span(operand).start + run * operand.words(logn) :][
            : operand.words(logn)
        ]

    for run in range(count):
        arguments = [unpack(words(x, run), x, logn) for x in signature.inputs]
        results = getattr(model, signature.name)(*arguments)
        for operand, result in zip(signature.outputs, np.atleast_2d(results), strict=True):
            words(operand, run)[:, : len(result)] = pack(result)[:, : len(result)]
    assert np.array_equal(machine.read(0, WORDS), expected)
    assert (machine.error, machine.out_of_range) == (ErrorCause.NONE, False)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    op=st.sampled_from(ON_POLYNOMIALS),
    logn=st.integers(1, 4),
    places=st.tuples(*[st.integers(0, 9)] * 3),
    count=st.integers(1, 4),
    seed=st.integers(0, 99),
)
def test_on_any_bits_a_repeat_is_its_runs_in_order_or_changes_nothing(
    op, logn, places, count, seed
):
    command = Command(op, logn, *(place << (logn - 1) for place in places), count)
    together, apart = (machine_with(noise(seed), config_for(op)) for _ in range(2))
    together.run(command)
    operands = COMMANDS[op].inputs + COMMANDS[op].outputs
    for run in range(0 if together.error else count):
        addresses = {x.field: command.span(x)[run * x.words(logn)] for x in operands}
        apart.run(Command(op, logn, **addresses))
    assert np.array_equal(together.read(0, WORDS), apart.read(0, WORDS))
    assert (apart.error, apart.out_of_range) == (ErrorCause.NONE, together.out_of_range)


@pytest.mark.parametrize(
    ("op", "a", "b", "result"),
    [
        (Op.COPY, [INVALID_WORD, 1], [0, 0], [INVALID_WORD, 1]),
        (Op.FFT, [INFINITY, MINUS | 1], [0, 0], [INVALID_WORD, MINUS]),
        (Op.IFFT, [MINUS | 1, INFINITY | 1], [0, 0], [MINUS, INVALID_WORD]),
        (Op.NEG, [1, INVALID_WORD], [0, 0], [MINUS, INVALID_WORD]),
        (Op.ADJ, [1, 1], [0, 0], [0, MINUS]),
        (Op.MUL, [INFINITY, 0], [0, 0], [INVALID_WORD] * 2),
        (Op.MULSELFADJ, [0x7FE << 52] * 2, [0, 0], [INVALID_WORD] * 2),
        (Op.MULCONST, [ONE, MINUS], [ONE, INFINITY], [ONE, MINUS]),
        (Op.MULAUTOADJ, [ONE, MINUS], [ONE, INFINITY], [ONE, MINUS]),
        (Op.MERGE, [MINUS, INFINITY], [1, INFINITY], [MINUS, 0]),
        (Op.ADDQ, [Q, Q - 1], [0, 2], [INVALID_WORD, 1]),
        (Op.SUBQ, [0, 0], [1, 1 << 32], [Q - 1, INVALID_WORD]),
        (Op.MULQ, [0, 2], [MINUS, 3], [INVALID_WORD, 6]),
        (Op.NTT, [0, Q], [0, 0], [INVALID_WORD] * 2),
        (Op.INTT, [2**64 - 1, 0], [0, 0], [INVALID_WORD] * 2),
        (Op.TOFLOAT, [2**51, 2**64 - 1], [0, 0], [INVALID_WORD, MINUS | ONE]),
        (Op.TOINT, [INFINITY, MINUS | 1], [0, 0], [INVALID_WORD, 0]),
        (Op.QUOTIENT, [ONE, MINUS], [1, ONE], [INVALID_WORD, 0]),
        (Op.SQRT, [MINUS | ONE, MINUS], [0, 0], [INVALID_WORD, 0]),
        (Op.DIV, [ONE, ONE], [0, MINUS], [INVALID_WORD] * 2),
        (Op.DIVAUTOADJ, [ONE, MINUS], [ONE, INFINITY], [ONE, MINUS]),
        (Op.INVNORM2, [0, 0], [1, 0], [INVALID_WORD, 0]),
    ],
)
def test_operands_out_of_range(op, a, b, result):
    machine = machine_with([a, b], config_for(op))
    machine.run(Command(op, logn=1, dst=2, a=0, b=1))
    assert machine.read(2, 1).tolist() == [result]
    assert machine.out_of_range is (INVALID_WORD in result and op != Op.COPY)


def test_a_bad_residue_spoils_its_own_transform_only():
    machine = machine_with([[0, 0], [0, 0], [0, 0], [0, Q]])
    machine.run(Command(Op.NTT, logn=2, count=2))
    assert machine.read(0, 4).tolist() == [[0, 0]] * 2 + [[INVALID_WORD] * 2] * 2


def test_flags_keep_the_first_cause_through_later_commands_and_zeroize():
    machine = machine_with([[INFINITY, ONE]], "compact")
    machine.run(Command(Op.ADD, 1), Command(63), Command(Op.FFT, 1))
    assert machine.read(0, 1).tolist() == [[INVALID_WORD, ONE]]
    machine.run(Command(Op.ZEROIZE))
    assert not machine.read(0, 512).any()
    assert (machine.error, machine.out_of_range) == (ErrorCause.ABSENT_OPERATION, True)
    machine.clear_flags()
    assert (machine.error, machine.out_of_range) == (ErrorCause.NONE, False)


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("read", (-1, 1), "address must be"),
        ("read", (0, 1.0), "count must be"),
        ("read", (2047, 2), "past the 2048 words of standard"),
        ("write", (2047, np.ones((2, 2), np.uint64)), "past the 2048 words"),
        ("write", (0, np.ones((2, 2))), "not float64"),
        ("write", (0, np.ones(2, np.uint64)), r"shape \(2,\)"),
        ("write", (0, [[1, 2]]), "not list"),
        ("run", (Command(Op.ZEROIZE), [Command(Op.FFT)]), "not list"),
    ],
)
def test_a_bad_call_changes_nothing(method, arguments, message):
    machine = machine_with(noise(0))
    with pytest.raises(ValueError, match=message):
        getattr(machine, method)(*arguments)
    assert np.array_equal(machine.read(0, WORDS), noise(0))


def test_what_was_read_is_a_copy():
    machine = machine_with([[1, 2]])
    machine.read(0, 1).fill(0)
    assert machine.read(0, 1).tolist() == [[1, 2]]
