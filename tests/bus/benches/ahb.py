"""The AHB-Lite port: its timing, its bursts, its errors, and a bus that it shares."""

from dataclasses import replace
from itertools import product

import cocotb
from cocotb.triggers import ClockCycles
from cocotbext.ahb import AHBBurst, AHBTrans

from bus.ahb import Beat
from bus.bursts import OKAY, SLVERR
from bus.host import bench, connect, reset
from bus.masters import WISHBONE_WINDOW as WINDOW
from bus.programs import random_words
from tercel import registers
from tercel.command import Command
from tercel.operations import Kind
from tercel.registers import Operation

BANK_READ_CYCLES = 5
WORDS = 8
ONES = 2**32 - 1


async def with_data(dut):
    host = await connect(dut, stalls=False)
    await host.store(0, random_words(host.rng, WORDS))
    return host


async def play_in_window(host, beats):
    """Check each answer and its time against the model, and what the library's monitor saw."""
    host.ahb.seen.clear()
    for beat, answer in zip(beats, await host.ahb.play(beats), strict=True):
        offset, lane = beat.offset - WINDOW, beat.offset % 4
        if not beat.is_transfer:
            assert answer == (0, OKAY, 1 + beat.others_wait_states), beat
        elif beat.data is None:
            word = int.from_bytes(host.model.load(offset - lane, 4), "little")
            assert answer == (word, OKAY, BANK_READ_CYCLES), beat
        else:
            host.model.store(offset, beat.data.to_bytes(4, "little")[lane:][: 1 << beat.size])
            assert answer == (0, OKAY, 1), beat
    assert [seen.addr for seen in host.ahb.seen] == [b.offset for b in beats if b.is_transfer]


def burst_of(rng, kind, size, write):
    """Within the first WORDS words, with a BUSY before some of its later beats."""
    step, wraps = 1 << size, kind.name.startswith("WRAP")
    count = int(kind.name[4:]) if kind > AHBBurst.INCR else rng.randint(2, 9) if kind else 1
    span = step * count
    start = WINDOW + rng.randrange(0, 16 * WORDS - span + 1, step)
    for number in range(count):
        offset = start + number * step
        if wraps:
            offset = start - start % span + offset % span
        trans = AHBTrans.SEQ if number else AHBTrans.NONSEQ
        beat = Beat(offset, rng.getrandbits(32) if write else None, size, trans, kind)
        if number and rng.random() < 0.25:
            yield replace(beat, trans=AHBTrans.BUSY)
        yield beat


@bench
async def cycles_of_transfers_without_a_gap(dut):
    host = await with_data(dut)
    first, second = (host.rng.getrandbits(32) for _ in range(2))
    expected = {
        Beat(WINDOW + 4, first): (0, OKAY, 1),
        Beat(WINDOW + 4): (first, OKAY, BANK_READ_CYCLES),
        Beat(registers.SOURCES, second): (0, OKAY, 2),
        Beat(registers.SOURCES): (second, OKAY, 2),
        Beat(registers.COMMAND + 4): (0, SLVERR, 3),
        Beat(WINDOW - 4): (0, SLVERR, 2),
    }
    # Every kind of transfer behind every other.
    beats = [*expected, *(beat for pair in product(expected, repeat=2) for beat in pair)]
    assert await host.ahb.play(beats) == [expected[beat] for beat in beats]


@bench
async def every_kind_of_burst_in_every_size(dut):
    host = await with_data(dut)
    cases = product(AHBBurst, range(3), (True, False))
    await play_in_window(host, [beat for case in cases for beat in burst_of(host.rng, *case)])
    await host.check_memory(0, WORDS)


@bench
async def idle_busy_and_other_slaves_transfers_touch_nothing(dut):
    host = await with_data(dut)
    rng, beats = host.rng, []
    for _ in range(150):
        beat = Beat(WINDOW + 4 * rng.randrange(4 * WORDS), rng.choice((None, rng.getrandbits(32))))
        for_another = replace(beat, selected=False, others_wait_states=rng.randrange(4))
        unreal = replace(beat, trans=rng.choice((AHBTrans.IDLE, AHBTrans.BUSY)))
        beats.append(rng.choice((beat, for_another, unreal)))
    await play_in_window(host, beats)
    await host.check_memory(0, WORDS)


@bench
async def holes_wide_sizes_and_unaligned_addresses_get_errors_and_touch_nothing(dut):
    host = await with_data(dut)
    first_bit = host.model.memory_bytes.bit_length() - 1
    bad = [Beat(registers.SOURCES | 1 << bit) for bit in range(12, 20)]
    bad += [Beat(WINDOW | 1 << bit) for bit in range(first_bit, 20)]
    for base in (registers.SOURCES, WINDOW):
        bad += [Beat(base + lane, size=size) for lane, size in ((1, 1), (3, 1), (1, 2), (2, 2))]
        # The library's monitor knows no larger size.
        bad += [Beat(base, size=size) for size in (3, 4, 5)]
    beats = [*bad, *(replace(beat, data=ONES) for beat in bad)]
    assert await host.ahb.play(beats) == [(0, SLVERR, 2)] * len(beats)
    assert await host.read_register(registers.SOURCES) == 0
    await host.check_memory(0, WORDS)


@bench
async def a_transfer_withdrawn_during_an_error_never_happens(dut):
    host = await with_data(dut)
    for failing in (Beat(WINDOW - 4), Beat(registers.COMMAND, ONES, size=0)):
        [answer] = await host.ahb.play([failing, Beat(WINDOW, ONES)], stop_at_error=True)
        assert answer.resp == SLVERR
    await host.check_memory(0, WORDS)


@bench
async def transfers_right_behind_a_command_wait_for_it(dut):
    host = await connect(dut, stalls=False)
    await host.store(0, random_words(host.rng, WORDS, Kind.RESIDUE))
    command = Command(Operation.NTT, logn=4)
    sources, value = command.registers()
    for data in (None, 7):
        submission = [Beat(registers.SOURCES, sources), Beat(registers.COMMAND, value)]
        *_, answer = await host.ahb.play([*submission, Beat(WINDOW, data)])
        host.model.run(command)
        assert answer.cycles >= await host.read_register(registers.CYCLES) - 1 > BANK_READ_CYCLES
        if data is None:
            assert answer.data.to_bytes(4, "little") == host.model.load(0, 4)
        else:
            host.model.store(0, data.to_bytes(4, "little"))
        await host.check_memory(0, WORDS)


@bench
async def a_reset_ends_the_data_phase(dut):
    host = await connect(dut, stalls=False)
    await reset(dut)
    # This read waits for the wipe.
    reading = cocotb.start_soon(host.ahb.play([Beat(WINDOW)]))
    await ClockCycles(dut.CLK, 8)
    assert not dut.s_ahb_hreadyout.value
    await reset(dut)
    assert await reading == [(0, OKAY, 9)]
