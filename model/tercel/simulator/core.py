"""The simulated core as its programmer sees it: registers, memory and commands."""

import ctypes
import numbers
import os
import weakref
from ctypes import c_char_p, c_int, c_size_t, c_uint32, c_uint64, c_void_p
from functools import cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from tercel import registers
from tercel.command import Command, check_commands
from tercel.configs import DEFAULT_CONFIG, Config, resolve
from tercel.memory import check_span, check_words
from tercel.operations import MAX_LOGN, WORD_BYTES, Words
from tercel.registers import ErrorCause, ErrorDetail, Operation
from tercel.resources import top_module, verilog_files
from tercel.simulator.build import SimulatorError, shared_library
from tercel.simulator.waveform import Waveform

# A full queue of the longest commands takes under 40,000 cycles.
DEFAULT_WATCHDOG = 200_000
# On the signer, each may be a signature of degree 1024 that fails 64 times.
SIGNER_WATCHDOG = 150_000_000

HARNESS = Path(__file__).with_name("harness.cpp")
_PROFILE_PROBES = [HARNESS.with_name("profile.vlt")]
_SAMPLER_PROBES = [HARNESS.with_name(name) for name in ("sampler_probe.sv", "sampler_probe.cpp")]

_REGISTER_SPACE = 1 << 12
_WATCHDOG_FAULT = 1
_PROTOTYPES: dict[str, tuple[Any, ...]] = {
    "open": (c_void_p, c_int, c_uint64, c_char_p),
    "close": (None, c_void_p),
    "reset": (None, c_void_p),
    "step": (None, c_void_p, c_uint64),
    "clock": (c_uint64, c_void_p),
    "fault": (c_int, c_void_p),
    "interrupt": (c_int, c_void_p),
    "signal": (c_void_p, c_void_p, c_char_p, c_char_p, c_void_p),
    "state": (c_void_p, c_void_p, c_void_p),
    "read_register": (c_uint32, c_void_p, c_uint32),
    "write_register": (None, c_void_p, c_uint32, c_uint32),
    "wait_until_clear": (None, c_void_p, c_uint32, c_uint32),
    "read_window": (None, c_void_p, c_uint32, c_void_p, c_size_t),
    "write_window": (None, c_void_p, c_uint32, c_void_p, c_size_t),
}


@cache
def _load(path: Path) -> ctypes.CDLL:
    try:
        library = ctypes.CDLL(str(path))
    except OSError as error:
        raise SimulatorError(f"{error}. Delete {path.parent} to have it built again.") from error
    for name, (result, *arguments) in _PROTOTYPES.items():
        function = getattr(library, f"tercel_sim_{name}")
        function.restype, function.argtypes = result, arguments
    return library


def _close(
    library: ctypes.CDLL,
    handle: c_void_p,
    waves: Waveform | None,
    failure: BaseException | None = None,
) -> None:
    library.tercel_sim_close(handle)
    if waves:
        waves.close(failure)


def _within(name: str, value: int, lowest: int, limit: int) -> int:
    """ctypes would wrap an integer that is out of range."""
    if not isinstance(value, numbers.Integral) or not lowest <= value < limit:
        raise ValueError(f"{name} must be an integer in {lowest}..{limit - 1}, not {value!r}")
    return int(value)


def _default_watchdog(config: Config) -> int:
    if config.has_firmware:
        return SIGNER_WATCHDOG
    # With a large memory and a deep queue. A pass takes at most a cycle for each word of each PE.
    return max(DEFAULT_WATCHDOG, (config.queue_depth + 1) * MAX_LOGN * config.words // config.pes)


class SimulatedCore:
    """One core, driven through its AXI ports. Use it from one thread at a time.

    `vcd` names a file for the waveform, complete once the simulator is closed. `seed` chooses the
    values that memory and registers have at power-up. After `watchdog` cycles without an answer a
    call raises SimulatorError, and so do all later ones until `reset`. By default that is more
    than a full queue of this configuration's longest commands takes.
    """

    def __init__(
        self,
        config: Config | str = DEFAULT_CONFIG,
        vcd: str | os.PathLike[str] | None = None,
        *,
        seed: int = 1,
        watchdog: int | None = None,
    ) -> None:
        self.config = resolve(config)
        self.last_cycles = 0
        seed = _within("seed", seed, 1, 1 << 31)
        if watchdog is None:
            watchdog = _default_watchdog(self.config)
        self._watchdog = _within("watchdog", watchdog, 1, 1 << 63)
        probes = _PROFILE_PROBES * self.config.signer + _SAMPLER_PROBES * self.config.signs
        sources = [*probes, *verilog_files(self.config), HARNESS]
        options = () if vcd is None else ("--trace",)
        self.library = _load(shared_library(top_module(self.config), sources, options))
        waves = self._waves = None if vcd is None else Waveform(Path(vcd))
        self._handle = c_void_p(
            self.library.tercel_sim_open(seed, self._watchdog, waves and waves.pipe)
        )
        self._release = weakref.finalize(self, _close, self.library, self._handle, waves)

    def close(self) -> None:
        self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, failure: BaseException | None, *__: object) -> None:
        # A waveform that ends in an error shows its cause. One that Ctrl-C cut short is dropped.
        if isinstance(failure, KeyboardInterrupt) and self._release.detach():
            _close(self.library, self._handle, self._waves, failure)
        self.close()

    # ---- Wires

    @property
    def handle(self) -> c_void_p:
        """The first argument of `library`'s C functions, which harness.cpp lists."""
        if not self._release.alive:
            raise SimulatorError("the simulator is closed")
        return self._handle

    @property
    def clock(self) -> int:
        """The cycles simulated so far."""
        return int(self.library.tercel_sim_clock(self.handle))

    @property
    def interrupt(self) -> bool:
        return bool(self.library.tercel_sim_interrupt(self.handle))

    def step(self, cycles: int = 1) -> None:
        """Let time pass with the bus idle."""
        self.library.tercel_sim_step(self.handle, _within("cycles", cycles, 0, 1 << 63))

    def reset(self) -> None:
        """Assert the reset for one cycle, and wait until the core has wiped itself."""
        self.library.tercel_sim_reset(self.handle)

    def raise_on_fault(self) -> None:
        fault = self.library.tercel_sim_fault(self.handle)
        if fault == _WATCHDOG_FAULT:
            raise SimulatorError(f"watchdog: the core did not answer in {self._watchdog} cycles")
        if fault:
            raise SimulatorError("the core answered with a bus error: no such register or address")

    # ---- Registers and memory

    def read_register(self, offset: int) -> int:
        offset = _within("offset", offset, 0, _REGISTER_SPACE)
        value = int(self.library.tercel_sim_read_register(self.handle, offset))
        self.raise_on_fault()
        return value

    def write_register(self, offset: int, value: int) -> None:
        offset = _within("offset", offset, 0, _REGISTER_SPACE)
        self.library.tercel_sim_write_register(
            self.handle, offset, _within("value", value, 0, 1 << 32)
        )
        self.raise_on_fault()

    def write(self, address: int, words: Words) -> None:
        """Store words, a uint64 array of shape (k, 2), from `address` on."""
        self._transfer("write", address, np.ascontiguousarray(check_words(words)))

    def read(self, address: int, count: int) -> Words:
        """`count` words from `address` on."""
        check_span(self.config, address, count)
        return self._transfer("read", address, np.zeros((count, 2), dtype=np.uint64))

    def _transfer(self, direction: str, address: int, words: Words) -> Words:
        start = check_span(self.config, address, len(words)).start
        move = getattr(self.library, f"tercel_sim_{direction}_window")
        move(self.handle, start * WORD_BYTES, words.ctypes.data, words.size)
        self.raise_on_fault()
        return words

    # ---- Commands

    def submit(self, *commands: Command) -> None:
        """Queue commands back to back, and return without waiting for them to finish."""
        for command in check_commands(commands):
            sources, word = command.registers()
            self.write_register(registers.SOURCES, sources)
            self.write_register(registers.COMMAND, word)

    def wait(self) -> None:
        """Wait until the core is idle, and set `last_cycles` from its counter."""
        self.library.tercel_sim_wait_until_clear(
            self.handle, registers.STATUS, registers.STATUS_BUSY.mask
        )
        self.last_cycles = self.read_register(registers.CYCLES)

    def run(self, *commands: Command) -> None:
        """Run commands in order. One that is refused sets `error`, and the rest still run."""
        self.submit(*commands)
        self.wait()

    def zeroize(self) -> None:
        """Clear the memory, and every register that held data."""
        self.run(Command(Operation.ZEROIZE))

    @property
    def error(self) -> ErrorCause:
        """Why the first command since `clear_flags` was refused."""
        return ErrorCause(registers.ERROR_CAUSE.extract(self.read_register(registers.ERROR)))

    @property
    def error_detail(self) -> ErrorDetail:
        """More about `error`."""
        return ErrorDetail(registers.ERROR_DETAIL.extract(self.read_register(registers.ERROR)))

    @property
    def out_of_range(self) -> bool:
        """Whether a result since `clear_flags` was the invalid word."""
        return bool(registers.STATUS_OUT_OF_RANGE.extract(self.read_register(registers.STATUS)))

    @property
    def sealed(self) -> bool:
        """Whether the core has taken entropy or a key since it was last zeroized."""
        return bool(registers.STATUS_SEALED.extract(self.read_register(registers.STATUS)))

    @property
    def result(self) -> int:
        """What the last command from 32 on gave: a length in bytes, or a verdict."""
        return self.read_register(registers.RESULT)

    def clear_flags(self) -> None:
        flags = registers.STATUS_ERROR.mask | registers.STATUS_OUT_OF_RANGE.mask
        self.write_register(registers.STATUS, flags)
