"""The AXI ports: bursts, their speed, their errors, and the order of the channels."""

import cocotb
from cocotb.triggers import ClockCycles, gather

from bus.bursts import FIXED, OKAY, RESERVED, SLVERR, WRAP, Burst, random_beats, random_burst
from bus.host import bench, connect
from bus.masters import BurstMaster
from bus.programs import random_words
from tercel import registers
from tercel.command import Command
from tercel.registers import Operation


async def write(host, burst, beats=None):
    beats = beats or random_beats(host.rng, burst)
    host.model.write_burst(burst, beats)
    assert await host.window.write_burst(burst, beats) == OKAY


async def fill(host, burst):
    await write(host, burst, [(host.rng.getrandbits(64), 0xFF) for _ in range(burst.beats)])


def expected_beats(host, burst):
    return [(half, OKAY) for half in host.model.read_burst(burst)]


async def check(host, burst):
    assert await host.window.read_burst(burst) == expected_beats(host, burst), burst


@bench
async def narrow_and_unaligned_transfers_by_the_library(dut):
    host = await connect(dut)
    # Around a 4 KiB boundary, where the master has to split its bursts.
    await host.store(252, random_words(host.rng, 8))

    def span():
        return host.rng.randrange(4096 - 64, 4096 + 32), host.rng.randint(1, 32)

    for size in (0, 1, 2, 3) * 5:
        offset, length = span()
        host.model.store(offset, data := host.rng.randbytes(length))
        assert (await host.window.write(offset, data, size=size)).resp == OKAY
        offset, length = span()
        answer = await host.window.read(offset, length, size=size)
        assert (answer.resp, answer.data) == (OKAY, host.model.load(offset, length))
    await host.check_memory(252, 8)


@bench
async def reads_and_writes_of_every_kind_at_once(dut):
    """Several bursts are outstanding each way. Reads go to the area that was written before."""
    host = await connect(dut, window=BurstMaster)
    master, areas = host.window, [range(256), range(256, 512)]
    await fill(host, Burst(0, beats=64))
    for _ in range(12):
        areas.reverse()
        writes, reads = ([random_burst(host.rng, area) for _ in range(8)] for area in areas)
        for to_write, to_read in zip(writes, reads, strict=True):
            host.model.write_burst(to_write, beats := random_beats(host.rng, to_write))
            master.start_write(to_write, beats)
            master.start_read(to_read)
        for to_write, to_read in zip(writes, reads, strict=True):
            assert await master.write_response(to_write) == OKAY
            assert await master.read_beats(to_read) == expected_beats(host, to_read), to_read
    await check(host, Burst(0, beats=64))


@bench
async def every_shape_of_wrap(dut):
    host = await connect(dut, window=BurstMaster)
    await fill(host, whole := Burst(0, beats=48))
    for size in range(4):
        for beats in (2, 4, 8, 16):
            burst = Burst(128 + (host.rng.randrange(1, beats) << size), beats, size, WRAP)
            await write(host, burst)
            await check(host, burst)
    await check(host, whole)


@bench
async def a_burst_moves_a_word_in_every_cycle(dut):
    host = await connect(dut, stalls=False, window=BurstMaster)
    await fill(host, burst := Burst(0, beats=256))
    await check(host, burst)
    for channel in ("s_axi_w", "s_axi_r"):
        cycles = host.monitor.handshakes[channel]
        assert cycles == list(range(cycles[0], cycles[0] + 256)), channel


@bench
async def bad_bursts_get_errors_and_touch_nothing(dut):
    host = await connect(dut, window=BurstMaster)
    end = host.model.memory_bytes
    await fill(host, start := Burst(0, beats=8))
    aliases = [Burst(1 << bit, beats=2, id=bit % 16) for bit in range(end.bit_length() - 1, 20)]
    too_wide = [Burst(0, beats=2, size=size) for size in range(4, 8)]
    for burst in (*aliases, *too_wide, Burst(end, 3, kind=FIXED), Burst(0, 3, kind=RESERVED)):
        assert await host.window.write_burst(burst, [(2**64 - 1, 0xFF)] * burst.beats) == SLVERR
        assert await host.window.read_burst(burst) == [(0, SLVERR)] * burst.beats
        await write(host, Burst(56, beats=1))
    await check(host, start)

    # No legal burst runs off the end, which is a 4 KiB boundary. One that does keeps what fits.
    across = Burst(end - 8, beats=2)
    assert await host.window.write_burst(across, [(1, 0xFF), (2, 0xFF)]) == SLVERR
    assert await host.window.read_burst(across) == [(1, OKAY), (0, SLVERR)]
    await check(host, start)


@bench
async def address_and_data_come_in_either_order(dut):
    host = await connect(dut, stalls=False, window=BurstMaster)

    async def with_one_late(master, late, response_valid, transfer):
        channel = getattr(master.write_if, f"{late}_channel")
        channel.pause = True
        task = cocotb.start_soon(transfer)
        await ClockCycles(dut.CLK, 10)
        assert not task.done() and not response_valid.value
        channel.pause = False
        await task

    for late in ("aw", "w"):
        value, burst = host.rng.getrandbits(32), Burst(0, beats=3)
        to_register = host.write_register(registers.SOURCES, value)
        await with_one_late(host.registers, late, dut.s_axil_bvalid, to_register)
        assert await host.read_register(registers.SOURCES) == value
        await with_one_late(host.window, late, dut.s_axi_bvalid, fill(host, burst))
        await check(host, burst)


@bench
async def a_stalled_direction_does_not_block_the_other(dut):
    host = await connect(dut, stalls=False, window=BurstMaster)
    master = host.window
    await fill(host, old := Burst(0, beats=16))
    new = Burst(128, beats=16)
    for channel, held, free in (
        (master.r_channel, check(host, old), fill(host, new)),
        (master.w_channel, fill(host, new), check(host, old)),
        (master.b_channel, fill(host, new), check(host, old)),
    ):
        channel.pause = True
        task = cocotb.start_soon(held)
        await ClockCycles(dut.CLK, 8)
        await free
        assert not task.done()
        channel.pause = False
        await task
    await check(host, new)


@bench
async def registers_answer_while_a_command_waits_for_room(dut):
    host = await connect(dut, stalls=False)
    waiting = [Command(0)] * (host.config.queue_depth + 1)
    await host.submit(Command(Operation.ZEROIZE), *waiting[:-1])
    last = cocotb.start_soon(host.submit(waiting[-1]))
    for _ in range(5):
        assert await host.read_register(registers.STATUS) & registers.STATUS_FULL.mask
    assert not last.done()
    await last
    await host.finish()


@bench
async def register_accesses_may_follow_without_a_gap(dut):
    host = await connect(dut)
    offsets = host.rng.choices((registers.SOURCES, registers.IDENTITY, 0x800), k=30)
    writes = [host.registers.write(offset, bytes([i] * 4)) for i, offset in enumerate(offsets)]
    reads = [host.registers.read(offset, 4) for offset in offsets]
    answers = await gather(*writes, *reads)
    assert [a.resp for a in answers] == [SLVERR if o == 0x800 else OKAY for o in offsets] * 2
    last = max(i for i, offset in enumerate(offsets) if offset == registers.SOURCES)
    assert (await host.registers.read(registers.SOURCES, 4)).data == bytes([last] * 4)
