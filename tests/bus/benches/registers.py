"""The registers against their SystemRDL description, on any of the buses."""

from itertools import combinations

import numpy as np

from bsv.bus.register_map import DESCRIPTION, read_map
from bsv.compiler.bsc import ROOT
from bus.bursts import OKAY, SLVERR
from bus.host import bench, connect, reset
from bus.programs import single
from tercel import registers
from tercel.registers import Operation

DESCRIBED = read_map(ROOT / DESCRIPTION).registers


def value_after_reset(host, register):
    """A field without a reset value in the description is a constant of the build, or idle."""
    built = host.model.constants
    fields = [field for field in register.fields if field.access != "W"]
    return built.get(register.offset, 0) | sum((field.reset or 0) << field.lsb for field in fields)


def writable_bits(register):
    fields = [field for field in register.fields if field.access == "RW"]
    return sum((1 << field.width) - 1 << field.lsb for field in fields)


async def check_reset_values(host):
    for register in DESCRIBED:
        found = await host.read_register(register.offset)
        assert found == value_after_reset(host, register), register.name


@bench
async def reset_values(dut):
    host = await connect(dut)
    await check_reset_values(host)
    program = single(host.rng, Operation.FFT, logn=2, address=8)
    await host.store(program.address, program.words)
    await host.write_register(registers.INTERRUPT_ENABLE, 2**32 - 1)
    await host.submit(*program.commands)
    await dut.irq.rising_edge
    await reset(dut)
    await host.wait_until_idle()
    host.model.write(program.address, np.zeros_like(program.words))
    await check_reset_values(host)
    await host.check_memory(program.address, len(program.words))


@bench
async def access_rights(dut):
    host = await connect(dut)
    for register in DESCRIBED:
        if register.offset != registers.COMMAND:
            for value in (2**32 - 1, host.rng.getrandbits(32), 0):
                await host.write_register(register.offset, value)
                expected = value_after_reset(host, register) | value & writable_bits(register)
                assert await host.read_register(register.offset) == expected, register.name
    await check_reset_values(host)


@bench
async def narrow_accesses(dut):
    host = await connect(dut)
    sources = bytearray(4)
    for start, stop in combinations(range(5), 2):
        sources[start:stop] = data = host.rng.randbytes(stop - start)
        assert (await host.registers.write(registers.SOURCES + start, data)).resp == OKAY
        assert (await host.registers.read(registers.SOURCES, 4)).data == sources
        assert (await host.registers.read(registers.SOURCES + start, len(data))).data == data
        if len(data) < 4:
            assert (await host.registers.write(registers.COMMAND + start, data)).resp == SLVERR
    assert await host.read_register(registers.STATUS) == 0


@bench
async def unknown_registers(dut):
    host = await connect(dut)
    # Each high address bit in turn, on top of a real register, would show an alias.
    aliases = [registers.SOURCES | 1 << bit for bit in range(6, 12)]
    for offset in (DESCRIBED[-1].offset + 4, *aliases, 0xFFC):
        assert (await host.registers.write(offset, b"\xff" * 4)).resp == SLVERR
        answer = await host.registers.read(offset, 4)
        assert (answer.resp, answer.data) == (SLVERR, bytes(4))
    await check_reset_values(host)
