"""The bank of macros must behave as the behavioural bank that it replaces."""

import subprocess

import pytest

from asic.design import MACROS, TILED_SRAM
from asic.mapping import SRAM_WRAPPER
from asic.pdk import CLOCK_GATE
from tercel import resources

# SRAM22's protocol. Its `dout` is only relied on in the cycle after a read.
MACRO = """
module {name} (input clk, rstb, ce, we, input [{address_width}-1:0] addr,
               input [{bits}/8-1:0] wmask, input [{bits}-1:0] din, output reg [{bits}-1:0] dout);
  reg [{bits}-1:0] words [0:(1 << {address_width})-1];
  integer i;
  always @(posedge clk) begin
    dout <= rstb && ce && !we ? words[addr] : 'bx;
    for (i = 0; i < {bits} / 8; i = i + 1)
      if (rstb && ce && we && wmask[i]) words[addr][8*i+:8] <= din[8*i+:8];
  end
endmodule
"""
GATE = f"""
module {CLOCK_GATE} (input CLK, GATE, output GCLK);
  reg open;
  always @* if (!CLK) open = GATE;
  assign GCLK = CLK & open;
endmodule
"""
BENCH = """
module bench;
  reg clk = 0, enable, write;
  reg [{address_width}-1:0] address;
  reg [15:0] byte_enable;
  reg [127:0] write_data;
  wire [127:0] expected, found;
  integer agreed = 0;
  behavioural #({address_width}) model (.*, .read_data(expected));
  {module} #({address_width}) macros (.*, .read_data(found));
  initial begin
    repeat (3000 + (16 << {address_width})) begin
      {{enable, write, address, byte_enable}} = $random;
      if ($random & 1) byte_enable = ~0;
      write_data = {{$random, $random, $random, $random}};
      #1 clk = 1;
      #1 clk = 0;
      // The word must outlast the address that it was read from.
      address = ~address;
      #1;
      if (enable && !write && found !== expected) $fatal;
      if (enable && !write && found == expected) agreed = agreed + 1;
    end
    $display(agreed);
  end
endmodule
"""


@pytest.mark.parametrize("define", ["GATED", "UNGATED"])
@pytest.mark.parametrize("address_width", [6, 7, 8, 9, 10])
def test_macros_equal_the_behavioural_bank(address_width, define, tmp_path):
    module = SRAM_WRAPPER.stem if address_width in MACROS else TILED_SRAM.stem
    (tmp_path / "bench.v").write_text(
        resources.SRAM.read_text().replace("module tercel_sram", "module behavioural")
        + MACRO.format(name=MACROS[7], address_width=7, bits=32)
        + MACRO.format(name=MACROS[8], address_width=8, bits=128)
        + GATE
        + BENCH.format(module=module, address_width=address_width)
    )
    command = [
        "iverilog",
        "-g2012",
        f"-D{define}",
        "-s",
        "bench",
        "bench.v",
        SRAM_WRAPPER,
        TILED_SRAM,
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    run = subprocess.run(["vvp", "a.out"], cwd=tmp_path, check=True, capture_output=True, text=True)
    # Reads of words that are wholly written.
    assert int(run.stdout) > 300
