// mkFloatSumAndDifference agrees with two mkFloatAdders, which adder.sv compares with the
// specification.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [127:0] put_operands
);
  `include "pipeline.svh"

  localparam [127:0] SIGN_OF_B = 128'd1 << 63;

  wire [127:0] result;
  wire [63:0]  a_plus_b, a_minus_b;
  mkFloatSumAndDifference unit (.*);
  mkFloatAdder adds (.result(a_plus_b), .*);
  mkFloatAdder subtracts (.result(a_minus_b), .put_operands(put_operands ^ SIGN_OF_B), .*);

  always @*
    if (cycle == 4) begin
      sum: assert (result[127:64] == a_plus_b);
      difference: assert (result[63:0] == a_minus_b);
    end
endmodule
