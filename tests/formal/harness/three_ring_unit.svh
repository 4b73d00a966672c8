// mkThreeRingUnit, in whichever ring the control of cycle 0 names. The harness follows one of its two
// butterflies, and the tiles' products take any values.

`include "pipeline.svh"

localparam [1:0] FALCON = 0, ML_KEM = 1, ML_DSA = 2;
localparam [1:0] NO_PAIRS = 0, PRODUCTS = 1, CROSS_TERMS = 2, TWIST = 3;

wire [17:0]  factors_0_fst, factors_1_fst, factors_2_fst, factors_3_fst;
wire [17:0]  factors_0_snd, factors_1_snd, factors_2_snd, factors_3_snd;
wire [143:0] terms;
wire [91:0]  product;
wire [45:0]  quotient;
wire [47:0]  remainder;
wire [127:0] result_fst, result_snd;
mkThreeRingUnit unit (.*);

reg [4:0] mode;
reg [1:0] step, ring;
reg       within_words, lane;
always @(posedge CLK) begin
  if (cycle == 0) {mode, step, ring, within_words} <= put_control;
  lane <= lane;
end

wire [24:0] q = ring == ML_KEM ? 3329 : ring == ML_DSA ? 8380417 : 12289;

wire        [45:0] its_product   = lane ? product[91:46] : product[45:0];
wire        [22:0] its_quotient  = lane ? quotient[45:23] : quotient[22:0];
wire signed [23:0] its_remainder = lane ? remainder[47:24] : remainder[23:0];
