// The modular unit reduces every number up to (q - 1)^2, the largest product of two residues.
// Barrett's method has three steps, and each is a claim:
//
//  1. the unit asks for the number's top bits times a reciprocal of q;
//  2. the top of that product is the quotient by q, or one less;
//  3. from any such estimate, the unit finds the remainder.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [9:0]   put_control,
    input wire [127:0] put_x, put_y,
    input wire [27:0]  twiddles_w,
    input wire [143:0] tiles_products
);
  `include "modular_unit.svh"

  localparam [27:0] LARGEST = (Q - 1) * (Q - 1);
  localparam [17:0] RECIPROCAL = 32'h8000_0000 / Q;

  function automatic [35:0] factors_for(input [27:0] number);
    factors_for = {number[27:10], RECIPROCAL};
  endfunction

  function automatic [29:0] nearby_multiple(input [35:0] tile);
    nearby_multiple = tile[35:21] * Q;
  endfunction

  function automatic is_close(input [27:0] number, input [35:0] tile);
    is_close = nearby_multiple(tile) <= number && number < nearby_multiple(tile) + 2 * Q;
  endfunction

  function automatic is_remainder(input [13:0] remainder, input [27:0] number, input [35:0] tile);
    reg [29:0] excess;
    begin
      excess       = number - nearby_multiple(tile);
      is_remainder = remainder < Q && (excess == remainder || excess == remainder + Q);
    end
  endfunction

  wire [35:0] tile_0, tile_1, tile_2, tile_3;
  assign {tile_3, tile_2, tile_1, tile_0} = tiles_products;

  reg [27:0] number_0, number_1;
  reg [35:0] scaled_0, scaled_1;
  always @(posedge CLK) begin
    if (cycle == 4) {number_0, number_1} <= {tile_0[27:0], tile_1[27:0]};
    if (cycle == 6) {scaled_0, scaled_1} <= {tile_2, tile_3};
  end

  wire asks = {factors_2_fst, factors_2_snd} == factors_for(tile_0)
           && {factors_3_fst, factors_3_snd} == factors_for(tile_1);

  // The estimate is the same for 1024 numbers in a row, so it is enough to try both ends.
  wire [17:0] top_bits = number_0[27:10];
  wire [35:0] scaled   = top_bits * RECIPROCAL;
  wire        close    = is_close({top_bits, 10'h000}, scaled) && is_close({top_bits, 10'h3ff}, scaled);

  wire finds_0 = !is_close(number_0, scaled_0) || is_remainder(product[13:0], number_0, scaled_0);
  wire finds_1 = !is_close(number_1, scaled_1) || is_remainder(product[27:14], number_1, scaled_1);

  always @* begin
    if (cycle == 4) quotient_factors: assert (asks);
    if (cycle == 5 && top_bits <= LARGEST[27:10]) lemma_estimate: assert (close);
    if (cycle == 7) remainder: assert (finds_0 && finds_1);
  end
endmodule
