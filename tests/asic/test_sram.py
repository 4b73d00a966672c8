"""The bank of macros must behave as the behavioural bank that it replaces, and get its reset."""

import subprocess

import pytest

from asic.design import ALL_DEPTHS, BASIC_DEPTHS, MACROS
from asic.layout.flow import MACRO_DEPTHS
from asic.mapping import SRAM_WRAPPER
from asic.pdk import CLOCK_GATE, LIBRARY
from tercel import resources
from tercel.configs import CONFIGS

# SRAM22's protocol. Its `dout` is only relied on in the cycle after a read. It is held to what its
# makers' tests do: a reset before all else, over a clock edge without `ce` or `we`.
MACRO = """
module {name} (input clk, rstb, ce, we, input [{address_width}-1:0] addr,
               input [{bits}/8-1:0] wmask, input [{bits}-1:0] din, output reg [{bits}-1:0] dout);
  reg [{bits}-1:0] words [0:(1 << {address_width})-1];
  reg was_reset = 0;
  integer i;
`ifdef REPORT
  initial begin $display("macro"); wait (was_reset) $display("reset"); end
`endif
  always @(posedge clk) begin
    if (rstb === 0 && ce === 0 && we === 0) was_reset <= 1;
    if (ce === 1 && (!was_reset || rstb !== 1)) $fatal(1, "an access without a reset before it");
    dout <= ce && !we ? words[addr] : 'bx;
    for (i = 0; i < {bits} / 8; i = i + 1)
      if (ce && we && wmask[i]) words[addr][8*i+:8] <= din[8*i+:8];
  end
endmodule
"""
CELLS = f"""
module {LIBRARY}__buf_2 (input A, output X);
  assign X = A;
endmodule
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
  tercel_sram #({address_width}) macros (.*, .read_data(found));
  initial begin
    {{enable, write}} = {{1'b0, {resets}}};
    repeat (2) begin
      #1 clk = 1;
      #1 clk = 0;
      write = 0;
    end
    repeat (3000 + (16 << {address_width})) begin
      {{enable, write, address, byte_enable}} = $random;
      write = write && enable;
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


# From power-up and one cycle of reset, through the start of the wipe, and through a second reset.
CORE_BENCH = """
module bench;
  reg clk = 0, running = 0;
  {top} core (.CLK(clk), .RST_N(running), .s_axil_awvalid(1'b0), .s_axil_wvalid(1'b0),
    .s_axil_arvalid(1'b0), .s_axi_awvalid(1'b0), .s_axi_wvalid(1'b0), .s_axi_arvalid(1'b0));
  integer cycle;
  initial
    for (cycle = 1; cycle < 160; cycle = cycle + 1) begin
      #1 clk = 1;
      #1 clk = 0;
      running = cycle != 80;
    end
endmodule
"""


def simulate(folder, bench, *arguments):
    macros = (
        MACRO.format(name=name, address_width=width, bits=name.split("x")[1].split("m")[0])
        for width, name in MACROS.items()
    )
    (folder / "bench.v").write_text("".join(macros) + CELLS + bench)
    command = ["iverilog", "-g2012", "-s", "bench", *arguments, "bench.v", SRAM_WRAPPER]
    subprocess.run(command, cwd=folder, check=True)
    return subprocess.run(["vvp", "a.out"], cwd=folder, capture_output=True, text=True)


def bank_bench(address_width, resets=True):
    model = resources.SRAM.read_text().replace("module tercel_sram", "module behavioural")
    return model + BENCH.format(address_width=address_width, resets=f"1'b{resets:d}")


@pytest.mark.parametrize(
    ("address_width", "depths", "define"),
    [
        *((width, ALL_DEPTHS, "GATED") for width in range(5, 12)),
        (6, BASIC_DEPTHS, "GATED"),
        (10, BASIC_DEPTHS, "UNGATED"),
        (7, MACRO_DEPTHS, "UNGATED"),
        (8, MACRO_DEPTHS, "GATED"),
    ],
)
def test_macros_equal_the_behavioural_bank(address_width, depths, define, tmp_path):
    defines = (define, f"SRAM22_SHALLOWEST={depths[0]}", f"SRAM22_DEEPEST={depths[-1]}")
    run = simulate(tmp_path, bank_bench(address_width), *(f"-D{each}" for each in defines))
    assert run.returncode == 0, run.stdout
    # Reads of words that are wholly written.
    assert int(run.stdout) > 300


def test_the_macros_model_notices_a_missing_reset(tmp_path):
    assert "without a reset" in simulate(tmp_path, bank_bench(7, resets=False)).stdout


@pytest.mark.parametrize("config", [*CONFIGS, "paper"])
def test_every_core_resets_every_macro_before_it_uses_it(config, tmp_path):
    top = resources.top_module(config)
    files = [path for path in resources.module_files(top) if path != resources.SRAM]
    defines = ("-DBSV_NO_INITIAL_BLOCKS", "-DREPORT")
    run = simulate(tmp_path, CORE_BENCH.format(top=top), *defines, *files)
    assert run.returncode == 0, run.stdout
    lines = run.stdout.splitlines()
    assert lines.count("reset") == lines.count("macro") > 0
