"""The Wishbone port: its timing, its errors, and masters that give up."""

from cocotb.triggers import ClockCycles

from bus.bursts import OKAY, SLVERR
from bus.host import bench, connect
from bus.masters import WISHBONE_WINDOW
from bus.programs import random_words
from tercel import registers
from tercel.command import Command
from tercel.operations import Kind
from tercel.registers import Operation

BANK_READ_CYCLES = 5


@bench
async def cycles_of_transfers_without_a_gap(dut):
    host = await connect(dut, stalls=False)
    for offset, read_cycles in (
        (registers.SOURCES, 2),
        (WISHBONE_WINDOW + 4, BANK_READ_CYCLES),
    ) * 2:
        value = host.rng.getrandbits(32)
        assert await host.wishbone.transfer(offset, value) == (0, OKAY, 2)
        assert await host.wishbone.transfer(offset) == (value, OKAY, read_cycles)


@bench
async def every_pattern_of_byte_selects(dut):
    host = await connect(dut)
    await host.store(0, random_words(host.rng, 4))
    for sel in range(16):
        data = host.rng.randbytes(4)
        await host.wishbone.transfer(WISHBONE_WINDOW + 4 * sel, int.from_bytes(data, "little"), sel)
        for lane in range(4):
            if sel >> lane & 1:
                host.model.store(4 * sel + lane, [data[lane]])
    await host.check_memory(0, 4)


@bench
async def holes_in_the_map_get_errors_and_touch_nothing(dut):
    host = await connect(dut)
    await host.store(0, random_words(host.rng, 4))
    past_registers = [registers.SOURCES | 1 << bit for bit in range(12, 20)]
    first_bit = host.model.memory_bytes.bit_length() - 1
    past_memory = [WISHBONE_WINDOW | 1 << bit for bit in range(first_bit, 20)]
    for offset in past_registers + past_memory:
        assert (await host.wishbone.transfer(offset, 2**32 - 1)).resp == SLVERR
        assert (await host.wishbone.transfer(offset))[:2] == (0, SLVERR)
    assert await host.read_register(registers.SOURCES) == 0
    await host.check_memory(0, 4)


@bench
async def half_a_request_is_none(dut):
    host = await connect(dut, stalls=False)
    dut.wb_adr.value, dut.wb_dat_w.value = registers.SOURCES // 4, 1
    dut.wb_we.value, dut.wb_sel.value = 1, 0xF
    for cyc in (0, 1):
        dut.wb_cyc.value, dut.wb_stb.value = cyc, 1 - cyc
        await ClockCycles(dut.CLK, 4)
    assert await host.read_register(registers.SOURCES) == 0


@bench
async def an_abandoned_read_does_not_answer_the_next(dut):
    host = await connect(dut, stalls=False)
    await host.store(0, random_words(host.rng, 2))
    for patience in range(1, BANK_READ_CYCLES):
        assert await host.wishbone.transfer(WISHBONE_WINDOW + 20, patience=patience) is None
        await host.check_memory(0, 1)
        assert await host.wishbone.transfer(WISHBONE_WINDOW + 20, patience=patience) is None
        assert await host.read_register(registers.IDENTITY) == registers.IDENTITY_MAGIC.reset


@bench
async def a_write_abandoned_while_it_waits_never_happens(dut):
    host = await connect(dut, stalls=False)
    await host.store(0, random_words(host.rng, 32, Kind.RESIDUE))
    queued = [Command(Operation.NTT, logn=1)] * host.config.queue_depth
    await host.submit(Command(Operation.NTT, logn=6), *queued)
    _, zeroize = Command(Operation.ZEROIZE).registers()
    assert await host.wishbone.transfer(registers.COMMAND, zeroize, patience=5) is None
    assert await host.wishbone.transfer(WISHBONE_WINDOW + 32, 2**32 - 1, patience=5) is None
    await host.finish()
    assert await host.read_register(registers.COMMANDS) == 1 + len(queued)
    await host.check_memory(0, 32)
