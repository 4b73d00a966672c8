// The multiplier adds up its tiles and rounds as specified. The tiles take any values here, so
// long as their sum is in the range of a product of two significands.
module harness (
    input wire        CLK,
    input wire        put_later, EN_putDigits,
    input wire [63:0] put_a, put_b,
    input wire [17:0] putDigits_a, putDigits_b
);
  `include "multiplier.svh"

  // One diagonal of tiles to a term. Two more bits keep the sum from wrapping round.
  reg [EXACT+1:0] exact;
  always @(posedge CLK)
    if (cycle == 2)
      exact <= {tile_2_2, tile_1_1, tile_0_0} + {tile_1_2, tile_0_1, 18'd0} + {tile_2_1, tile_1_0, 18'd0}
             + {tile_0_2, 36'd0} + {tile_2_0, 36'd0};

  wire        in_range = exact >> 104 != 0 && exact >> 106 == 0;
  wire [63:0] expected = product_of(a, b, exact);
  always @* if (cycle == 4 && in_range) product: assert (result == expected);
endmodule
