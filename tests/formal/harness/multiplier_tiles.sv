// The multiplier's tiles are the products of the significands' 18-bit digits.
//
// A solver cannot compare two multipliers in good time. So one claim says that the operand registers
// hold the digits, and the other multiplies those same registers, which Yosys sees to be one circuit.
module harness (
    input wire        CLK,
    input wire        put_later, digits_later,
    input wire [63:0] put_a, put_b,
    input wire [17:0] putDigits_a, putDigits_b
);
  wire        EN_putDigits;
  wire [51:0] fractionA, fractionB;
  wire [35:0] lowDigits;
  `include "multiplier.svh"

  // Cycle 0 is the product's, and cycle 1 lends the lowest tile to the NTT.
  assign EN_putDigits = cycle == 1 || (cycle != 0 && digits_later);

  wire [17:0] a0, a1, a2, b0, b1, b2, low_a, low_b;
  assign {a2, a1, a0}   = {2'b01, fractionA};
  assign {b2, b1, b0}   = {2'b01, fractionB};
  assign {low_a, low_b} = lowDigits;

  function automatic [35:0] times(input [17:0] x, input [17:0] y);
    times = x * y;
  endfunction

  reg [35:0]     lent_digits;
  reg [9*36-1:0] products;
  always @(posedge CLK) begin
    lent_digits <= {putDigits_a, putDigits_b};
    products <= {
      times(a2, b2), times(a2, b1), times(a2, b0),
      times(a1, b2), times(a1, b1), times(a1, b0),
      times(a0, b2), times(a0, b1), times(low_a, low_b)
    };
  end

  always @* begin
    if (cycle == 1) digits: assert (fractionA == a[51:0] && fractionB == b[51:0] && lowDigits == {a0, b0});
    if (cycle == 2)
      tiles: assert (products == {tile_2_2, tile_2_1, tile_2_0, tile_1_2, tile_1_1, tile_1_0,
                                  tile_0_2, tile_0_1, tile_0_0});
    if (cycle >= 2)
      lent_tile: assert (cycle == 2 ? lowDigits == lent_digits : lowTile == products[35:0]);
  end
endmodule
