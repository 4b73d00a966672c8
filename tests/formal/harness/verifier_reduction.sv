// The verifier's butterflies multiply, and reduce every number up to (q - 1)^2. This follows each
// stage for a cycle, from any state, so it stands for every cycle.
module harness (
    input wire CLK,
    // A guess for each lane. Every number has one that is right, so the claim is about all.
    input wire [27:0] quotients, remainders
);
  localparam [29:0] Q = 12289, LARGEST = (Q - 1) * (Q - 1);

  wire [55:0] operands, factors, products;
  wire [27:0] reduced;
  wire [1:0]  takes, multiplies;
  wire        has_factors, has_products;

`define LANE(i) \
    .engine_butterflies_multipliers_``i``_EN_put(takes[i]), \
    .engine_butterflies_multipliers_``i``_put_operands(operands[28*i+:28]), \
    .engine_butterflies_multipliers_``i``_result(products[28*i+:28])
  `DESIGN core (
      .CLK, .RST_N(1'b1), .registers_read_offset(12'd0), .EN_registers_write(1'b0), .registers_write_offset(12'd0),
      .registers_write_data(32'd0), .registers_write_strobes(4'd0), .EN_memory_request(1'b0), .memory_request_access(93'd0),
      .\engine_butterflies_multipliers_0.factors_stage_0 (factors[28*0+:28]),
      .\engine_butterflies_multipliers_0.wake_entered_stage_0 (multiplies[0]),
      .\engine_butterflies_multipliers_1.factors_stage_0 (factors[28*1+:28]),
      .\engine_butterflies_multipliers_1.wake_entered_stage_0 (multiplies[1]),
      `LANE(0), `LANE(1), .engine_butterflies_reduced(reduced),
      .engine_butterflies_wake_entered_stage_0(has_factors), .engine_butterflies_wake_entered_stage_1(has_products)
  );

  reg has_begun = 0, had_factors;
  always @(posedge CLK) {has_begun, had_factors} <= {1'b1, has_factors};

  wire [1:0] has_multiplied, has_reduced;
  for (genvar lane = 0; lane < 2; lane = lane + 1) begin
    wire [27:0] number   = products[28*lane+:28];
    wire [13:0] quotient = quotients[14*lane+:14], rest = remainders[14*lane+:14];
    wire [27:0] exact    = factors[28*lane+14+:14] * factors[28*lane+:14];

    reg        took, multiplied, was_right;
    reg [27:0] taken, expected;
    reg [13:0] guess;
    always @(posedge CLK) begin
      {took, taken}          <= {takes[lane], operands[28*lane+:28]};
      {multiplied, expected} <= {multiplies[lane], exact};
      was_right              <= has_products && number <= LARGEST && rest < Q && number == quotient * Q + rest;
      guess                  <= rest;
    end

    assign has_multiplied[lane] = (!took || (has_factors && multiplies[lane] && factors[28*lane+:28] == taken))
                               && (!multiplied || number == expected);
    assign has_reduced[lane]    = !was_right || reduced[14*lane+:14] == guess;
  end

  always @*
    if (has_begun) begin
      product: assert (&has_multiplied && has_products == had_factors);
      remainder: assert (&has_reduced);
    end
endmodule
