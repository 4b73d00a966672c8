"""An AHB-Lite bus with Tercel on it, driven and watched by cocotbext-ahb."""

import logging
from dataclasses import dataclass

import cocotb
from cocotb.triggers import ClockCycles, Lock, RisingEdge
from cocotbext.ahb import AHBBurst, AHBBus, AHBLiteMaster, AHBMonitor, AHBTrans

from bus.bursts import OKAY, SLVERR
from bus.masters import Answer

# So few that concurrent users of the bus take turns.
TRANSFERS_A_TURN = 4


@dataclass(frozen=True)
class Beat:
    """An address phase, and `data` if it writes. Unless `selected`, it is for another slave."""

    offset: int
    data: int | None = None
    size: int = 2
    trans: AHBTrans = AHBTrans.NONSEQ
    burst: AHBBurst = AHBBurst.SINGLE
    selected: bool = True
    others_wait_states: int = 0

    @property
    def is_transfer(self):
        return self.selected and self.trans in (AHBTrans.NONSEQ, AHBTrans.SEQ)


class AhbBus:
    def __init__(self, dut, rng=None):
        self.dut, self.rng, self._turn = dut, rng, Lock()
        self._other_is_ready = True
        for name in ("ahb_lite", "s_ahb"):
            logging.getLogger(f"cocotb.{name}").setLevel(logging.WARNING)
        signals = {name: name for name in AHBBus._signals} | {"hready": "hreadyout"}
        optional = {name: name for name in ("hsel", "hburst", "hprot", "hmastlock")}
        driven = AHBBus(dut, "s_ahb", signals=signals, optional_signals=optional)
        # The benches have a time-out of their own.
        self.master = AHBLiteMaster(driven, dut.CLK, dut.RST_N, timeout=None)
        # The library's master would hold `hready_in` high, which no interconnect does.
        optional |= {"hready_in": "hready"}
        watched = AHBBus(dut, "s_ahb", signals=signals, optional_signals=optional)
        self.seen = []
        AHBMonitor(watched, dut.CLK, dut.RST_N, callback=self.seen.append)
        cocotb.start_soon(self._follow_hreadyout())

    def _drive_hready(self):
        self.dut.s_ahb_hready.value = self._other_is_ready and self.dut.s_ahb_hreadyout.value == 1

    async def _follow_hreadyout(self):
        while True:
            self._drive_hready()
            await self.dut.s_ahb_hreadyout.value_change

    async def transfer(self, beats):
        """Single transfers through the library's master. With `rng` it dawdles now and then."""
        answers = []
        for first in range(0, len(beats), TRANSFERS_A_TURN):
            turn = beats[first : first + TRANSFERS_A_TURN]
            async with self._turn:
                dawdles = self.rng and self.rng.random() < 0.3
                if dawdles:
                    await ClockCycles(self.dut.CLK, self.rng.randint(1, 2))
                answers += await self.master.custom(
                    [beat.offset for beat in turn],
                    [beat.data or 0 for beat in turn],
                    [int(beat.data is not None) for beat in turn],
                    [1 << beat.size for beat in turn],
                    pip=not dawdles,
                )
        assert len(answers) == len(beats)
        return [Answer(int(each["data"], 16), SLVERR if each["resp"] else OKAY) for each in answers]

    def _offer(self, beat):
        dut = self.dut
        dut.s_ahb_hsel.value, dut.s_ahb_htrans.value = beat.selected, beat.trans
        dut.s_ahb_haddr.value, dut.s_ahb_hwrite.value = beat.offset, beat.data is not None
        dut.s_ahb_hsize.value, dut.s_ahb_hburst.value = beat.size, beat.burst

    async def play(self, beats, stop_at_error=False):
        """Beats without a gap: the library makes no burst, no BUSY, and has no second slave."""
        dut, idle, answers = self.dut, Beat(0, trans=AHBTrans.IDLE), []
        async with self._turn:
            self._offer(beats[0])
            await RisingEdge(dut.CLK)
            for beat, following in zip(beats, [*beats[1:], idle], strict=True):
                self._offer(following)
                dut.s_ahb_hwdata.value = beat.data or 0
                cycles, ended = 0, False
                while not ended:
                    self._other_is_ready = cycles >= beat.others_wait_states
                    self._drive_hready()
                    await RisingEdge(dut.CLK)
                    cycles, ended = cycles + 1, dut.s_ahb_hready.value
                    if stop_at_error and dut.s_ahb_hresp.value:
                        self._offer(idle)
                response = SLVERR if dut.s_ahb_hresp.value else OKAY
                answers.append(Answer(int(dut.s_ahb_hrdata.value), response, cycles))
                if stop_at_error and response == SLVERR:
                    break
        return answers


def _aligned_pieces(start, length):
    """The offset and size of the fewest transfers that cover these bytes."""
    offset, stop = start, start + length
    while offset < stop:
        size = next(s for s in (2, 1, 0) if offset % (1 << s) == 0 and offset + (1 << s) <= stop)
        yield offset, size
        offset += 1 << size


class AhbRegion:
    """Bytes from `base` on, read and written as through cocotbext-axi's masters."""

    def __init__(self, bus, base):
        self.bus, self.base = bus, base

    async def write(self, offset, data):
        start, beats = self.base + offset, []
        for place, size in _aligned_pieces(start, len(data)):
            value = int.from_bytes(data[place - start :][: 1 << size], "little")
            beats.append(Beat(place, value << 8 * (place % 4), size))
        return Answer(b"", max(answer.resp for answer in await self.bus.transfer(beats)))

    async def read(self, offset, length):
        pieces = _aligned_pieces(self.base + offset, length)
        beats = [Beat(place, size=size) for place, size in pieces]
        answers = await self.bus.transfer(beats)
        data = b"".join(
            answer.data.to_bytes(4, "little")[beat.offset % 4 :][: 1 << beat.size]
            for beat, answer in zip(beats, answers, strict=True)
        )
        return Answer(data, max(answer.resp for answer in answers))
