// The verifier's butterflies reduce every number up to (q - 1)^2, with shifts for a multiplier.
// This follows the products that are there in cycle 0, from any state, so it stands for every cycle.
module harness (
    input wire CLK
);
  localparam [29:0] Q = 12289, LARGEST = (Q - 1) * (Q - 1);

  wire [55:0] products;
  wire [29:0] quotients;
  wire [27:0] reduced;
  wire        has_products;
  `DESIGN core (
      .CLK, .RST_N(1'b1), .registers_read_offset(12'd0), .EN_registers_write(1'b0), .registers_write_offset(12'd0),
      .registers_write_data(32'd0), .registers_write_strobes(4'd0), .EN_memory_request(1'b0), .memory_request_access(93'd0),
      .engine_butterflies_products(products), .engine_butterflies_quotients(quotients),
      .engine_butterflies_reduced(reduced), .engine_butterflies_wake_entered_stage_1(has_products)
  );

  reg [1:0]  cycle = 0;
  reg        follows;
  reg [55:0] numbers;
  reg [29:0] estimates;
  always @(posedge CLK) begin
    cycle <= cycle + 1;
    if (cycle == 0) {follows, numbers} <= {has_products, products};
    if (cycle == 1) estimates <= quotients;
  end

  // The estimate is the quotient by q, or one less.
  function automatic is_close(input [27:0] number, input [14:0] estimate);
    is_close = estimate * Q <= number && number < estimate * Q + 2 * Q;
  endfunction

  function automatic is_remainder(input [13:0] remainder, input [27:0] number, input [14:0] estimate);
    reg [29:0] excess;
    begin
      excess       = number - estimate * Q;
      is_remainder = remainder < Q && (excess == remainder || excess == remainder + Q);
    end
  endfunction

  wire [1:0] estimates_well, finds;
  for (genvar lane = 0; lane < 2; lane = lane + 1) begin
    wire [27:0] number   = numbers[28*lane+:28];
    wire [14:0] estimate = estimates[15*lane+:15];
    assign estimates_well[lane] = number > LARGEST || is_close(number, quotients[15*lane+:15]);
    assign finds[lane]          = !is_close(number, estimate) || is_remainder(reduced[14*lane+:14], number, estimate);
  end

  always @* begin
    if (follows && cycle == 1) quotient: assert (&estimates_well);
    if (follows && cycle == 3) remainder: assert (&finds);
  end
endmodule
