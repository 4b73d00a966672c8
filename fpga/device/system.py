"""The signing device: VexRiscv, memories, UART, timer, flash, entropy and Tercel on Wishbone.

The boards and the simulation all build this. They differ in their clock and their Memory.
"""

import logging
from pathlib import Path
from typing import Any, NamedTuple

from litespi import LiteSPI
from litespi.phy.generic import LiteSPIPHY
from litex.soc.integration import export
from litex.soc.integration.soc import SoCRegion
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect import wishbone

from fpga.device import entropy
from tercel.configs import DEVICE
from tercel.device.protocol import BAUD_RATE
from tercel.resources import ENTROPY_SOURCE, module_files, top_module

NAME = "device"
TOP = top_module(DEVICE, "wishbone")
CLOCK_HZ = 50_000_000
# LiteX keeps the ROM's contents in this file, beside the Verilog.
ROM_FILE = f"{NAME}_rom.init"

# The ports of Tercel's Wishbone top: direction as the core sees it, and width.
TERCEL_PORTS = {
    "wb_cyc": ("i", 1),
    "wb_stb": ("i", 1),
    "wb_we": ("i", 1),
    "wb_adr": ("i", 19),
    "wb_sel": ("i", 4),
    "wb_dat_w": ("i", 32),
    "wb_dat_r": ("o", 32),
    "wb_ack": ("o", 1),
    "wb_err": ("o", 1),
    "irq": ("o", 1),
}
# VexRiscv does not cache the upper half of the address space.
_TERCEL_BASE = 0x8000_0000
_TERCEL_BYTES = 2 * 1024 * 1024
# A SIGN request ends with 12 public bytes, which push its secrets out of a FIFO this short.
_UART_FIFO_BYTES = 8
# The flash gets a quarter of the clock, which any part's plain READ command allows.
_FLASH_DIVISOR = 1


class Memory(NamedTuple):
    rom_bytes: int
    ram_bytes: int


ON_BOARD = Memory(88 * 1024, 56 * 1024)
# Room for the benchmark's firmwares too. The device's own keeps to what a board has.
SIMULATED = Memory(128 * 1024, 112 * 1024)


def make_system(
    platform: Any, clocking: Any, tercel: Any, rings: Any, memory: Memory, rom: list[int]
) -> Any:
    """Given a module that drives its clock, a record of TERCEL_PORTS, and the rings' levels."""
    logging.disable(logging.INFO)
    system = SoCCore(
        platform,
        CLOCK_HZ,
        cpu_type="vexriscv",
        cpu_variant="standard",
        bus_bursting=True,
        integrated_rom_size=memory.rom_bytes,
        integrated_rom_init=rom,
        integrated_sram_size=memory.ram_bytes,
        uart_baudrate=BAUD_RATE,
        uart_fifo_depth=_UART_FIFO_BYTES,
        timer_uptime=True,
    )
    system.crg = clocking
    _fetch_straight_from_rom(system)
    _attach_tercel(system, tercel)
    _attach_flash(system, platform)
    system.entropy = entropy.Source(rings)
    for file in module_files(ENTROPY_SOURCE):
        platform.add_source(str(file))
    return system


def _fetch_straight_from_rom(system: Any) -> None:
    """Take the CPU's fetches off the bus, where they would take turns with every store."""
    fetches, constants = system.bus.masters.pop("cpu_bus0"), _port()
    system.rom_arbiter = wishbone.Arbiter([fetches, constants], system.bus.slaves["rom"])
    system.bus.slaves["rom"] = constants


def _port() -> Any:
    return wishbone.Interface(data_width=32, address_width=32, addressing="word")


def _attach_tercel(system: Any, tercel: Any) -> None:
    bus = _port()
    system.bus.add_slave("tercel", bus, SoCRegion(_TERCEL_BASE, _TERCEL_BYTES, cached=False))
    system.irq.add("tercel")
    interrupt = system.cpu.interrupt[system.irq.locs["tercel"]]
    for name, (direction, _) in TERCEL_PORTS.items():
        port = getattr(tercel, name)
        wire = interrupt if name == "irq" else getattr(bus, name.removeprefix("wb_"))
        system.comb += port.eq(wire) if direction == "i" else wire.eq(port)


def _attach_flash(system: Any, platform: Any) -> None:
    """By commands alone. Mapped into memory, the key would stay in the CPU's cache."""
    pins = platform.request("spiflash")
    system.comb += [pins.wp.eq(1), pins.hold.eq(1)]
    system.flash_phy = LiteSPIPHY(pins, None, platform.device, default_divisor=_FLASH_DIVISOR)
    system.flash = LiteSPI(system.flash_phy, with_mmap=False)


def write_headers(system: Any, folder: Path) -> None:
    """The addresses that the firmware needs, from a finalised system."""
    generated = folder / "generated"
    generated.mkdir(parents=True, exist_ok=True)
    regions = system.mem_regions
    for name, text in {
        "csr.h": export.get_csr_header(system.csr_regions, system.constants, regions["csr"].origin),
        "mem.h": export.get_mem_header(regions),
        "soc.h": export.get_soc_header(system.constants),
        "regions.ld": export.get_linker_regions(regions),
    }.items():
        (generated / name).write_text(text)


def write_rom(words: list[int], path: Path) -> None:
    path.write_text("".join(f"{word:08x}\n" for word in words))
