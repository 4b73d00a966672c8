// mkDivider takes the same time for all operands. A start may come in any cycle.
module harness (
    input wire        CLK, RST_N,
    input wire        EN_start, start_root,
    input wire [63:0] start_a, start_b
);
  `include "running.svh"

  localparam LATENCY = 57, DIGITS = 55;

  wire [64:0]       result;
  wire [DIGITS-1:0] place;
  wire              is_running, rounding;
  mkDivider unit (.running(is_running), .*);

  // Bit i: an operation began i cycles ago. A start abandons one that is short of its last digit.
  reg [LATENCY:1] began;
  always @(posedge CLK)
    if (!RST_N) began <= 0;
    else began <= {began[LATENCY-1:DIGITS], EN_start ? 54'd0 : began[DIGITS-1:1], EN_start};

  reg [DIGITS-1:0] due_place;
  integer i;
  always @* for (i = 0; i < DIGITS; i = i + 1) due_place[i] = began[DIGITS-i];

  always @*
    if (running) begin
      fixed_latency: assert (result[64] == began[LATENCY]);
      lemma_rounding: assert (rounding == began[LATENCY-1]);
      lemma_place: assert (due_place == (is_running ? place : 0) && is_running == (due_place != 0));
      lemma_one_place: assert ((due_place & (due_place - 1'd1)) == 0);
    end
endmodule
