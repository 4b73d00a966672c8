"""What can run Falcon for a command. Each says afterwards, on standard error, what it did."""

from collections.abc import Iterator
from contextlib import contextmanager

from tercel import Simulator, model, registers
from tercel.cli.common import report
from tercel.device import Device
from tercel.falcon import Falcon


@contextmanager
def modelled(config: str) -> Iterator[Falcon]:
    yield Falcon(model.Machine(config))
    report(f"{config} core: golden model, no hardware was run")


@contextmanager
def simulated(config: str) -> Iterator[Falcon]:
    with Simulator(config) as simulator:
        yield Falcon(simulator)
        commands = simulator.read_register(registers.COMMANDS)
        report(
            f"{config} core, simulated: {commands:,} commands in {simulator.clock:,} cycles, "
            "with transfers and without the CPU's own work"
        )


@contextmanager
def on_port(port: str, remark: str = "") -> Iterator[Device]:
    with Device(port) as device:
        yield device
        how = "with" if device.accelerated else "WITHOUT"
        report(
            f"device on {port}, {how} Tercel: {device.last_cycles:,} cycles "
            f"at {device.clock_hz / 1e6:g} MHz{remark}"
        )


def refuse_two(port: str | None, config: str | None, *, on_model: bool = False) -> None:
    if port is not None and config is not None:
        raise ValueError("--config chooses a simulated core and --port a device: give only one")
    if port is not None and on_model:
        raise ValueError("--model chooses the golden model and --port a device: give only one")
