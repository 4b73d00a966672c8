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
        self._in_data_phase = self._error_began = False
        cocotb.start_soon(self._watch())

    async def _watch(self):
        checks = {
            "wb_cyc": self._check_wishbone,
            "s_ahb_hsel": self._check_ahb,
            "s_axi_wvalid": self._check_axi,
        }
        [check] = [check for port, check in checks.items() if hasattr(self.dut, port)]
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

    def _check_ahb(self):
        def port(name):
            return known(self.dut[f"s_ahb_h{name}"])

        ready, error, data = port("readyout"), port("resp"), port("rdata")
        assert self._in_data_phase or (ready, error) == (1, 0), "an answer to nothing"
        assert self._error_began == (ready and error), "ERROR takes two cycles"
        assert not data or (self._in_data_phase and ready), "data beside no answer"
        self._error_began = error and not ready
        if ready:
            self._in_data_phase = port("sel") and port("ready") and port("trans") >> 1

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
