"""Any sequence of calls into the driver, on both of its buses. test_sanitizers.py runs this."""

import ctypes
import os
from ctypes import c_size_t, c_uint32, c_void_p

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from falcon.block_calls import VALID, BlockCalls
from falcon.support import Core, Result, pointer
from fuzz.damage import damaged, fuzz
from tercel import registers
from tercel.export.sample import MESSAGE, PUBLIC_KEY, SIGNATURE
from tercel.falcon import library
from tercel.falcon.glue import simulator_bus

WORDS = 2048
NUMBERS = st.integers(0, 12) | st.sampled_from(
    [63, 64, 65, 512, WORDS - 64, WORDS - 1, WORDS, WORDS + 1, 2**16, 2**28, 2**31, 2**32 - 1]
)
TRANSFERS = st.tuples(st.just("words"), NUMBERS, NUMBERS | st.just(2**64 - 1), st.booleans())
BYTES = st.tuples(st.just("bytes"), NUMBERS, NUMBERS | st.just(2**64 - 1))
INTEGERS = st.tuples(st.just("integers"), NUMBERS, NUMBERS)
RINGS = st.just(0) | NUMBERS
COMMANDS = st.tuples(st.just("command"), st.integers(0, 64), *[NUMBERS] * 5, RINGS)
MODULAR = [registers.Operation[name] for name in ("NTT", "INTT", "MULQ", "ADDQ", "SUBQ")]
CALLS = st.lists(TRANSFERS | BYTES | INTEGERS | COMMANDS, min_size=3, max_size=8)


class MappedBus(ctypes.Structure):
    _fields_ = (("registers", c_void_p), ("window", c_void_p))


class Driver:
    """Each array is exactly as long as the call may use, so that one step beyond is caught."""

    def __init__(self, c, bus):
        self.c, self.core, self._bus = c, ctypes.pointer(Core()), bus
        self.rng = np.random.default_rng(0)
        assert c.tercel_init(self.core, bus) == Result.OK

    def words(self, address, count, both):
        fits = address + count <= WORDS
        sent = [self.rng.integers(0, 2**64, count * fits, np.uint64) for _ in range(1 + both)]
        back = [np.zeros_like(array) for array in sent]
        for move, arrays in ((self.c.tercel_write, sent), (self.c.tercel_read, back)):
            halves = [*map(pointer, arrays), None][:2]
            result = move(self.core, c_uint32(address), *halves, c_size_t(count))
            assert result == (Result.OK if fits else Result.BAD_ARGUMENT)
        assert np.array_equal(sent, back)

    def bytes(self, address, length):
        fits = 16 * address + length <= 16 * WORDS
        sent = self.rng.integers(0, 256, length * fits, np.uint8)
        back = np.zeros_like(sent)
        for move, array in ((self.c.tercel_write_bytes, sent), (self.c.tercel_read_bytes, back)):
            result = move(self.core, c_uint32(address), pointer(array), c_size_t(length))
            assert result == (Result.OK if fits else Result.BAD_ARGUMENT)
        assert np.array_equal(sent, back)

    def integers(self, address, logn):
        fits = 1 <= logn <= 10 and address + 2 ** (logn - 1) <= WORDS
        sent = self.rng.integers(-(2**15), 2**15, 2**logn if fits else 0, np.int16)
        back = np.zeros_like(sent)
        for move, array in (
            (self.c.tercel_write_integers, sent),
            (self.c.tercel_read_integers, back),
        ):
            result = move(self.core, c_uint32(address), pointer(array), c_uint32(logn))
            assert result == (Result.OK if fits else Result.BAD_ARGUMENT)
        assert np.array_equal(sent, back)

    def command(self, *fields):
        result = self.c.tercel_run(self.core, pointer(held := np.array(fields, np.uint32)))
        operation, logn, *_, ring = fields
        fits = (held < [64, 16, 2**16, 2**16, 2**16, 64, 3]).all()
        fits &= ring == 0 or (logn == 8 and operation in MODULAR)
        outcomes = (Result.OK, Result.REFUSED, Result.OUT_OF_RANGE, Result.NO_RING)
        assert result in (outcomes if fits else [Result.BAD_ARGUMENT])

    def play(self, calls):
        for name, *arguments in calls:
            getattr(self, name)(*arguments)


@fuzz(40)
@given(CALLS)
def test_through_callbacks_to_the_simulated_core(standard, calls):
    Driver(library.load(), simulator_bus(standard)).play(calls)
    standard.raise_on_fault()


@fuzz(30)
@given(st.data(), st.integers(0, 2))
def test_damaged_bytes_never_verify(verifier, data, which):
    sound = [SIGNATURE, MESSAGE, PUBLIC_KEY]
    sent = [data.draw(damaged(st.just(x))) if at == which else x for at, x in enumerate(sound)]
    valid, error = BlockCalls(simulator_bus(verifier)).verify(*sent)
    if sent in (sound, [SIGNATURE.ljust(666, b"\0"), *sound[1:]]):
        assert (valid, error) == VALID
    else:
        assert valid == 0
        assert error >= Result.BAD_DEGREE


@pytest.fixture(scope="module")
def mapped():
    """Plain arrays in place of a core. Its STATUS always says "done"."""
    folder = library.SW / "driver"
    c = ctypes.CDLL(str(library.build([library.Unit(folder / "tercel.c", (folder,))])))
    space, window = np.zeros(registers.COMMAND // 4 + 1, np.uint32), np.zeros(4 * WORDS, np.uint32)
    space[:3] = 0x5452434C, 1 << 16, 32 << 16 | 4 << 8
    driver = Driver(c, MappedBus(pointer(space), pointer(window)))
    space[registers.STATUS // 4] = registers.STATUS_DONE.mask
    yield driver


@fuzz(40)
@given(CALLS)
def test_through_mapped_memory(mapped, calls):
    mapped.play(calls)


@pytest.mark.parametrize(("offset", "report"), [(8, "heap-buffer-overflow"), (1, "misaligned")])
def test_a_planted_fault_is_caught(mapped, tmp_path, offset, report):
    halves = np.zeros(4, np.uint64)
    with (tmp_path / "report").open("w+") as log:
        if (child := os.fork()) == 0:
            os.dup2(log.fileno(), 2)
            start = c_void_p(halves.ctypes.data + offset)
            mapped.c.tercel_write(mapped.core, 0, start, None, c_size_t(4))
            os._exit(0)
        assert os.waitpid(child, 0)[1] != 0
    assert report in (tmp_path / "report").read_text()
