"""A small LiteX system with Tercel. `add_tercel` is all that a system of your own needs.

`python system.py FOLDER` writes the Verilog, and the headers that the firmware needs.
"""

import contextlib
import logging
import shutil
import sys
from pathlib import Path
from typing import Any

from litex.build.generic_platform import Pins, Subsignal
from litex.build.io import CRG
from litex.build.sim import SimPlatform
from litex.soc.integration import export
from litex.soc.integration.soc import SoCRegion
from litex.soc.integration.soc_core import SoCCore
from litex.soc.interconnect import wishbone
from migen import ClockSignal, Instance, ResetSignal, Signal

from tercel import resources


def add_tercel(soc: Any, config: str, origin: int = 0x8000_0000) -> None:
    """The firmware gets TERCEL_BASE and TERCEL_INTERRUPT. `origin` must be uncached."""
    bus = wishbone.Interface(data_width=32, address_width=32, addressing="word")
    soc.bus.add_slave("tercel", bus, SoCRegion(origin, size=0x20_0000, cached=False))
    soc.irq.add("tercel")
    irq = Signal()
    soc.comb += soc.cpu.interrupt[soc.irq.locs["tercel"]].eq(irq)
    soc.specials += Instance(
        resources.top_module(config, "wishbone"),
        i_CLK=ClockSignal(),
        i_RST_N=~ResetSignal(),
        i_wb_cyc=bus.cyc,
        i_wb_stb=bus.stb,
        i_wb_we=bus.we,
        i_wb_adr=bus.adr[:19],
        i_wb_sel=bus.sel,
        i_wb_dat_w=bus.dat_w,
        o_wb_dat_r=bus.dat_r,
        o_wb_ack=bus.ack,
        o_wb_err=bus.err,
        o_irq=irq,
    )
    for file in resources.verilog_files(config, "wishbone"):
        soc.platform.add_source(str(file))


def simulated_system() -> Any:
    """On a board, take the platform and the clock from litex-boards instead."""
    widths = {"valid": 1, "ready": 1, "data": 8}
    serial = [
        Subsignal(f"{side}_{name}", Pins(width))
        for side in ("source", "sink")
        for name, width in widths.items()
    ]
    platform = SimPlatform("simulation", [("clock", 0, Pins(1)), ("serial", 0, *serial)])
    soc = SoCCore(
        platform,
        clk_freq=50_000_000,
        cpu_type="vexriscv",
        cpu_variant="minimal",
        integrated_rom_size=0x2000,
        integrated_rom_init=[0],  # The Makefile puts the firmware into system_rom.init.
        integrated_sram_size=0x1000,
        uart_name="sim",
        with_timer=False,
    )
    soc.crg = CRG(platform.request("clock"))
    add_tercel(soc, "compact")
    return soc


def write(soc: Any) -> None:
    soc.finalize()
    fragment = soc.get_fragment()
    soc.platform.finalize(fragment)
    # Icarus can loop for ever on LiteX's usual combinational blocks.
    soc.platform.get_verilog(fragment, name="system", regular_comb=False).write("system.v")
    for file, *_ in soc.platform.sources:
        shutil.copy(file, ".")
    headers = (
        export.get_mem_header(soc.mem_regions),
        export.get_soc_header(soc.constants, with_access_functions=False),
        export.get_csr_header(soc.csr_regions, soc.constants, with_access_functions=False),
    )
    Path("system.h").write_text("".join(headers))


if __name__ == "__main__":
    logging.disable(logging.INFO)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(folder):
        write(simulated_system())
