// The verifier's multiplier multiplies, and reduces every number up to (q - 1)^2. This follows each
// stage for a cycle, from any state, so it stands for every cycle.
module harness (
    input wire        CLK, EN_put,
    input wire [27:0] put_operands,
    // A guess. Every number has one that is right, so the claim is about all.
    input wire [13:0] quotient, rest
);
  localparam [29:0] Q = 12289, LARGEST = (Q - 1) * (Q - 1);

  wire [27:0] factors, number;
  wire [13:0] result;
  wire        has_factors, has_product;

  `DESIGN multiplier (
      .CLK, .RST_N(1'b1), .EN_put, .put_operands, .result, .factors_stage_0(factors), .product(number),
      .wake_entered_stage_0(has_factors), .wake_entered_stage_1(has_product)
  );

  wire [27:0] exact = factors[27:14] * factors[13:0];

  reg        has_begun = 0, took, had_factors, was_right;
  reg [27:0] taken, expected;
  reg [13:0] guess;
  always @(posedge CLK) begin
    {has_begun, took, taken} <= {1'b1, EN_put, put_operands};
    {had_factors, expected}  <= {has_factors, exact};
    was_right                <= has_product && number <= LARGEST && rest < Q && number == quotient * Q + rest;
    guess                    <= rest;
  end

  always @*
    if (has_begun) begin
      product: assert ((!took || (has_factors && factors == taken)) && (!had_factors || (has_product && number == expected)));
      remainder: assert (!was_right || result == guess);
    end
endmodule
