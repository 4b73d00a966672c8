"""The whole of `make synth`, on a toy design and a toy PDK."""

from dataclasses import replace

import pytest

from asic.__main__ import _verdict, main
from asic.design import ALL_DEPTHS, BASIC_DEPTHS, MACROS, Design
from asic.pdk import Pdk, liberty_name
from asic.summary import summarise
from asic.synthesis import Synthesis
from docs.figures import records, sky130
from tercel.resources import top_module
from tercel.tools import FlowError

LEAF = """
module leaf(input CLK, input [7:0] a, b, output reg [7:0] y);
  always @(posedge CLK) y <= a ^ b;
endmodule
"""
TOP = """
module top(input CLK, input write, input [6:0] address, input [127:0] data, output [7:0] y);
  wire [127:0] word;
  wire [7:0] between;
  tercel_sram #(.ADDRESS_WIDTH(32'd7)) bank(.clk(CLK), .enable(write), .write(write),
    .address(address), .byte_enable(data[15:0]), .write_data(data), .read_data(word));
  leaf first(.CLK(CLK), .a(word[35:28]), .b(word[99:92]), .y(between));
  leaf second(.CLK(CLK), .a(between), .b(data[7:0]), .y(y));
endmodule
"""


def synthesise(design, pdk, tmp_path):
    return summarise(design, Synthesis(design, pdk, 8.0, tmp_path / "work"))


def test_area_and_path_by_block(needs_sta, make_design, pdk, tmp_path, capsys):
    result = synthesise(make_design(top=TOP, leaf=LEAF), pdk, tmp_path)
    leaf = result["blocks"]["leaf"]
    # Eight exclusive-ors of 2 GE and eight flip-flops of 5.
    assert (leaf["count"], leaf["each"]["kge"], leaf["total"]["kge"]) == (2, 0.06, 0.11)
    assert result["flip_flops"] == 16
    assert result["macros"] == {MACROS[7]: {"count": 4, "mm2": 0.36}}
    # 1 ns outside the block, then one gate of 0.1 ns.
    assert result["critical_path"]["period_ns"] == pytest.approx(1.1, abs=0.11)
    assert result["clock_gates"] == 4
    assert set(result["tools"]) == {"yosys", "sta"}

    capsys.readouterr()
    edited = synthesise(make_design(top=f"// edited\n{TOP}", leaf=LEAF), pdk, tmp_path)
    assert edited.pop("verilog") != result.pop("verilog")
    assert edited == result
    mapped_again = {line.split(",")[0] for line in capsys.readouterr().err.splitlines()}
    assert mapped_again == {"top"}


@pytest.mark.parametrize(
    ("config", "basic", "densest"),
    [("signer", [7, 8], [6, 9, 10]), ("signer512", [7, 8], [6, 7, 10]), ("compact", [7], [7])],
)
def test_a_core_takes_the_densest_macros_at_hand(config, basic, densest, pdk_folder, tmp_path):
    design = Design.chosen(top_module(config), tmp_path)
    chosen = design.with_macros_of(Pdk(str(pdk_folder)))
    assert (chosen.depths, chosen.macros) == (BASIC_DEPTHS, sorted(MACROS[n] for n in basic))
    for name in MACROS.values():
        (pdk_folder / liberty_name(name)).touch()
    chosen = design.with_macros_of(Pdk(str(pdk_folder)))
    assert (chosen.depths, chosen.macros) == (ALL_DEPTHS, sorted(MACROS[n] for n in densest))


@pytest.mark.parametrize("gated", [True, False])
def test_a_top_that_says_when_it_needs_its_clock_gets_one_gate_before_all(
    needs_sta, make_design, pdk, tmp_path, gated
):
    top = """
    module top(input CLK, input RST_N, input asks, input [7:0] a, output [7:0] y);
      reg lately;
      wire clock_needed_PROBE = asks || lately;
      always @(posedge CLK) lately <= asks;
      leaf below(.CLK(CLK), .a(a), .b(y), .y(y));
    endmodule
    """
    design = replace(make_design(top=top, leaf=LEAF), gated=gated)
    synthesis = Synthesis(design, pdk, 8.0, tmp_path / "work")
    assert summarise(design, synthesis)["clock_gates"] == gated
    # The port reaches the gate alone, or else the register and the leaf.
    assert synthesis.netlist("top").read_text().count(".CLK(CLK)") == (1 if gated else 2)


def test_a_tiled_bank_beside_a_whole_one(needs_sta, make_design, pdk, tmp_path):
    """As signer512 has them."""
    deep = """tercel_sram #(.ADDRESS_WIDTH(32'd10)) deep(.clk(CLK), .enable(write), .write(write),
      .address(data[9:0]), .byte_enable(data[15:0]), .write_data(data), .read_data(other));"""
    top = TOP.replace("wire [127:0] word;", f"wire [127:0] word, other; {deep}")
    design = make_design(top=top.replace("word[99:92]", "word[99:92] ^ other[7:0]"), leaf=LEAF)
    result = synthesise(design, pdk, tmp_path)
    assert [result["macros"][MACROS[width]]["count"] for width in (7, 8)] == [4, 4]
    assert sky130.sram_kib(result) == 2 + 16


def test_everything_missing_is_named_at_once(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--period", "8", "--pdk", str(tmp_path), "synth"]) == 2
    message = capsys.readouterr().err
    for name in ("yosys is not", "sta is not", liberty_name(), liberty_name(MACROS[7])):
        assert name in message


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--pdk", __file__], "is not a folder"),
        (["--config", "huge"], "no configuration is named 'huge'"),
        (["--module", "mkNothing"], "no generated module is named 'mkNothing'"),
    ],
)
def test_bad_settings_are_named(options, message, capsys):
    assert main(["--period", "8", *options, "synth"]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("period", ["8ns", "", "0", "-3", "nan", "inf"])
def test_a_bad_period_is_told_what_is_wanted(period, capsys):
    with pytest.raises(SystemExit):
        main([f"--period={period}", "synth"])
    assert f"{period!r} is no period: give ns as a bare number" in capsys.readouterr().err


def test_a_missed_period_is_said():
    assert _verdict(4.71, 4) == "It misses PERIOD=4 by 0.71 ns."
    assert _verdict(4.71, 8) == "It meets PERIOD=8 by 3.29 ns."


@pytest.mark.parametrize("suffix", ["", ".gz"])
def test_a_damaged_liberty_is_named(tmp_path, suffix):
    (tmp_path / f"{liberty_name()}{suffix}").write_text("version https://git-lfs")
    with pytest.raises(FlowError, match=liberty_name()):
        Pdk(str(tmp_path)).mapping_liberty()


@pytest.mark.parametrize("module", sky130.SYNTHESISED)
def test_the_recorded_results_meet_the_budgets(module):
    if not records.path_of(f"synthesis-{module}").exists():
        pytest.skip(f"{module} has no record: `make synth-results` makes one")
    result = records.read(f"synthesis-{module}")
    assert max(block["period_ns"] for block in result["blocks"].values()) <= 10
    if module != "mkTercelVerifier":  # It has no PE.
        modular = result["blocks"].get("mkModularUnit") or result["blocks"]["mkThreeRingUnit"]
        assert modular["total"]["kge"] <= 0.15 * result["logic"]["kge"]
    if module.endswith("PE"):
        assert result["logic"]["kge"] <= 150
