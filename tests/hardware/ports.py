"""A core under Verilator, just powered up, with master.cpp on its AXI or Wishbone ports."""

import ctypes
import os
import subprocess
from array import array
from ctypes import c_bool, c_char_p, c_size_t, c_uint8, c_uint64, c_void_p
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice
from pathlib import Path

from bus.bursts import INCR, OKAY, SLVERR
from tercel import Simulator
from tercel.cache import built_once, digest
from tercel.resources import cache_directory, top_module, verilog_files
from tercel.simulator.build import shared_library

HERE = Path(__file__).parent
WISHBONE_WINDOW = 0x100000
# A full queue of the longest commands takes under 40,000 cycles. The signer's divisions take
# longer, and so do 64 attempts with one of the sessions' small keys.
PATIENCE, SIGNER_PATIENCE = 50_000, 5_000_000
BROKEN_RULES = (None, "the core hangs", "an answer to nothing", "an answer changed while held")


class Disagreement(Exception):
    """The hardware differs from the model, or breaks a rule of its bus."""


@dataclass
class Traffic:
    """Four lists that may overtake each other, each in order. Answers come in the same form."""

    register_writes: list = field(default_factory=list)  # (offset, value, strobes) -> response
    register_reads: list = field(default_factory=list)  # offset -> (value, response)
    window_writes: list = field(default_factory=list)  # (burst, [(half, strobes)]) -> response
    window_reads: list = field(default_factory=list)  # burst -> [(half, response)]


def halves_of(burst):
    """Which half of the memory each beat goes to."""
    if (burst.kind, burst.size) == (INCR, 3):
        return range(burst.offset // 8, burst.offset // 8 + burst.beats)
    return [offset // 8 for offset, _ in burst.transfers()]


class Port(ctypes.Structure):
    _fields_ = (("place", c_void_p), ("bytes", c_size_t), ("bits", c_size_t))


@cache
def master_library():
    source = HERE / "master.cpp"

    def build(folder):
        flags = ("-O2", "-Wall", "-Wextra", "-Werror", "-fPIC", "-shared")
        compiler = os.environ.get("CXX", "c++")
        subprocess.run([compiler, *flags, source, "-o", folder / "master.so"], check=True)

    folder = built_once(cache_directory() / f"master-{digest([source])[:16]}", build)
    library = ctypes.CDLL(folder / "master.so")
    library.master_open.restype = c_void_p
    library.master_open.argtypes = (c_void_p, c_void_p, c_uint64, c_uint64)
    library.master_exchange.argtypes = (c_void_p, c_bool, c_void_p, c_void_p, c_uint64)
    return library


class Ports:
    """`CHANNELS` has for each channel whether the master sends, and its ports with their widths."""

    CHANNELS = ()

    def __init__(self, config, library, core, seed):
        self._library, self._core = library, core
        library.tercel_sim_port.restype = c_void_p
        library.tercel_sim_clock.restype = c_uint64
        patience = SIGNER_PATIENCE if config.has_firmware else PATIENCE
        step = library.tercel_sim_step
        self._master = c_void_p(master_library().master_open(step, core, seed, patience))
        for sends, widths in self.CHANNELS:
            ports = (Port * len(widths))(*(self._port(*port) for port in widths))
            master_library().master_add_channel(self._master, sends, ports, c_size_t(len(ports)))
        self._reset, self._irq = (
            c_uint8.from_address(self._port(n).place) for n in ("RST_N", "irq")
        )

    def _port(self, name, bits=1):
        size = c_size_t()
        place = self._library.tercel_sim_port(
            self._core, c_char_p(name.encode()), ctypes.byref(size)
        )
        assert place, f"the harness has no port {name}"
        return Port(place, size, bits)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        master_library().master_close(self._master)
        self._close()

    @property
    def clock(self):
        return self._library.tercel_sim_clock(self._core)

    @property
    def interrupt(self):
        return bool(self._irq.value)

    def exchange(self, traffic):
        """The answers, once all have come."""
        return self._answers(traffic, self._move(self._rows(traffic), cycles=0))

    def pause(self, cycles):
        self._move(self._rows(Traffic()), cycles)

    def reset(self, traffic, after):
        """A reset of one cycle, `after` so many cycles of the traffic. The rest of it is lost."""
        self._move(self._rows(traffic), after)
        self._reset.value = 0
        self._library.tercel_sim_step(self._core, c_uint64(1))
        self._reset.value = 1

    def _move(self, rows, cycles):
        """Takes the rows to send or the count to expect, and gives the rows that came."""
        counts, numbers, places = array("Q"), array("Q"), []
        for (sends, widths), given in zip(self.CHANNELS, rows, strict=True):
            fields = len(widths) - 2
            counts.append(len(given) if sends else given)
            if sends:
                numbers.extend(chain.from_iterable(given))
            else:
                places.append((len(numbers), given * fields, fields))
                numbers.frombytes(bytes(8 * given * fields))
        addresses = (buffer.buffer_info()[0] for buffer in (counts, numbers))
        wishbone = isinstance(self, WishbonePorts)
        if broken := master_library().master_exchange(self._master, wishbone, *addresses, cycles):
            raise Disagreement(BROKEN_RULES[broken])
        return [
            list(zip(*[iter(numbers[start : start + size])] * fields, strict=True))
            for start, size, fields in places
        ]


def _channel(prefix, sends, handshake=("valid", "ready"), **widths):
    ports = [*((name, 1) for name in handshake), *widths.items()]
    return sends, [(prefix + name, bits) for name, bits in ports]


class AxiPorts(Ports):
    CHANNELS = (
        _channel("s_axil_aw", True, addr=12, prot=3),
        _channel("s_axil_w", True, data=32, strb=4),
        _channel("s_axil_b", False, resp=2),
        _channel("s_axil_ar", True, addr=12, prot=3),
        _channel("s_axil_r", False, data=32, resp=2),
        _channel("s_axi_aw", True, id=4, addr=20, len=8, size=3, burst=2),
        _channel("s_axi_w", True, data=64, strb=8, last=1),
        _channel("s_axi_b", False, id=4, resp=2),
        _channel("s_axi_ar", True, id=4, addr=20, len=8, size=3, burst=2),
        _channel("s_axi_r", False, data=64, resp=2, id=4, last=1),
    )

    def __init__(self, config, seed):
        simulator = Simulator(config, seed=seed)
        self._close = simulator.close
        super().__init__(config, simulator.library, simulator.handle, seed)

    @staticmethod
    def _rows(traffic):
        def request(burst):
            return burst.id, burst.offset, burst.beats - 1, burst.size, burst.kind

        return (
            [(offset, 0) for offset, _, _ in traffic.register_writes],
            [write[1:] for write in traffic.register_writes],
            len(traffic.register_writes),
            [(offset, 0) for offset in traffic.register_reads],
            len(traffic.register_reads),
            [request(burst) for burst, _ in traffic.window_writes],
            [
                (half, strobes, number == burst.beats)
                for burst, beats in traffic.window_writes
                for number, (half, strobes) in enumerate(beats, start=1)
            ],
            len(traffic.window_writes),
            [request(burst) for burst in traffic.window_reads],
            sum(burst.beats for burst in traffic.window_reads),
        )

    @staticmethod
    def _answers(traffic, rows):
        written, read, responses, beats = rows
        answers, beats = Traffic([response for (response,) in written], read), iter(beats)
        for (burst, _), (tag, response) in zip(traffic.window_writes, responses, strict=True):
            if tag != burst.id:
                raise Disagreement(f"{burst} was answered with id {tag}")
            answers.window_writes.append(response)
        for burst in traffic.window_reads:
            own = list(islice(beats, burst.beats))
            if [beat[2:] for beat in own] != [(burst.id, 0)] * (burst.beats - 1) + [(burst.id, 1)]:
                raise Disagreement(f"{burst} was answered with a wrong id or last")
            answers.window_reads.append([beat[:2] for beat in own])
        return answers


@cache
def _wishbone_library(config):
    sources = [*verilog_files(config, "wishbone"), HERE / "wishbone_harness.cpp"]
    library = ctypes.CDLL(shared_library(top_module(config, "wishbone"), sources))
    library.tercel_sim_open.restype = c_void_p
    return library


class WishbonePorts(Ports):
    """Each beat of a burst becomes two transfers."""

    CHANNELS = (
        _channel("wb_", True, ("stb", "cyc"), we=1, adr=19, dat_w=32, sel=4),
        _channel("wb_", False, ("ack", "err"), dat_r=32, err=1),
    )

    def __init__(self, config, seed):
        library = _wishbone_library(config)
        super().__init__(config, library, c_void_p(library.tercel_sim_open(seed)), seed)

    def _close(self):
        self._library.tercel_sim_close(self._core)

    @staticmethod
    def _rows(traffic):
        def words(burst):
            return [(WISHBONE_WINDOW + 8 * half) // 4 for half in halves_of(burst)]

        rows = [(1, offset // 4, *rest) for offset, *rest in traffic.register_writes]
        for burst, beats in traffic.window_writes:
            for word, (half, strobes) in zip(words(burst), beats, strict=True):
                rows += [(1, word + i, half >> 32 * i, strobes >> 4 * i) for i in (0, 1)]
        for burst in traffic.window_reads:
            rows += [(0, word + i, 0, 0xF) for word in words(burst) for i in (0, 1)]
        rows += [(0, offset // 4, 0, 0xF) for offset in traffic.register_reads]
        return rows, len(rows)

    @staticmethod
    def _answers(traffic, rows):
        transfers = ((value, SLVERR if failed else OKAY) for value, failed in rows[0])

        def beats(burst):
            pairs = [(next(transfers), next(transfers)) for _ in range(burst.beats)]
            return [
                (low | high << 32, max(first, second)) for (low, first), (high, second) in pairs
            ]

        answers = Traffic([next(transfers)[1] for _ in traffic.register_writes])
        for burst, _ in traffic.window_writes:
            answers.window_writes.append(max(response for _, response in beats(burst)))
        answers.window_reads = [beats(burst) for burst in traffic.window_reads]
        answers.register_reads = list(transfers)
        return answers


PORTS = {"axi": AxiPorts, "wishbone": WishbonePorts}
