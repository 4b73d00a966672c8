"""Writes the system's Verilog for each board and for the simulation."""

import contextlib
from pathlib import Path
from typing import Any

from litex.build.generic_platform import IOStandard, Misc, Pins, Subsignal
from litex.build.sim import SimPlatform
from litex.soc.cores.clock import ECP5PLL, S7PLL
from litex_boards.platforms import digilent_arty, radiona_ulx3s
from migen import ClockDomain, ClockSignal, Instance, Module, Record, ResetSignal, Signal

from fpga import BUILD, SOURCES
from fpga.device import entropy, system
from tercel.cache import built_in_place
from tercel.device.protocol import BAUD_RATE
from tercel.resources import ENTROPY_SOURCE, module_files

# What the system's Verilog depends on, Tercel and the firmware aside.
INPUTS: tuple[Path | str, ...] = (
    *map(Path, (__file__, system.__file__, entropy.__file__)),
    *module_files(ENTROPY_SOURCE),
    SOURCES / "requirements.txt",
    str(BAUD_RATE),
)
# The ESP32's gpio0 is L2 up to the board's revision 3.0, and F1 on 3.1.
_ESP32_PINS = ("esp32_gpio0", 0, Pins("L2 F1"), IOStandard("LVCMOS33"), Misc("DRIVE=4"))
_FLASH_PINS = ("cs_n", "clk", "mosi", "miso", "wp", "hold")
_SOURCE_LIST = "sources.txt"


def ulx3s(folder: Path, rom: list[int]) -> None:
    """The Verilog and the pin constraints. Button F1 resets the system."""
    platform = radiona_ulx3s.Platform(device="LFE5U-85F", revision="2.0")
    pll = ECP5PLL()
    clocking = _clocking(pll, platform.request("clk25"), 25e6, reset=platform.request("rst"))
    # Unless that pin is high, the board's ESP32 may reboot the FPGA.
    platform.add_extension([_ESP32_PINS])
    clocking.comb += platform.request("esp32_gpio0").eq(0b11)
    _write_board(platform, clocking, entropy.ecp5_stage, folder, rom)


def arty(folder: Path, rom: list[int]) -> None:
    """A Vivado project for the Arty A7-100T."""
    platform = digilent_arty.Platform(variant="a7-100")
    pll = S7PLL(speedgrade=-1)
    clock = platform.request("clk100")
    clocking = _clocking(pll, clock, 100e6, reset=~platform.request("cpu_reset"))
    _write_board(platform, clocking, entropy.xc7_stage, folder, rom)


def simulated() -> Path:
    """The folder with the Verilog and the C headers, where harness/ supplies the rest."""
    folder = BUILD / "system"
    return built_in_place(folder, INPUTS, lambda: _write_simulated(folder))


def sources(folder: Path) -> list[Path]:
    """The Verilog files of the system that was written to the folder."""
    return [folder / line for line in (folder / _SOURCE_LIST).read_text().splitlines()]


def _clocking(pll: Any, clock: Any, hertz: float, reset: Any) -> Any:
    module = Module()
    module.clock_domains.cd_pll = ClockDomain("pll")
    module.clock_domains.cd_sys = ClockDomain("sys")
    module.submodules.pll = pll
    module.comb += pll.reset.eq(reset)
    pll.register_clkin(clock, hertz)
    pll.create_clkout(module.cd_pll, system.CLOCK_HZ, margin=0)
    # A plain register after the reset's synchroniser, which may be copied across the chip.
    in_reset = Signal(reset=1, reset_less=True)
    module.sync.pll += in_reset.eq(module.cd_pll.rst)
    module.comb += [module.cd_sys.clk.eq(module.cd_pll.clk), module.cd_sys.rst.eq(in_reset)]
    return module


def _write_board(
    platform: Any, clocking: Any, stage: entropy.Stage, folder: Path, rom: list[int]
) -> None:
    rings = entropy.Oscillators(stage, stop=~clocking.pll.locked)
    ports = system.TERCEL_PORTS.items()
    tercel = Record([(name, width) for name, (_, width) in ports], name="tercel")
    device = system.make_system(platform, clocking, tercel, rings.levels, system.ON_BOARD, rom)
    device.oscillators = rings
    device.specials += Instance(
        system.TOP,
        name="tercel",
        i_CLK=ClockSignal(),
        i_RST_N=~ResetSignal(),
        **{f"{direction}_{name}": getattr(tercel, name) for name, (direction, _) in ports},
    )
    for file in module_files(system.TOP):
        platform.add_source(str(file))
    device.finalize()
    device.build(build_dir=str(folder), build_name=system.NAME, run=False)
    _list_sources(platform, folder)


def _write_simulated(folder: Path) -> None:
    ports = (Subsignal(name, Pins(width)) for name, (_, width) in system.TERCEL_PORTS.items())
    pins = [
        ("clock", 0, Pins(1)),
        ("reset", 0, Pins(1)),
        ("serial", 0, Subsignal("tx", Pins(1)), Subsignal("rx", Pins(1))),
        ("tercel", 0, *ports),
        ("rings", 0, Pins(entropy.RINGS)),
        ("spiflash", 0, *(Subsignal(name, Pins(1)) for name in _FLASH_PINS)),
    ]
    platform = SimPlatform("simulation", pins)
    clocking = Module()
    clocking.clock_domains.cd_sys = ClockDomain("sys")
    clocking.comb += clocking.cd_sys.clk.eq(platform.request("clock"))
    clocking.comb += clocking.cd_sys.rst.eq(platform.request("reset"))
    tercel, rings = platform.request("tercel"), platform.request("rings")
    device = system.make_system(platform, clocking, tercel, rings, system.SIMULATED, rom=[0])
    device.finalize()
    fragment = device.get_fragment()
    platform.finalize(fragment)
    with contextlib.chdir(folder):
        platform.get_verilog(fragment, name=system.NAME).write(f"{system.NAME}.v")
    platform.add_source(str(folder / f"{system.NAME}.v"))
    _list_sources(platform, folder)
    system.write_headers(device, folder)


def _list_sources(platform: Any, folder: Path) -> None:
    (folder / _SOURCE_LIST).write_text("".join(f"{file}\n" for file, *_ in platform.sources))
