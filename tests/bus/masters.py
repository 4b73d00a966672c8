"""Bus masters beside cocotbext-axi's AxiMaster and AxiLiteMaster."""

from typing import NamedTuple

from cocotb.triggers import ClockCycles, Lock, RisingEdge
from cocotbext.axi import axi_channels

from bus.bursts import OKAY, SLVERR

WISHBONE_WINDOW = 0x100000


class BurstMaster:
    """cocotbext-axi's five channels, bare. Its AxiMaster makes no strobes with holes, no illegal
    bursts, and no narrow FIXED or WRAP bursts with the right lanes."""

    def __init__(self, bus, clock):
        self.aw_channel = axi_channels.AxiAWSource(bus.write.aw, clock)
        self.w_channel = axi_channels.AxiWSource(bus.write.w, clock)
        self.b_channel = axi_channels.AxiBSink(bus.write.b, clock)
        self.ar_channel = axi_channels.AxiARSource(bus.read.ar, clock)
        self.r_channel = axi_channels.AxiRSink(bus.read.r, clock)
        self.write_if = self.read_if = self

    @staticmethod
    def _request(prefix, burst):
        values = (burst.id, burst.offset, burst.beats - 1, burst.size, burst.kind)
        names = (prefix + name for name in ("id", "addr", "len", "size", "burst"))
        return dict(zip(names, values, strict=True))

    def start_write(self, burst, beats):
        self.aw_channel.send_nowait(axi_channels.AxiAWTransaction(**self._request("aw", burst)))
        for number, (data, strobes) in enumerate(beats, start=1):
            last = number == burst.beats
            self.w_channel.send_nowait(
                axi_channels.AxiWTransaction(wdata=data, wstrb=strobes, wlast=last)
            )

    def start_read(self, burst):
        self.ar_channel.send_nowait(axi_channels.AxiARTransaction(**self._request("ar", burst)))

    async def write_response(self, burst):
        response = await self.b_channel.recv()
        assert int(response.bid) == burst.id
        return int(response.bresp)

    async def read_beats(self, burst):
        """Each beat's data and response."""
        beats = [await self.r_channel.recv() for _ in range(burst.beats)]
        assert {int(beat.rid) for beat in beats} == {burst.id}
        assert [int(beat.rlast) for beat in beats] == [0] * (burst.beats - 1) + [1]
        return [(int(beat.rdata), int(beat.rresp)) for beat in beats]

    async def write_burst(self, burst, beats):
        self.start_write(burst, beats)
        return await self.write_response(burst)

    async def read_burst(self, burst):
        self.start_read(burst)
        return await self.read_beats(burst)


class Answer(NamedTuple):
    data: int | bytes
    resp: int
    cycles: int = 0


class WishboneMaster:
    """A classic master. With `rng` it dawdles between transfers, with or without `cyc`."""

    def __init__(self, dut, rng=None):
        self.dut, self.rng, self._turn = dut, rng, Lock()
        for port in (dut.wb_cyc, dut.wb_stb):
            port.value = 0

    async def transfer(self, offset, data=None, sel=0xF, patience=None):
        """A read, or a write of `data`. Gives None if it gave up after `patience` cycles."""
        dut, cycles = self.dut, 0
        async with self._turn:
            if self.rng and self.rng.random() < 0.3:
                dut.wb_cyc.value = self.rng.getrandbits(1)
                await ClockCycles(dut.CLK, self.rng.randint(1, 2))
            dut.wb_adr.value, dut.wb_sel.value = offset // 4, sel
            dut.wb_we.value, dut.wb_dat_w.value = data is not None, data or 0
            dut.wb_cyc.value = dut.wb_stb.value = 1
            answer = None
            while answer is None and cycles != patience:
                await RisingEdge(dut.CLK)
                cycles += 1
                if dut.wb_ack.value or dut.wb_err.value:
                    response = SLVERR if dut.wb_err.value else OKAY
                    answer = Answer(int(dut.wb_dat_r.value), response, cycles)
            dut.wb_cyc.value = dut.wb_stb.value = 0
            if answer is None:
                await RisingEdge(dut.CLK)
            return answer


class WishboneRegion:
    """Bytes from `base` on, read and written as through cocotbext-axi's masters."""

    def __init__(self, master, base):
        self.master, self.base = master, base

    async def write(self, offset, data):
        response, start = OKAY, self.base + offset
        for word in range(start - start % 4, start + len(data), 4):
            lanes = [lane for lane in range(4) if 0 <= word + lane - start < len(data)]
            value = sum(data[word + lane - start] << 8 * lane for lane in lanes)
            answer = await self.master.transfer(word, value, sel=sum(1 << lane for lane in lanes))
            response |= answer.resp
        return Answer(b"", response)

    async def read(self, offset, length):
        response, start, data = OKAY, self.base + offset, b""
        for word in range(start - start % 4, start + length, 4):
            answer = await self.master.transfer(word)
            data += answer.data.to_bytes(4, "little")
            response |= answer.resp
        return Answer(data[start % 4 :][:length], response)
