// The rest of the modular unit: it multiplies the right residues, makes its results from their
// reduced product as bsv/pe/Mode.bsv says, and marks those of an operand of q or more as invalid.
module harness (
    input wire         CLK,
    input wire         put_later,
    input wire [9:0]   put_control,
    input wire [127:0] put_x, put_y,
    input wire [27:0]  twiddles_w,
    input wire [143:0] tiles_products
);
  `include "binary64.svh"
  `include "modes.svh"
  `include "modular_unit.svh"
  `include "butterfly_lane.svh"

  reg [4:0]   mode;
  reg         within_words;
  reg [127:0] x_word, y_word;
  reg [27:0]  twiddles, reduced;
  always @(posedge CLK) begin
    if (cycle == 0) {mode, within_words, x_word, y_word} <= {put_control[9:5], put_control[0], put_x, put_y};
    if (cycle == 1) twiddles <= twiddles_w;
    if (cycle == 7) reduced <= product;
  end

  reg lane;
  always @(posedge CLK) lane <= lane;

  wire [63:0] x, y, first, second;
  assign {x, y}          = pair_of(x_word, y_word, within_words, lane);
  assign {first, second} = pair_of(result_fst, result_snd, within_words, lane);

  wire [13:0] w       = lane ? twiddles[27:14] : twiddles[13:0];
  wire [13:0] t       = lane ? reduced[27:14] : reduced[13:0];
  wire [35:0] factors = lane ? {factors_1_fst, factors_1_snd} : {factors_0_fst, factors_0_snd};

  // For a number below 2q.
  function automatic [17:0] mod_q(input [14:0] number);
    mod_q = number < Q ? number : number - Q;
  endfunction

  reg [35:0] right_factors;
  reg        right_results;
  always @* begin
    case (mode)
      INVERSE_MOD_Q:  right_factors = {mod_q(y + Q - x), 18'(w)};
      ADD_MOD_Q:      right_factors = {18'(y), 18'd1};
      SUBTRACT_MOD_Q: right_factors = {18'(y), 18'(Q - 1)};
      MULTIPLY_MOD_Q: right_factors = {18'(y), 18'(x)};
      default:        right_factors = {18'(y), 18'(w)};
    endcase
    case (mode)
      INVERSE_MOD_Q:  right_results = first < Q && mod_q(2 * first) == mod_q(x + y)
                                   && second < Q && mod_q(2 * second) == t;
      MULTIPLY_MOD_Q: right_results = first == t;
      default:        right_results = first == mod_q(x + t) && second == mod_q(x + Q - t);
    endcase
  end

  wire in_range = x < Q && y < Q;
  always @* begin
    if (cycle == 2 && in_range) multiplies: assert (factors == right_factors);
    if (cycle == 8 && in_range && t < Q) results: assert (right_results);
    if (cycle == 8 && !in_range) invalid: assert (first == INVALID && second == INVALID);
  end
endmodule
