"""Refusals, events, the queue, and the host's turn at the memory, on any of the buses."""

import cocotb
import numpy as np
from cocotb.triggers import ClockCycles, RisingEdge

from bus.bursts import OKAY
from bus.hierarchy import srams
from bus.host import bench, connect
from bus.monitor import known
from bus.programs import operations_of, random_words, single
from bus.scoreboard import EVENTS
from tercel import registers
from tercel.command import Command
from tercel.operations import Kind
from tercel.registers import ErrorCause, Operation

FFT, NTT = Operation.FFT, Operation.NTT


def watch_sram_writes(host):
    """A list that grows by the cycle of each write to any bank."""
    banks, cycles = srams(host.dut), []
    assert len(banks) == host.config.banks

    async def watch():
        while True:
            await host.dut.CLK.falling_edge
            if any(known(bank.enable) and known(bank.write) for bank in banks):
                cycles.append(host.monitor.cycle)

    cocotb.start_soon(watch())
    return cycles


async def occupy(host):
    """Start a command that outlasts several bus transfers. It works on words 0 to 31."""
    await host.store(0, random_words(host.rng, 32, Kind.RESIDUE))
    await host.submit(Command(NTT, logn=6))


def bad_commands(config):
    yield from (Command(code, logn=2) for code in (0, max(Operation) + 1, 32 + FFT, 63))
    yield from (Command(FFT, logn) for logn in (0, 11, 15))
    yield Command(NTT, logn=8, dst=64, ring="ml-kem")  # Misplaced, if the core has the ring.
    yield Command(FFT, logn=3, dst=2, a=8)
    yield Command(FFT, logn=3, a=config.words)
    yield Command(FFT, logn=3, dst=0x8000)
    yield Command(FFT, logn=3, dst=config.words - 4, count=2)
    yield Command(FFT, logn=3, dst=4, count=2)
    yield Command(Operation.MULCONST, logn=3, b=1)
    yield Command(Operation.SPLIT, logn=3, dst=4, b=4)


@bench
async def a_bad_command_changes_nothing(dut):
    host = await connect(dut)
    await host.store(0, random_words(host.rng, 16))
    await host.check_memory(0, 16)  # The last write is then through.
    writes, causes = watch_sram_writes(host), set()
    for accepted, command in enumerate(bad_commands(host.config)):
        writes.clear()
        await host.submit(command)
        causes.add(host.model.error)
        await host.finish()
        assert not writes, command
        assert await host.read_register(registers.COMMANDS) == accepted
        await host.submit(Command(FFT, logn=2))
        await host.finish()
        assert writes
    await host.check_memory(0, 16)
    absent = {ErrorCause.ABSENT_OPERATION} if host.config.ring_operations else set()
    of_programs = {ErrorCause.BAD_KEY, ErrorCause.BAD_SIGNATURE}
    assert causes == set(ErrorCause) - {ErrorCause.NONE} - of_programs - absent


@bench
async def commands_behind_a_bad_one_run_and_the_first_cause_stays(dut):
    host = await connect(dut)
    await occupy(host)
    await host.submit(Command(FFT, logn=0), Command(0), Command(Operation.INTT, logn=3))
    assert host.model.error == ErrorCause.BAD_SIZE
    await host.finish()
    await host.check_memory(0, 32)


@bench
async def done_never_shows_before_the_last_write(dut):
    host = await connect(dut, stalls=False)
    writes = watch_sram_writes(host)
    await host.write_register(registers.INTERRUPT_ENABLE, registers.STATUS_DONE.mask)

    async def check_interrupt_follows_writes():
        assert not dut.irq.value
        await RisingEdge(dut.irq)
        await dut.CLK.falling_edge
        done_in = host.monitor.cycle
        await ClockCycles(dut.CLK, 4)
        assert writes[-1] == done_in - 1

    # "done" stays set from each command to the next, which has to clear it.
    await host.store(0, random_words(host.rng, 16))
    for operation in operations_of(host.config):
        if operation != Operation.ZEROIZE:
            await host.submit(Command(operation, logn=4, dst=16, b=8))
            await check_interrupt_follows_writes()
    await occupy(host)
    await host.submit(Command(0))
    await check_interrupt_follows_writes()
    await host.finish()
    await host.check_memory(0, 32)


@bench
async def each_event_interrupts_and_clears_on_its_own(dut):
    host = await connect(dut)
    await host.store(0, np.full((1, 2), np.inf).view(np.uint64))
    await host.submit(Command(0), Command(FFT, logn=1))
    await host.wait_until_idle()
    events = [1 << bit for bit in range(32) if EVENTS >> bit & 1]
    pending = EVENTS
    for cleared in (0, *events):
        await host.write_register(registers.STATUS, cleared)
        pending &= ~cleared
        assert await host.read_register(registers.STATUS) == pending
        for enabled in (0, *events):
            await host.write_register(registers.INTERRUPT_ENABLE, enabled)
            assert dut.irq.value == bool(pending & enabled)
    assert await host.read_register(registers.ERROR) == ErrorCause.NONE


@bench
async def a_full_queue_holds_the_next_command_back(dut):
    host = await connect(dut, stalls=False)
    await occupy(host)
    chain = [
        Command(NTT, logn=2, a=2 * i, dst=2 * i + 2) for i in range(host.config.queue_depth + 2)
    ]
    for command in chain[:-2]:
        assert not await host.read_register(registers.STATUS) & registers.STATUS_FULL.mask
        await host.submit(command)
    assert await host.read_register(registers.STATUS) & registers.STATUS_FULL.mask
    assert await host.read_register(registers.COMMANDS) == 1
    await host.submit(chain[-2])
    assert await host.read_register(registers.COMMANDS) > 1
    await host.submit(chain[-1])
    await host.finish()
    assert await host.read_register(registers.COMMANDS) == 1 + len(chain)
    await host.check_memory(0, 32)


@bench
async def the_host_waits_while_a_command_runs(dut):
    host = await connect(dut)
    await occupy(host)
    assert await host.is_busy()
    await host.check_memory(0, 32)

    # Had this write gone in early, the transform would have read it and then replaced it.
    await occupy(host)
    assert await host.is_busy()
    await host.store(28, random_words(host.rng, 4))
    assert not await host.is_busy()
    await host.finish()
    await host.check_memory(0, 32)


@bench
async def commands_may_cut_into_transfers(dut):
    host = await connect(dut)
    program = single(host.rng, FFT, logn=2)
    await host.store(0, program.words)
    await host.store(64, random_words(host.rng, 32))
    transfers = [
        cocotb.start_soon(host.check_memory(64, 32)),
        cocotb.start_soon(host.store(128, random_words(host.rng, 32))),
    ]
    submitted = 0
    while not all(transfer.done() for transfer in transfers):
        await host.submit(*program.commands)
        submitted += 1
        await ClockCycles(dut.CLK, host.rng.randint(20, 40))
    assert submitted > 2
    await host.finish()
    await host.check_memory(0, 2)
    await host.check_memory(128, 32)


@bench
async def bytes_at_any_offset(dut):
    host = await connect(dut)
    # At the end of the memory, so that the highest address bits count.
    first = host.config.words - 8
    await host.store(first, random_words(host.rng, 8))
    for _ in range(20):
        length = host.rng.randint(1, 19)
        offset = host.rng.randrange(host.model.memory_bytes - 128, host.model.memory_bytes - length)
        host.model.store(offset, data := host.rng.randbytes(length))
        assert (await host.window.write(offset, data)).resp == OKAY
        assert (await host.window.read(offset, length)).data == data
    await host.check_memory(first, 8)
