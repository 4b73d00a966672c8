"""The instructions between the driver's accesses, as clang emits them for four processors."""

import re
import subprocess
from pathlib import Path

import pytest

from tercel import registers
from tercel.resources import ROOT

DRIVER = ROOT / "sw" / "driver"
PROBE = Path(__file__).with_name("ordered_accesses.c")
# The target, the barrier around a transfer, and the one before a register's access.
PROCESSORS = {
    "Cortex-M0": ("--target=thumbv6m-none-eabi -mcpu=cortex-m0", "dsb sy", "dmb sy"),
    "Cortex-M4": ("--target=thumbv7em-none-eabi -mcpu=cortex-m4", "dsb sy", "dmb sy"),
    "AArch64": ("--target=aarch64-none-elf", "dsb sy", "dmb osh"),
    "RV32": ("--target=riscv32-none-elf -march=rv32im", "fence iorw, iorw", "fence io, io"),
}
STRICT = ("-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", "-ffreestanding", "-O2")
ACCESS = re.compile(r"(ldr|str|lw|sw)\S* \w+, (?:\[\w+(?:, #(\d+))?\]|(\d+)\(\w+\))")


def emitted(source, function, target, *flags):
    """A function's barriers, and its loads and stores of 32 bits with their offsets."""
    command = ["clang", *target.split(), *STRICT, *flags, f"-I{DRIVER}", "-S", "-o-", source]
    assembly = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    body = assembly.partition(f"\n{function}:")[2].partition(".Lfunc_end")[0]
    events = []
    for line in (" ".join(line.split()) for line in body.splitlines()):
        if line.startswith(("dsb", "dmb", "fence")):
            events.append("fence iorw, iorw" if line == "fence" else line)
        elif (access := ACCESS.fullmatch(line)) and not re.search(r"[\[(]sp\b", line):
            kind = "load" if access[1].startswith("l") else "store"
            events.append((kind, int(access[2] or access[3] or 0)))
    return events


def expected(transfer, register):
    return [
        *(transfer, ("store", 0), ("store", 4), transfer),
        *(register, ("store", registers.SOURCES), register, ("store", registers.COMMAND)),
        *(register, ("load", registers.STATUS), register, ("load", registers.ERROR)),
    ]


@pytest.mark.parametrize("processor", PROCESSORS)
def test_a_barrier_stands_between_any_two_accesses(processor):
    target, transfer, register = PROCESSORS[processor]
    assert emitted(PROBE, "accesses", target) == expected(transfer, register)


@pytest.mark.parametrize("processor", PROCESSORS)
def test_command_cannot_pass_sources(processor):
    target, _, barrier = PROCESSORS[processor]
    events = emitted(DRIVER / "tercel.c", "tercel_submit", target)
    events = [event for event in events if event[0] != "load"]
    wanted = [barrier, ("store", registers.SOURCES), barrier, ("store", registers.COMMAND)]
    assert wanted in [events[start : start + len(wanted)] for start in range(len(events))]


def test_each_barrier_can_be_replaced_alone():
    """A user's barrier for transfers may read the window, which a busy core would not answer."""
    target, transfer, register = PROCESSORS["AArch64"]
    own = '()=__asm__ volatile("dmb sy" ::: "memory")'
    for macro, barriers in (
        ("TERCEL_BARRIER", ("dmb sy", register)),
        ("TERCEL_REGISTER_BARRIER", (transfer, "dmb sy")),
    ):
        assert emitted(PROBE, "accesses", target, f"-D{macro}{own}") == expected(*barriers)
