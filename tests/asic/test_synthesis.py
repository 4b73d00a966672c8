"""The whole of `make synth`, on a toy design and a toy PDK."""

import pytest

from asic.__main__ import main
from asic.design import MACROS
from asic.pdk import Pdk, liberty_name
from asic.summary import summarise
from asic.synthesis import Synthesis
from asic.tools import FlowError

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
    assert edited.pop("verilog_hash") != result.pop("verilog_hash")
    assert edited == result
    mapped_again = {line.split(",")[0] for line in capsys.readouterr().err.splitlines()}
    assert mapped_again == {"top"}


def test_a_bank_without_a_macro_is_refused(make_design):
    with pytest.raises(FlowError, match="no macro of 1024 words"):
        _ = make_design(top=TOP.replace("32'd7", "32'd10"), leaf=LEAF).macros


def test_everything_missing_is_named_at_once(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["--period", "8", "--pdk", str(tmp_path), "synth"]) == 2
    message = capsys.readouterr().err
    for name in ("yosys is not", "sta is not", liberty_name(), liberty_name(MACROS[7])):
        assert name in message


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "PDK is not set"),
        (["--pdk", __file__], "is not a folder"),
        (["--config", "huge"], "no configuration is named 'huge'"),
        (["--module", "mkNothing"], "no generated module is named 'mkNothing'"),
    ],
)
def test_bad_settings_are_named(options, message, capsys):
    assert main(["--period", "8", *options, "synth"]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("suffix", ["", ".gz"])
def test_a_damaged_liberty_is_named(tmp_path, suffix):
    (tmp_path / f"{liberty_name()}{suffix}").write_text("version https://git-lfs")
    with pytest.raises(FlowError, match=liberty_name()):
        Pdk(str(tmp_path)).mapping_liberty()
