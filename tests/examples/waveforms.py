"""A cocotb bench that draws the data sheet's timing diagrams, each into a file of its name."""

import logging
from contextlib import asynccontextmanager
from functools import reduce
from pathlib import Path

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import ClockCycles, RisingEdge
from cocotbext.axi import AxiBus, AxiLiteBus, AxiLiteMaster, AxiMaster

from bus.masters import WISHBONE_WINDOW, WishboneMaster
from tercel import Command, Operation, registers

BANK = "core.engine_banks_bank_0."
PAST_THE_WIPE = 300
STROKES = {"00": "_", "01": "/", "10": "\\", "11": "‾"}

bench = cocotb.test(timeout_time=8, timeout_unit="us")


def level(values, width):
    """A one-bit signal. Its edge is drawn at the start of the cycle."""
    pairs = zip([values[0], *values], values, strict=False)
    return "".join(
        STROKES[f"{old}{new}"] + STROKES[f"{new}{new}"] * (width - 1) for old, new in pairs
    )


def numbers(values, width):
    return "".join(f" {'.' if value is None else value}".ljust(width) for value in values)


@asynccontextmanager
async def diagram(dut, name, width, rows):
    """`rows` gives each signal, and for a number the condition under which it means something."""
    samples = {row: [] for row in rows}

    def value(path):
        return int(reduce(getattr, path.split("."), dut).value)

    async def record():
        while True:
            await RisingEdge(dut.CLK)
            for row, valid in rows.items():
                if valid is None:
                    samples[row].append(value(row))
                else:
                    samples[row].append(f"{value(row):x}" if valid(value) else None)

    recorder = cocotb.start_soon(record())
    yield
    await ClockCycles(dut.CLK, 2)
    recorder.cancel()
    cycles = len(samples[next(iter(rows))])
    lines = {"cycle": numbers(range(cycles), width)}
    for row, valid in rows.items():
        lines[row.replace(BANK, "SRAM ")] = (numbers if valid else level)(samples[row], width)
    margin = max(map(len, lines)) + 1
    text = "".join(f"{label:{margin}}{line}".rstrip() + "\n" for label, line in lines.items())
    Path(f"{name}.txt").write_text(text, encoding="utf-8")


def during(*signals):
    return lambda value: all(map(value, signals))


async def start(dut):
    logging.getLogger(f"cocotb.{dut._name}").setLevel(logging.WARNING)
    Clock(dut.CLK, 10, "ns").start(start_high=False)
    dut.RST_N.value = 0
    await RisingEdge(dut.CLK)
    dut.RST_N.value = 1


@bench
async def axi(dut):
    await start(dut)
    control = AxiLiteMaster(AxiLiteBus.from_prefix(dut, "s_axil"), dut.CLK)
    window = AxiMaster(AxiBus.from_prefix(dut, "s_axi"), dut.CLK)
    await ClockCycles(dut.CLK, PAST_THE_WIPE)
    await control.write_dword(registers.INTERRUPT_ENABLE, registers.INTERRUPT_ENABLE_DONE.mask)

    rows = {
        **dict.fromkeys(["s_axi_awvalid", "s_axi_awready", "s_axi_wvalid", "s_axi_wready"]),
        "s_axi_wdata": during("s_axi_wvalid"),
        **dict.fromkeys(["s_axi_bvalid", "s_axi_arvalid", "s_axi_arready", "s_axi_rvalid"]),
        "s_axi_rdata": during("s_axi_rvalid"),
        **dict.fromkeys([f"{BANK}enable"]),
        f"{BANK}write": during(f"{BANK}enable"),
        f"{BANK}byte_enable": during(f"{BANK}enable", f"{BANK}write"),
    }
    async with diagram(dut, "window", 5, rows):
        await window.write_qwords(0, [0xA, 0xB])
        assert await window.read_qwords(0, 2) == [0xA, 0xB]

    rows = {
        **dict.fromkeys(["s_axil_awvalid", "s_axil_awready"]),
        "s_axil_awaddr": during("s_axil_awvalid"),
        **dict.fromkeys(["s_axil_wvalid", "s_axil_wready", "s_axil_bvalid", "irq"]),
    }
    async with diagram(dut, "command", 3, rows):
        await control.write_dword(registers.COMMAND, Command(Operation.FFT, logn=1).registers()[1])
        await RisingEdge(dut.irq)
        await control.write_dword(registers.STATUS, registers.STATUS_DONE.mask)


@bench
async def wishbone(dut):
    master = WishboneMaster(dut)
    await start(dut)
    await ClockCycles(dut.CLK, PAST_THE_WIPE)
    rows = {
        "wb_stb": None,
        "wb_we": during("wb_stb"),
        "wb_adr": during("wb_stb"),
        "wb_dat_w": during("wb_stb", "wb_we"),
        **dict.fromkeys(["wb_ack", "wb_err"]),
        "wb_dat_r": lambda value: value("wb_ack") and not value("wb_we"),
    }
    async with diagram(dut, "wishbone", 6, rows):
        await master.transfer(registers.MODULUS)
        await master.transfer(WISHBONE_WINDOW, 0xA)
        await master.transfer(WISHBONE_WINDOW)
        await master.transfer(registers.COMMAND + 4)
