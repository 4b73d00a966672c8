"""An AXI master for the gate-level simulator."""

from collections.abc import Iterator

import numpy as np

from asic.equivalence import RESET
from asic.power.simulator import GateSimulator
from tercel import registers
from tercel.command import Command
from tercel.operations import Words
from tercel.tools import FlowError

# Loading a key is the longest wait.
WATCHDOG_CYCLES = 200_000

_BEAT_BYTES, _BURST_BEATS = 8, 256
_SIZE_64_BITS, _BURST_INCR = 3, 1
_RESET_CYCLES = 2


class Host:
    """Resets the core. It is always ready for a response."""

    def __init__(self, simulator: GateSimulator) -> None:
        self._simulator = simulator
        self._inputs = {"s_axil_wstrb": 0xF, "s_axi_wstrb": 0xFF}
        self._inputs |= {f"s_{bus}_{kind}ready": 1 for bus in ("axi", "axil") for kind in "br"}
        for channel in ("aw", "ar"):
            self._inputs[f"s_axi_{channel}size"] = _SIZE_64_BITS
            self._inputs[f"s_axi_{channel}burst"] = _BURST_INCR
        self.idle(_RESET_CYCLES)
        self._inputs[RESET] = 1

    def idle(self, cycles: int = 1) -> None:
        for _ in range(cycles):
            self._simulator.cycle(**self._inputs)
            self._inputs = {}

    def wait_for(self, port: str) -> None:
        for _ in range(WATCHDOG_CYCLES):
            self.idle()
            if self._simulator[port]:
                return
        raise FlowError(f"the netlist did not raise {port} in {WATCHDOG_CYCLES} cycles")

    def _send(self, channel: str, **fields: int) -> None:
        self._inputs |= {f"{channel}{name}": value for name, value in fields.items()}
        self._inputs[f"{channel}valid"] = 1
        self.wait_for(f"{channel}ready")
        self._inputs[f"{channel}valid"] = 0

    def _receive(self, channel: str) -> None:
        self.wait_for(f"{channel}valid")
        if self._simulator[f"{channel}resp"]:
            raise FlowError(f"the netlist answered with a bus error on {channel}resp")

    def write_register(self, offset: int, value: int) -> None:
        self._send("s_axil_aw", addr=offset)
        self._send("s_axil_w", data=value)
        self._receive("s_axil_b")

    def read_register(self, offset: int) -> int:
        self._send("s_axil_ar", addr=offset)
        self._receive("s_axil_r")
        return self._simulator["s_axil_rdata"]

    def prepare(self, command: Command) -> None:
        self.write_register(registers.SOURCES, command.registers()[0])
        self.write_register(registers.STATUS, registers.STATUS_DONE.mask)

    def finish(self, command: Command) -> None:
        """Start the command that was prepared, and wait for its interrupt."""
        self.write_register(registers.COMMAND, command.registers()[1])
        self.wait_for("irq")

    def _bursts(self, channel: str, beats: int) -> Iterator[range]:
        """Request each burst of a transfer from address 0, and yield its beats."""
        for start in range(0, beats, _BURST_BEATS):
            burst = range(start, min(start + _BURST_BEATS, beats))
            self._send(channel, addr=start * _BEAT_BYTES, len=len(burst) - 1)
            yield burst

    def write(self, words: Words) -> None:
        halves = words.flatten()
        for burst in self._bursts("s_axi_aw", len(halves)):
            for beat in burst:
                self._send("s_axi_w", data=int(halves[beat]), last=beat == burst[-1])
            self._receive("s_axi_b")

    def read(self, words: int) -> Words:
        halves = np.zeros(2 * words, dtype=np.uint64)
        for burst in self._bursts("s_axi_ar", len(halves)):
            for beat in burst:
                self._receive("s_axi_r")
                halves[beat] = self._simulator["s_axi_rdata"]
        return halves.reshape(-1, 2)
