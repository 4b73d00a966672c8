"""The host and the checked transforms, on the RTL: gates would take too long to map here."""

import ctypes

import pytest

from asic.power import host, workload
from tercel import Simulator
from tercel.command import Command
from tercel.registers import Operation
from tercel.schedule import ours
from tercel.tools import FlowError


class Rtl:
    """The ports of GateSimulator. Its activity is the count of cycles."""

    def __init__(self, config, faults=None):
        self._core, self._faults = Simulator(config), faults or {}
        self._find = self._core.library.tercel_sim_port
        self._find.restype = ctypes.c_void_p
        self.cycle(RST_N=0)

    def _port(self, name):
        size = ctypes.c_size_t()
        address = self._find(self._core.handle, name.encode(), ctypes.byref(size))
        return getattr(ctypes, f"c_uint{8 * size.value}").from_address(address)

    def cycle(self, **inputs):
        self._core.step()
        for name, value in inputs.items():
            self._port(name).value = value

    def __getitem__(self, name):
        return self._faults.get(name, int)(self._port(name).value)

    def activity(self):
        return self._core.clock


def test_each_window_holds_one_transform():
    windows = workload.run(Rtl("compact"), workload.of("compact"))
    assert windows.pop("idle") == workload.IDLE_CYCLES
    assert list(windows) == ["fft", "ifft", "ntt"]
    for name, cycles in windows.items():
        assert 0 <= cycles - ours.cycles("compact", Command(Operation[name.upper()], 10)) <= 8


@pytest.mark.parametrize(
    ("faults", "message"),
    [
        ({"s_axi_rdata": lambda data: data | 1}, r"fft differs from the model in \d+ of 16 values"),
        ({"irq": lambda _: 0}, "did not raise irq in 1000 cycles"),
        ({"s_axi_bresp": lambda _: 2}, "bus error on s_axi_bresp"),
    ],
    ids=["one bit stuck", "no interrupt", "bus error"],
)
def test_a_fault_stops_the_run(faults, message, monkeypatch):
    monkeypatch.setattr(host, "WATCHDOG_CYCLES", 1000)
    work = workload.transforms("compact", workload.falcon_vectors("compact", logn=4))
    with pytest.raises(FlowError, match=message):
        workload.run(Rtl("compact", faults), work)


@pytest.mark.parametrize(
    ("config", "name", "cycles", "port", "message"),
    [
        ("verifier", "verify", 6_639, "s_axil_rdata", "refuses a valid signature"),
        ("signer512", "sign", 58_045, "s_axi_rdata", "signature differs"),
    ],
)
def test_a_core_on_bytes_does_one_whole_call(config, name, cycles, port, message):
    windows = workload.run(Rtl(config), workload.of(config))
    assert windows == {name: cycles, "idle": workload.IDLE_CYCLES}
    with pytest.raises(FlowError, match=message):
        workload.run(Rtl(config, {port: lambda data: data ^ 1}), workload.of(config))
