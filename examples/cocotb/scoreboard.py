"""A cocotb test of the AXI top, with `tercel.model` as its scoreboard.

Run it with `python scoreboard.py`. To test a design that holds the core, change the sources and
the top in `main`, and the ports in `Bench`.
"""

import logging
import random
import sys
from pathlib import Path
from typing import Any

import cocotb
import numpy as np
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiMaster

from tercel import Command, ErrorCause, Operation, model, registers, resources
from tercel.operations import Words, pack

CONFIG = "standard"
WORD_BYTES = 16


class Bench:
    """Does everything twice: to the hardware over its buses, and to the model."""

    def __init__(self, dut: Any) -> None:
        logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.WARNING)
        self.dut = dut
        self.model = model.Machine(CONFIG)
        self.registers = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.CLK)
        self.window = AxiMaster(AxiBus.from_prefix(dut, "s_axi"), dut.CLK)

    async def write(self, address: int, words: Words) -> None:
        self.model.write(address, words)
        await self.window.write(address * WORD_BYTES, words.tobytes())

    async def run(self, *commands: Command) -> None:
        self.model.run(*commands)
        for command in commands:
            sources, word = command.registers()
            await self.registers.write_dword(registers.SOURCES, sources)
            await self.registers.write_dword(registers.COMMAND, word)
        await self.registers.write_dword(
            registers.INTERRUPT_ENABLE, registers.INTERRUPT_ENABLE_DONE.mask
        )
        while not self.dut.irq.value:
            await RisingEdge(self.dut.CLK)

    async def check(self, address: int, count: int) -> None:
        """Compare the flags, and `count` words. Those not written since reset are zero."""
        status = await self.registers.read_dword(registers.STATUS)
        assert registers.STATUS_OUT_OF_RANGE.extract(status) == self.model.out_of_range
        assert await self.registers.read_dword(registers.ERROR) == self.model.error
        found = await self.window.read_qwords(address * WORD_BYTES, 2 * count)
        assert found == self.model.read(address, count).ravel().tolist()


async def start(dut: Any) -> Bench:
    Clock(dut.CLK, 10, "ns").start()
    dut.RST_N.value = 0
    await ClockCycles(dut.CLK, 2)
    dut.RST_N.value = 1
    return Bench(dut)


@cocotb.test(timeout_time=100, timeout_unit="us")
async def a_product_through_the_fft(dut: Any) -> None:
    bench, logn, words = await start(dut), 5, 16
    a, b = 0, words
    for address in (a, b):
        await bench.write(address, pack(np.array([random.gauss() for _ in range(1 << logn)])))
    await bench.run(
        Command(Operation.FFT, logn, dst=a, a=a, count=2),  # a, and then b
        Command(Operation.MUL, logn, dst=a, a=a, b=b),
        Command(Operation.IFFT, logn, dst=a, a=a),
    )
    await bench.check(a, 2 * words)


@cocotb.test(timeout_time=100, timeout_unit="us")
async def a_refused_command_changes_nothing(dut: Any) -> None:
    bench = await start(dut)
    await bench.write(0, pack(np.arange(16)))
    await bench.run(Command(Operation.NTT, logn=3, dst=1))
    assert bench.model.error == ErrorCause.BAD_ADDRESS
    await bench.check(0, 8)


def main() -> int:
    runner, top = get_runner("icarus"), resources.top_module(CONFIG)
    runner.build(
        sources=resources.verilog_files(CONFIG),
        hdl_toplevel=top,
        timescale=("1ns", "1ns"),
        build_dir="build",
        always=True,
    )
    quick = {"COCOTB_REWRITE_ASSERTION_FILES": Path(__file__).name}
    quiet = {"PYTHONWARNINGS": "ignore::DeprecationWarning"}  # cocotbext-axi's own
    tests, failures = get_results(runner.test(Path(__file__).stem, top, extra_env=quick | quiet))
    return 0 if tests and not failures else 1


if __name__ == "__main__":
    sys.exit(main())
