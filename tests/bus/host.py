"""A host on any of the buses, with the model's Machine beside it as the scoreboard."""

import logging
import random

import cocotb
import numpy as np
from cocotb.clock import Clock
from cocotb.triggers import RisingEdge
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiMaster

from bus.ahb import AhbBus, AhbRegion
from bus.bursts import OKAY
from bus.masters import WISHBONE_WINDOW, WishboneMaster, WishboneRegion
from bus.monitor import Monitor
from bus.scoreboard import EVENTS, WORD_BYTES, Scoreboard
from tercel import registers

CYCLE_NS = 10

# A test that takes longer than this has hung.
bench = cocotb.test(timeout_time=30_000 * CYCLE_NS, timeout_unit="ns")


async def reset(dut):
    """For a single cycle, the least that the core asks for."""
    dut.RST_N.value = 0
    await RisingEdge(dut.CLK)
    dut.RST_N.value = 1


async def connect(dut, stalls=True, window=AxiMaster):
    Clock(dut.CLK, CYCLE_NS, "ns", impl="gpi").start(start_high=False)
    await reset(dut)
    host = Host(dut, stalls, window)
    await host.wait_until_idle()  # The core wipes itself.
    return host


class Host:
    """`registers` and `window` are masters. The methods here also keep the model in step."""

    def __init__(self, dut, stalls, window):
        logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.WARNING)
        self.dut = dut
        self.rng = random.Random(random.getrandbits(64))  # cocotb seeds each test by its name.
        self.model = Scoreboard(cocotb.plusargs["config"])
        self.config = self.model.config
        timing = random.Random(self.rng.random())
        if hasattr(dut, "wb_cyc"):
            self.wishbone = WishboneMaster(dut, timing if stalls else None)
            self.registers = WishboneRegion(self.wishbone, 0)
            self.window = WishboneRegion(self.wishbone, WISHBONE_WINDOW)
        elif hasattr(dut, "s_ahb_hsel"):
            self.ahb = AhbBus(dut, timing if stalls else None)
            self.registers = AhbRegion(self.ahb, 0)
            self.window = AhbRegion(self.ahb, WISHBONE_WINDOW)
        else:
            self.registers = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.CLK)
            self.window = window(AxiBus.from_prefix(dut, "s_axi"), dut.CLK)
            if stalls:
                cocotb.start_soon(self._stall_at_random(timing))
        self.monitor = Monitor(dut)

    async def _stall_at_random(self, rng):
        """Every channel, in runs that are now and then long enough to fill the slave's buffers."""
        channels = [
            getattr(side, f"{name}_channel")
            for master in (self.registers, self.window)
            for side, names in ((master.write_if, ("aw", "w", "b")), (master.read_if, ("ar", "r")))
            for name in names
        ]
        while True:
            await RisingEdge(self.dut.CLK)
            for channel in channels:
                channel.pause = rng.random() < (0.65 if channel.pause else 0.15)

    async def read_register(self, offset):
        answer = await self.registers.read(offset, 4)
        assert answer.resp == OKAY
        return int.from_bytes(answer.data, "little")

    async def write_register(self, offset, value):
        answer = await self.registers.write(offset, value.to_bytes(4, "little"))
        assert answer.resp == OKAY

    async def store(self, address, words):
        self.model.write(address, words)
        assert (await self.window.write(address * WORD_BYTES, words.tobytes())).resp == OKAY

    async def check_memory(self, address, count):
        answer = await self.window.read(address * WORD_BYTES, count * WORD_BYTES)
        assert answer.resp == OKAY
        found = np.frombuffer(answer.data, np.uint64).reshape(-1, 2)
        wrong = address + np.flatnonzero((found != self.model.read(address, count)).any(axis=1))
        assert not len(wrong), f"the words at {wrong} differ from the model's"

    async def submit(self, *commands):
        for command in commands:
            self.model.run(command)
            sources, value = command.registers()
            await self.write_register(registers.SOURCES, sources)
            await self.write_register(registers.COMMAND, value)

    async def is_busy(self):
        return bool(registers.STATUS_BUSY.extract(await self.read_register(registers.STATUS)))

    async def wait_until_idle(self):
        while await self.is_busy():
            pass

    async def finish(self):
        """Wait until the core is idle, check its flags against the model's, and clear them."""
        await self.wait_until_idle()
        assert await self.read_register(registers.STATUS) == self.model.status_when_done
        if self.model.error:
            assert await self.read_register(registers.ERROR) == self.model.error_register
        await self.write_register(registers.STATUS, EVENTS)
        self.model.clear_flags()

    async def play(self, program):
        await self.store(program.address, program.words)
        await self.submit(*program.commands)
        await self.finish()
        await self.check_memory(program.address, len(program.words))
