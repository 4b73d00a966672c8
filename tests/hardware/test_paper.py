"""The configuration `paper`, in its committed Verilog: results, cycles and refusals."""

import re
import subprocess

import numpy as np
import pytest

from bsv.paper import paper_tables
from bus.programs import FREE_CODE
from tercel import Command, ErrorCause, Operation, Simulator, model, registers, resources
from tercel.cli import main
from tercel.configs import PAPER
from tercel.operations import FIRST_PROGRAM, pack
from tercel.schedule import paper
from tercel.simulator import PaperSimulator
from tercel.vectors import read_vectors

SIZES = range(1, 11)
# Below n = 128 a stage is shorter than the pipeline, and the next waits for its results.
WAITS = {3: 14, 4: 26, 5: 30, 6: 14}


@pytest.fixture(scope="module")
def shared():
    with PaperSimulator() as simulator:
        yield simulator


@pytest.fixture
def core(shared):
    shared.reset()
    return shared


def fill_with_noise(core):
    noise = np.random.default_rng(0).integers(0, 1 << 64, (PAPER.words, 2), dtype=np.uint64)
    core.write(0, noise)
    return noise


@pytest.mark.parametrize("op", ["fft", "ifft"])
@pytest.mark.parametrize("logn", SIZES)
def test_results_are_exact_and_cycles_are_the_papers(core, logn, op):
    a = np.random.default_rng(logn).normal(size=1 << logn)
    assert getattr(core, op)(a).tobytes() == getattr(model, op)(a).tobytes()
    assert not core.out_of_range
    assert core.last_cycles == paper.hardware_cycles(logn, inverse=op == "ifft")
    if logn in paper.PUBLISHED_CYCLES:
        assert core.last_cycles == paper.PUBLISHED_CYCLES[logn] + 15 + WAITS.get(logn, 0)


def test_the_references_own_vectors_match(core):
    checked = set()
    for vector in read_vectors(resources.ROOT / "vectors" / "reference.jsonl.gz"):
        if vector.op in ("fft", "ifft"):
            result = getattr(core, vector.op)(*vector.inputs)
            assert result.tobytes() == vector.outputs[0].tobytes(), f"line {vector.line}"
            checked.add((vector.op, vector.logn))
    assert len(checked) == 2 * len(SIZES)


@pytest.mark.parametrize("logn", SIZES)
def test_the_fft_leaves_the_schedules_order_and_touches_no_other_word(core, logn):
    expected = fill_with_noise(core)
    a = np.random.default_rng(logn).normal(size=1 << logn)
    expected[paper.addresses(logn, transformed=False)] = pack(a)
    core.write(0, expected)
    core.run(Command(Operation.FFT, logn))
    expected[paper.addresses(logn, transformed=True)] = pack(model.fft(a))
    assert np.array_equal(core.read(0, PAPER.words), expected)
    assert not core.out_of_range


def test_a_second_command_waits_for_the_first(core):
    a = np.random.default_rng(1).normal(size=1024)
    core.write(0, pack(a))
    core.run(Command(Operation.FFT, 10), Command(Operation.IFFT, 10))
    assert np.array_equal(core.read(0, PAPER.words), pack(model.ifft(model.fft(a))))
    assert core.read_register(registers.COMMANDS) == 2


def test_a_reset_stops_a_transform(core):
    core.submit(Command(Operation.IFFT, 10))
    core.step(101)
    core.reset()
    a = np.arange(64.0)
    assert core.fft(a).tobytes() == model.fft(a).tobytes()


def test_an_overflow_sets_the_flag(core):
    a = np.full(16, 1.5e308)
    assert core.fft(a).tobytes() == model.fft(a).tobytes()
    assert core.out_of_range


OTHER_OPERATIONS = [op for op in Operation if Operation.IFFT < op < FIRST_PROGRAM]
REFUSED = [
    *((Command(code, 4), ErrorCause.UNKNOWN_OPERATION) for code in (0, FREE_CODE, 33, 63)),
    *((Command(op, 4), ErrorCause.ABSENT_OPERATION) for op in OTHER_OPERATIONS),
    *((Command(Operation.FFT, logn), ErrorCause.BAD_SIZE) for logn in (0, 11, 15)),
    (Command(Operation.FFT, 4, dst=8), ErrorCause.BAD_ADDRESS),
    (Command(Operation.IFFT, 4, a=1 << 15), ErrorCause.BAD_ADDRESS),
    (Command(Operation.FFT, 4, count=2), ErrorCause.BAD_ADDRESS),
]


def test_other_commands_are_refused_and_change_nothing(core):
    noise = fill_with_noise(core)
    for command, cause in REFUSED:
        core.clear_flags()
        core.run(command)
        assert core.error == cause, command
        assert registers.STATUS_DONE.extract(core.read_register(registers.STATUS))
    assert np.array_equal(core.read(0, PAPER.words), noise)
    assert core.read_register(registers.COMMANDS) == 0


def test_it_describes_itself(core):
    value = core.read_register(registers.CONFIGURATION)
    assert registers.CONFIGURATION_PES.extract(value) == PAPER.pes
    assert registers.CONFIGURATION_QUEUE_DEPTH.extract(value) == PAPER.queue_depth
    assert registers.CONFIGURATION_MEMORY_KIB.extract(value) == PAPER.memory_kib


def test_it_is_not_offered_where_it_cannot_work(core):
    with pytest.raises(ValueError, match="paper has no ntt"):
        core.ntt([1, 2])
    with pytest.raises(ValueError, match="paper has no zeroize"):
        core.zeroize()
    with pytest.raises(ValueError, match="PaperSimulator"):
        Simulator("paper")
    with pytest.raises(ValueError, match="only a baseline"):
        resources.top_module("paper", "wishbone")


def test_bench_counts_it_beside_the_published_table(capsys):
    assert main(["bench", "--config", "paper"]) == 0
    assert re.search(r"^1024 +2,304 +2,319 +2,319 ", capsys.readouterr().out, re.MULTILINE)


def test_two_roms_of_2_kib_hold_mpmaths_twiddles():
    assert paper_tables.TABLES.read_text() == paper_tables.package_text()
    assert [16 * len(paper_tables.stored(pe)) for pe in range(paper.PES)] == [2048, 2048]


def test_verilator_lint():
    files = [resources.LINT_WAIVERS, *resources.verilog_files("paper")]
    # Nothing reads the integer products that the multipliers offer to the NTT.
    options = ["--lint-only", "-Wall", "-Wno-PINCONNECTEMPTY", "--top-module", "mkTercelPaper"]
    command = ["verilator", *options, *files]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
