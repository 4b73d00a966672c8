"""The arithmetic behind the reported figures."""

import json
from unittest.mock import MagicMock, Mock

import pytest

from docs.figures import pages, records
from fpga.device import bench, profile
from fpga.flow import bitstream, core, layout, packing, synthesis
from fpga.flow.core import register_ports
from fpga.flow.netlist import Netlist
from tercel import tools


def test_luts_include_carry_chains_and_distributed_memory():
    cells = {"LUT4": 100, "CCU2C": 10, "TRELLIS_DPR16X4": 1, "TRELLIS_FF": 7, "DP16KD": 2}
    assert synthesis.count_resources(synthesis.ECP5, cells) == {
        "luts": 126,
        "flip_flops": 7,
        "dsps": 0,
        "block_rams": 2,
    }
    cells = {"LUT2": 1, "LUT6": 2, "SRL16E": 4, "RAM32M": 2, "FDRE": 3, "FDSE": 1, "RAMB18E1": 3}
    assert list(synthesis.count_resources(synthesis.XC7, cells).values()) == [15, 4, 0, 1.5]


def test_timing_is_that_of_the_clock_with_least_slack():
    def path(source, sink, *steps):
        steps = [{"type": kind, "delay": ns, "to": {"cell": cell}} for kind, ns, cell in steps]
        return {"from": source, "to": sink, "path": steps}

    steps = (("clk-to-q", 1, "a_TRELLIS_FF_Q"), ("routing", 9, "b_LUT4_Z"), ("logic", 6, "b_CCU2C"))
    report = {
        "fmax": {
            "slow": {"achieved": 40, "constraint": 25},
            "fast": {"achieved": 62.5, "constraint": 75},
        },
        "critical_paths": [
            path("<async>", "posedge fast", ("routing", 99, "pin")),
            path("posedge fast", "posedge fast", *steps),
        ],
    }
    expected = layout.Timing(62.5, 7, 9, [" 1.00 ns a", "16.00 ns b (2 cells)"])
    assert layout.read_timing(report) == expected
    with pytest.raises(tools.FlowError, match="no path"):
        layout.read_timing({"fmax": {}})


def test_every_port_bit_gets_a_flip_flop():
    ports = {"CLK": ("input", [2]), "a": ("input", [3, 4]), "y": ("output", [5])}
    module = {
        "ports": {name: {"direction": way, "bits": bits} for name, (way, bits) in ports.items()},
        "netnames": {name: {"bits": bits} for name, (_, bits) in ports.items()},
        "cells": {},
    }
    register_ports(module)
    wires = [cell["connections"] for cell in module["cells"].values()]
    assert [(*wire["DI"], *wire["Q"]) for wire in wires] == [(6, 3), (3, 4), (5, 7)]
    assert [port["bits"] for port in module["ports"].values()] == [[2], [6]]


@pytest.mark.parametrize(
    ("hardware", "size"),
    [([1] * 10, 2), ([9, 1, 5] + [1] * 7, 16), ([9] * 9 + [1], 1024), ([1] * 9 + [9], None)],
)
def test_an_operation_pays_once_it_wins_at_every_larger_size(hardware, size):
    assert bench.pays_from([5] * 10, hardware) == size


def test_arithmetic_is_charged_to_the_work_that_asked_for_it():
    samples = {
        ("main", "sign", "falcon_inner_sampler", "falcon_inner_fpr_mul"): 30,
        ("main", "sign", "falcon_inner_poly_LDL_fft", "falcon_inner_fpr_div"): 10,
        ("main", "board_receive"): 99,
    }
    assert profile.shares(samples, "sign", profile.kind_of) == {"sampler": 75, "division": 25}


@pytest.fixture
def published(tmp_path, monkeypatch):
    """What the flows would record, given tools that find a clock of 40 MHz."""
    results, size = {}, dict.fromkeys(layout.CAPACITY, 1)
    monkeypatch.setattr(pages, "publish", results.update)
    monkeypatch.setattr(tools, "version", lambda _: "1.0")
    monkeypatch.setattr(synthesis, "synthesise", lambda *_: (Mock(), size))
    monkeypatch.setattr(layout, "place_and_route", lambda *_, **__: layout.Timing(40, 5, 20, []))
    monkeypatch.setattr(core, "register_ports", Mock())
    for flow in (core, bitstream):
        monkeypatch.setattr(flow, "BUILD", tmp_path)
    return results


def test_a_missed_clock_is_recorded_only_on_purpose(published):
    with pytest.raises(tools.FlowError, match="reaches 40 MHz, not 75"):
        core.main(["--config", "standard"])
    assert published == {}
    core.main(["--config", "standard", "--record-miss"])
    assert published["ecp5-standard"]["mhz"] == 40
    assert published["ecp5-standard"]["command"] == "make fpga-core CONFIG=standard RECORD=yes"


def test_a_core_with_firmware_is_held_to_the_devices_clock(published):
    with pytest.raises(tools.FlowError, match="reaches 40 MHz, not 50"):
        core.main(["--config", "verifier"])


def test_synthesis_alone_replaces_no_record_that_has_a_clock(published, monkeypatch):
    monkeypatch.setattr(records, "stored", lambda: {"ecp5-compact": {"mhz": 80}, "ecp5-wide": {}})
    for config in ("compact", "wide"):
        core.main(["--config", config, "--until", "synthesis"])
    assert list(published) == ["ecp5-wide"]


def test_the_system_is_recorded_only_with_its_bitstream(published, monkeypatch):
    for name in ("images", "gateware", "packing"):
        monkeypatch.setattr(bitstream, name, MagicMock())
    with pytest.raises(tools.FlowError, match="misses 50 MHz"):
        bitstream._ulx3s([1])
    monkeypatch.setattr(layout, "place_and_route", lambda *_, **__: layout.Timing(60, 5, 10, []))
    bitstream.packing.pack.side_effect = [tools.FlowError("no bitstream"), None]
    with pytest.raises(tools.FlowError, match="no bitstream"):
        bitstream._ulx3s([1])
    assert published == {}
    bitstream._ulx3s([1])
    assert published["ecp5-system"]["mhz"] == 60


def test_the_default_build_takes_the_first_placement_that_meets_the_clock(published, monkeypatch):
    def place_and_route(*_, seed, **__):
        if seed == 1:
            raise layout.NoRoutingError
        return layout.Timing({2: 49.9, 3: 50.1}[seed], 5, 10, [])

    for name in ("images", "gateware", "packing"):
        monkeypatch.setattr(bitstream, name, MagicMock())
    monkeypatch.setattr(layout, "place_and_route", place_and_route)
    monkeypatch.setattr("sys.argv", ["bitstream", "ulx3s"])
    bitstream.main()
    assert (published["ecp5-system"]["seed"], published["ecp5-system"]["mhz"]) == (3, 50.1)
    assert bitstream.packing.pack.call_args.args[0].parent.name == "seed-3"


def test_a_benchmark_that_fails_half_way_records_nothing(published, monkeypatch):
    monkeypatch.setattr("sys.argv", ["bench"])
    for part in ("_falcon", "_keygen"):
        monkeypatch.setattr(bench, part, dict)
    monkeypatch.setattr(bench, "_break_even", Mock(side_effect=tools.FlowError("it differs")))
    assert (tools.exit_status(bench.main), published) == (2, {})


@pytest.mark.parametrize("size", layout.Size)
def test_a_layout_is_kept_until_its_netlist_or_pins_change(size, tmp_path, monkeypatch):
    source, pins, runs = tmp_path / "netlist.json", tmp_path / "pins.lpf", []

    def nextpnr(*command, log):
        given = Netlist(log.with_name("netlist.json"), "top")
        if "--pack-only" in command:
            log.with_name("packed.json").write_text(given.text())
        else:
            runs.append((*given.module["cells"], pins.read_text()))
            log.with_name("timing.json").write_text("{}")

    monkeypatch.setattr(tools, "run", nextpnr)
    monkeypatch.setattr(layout, "_route_large", nextpnr)
    monkeypatch.setattr(layout, "placement", MagicMock())
    monkeypatch.setattr(tools, "version", lambda _: "1.0")
    monkeypatch.setattr(layout, "read_timing", lambda _: None)
    for cell, sites in ("ax", "ax", "bx", "by"):
        top = {"cells": {cell: {"connections": {}}}, "settings": {}}
        source.write_text(json.dumps({"modules": {"top": top}}))
        pins.write_text(sites)
        netlist = Netlist(source, "top")
        layout.place_and_route(netlist, tmp_path / "routed", mhz=50, seed=1, size=size, pins=pins)
    assert runs == [("a", "x"), ("b", "x"), ("b", "y")]


@pytest.mark.parametrize(
    ("passes_with_rip_up", "passes_without", "last_line"),
    [(79, 999, "with"), (999, 79, "without"), (999, 999, None)],
)
def test_a_router_that_does_not_settle_is_stopped(
    passes_with_rip_up, passes_without, last_line, tmp_path
):
    router = f"""
        if [ "$1" = --tmg-ripup ]; then set {passes_with_rip_up} with
        else set {passes_without} without; fi
        seq -f 'Info:     iter=%g wires=9' $1; echo $2
    """
    command, log = ("sh", "-c", router, "router"), tmp_path / "log"
    if last_line:
        layout._route_large(*command, log=log)
        assert log.read_text().splitlines()[-1] == last_line
    else:
        with pytest.raises(layout.NoRoutingError, match="after 80 passes"):
            layout._route_large(*command, log=log)


def test_no_bitstream_is_made_while_the_rom_still_holds_noise(tmp_path, monkeypatch):
    design = ".tile R1C1\nword: 0110\n\n.bram_init 3\n1ff 003\n000 001\n\n.bram_init 4\n00f\n"
    for name in ("routed.config", "loaded.config"):
        (tmp_path / name).write_text(design)
    (tmp_path / "noise.hex").write_text("00000fff\n")
    assert packing.ones_outside_rom(tmp_path / "routed.config", tmp_path / "noise.hex") == 4
    monkeypatch.setattr(tools, "run", lambda *command, log: None)
    with pytest.raises(tools.FlowError, match="did not put the whole firmware"):
        packing.pack(tmp_path / "routed.config", tmp_path / "noise.hex", [1], tmp_path / "a.bit")
