"""The assembler and the interpreter on small programs, and the files made from the real one."""

import numpy as np
import pytest

from sw.firmware.assembler import Assembler, below, equal, routine
from sw.firmware.generate import outputs
from sw.firmware.main import programs
from tercel import Command, ErrorCause, Operation
from tercel.model.signer.interpreter import Interpreter, ProgramError
from tercel.signer.image import encode, firmware
from tercel.signer.instructions import COUNT, STACK_DEPTH, ZERO, A, B, Opcode, X
from tercel.signer.layout import MEMORY_WORDS
from tercel.signer.memories import MEMORIES

each_firmware = pytest.mark.parametrize("config", MEMORIES)


def run(source, config="signer", **fields):
    """The cause, and the real halves of the first words."""

    def main(p):
        source(p)
        p.finish()

    memory = np.zeros((MEMORY_WORDS, 2), np.uint64)
    interpreter = Interpreter(memory, config, program=Assembler.assemble(main))
    return interpreter.run(Command(32, **fields)).cause, memory.view(np.float64)[:4, 0].tolist()


@routine
def mark(p, word):
    p.fill(word, 1)


@pytest.mark.parametrize(("a", "b"), [(0, 0), (1, 2), (2, 1), (65535, 1)])
def test_conditions_are_unsigned(a, b):
    def source(p):
        for word, condition in enumerate((below(A, B), ~below(A, B), equal(A, B), ~equal(A, B))):
            with p.when(condition):
                mark(p, word)

    assert run(source, a=a, b=b)[1] == [a < b, a >= b, a == b, a != b]


@pytest.mark.parametrize("index", range(3))
def test_choose_calls_one_routine_and_comes_back(index):
    def source(p):
        p.choose(A, [lambda p, word=word: mark(p, word) for word in range(3)])
        mark(p, 3)

    assert run(source, a=index)[1] == [word in (index, 3) for word in range(4)]


@pytest.mark.parametrize(("laps", "cause"), [(1, ErrorCause.NONE), (5, ErrorCause.BAD_KEY)])
def test_a_loop_and_a_requirement(laps, cause):
    def source(p):
        with p.loop(until=equal(COUNT, A)):
            p.require(below(COUNT, 3), ErrorCause.BAD_KEY)
            mark(p, COUNT)
            p.set(COUNT, COUNT + 1)

    assert run(source, a=laps) == (cause, [word < min(laps, 3) for word in range(4)])


def test_routines_and_constants_are_shared():
    def source(p):
        for word in (0, 1, 0):
            mark(p, word)
        p.fill(2, [3, 4])
        p.fill(3, 4)

    assembled = Assembler.assemble(source)
    assert list(assembled.routines.values()) == ["main", "mark(0)", "mark(1)"]
    assert assembled.constants == (3, 4, 1)
    assert [run(source, logn=logn)[1] for logn in (1, 2)] == [[1, 1, 3, 4], [1, 1, 4, 4]]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (lambda p: p.set(X + 1, 0), r"needs a register for its result, not X\+1"),
        (lambda p: p.set(ZERO, 1), "needs a register"),
        (lambda p: p.choose(A, [lambda p: p.fill(0, 1)]), "routines, not macros"),
        (lambda p: [routine(lambda p: None)(p) for _ in range(2)], "two routines are named"),
    ],
)
def test_the_assembler_names_a_mistake(source, message):
    with pytest.raises(ValueError, match=message):
        Assembler.assemble(source)


@each_firmware
def test_the_interpreter_refuses_what_the_hardware_would_get_wrong(config):
    """So test_falcon.py, at every size, shows that the real program does neither."""

    @routine
    def nest(p, depth):
        if depth > 1:
            nest(p, depth - 1)

    assert run(lambda p: nest(p, STACK_DEPTH[config]), config)[0] == ErrorCause.NONE
    with pytest.raises(ProgramError, match="stack overflows"):
        run(lambda p: nest(p, STACK_DEPTH[config] + 1), config)
    with pytest.raises(ProgramError, match=r"engine refuses `fft 1.*BAD_ADDRESS"):
        run(lambda p: p.fft(1, logn=2), config)


@each_firmware
def test_no_opcode_is_also_an_operation_of_the_engine(config):
    opcodes = (each.opcode for each in programs()[config].instructions)
    used = {opcode for opcode in opcodes if isinstance(opcode, Operation)}
    assert max(used) < min(Opcode)


def test_the_generated_files_are_fresh():
    for path, text in outputs().items():
        assert path.read_text() == text, f"{path.name}: run `python -m sw.firmware.generate`"


@each_firmware
def test_the_model_runs_the_words_of_the_rom(config):
    loaded, assembled = firmware(config), programs()[config]
    assert list(map(encode, loaded.instructions)) == list(map(encode, assembled.instructions))
    assert (loaded.constants, loaded.routines) == (assembled.constants, assembled.routines)
