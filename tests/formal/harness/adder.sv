// mkFloatAdder gives the specified sum of any two 64-bit patterns, four cycles later.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [127:0] put_operands
);
  `include "binary64.svh"
  `include "pipeline.svh"

  wire [63:0] result;
  mkFloatAdder unit (.*);

  reg [63:0] a, b;
  always @(posedge CLK) if (cycle == 0) {a, b} <= put_operands;

  wire [63:0] expected = sum_of(a, b);
  always @* if (cycle == 4) sum: assert (result == expected);
endmodule
