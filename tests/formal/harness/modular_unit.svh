// mkModularUnit, with its two reduced products in view. It borrows its multipliers: it shows two
// factors, and gets their product two cycles later. Here those products take any values.

`include "pipeline.svh"

localparam [13:0] Q = 12289;

wire [17:0]  factors_0_fst, factors_1_fst, factors_2_fst, factors_3_fst;
wire [17:0]  factors_0_snd, factors_1_snd, factors_2_snd, factors_3_snd;
wire [27:0]  product;
wire [127:0] result_fst, result_snd;
mkModularUnit unit (.*);
