"""Watch the top level's ports in every cycle, and fail on an X or on a broken rule of the bus."""

from collections import defaultdict

import cocotb
from cocotb.triggers import RisingEdge

# The channels on which Tercel is the sender, and what they carry.
RESPONSES = {
    "s_axil_b": ("resp",),
    "s_axil_r": ("data", "resp"),
    "s_axi_b": ("id", "resp"),
    "s_axi_r": ("id", "data", "resp", "last"),
}
REQUESTS = [f"{port}_{channel}" for port in ("s_axil", "s_axi") for channel in ("aw", "w", "ar")]


def known(signal):
    value = signal.value
    assert value.is_resolvable, f"{signal._name} is {value}"
    return int(value)


class Monitor:
    def __init__(self, dut):
        self.dut = dut
        self.cycle = 0
        # The cycles in which each channel moved a beat.
        self.handshakes = defaultdict(list)
        self._offered = {}
        cocotb.start_soon(self._watch())

    async def _watch(self):
        check = self._check_wishbone if hasattr(self.dut, "wb_cyc") else self._check_axi
        edge = RisingEdge(self.dut.CLK)
        while True:
            await edge
            self.cycle += 1
            known(self.dut.irq)
            check()

    def _check_wishbone(self):
        dut = self.dut
        answers = known(dut.wb_ack) + known(dut.wb_err)
        assert answers <= (known(dut.wb_cyc) and known(dut.wb_stb)), "an answer to nothing, or two"
        known(dut.wb_dat_r)

    def _check_axi(self):
        def port(name):
            return known(self.dut[name])

        for channel in REQUESTS:
            if port(f"{channel}ready") and port(f"{channel}valid"):
                self.handshakes[channel].append(self.cycle)
        for channel, fields in RESPONSES.items():
            payload = port(f"{channel}valid") and [port(channel + field) for field in fields]
            assert self._offered.pop(channel, payload) == payload, f"{channel} changed while held"
            if payload and port(f"{channel}ready"):
                self.handshakes[channel].append(self.cycle)
            elif payload:
                self._offered[channel] = payload
