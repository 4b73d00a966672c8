"""The C driver, on the simulated core."""

import ctypes
import subprocess
from ctypes import c_size_t, c_uint32
from pathlib import Path

import numpy as np
import pytest

import standards
from falcon.support import Core, Overriding, Result, Tap, commands_run, pointer
from tercel import model, registers
from tercel.falcon import library
from tercel.falcon.glue import simulator_bus
from tercel.falcon.source import reference_source
from tercel.registers import ErrorCause, Operation

STRICT = ["cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror"]
DRIVER = library.SW / "driver"
ML_KEM, ML_DSA = 1, 2


class Driver:
    """`driver.wait()` is `tercel_wait(&core)`."""

    def __init__(self, bus, expected=Result.OK):
        self.core, self._bus = Core(), bus
        assert self.init(bus) == expected

    def __getattr__(self, name):
        function = getattr(library.load(), f"tercel_{name}")
        return lambda *arguments: function(ctypes.byref(self.core), *arguments)


def command(operation, logn=0, dst=0, a=0, b=0, repeats=0, ring=0):
    return (c_uint32 * 7)(operation, logn, dst, a, b, repeats, ring)


def halves(f):
    return pointer(f), pointer(f[len(f) // 2 :]), c_size_t(len(f) // 2)


@pytest.fixture
def driver(standard):
    return Driver(simulator_bus(standard))


def test_init_learns_the_configuration(any_core):
    core = Driver(simulator_bus(any_core)).core
    config = any_core.config
    assert (core.verifies, core.signs) == (config.has_firmware, config.signs)
    assert (core.words, core.ring_operations) == (config.words, config.ring_operations)
    assert (core.signer, core.modulus) == (config.signer, 12289)
    assert core.all_rings == config.all_rings


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({registers.IDENTITY: 0}, Result.NOT_FOUND),
        ({registers.VERSION: 2 << 16}, Result.UNSUPPORTED),
        ({registers.VERSION: 1 << 16 | 7}, Result.OK),
        ({registers.STATUS: registers.STATUS_BUSY.mask}, Result.TIMEOUT),
    ],
)
def test_init_checks_what_it_finds(standard, values, expected):
    Driver(Overriding(standard, values).bus, expected)


def test_a_transform_runs_while_the_caller_goes_on(simulator):
    driver = Driver(simulator_bus(simulator))
    f, result = np.random.default_rng(1).normal(size=1024), np.empty(1024)
    before = driver.commands()
    assert driver.write(0, *halves(f)) == Result.OK
    assert driver.submit(command(Operation.FFT, 10)) == Result.OK
    assert driver.poll() == Result.BUSY
    assert driver.read(0, *halves(result)) == Result.OK
    assert result.tobytes() == model.fft(f).tobytes()
    assert driver.commands() == before + 1
    cycles = driver.cycles()
    simulator.fft(f)
    assert cycles == simulator.last_cycles


@pytest.mark.parametrize("logn", [1, 2, 7, 8, 10])
def test_integers_keep_their_sign_and_order(driver, standard, logn):
    values = np.random.default_rng(logn).integers(-32768, 32768, 1 << logn, dtype=np.int16)
    back = np.empty_like(values)
    assert driver.write_integers(512, pointer(values), logn) == Result.OK
    assert standard.read(512, len(values) // 2).T.ravel().view(np.int64).tolist() == values.tolist()
    assert driver.read_integers(512, pointer(back), logn) == Result.OK
    assert back.tolist() == values.tolist()


@pytest.mark.parametrize("length", [0, 1, 8, 15, 16, 17, 1024, 1031])
def test_bytes_keep_their_order_and_fill_their_last_word(driver, standard, length):
    data, words = np.random.default_rng(length).bytes(length), -(-length // 16)
    back = np.full(length + 1, 0xAA, np.uint8)
    standard.write(7, np.full((words + 1, 2), 2**64 - 1, np.uint64))
    assert driver.write_bytes(7, data, c_size_t(length)) == Result.OK
    assert standard.read(7, words + 1).tobytes() == data.ljust(16 * words, b"\0") + b"\xff" * 16
    assert driver.read_bytes(7, pointer(back), c_size_t(length)) == Result.OK
    assert back.tobytes() == data + b"\xaa"


each_ring = pytest.mark.parametrize(
    ("name", "ring", "dtype"), [("ml-kem", ML_KEM, np.int16), ("ml-dsa", ML_DSA, np.int32)]
)


def transfers(driver, name):
    return (getattr(driver, f"{way}_{name.replace('-', '_')}") for way in ("write", "read"))


@each_ring
def test_each_operation_in_another_ring_on_signed_coefficients(driver, name, ring, dtype):
    (write, read), q = transfers(driver, name), standards.RINGS[name].q
    a, b, result = np.random.default_rng(ring).integers(-q, q, (3, 256), dtype)
    a[:4] = -q, -1, 0, q - 1
    assert write(128, pointer(a)) == write(256, pointer(b)) == Result.OK
    for op in standards.OPERATIONS:
        assert driver.submit(command(Operation[op.upper()], 8, 0, 128, 256, ring=ring)) == Result.OK
        assert read(0, pointer(result)) == Result.OK
        operands = [a % q] if op.endswith("ntt") else [a % q, b % q]
        assert result.tolist() == standards.compute(name, op, *operands)
    assert write(1921, pointer(a)) == read(1921, pointer(a)) == Result.BAD_ARGUMENT


@each_ring
def test_a_coefficient_beyond_q_either_way_is_reported(driver, name, ring, dtype):
    (write, _), q = transfers(driver, name), standards.RINGS[name].q
    a = np.zeros(256, dtype)
    for value in (q, -q - 1, np.iinfo(dtype).min, np.iinfo(dtype).max):
        a[-1] = value
        assert write(0, pointer(a)) == Result.OK
        assert driver.run(command(Operation.ADDQ, 8, ring=ring)) == Result.OUT_OF_RANGE


@pytest.mark.parametrize("logn", [14, 15])
def test_a_size_never_selects_a_ring(driver, logn):
    assert driver.run(command(Operation.NTT, logn)) == Result.REFUSED
    assert driver.core.refusal == ErrorCause.BAD_SIZE


def test_a_core_without_the_rings_is_not_sent_their_commands(any_core):
    result = Driver(simulator_bus(any_core)).run(command(Operation.NTT, 8, ring=ML_KEM))
    expected = (Result.OK, 1) if any_core.config.all_rings else (Result.NO_RING, 0)
    assert (result, commands_run(any_core), any_core.error) == (*expected, ErrorCause.NONE)


def test_no_access_is_left_to_wait_on_the_bus(simulator):
    """Such an access could not time out."""
    waits = []

    class Watch(Tap):
        def note(self, flag):
            waits.append(flag.extract(self.read_register(registers.STATUS)))

        def write_register(self, offset, value):
            if offset == registers.COMMAND:
                self.note(registers.STATUS_FULL)
            super().write_register(offset, value)

        def read_window(self, *arguments):
            self.note(registers.STATUS_BUSY)
            super().read_window(*arguments)

    driver, f = Driver(Watch(simulator).bus), np.zeros(256)
    assert driver.write(0, *halves(f)) == Result.OK
    for _ in range(12):
        assert driver.submit(command(Operation.FFT, 8)) == Result.OK
    assert driver.read(0, *halves(f)) == Result.OK
    assert len(waits) > 12
    assert not any(waits)


def test_a_refusal_is_reported_once_and_withholds_the_data(driver):
    untouched = np.full(2, 7.0)
    assert driver.submit(command(Operation.FFT, 3, dst=1)) == Result.OK
    assert driver.read(0, *halves(untouched)) == Result.REFUSED
    assert driver.core.refusal == ErrorCause.BAD_ADDRESS
    assert untouched.tolist() == [7.0, 7.0]
    assert driver.zeroize() == Result.OK


def test_an_overflow_is_reported_once(driver):
    huge = np.full(2, 1e300)
    assert driver.write(0, *halves(huge)) == Result.OK
    assert driver.run(command(Operation.MUL, 1)) == Result.OUT_OF_RANGE
    assert driver.zeroize() == Result.OK


@pytest.mark.parametrize(
    "fields",
    [
        {"operation": 64},
        {"logn": 16},
        {"dst": 1 << 16},
        {"a": 1 << 16},
        {"b": 1 << 16},
        {"repeats": 64},
        {"operation": Operation.NTT, "logn": 8, "ring": 3},
        {"operation": Operation.NTT, "logn": 9, "ring": ML_KEM},
        {"operation": Operation.FFT, "logn": 8, "ring": ML_DSA},
    ],
)
def test_a_field_that_does_not_fit_is_not_sent(driver, standard, fields):
    before = commands_run(standard)
    spilling = command(**{"operation": Operation.COPY, "logn": 1} | fields)
    assert driver.run(spilling) == Result.BAD_ARGUMENT
    assert commands_run(standard) == before


def test_a_transfer_past_the_memory_is_not_made(driver, standard):
    f, clock = np.zeros(4), standard.clock
    for address in (2047, 2048, 0xFFFFFFFF):
        assert driver.write(c_uint32(address), *halves(f)) == Result.BAD_ARGUMENT
        assert driver.read(c_uint32(address), *halves(f)) == Result.BAD_ARGUMENT
    for logn in (0, 11, 64):
        assert driver.write_integers(0, pointer(f), logn) == Result.BAD_ARGUMENT
        assert driver.read_integers(0, pointer(f), logn) == Result.BAD_ARGUMENT
    assert standard.clock == clock
    assert driver.write(2046, *halves(f)) == Result.OK


@pytest.mark.parametrize("status", [0, registers.STATUS_BUSY.mask, 0xFFFFFFFF])
def test_a_core_that_never_finishes_times_out(standard, status):
    tap = Overriding(standard)
    driver = Driver(tap.bus)
    driver.core.poll_limit = 2000
    tap.values[registers.STATUS] = status
    assert driver.zeroize() == Result.TIMEOUT
    assert driver.read(0, *halves(f := np.ones(2))) == Result.TIMEOUT
    assert f.all()
    tap.values.clear()
    assert driver.wait() == Result.OK


def test_a_queue_that_stays_full_times_out(standard):
    tap = Overriding(standard)
    driver = Driver(tap.bus)
    driver.core.poll_limit = 100
    tap.values[registers.STATUS] = registers.STATUS_BUSY.mask | registers.STATUS_FULL.mask
    results = [driver.submit(command(Operation.COPY, 1)) for _ in range(5)]
    assert results == [Result.OK] * standard.config.queue_depth + [Result.TIMEOUT]


def test_interrupts_are_enabled_and_masked_again_by_init(driver, standard):
    driver.enable_interrupts(registers.INTERRUPT_ENABLE_DONE.mask)
    assert standard.read_register(registers.INTERRUPT_ENABLE) == registers.STATUS_DONE.mask
    Driver(simulator_bus(standard))
    assert standard.read_register(registers.INTERRUPT_ENABLE) == 0


def test_the_mapped_bus_puts_each_word_in_its_place(tmp_path):
    program = tmp_path / "mapped_bus"
    sources = [Path(__file__).with_name("mapped_bus.c"), DRIVER / "tercel.c"]
    subprocess.run([*STRICT, f"-I{DRIVER}", *sources, "-o", program], check=True)
    subprocess.run([program], check=True)


@pytest.mark.parametrize("bus", [[], ["-DTERCEL_CALLBACK_BUS"]], ids=["mapped", "callback"])
def test_the_c_is_strict_c99(bus):
    sources = [*DRIVER.glob("*.c"), *(library.SW / "falcon").glob("*.c")]
    folders = [f"-I{DRIVER}", "-isystem", reference_source()]
    subprocess.run([*STRICT, "-fsyntax-only", *bus, *folders, *sources], check=True)


@pytest.mark.parametrize("offset", range(4))
def test_bytes_move_from_and_to_any_alignment_and_no_further(driver, standard, offset):
    for length in (0, 1, 7, 8, 9, 16, 29):
        sent, back = np.arange(1, 41, dtype=np.uint8), np.zeros(40, np.uint8)
        assert driver.write_bytes(0, pointer(sent[offset:]), c_size_t(length)) == Result.OK
        assert driver.read_bytes(0, pointer(back[offset:]), c_size_t(length)) == Result.OK
        expected = sent[offset : offset + length].tobytes()
        assert back.tobytes() == (bytes(offset) + expected).ljust(40, b"\0")
        assert standard.read(0, 2).tobytes()[:length] == expected
