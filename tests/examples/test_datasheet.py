"""The data sheet says what the Verilog does. With RENEW=1, its diagrams are drawn again."""

import os
import re
from collections import Counter

import pytest
from cocotb_tools.check_results import get_results
from cocotb_tools.runner import get_runner

from bus.icarus import needs_icarus
from tercel.configs import CONFIGS
from tercel.resources import ROOT, SRAM, top_module, verilog_files

PAGE = ROOT / "docs" / "datasheet.md"
PORT = re.compile(r"^\s*(in|out)put\s+(?:wire|reg)?\s*(?:\[(.+?):\s*0\])?\s*(\w+)", re.M)


def table(heading):
    """The cells of the first table under the heading, without its head."""
    section = PAGE.read_text(encoding="utf-8").split(f"# {heading}\n")[1]
    lines = re.search(r"(^\|.*\n)+", section, re.M)[0].splitlines()[2:]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]


def documented_ports(*headings):
    return sorted(
        (name, direction, bits.strip("`"))
        for heading in headings
        for names, direction, bits, _ in table(heading)
        for name in re.findall(r"`(\w+)`", names)
    )


def declared_ports(file):
    def bits(top):
        return str(int(top or 0) + 1) if top.strip().isdigit() or not top else top.split("-")[0]

    return sorted(
        (name, direction, bits(top)) for direction, top, name in PORT.findall(file.read_text())
    )


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize(
    ("bus", "headings"),
    [("axi", ["AXI4-Lite", "AXI4"]), ("wishbone", ["Wishbone"]), ("ahb", ["AHB-Lite"])],
)
def test_the_ports_are_the_verilogs(config, bus, headings):
    assert documented_ports("Ports", *headings) == declared_ports(verilog_files(config, bus)[0])


@pytest.mark.parametrize("config", CONFIGS)
@pytest.mark.parametrize(
    ("bus", "outputs"), [("axi", []), ("wishbone", ["wb_ack", "wb_err"]), ("ahb", [])]
)
def test_which_outputs_depend_on_an_input_within_the_cycle(config, bus, outputs):
    """bsc traces such paths through every module below, and lists them above the top."""
    header = verilog_files(config, bus)[0].read_text().partition("\nmodule ")[0]
    assert re.findall(r"-> (\w+)", header) == outputs
    assert ("No combinational paths" in header) == (not outputs)


def test_the_srams_ports_are_the_verilogs():
    assert documented_ports("Swapping the SRAM") == declared_ports(SRAM)


@pytest.mark.parametrize("config", CONFIGS.values(), ids=CONFIGS)
def test_the_parameters_are_the_verilogs(config):
    verilog = "".join(file.read_text() for file in verilog_files(config))
    widths = re.findall(r"tercel_sram #\(\.ADDRESS_WIDTH\(32'd(\d+)\)", verilog)
    counts = sorted(Counter(map(int, widths)).items(), reverse=True)
    operations = "all of the engine's" if config.ring_operations else "transforms, zeroize"
    if config.bytes_only:
        operations = "commands on bytes" if config.signs else "verifying on bytes"
    (row,) = [row for row in table("Parameters") if row[0] == f"`{config.name}`"]
    assert row[1:] == [
        f"`{top_module(config)}`",
        str(config.pes),
        f"{config.memory_kib} KiB",
        ", ".join(f"{count} of {2**width:,}" for width, count in counts) + " words",
        ", ".join(str(width) for width, _ in counts),
        str(config.queue_depth),
        "all" if config.signer else operations,
    ]


@needs_icarus
@pytest.mark.parametrize(
    ("bus", "names"), [("axi", ["window", "command"]), ("wishbone", ["wishbone"])]
)
def test_the_diagrams_are_the_simulations(tmp_path, bus, names):
    runner, top = get_runner("icarus"), top_module("compact", bus)
    sources = verilog_files("compact", bus)
    runner.build(sources=sources, hdl_toplevel=top, timescale=("1ns", "1ns"), build_dir=tmp_path)
    quick = {"COCOTB_REWRITE_ASSERTION_FILES": "waveforms.py", "PYTHONWARNINGS": "ignore"}
    results = runner.test("tests.examples.waveforms", top, testcase=bus, extra_env=quick)
    assert get_results(results) == (1, 0)
    for name in names:
        page, drawn = (
            path.read_text(encoding="utf-8") for path in (PAGE, tmp_path / f"{name}.txt")
        )
        printed = re.search(f"<!-- {name} -->\n```text\n(.*?)```", page, re.S)
        if os.environ.get("RENEW"):
            renewed = page[: printed.start(1)] + drawn + page[printed.end(1) :]
            PAGE.write_text(renewed, encoding="utf-8")
        else:
            assert printed[1] == drawn, "`make datasheet` draws the diagrams again"
