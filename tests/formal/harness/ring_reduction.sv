// In each ring, the unit takes every product to a number from -q to q - 1 that differs from it by a
// multiple of q. In ML-KEM's that includes every sum of two products.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [9:0]   put_control,
    input wire [127:0] put_x, put_y,
    input wire [45:0]  twiddles_w,
    input wire [143:0] tiles_products
);
  `include "three_ring_unit.svh"

  reg [47:0] number, excess;
  reg        was_close;

  wire [47:0] k = its_quotient;
  reg  [47:0] largest, multiple;
  always @*
    case (ring)
      ML_KEM:  {largest, multiple} = {48'd2 * 48'd3328 * 48'd3328, k * 48'd3329};
      ML_DSA:  {largest, multiple} = {48'd8380416 * 48'd8380416, (k << 23) - (k << 13) + k};
      default: {largest, multiple} = {48'd12288 * 48'd12288, k * 48'd12289};
    endcase

  wire [47:0] difference = number - multiple;
  wire        is_close   = 48'(difference + q) < 2 * q;

  always @(posedge CLK) begin
    if (cycle == 5) number <= its_product;
    if (cycle == 6) {excess, was_close} <= {difference, is_close};
  end

  always @* begin
    if (cycle == 6 && number <= largest) quotient_is_close: assert (is_close);
    if (cycle == 7 && was_close) remainder_is_exact: assert (its_remainder == $signed(excess));
  end
endmodule
