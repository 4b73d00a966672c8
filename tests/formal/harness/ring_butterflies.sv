// The rest of the unit for three rings: it multiplies the right residues, makes its results from their
// remainder as bsv/pe/Mode.bsv and RingButterfly.bsv say, and marks those of a bad operand as invalid.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [9:0]   put_control,
    input wire [127:0] put_x, put_y,
    input wire [45:0]  twiddles_w,
    input wire [143:0] tiles_products
);
  `include "binary64.svh"
  `include "modes.svh"
  `include "three_ring_unit.svh"
  `include "butterfly_lane.svh"

  reg        [127:0] x_word, y_word;
  reg        [22:0]  w;
  reg        [23:0]  u, v;
  reg        [35:0]  low_tile, high_tile;
  reg signed [25:0]  r;

  wire [47:0] multiplied = lane ? terms[119:72] : terms[47:0];
  always @(posedge CLK) begin
    if (cycle == 0) {x_word, y_word} <= {put_x, put_y};
    if (cycle == 1) w <= lane ? twiddles_w[45:23] : twiddles_w[22:0];
    if (cycle == 2) {u, v} <= multiplied;
    if (cycle == 4) {high_tile, low_tile} <= lane ? tiles_products[143:72] : tiles_products[71:0];
    if (cycle == 7) r <= its_remainder;
  end

  wire [63:0] x, y, first, second;
  assign {x, y}          = pair_of(x_word, y_word, within_words, lane);
  assign {first, second} = pair_of(result_fst, result_snd, within_words, lane);

  // For a number below 2q.
  function automatic [24:0] mod_q(input [24:0] number, q);
    mod_q = number < q ? number : number - q;
  endfunction

  // ---- What is multiplied

  reg right_terms;
  always @*
    case (mode)
      INVERSE_MOD_Q:  right_terms = u < q && mod_q(2 * u, q) == mod_q(x + q - y, q) && v == w;
      ADD_MOD_Q:      right_terms = u == y && v == 1;
      SUBTRACT_MOD_Q: right_terms = u == y && v == q - 1;
      MULTIPLY_MOD_Q: right_terms = u == y[23:0] && v == x[23:0];
      default:        right_terms = u == y[23:0] && v == w;
    endcase

  // ---- How. That the parts add up to u times v is algebra, which no solver checks.

  reg [71:0] digits;
  always @(posedge CLK)
    if (cycle == 2)
      digits <= lane ? {factors_2_fst, factors_2_snd, factors_3_fst, factors_3_snd}
                     : {factors_0_fst, factors_0_snd, factors_1_fst, factors_1_snd};

  wire [71:0] right_digits = step == CROSS_TERMS ? {18'(u[11:0]), 18'(v[23:12]), 18'(u[23:12]), 18'(v[11:0])}
                                                 : {u[17:0], v[17:0], u[17:0], 18'(v[22:18])};

  function automatic [45:0] row(input integer i, input [23:0] u, v);
    row = u[i] ? 46'(v[22:0]) << i : 46'd0;
  endfunction

  wire [45:0] strip = row(22, u, v) + row(21, u, v) + row(20, u, v) + row(19, u, v) + row(18, u, v);
  wire [45:0] parts = step == CROSS_TERMS ? 46'(high_tile) + low_tile : strip + (46'(high_tile) << 18) + low_tile;

  // ---- The results

  wire        is_remainder = 26'(r + q) < 2 * q;
  wire [24:0] t            = r < 0 ? 25'(r + q) : 25'(r);

  reg right_results;
  always @*
    case (step)
      PRODUCTS:    right_results = first == {t, y[11:0], x[11:0]};
      CROSS_TERMS: right_results = first == {t, y[35:24], x[35:24]} && second == y[35:24];
      TWIST:       right_results = x[11:0] >= q || (first == mod_q(x[11:0] + t, q) && second == x[35:24]);
      default:
        case (mode)
          INVERSE_MOD_Q:  right_results = first < q && mod_q(2 * first, q) == mod_q(x + y, q) && second == mod_q(q - t, q);
          MULTIPLY_MOD_Q: right_results = first == t;
          default:        right_results = first == mod_q(x + t, q) && second == mod_q(x + q - t, q);
        endcase
    endcase

  wire is_control = step == NO_PAIRS || (ring == ML_KEM && mode == (step == TWIST ? FORWARD_MOD_Q : MULTIPLY_MOD_Q));
  wire in_range   = step == CROSS_TERMS || step == TWIST ? (x | y) >> 36 == 0 : x < q && y < q;

  always @*
    if (is_control) begin
      if (cycle == 3 && in_range) multiplies: assert (right_terms && digits == right_digits);
      if (cycle == 5 && high_tile >> 24 == 0) adds_the_parts: assert (its_product == parts);
      if (cycle == 8 && in_range && is_remainder) results: assert (right_results);
      if (cycle == 8 && !in_range) invalid: assert (first == INVALID && second == INVALID);
    end
endmodule
