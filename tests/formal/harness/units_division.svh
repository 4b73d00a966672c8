// Lemmas: the division unit's schedule. In each turn one half is read and its divider started, and
// the half that this divider had before is written.

localparam [4:0] TURN = 55 / DIVIDERS + 1, STARTS_AT = 6, WRITES_AT = STARTS_AT + 57 - DIVIDERS * TURN;

wire       inverts = opcode == `INVERT;
wire [9:0] stride  = inverts ? 2 : 1;
wire [4:0] c       = division_cycle;

// For this turn and those before it: whether it has a half, which, and whether that is the last.
reg  [DIVIDERS:0]        live;
reg  [10*DIVIDERS+9:0]   indices;
wire [DIVIDERS:0]        last;
wire [9:0]               index = indices[9:0];
// This turn's divider.
reg  [2:0]               owner;
wire [2:0]               next_owner = owner == DIVIDERS - 1 ? 0 : owner + 1;

always @(posedge CLK)
  if (!division_running) {live, indices[9:0], owner} <= 1 << 13;
  else if (c == TURN - 1) {live, indices, owner} <= {live[DIVIDERS-1:0], live[0] && !last[0],
                                                     indices[10*DIVIDERS-1:0], index + stride, next_owner};

wire              writes_now = division_running && live[DIVIDERS] && c == WRITES_AT;
wire [DIVIDERS:0] unwritten  = {live[DIVIDERS] && c <= WRITES_AT, live[DIVIDERS-1:0]};
wire [DIVIDERS:0] filled     = live | live - 1'd1;
wire [DIVIDERS:1] turns_follow;

for (genvar k = 0; k <= DIVIDERS; k = k + 1) begin
  assign last[k] = (indices[10*k+:10] | inverts) == 10'((16'd1 << logn) - 1'd1);
  if (k > 0)
    assign turns_follow[k] = !live[k] || (live[k-1] == !last[k] && !(inverts && indices[10*k])
                                          && indices[10*(k-1)+:10] == 10'(indices[10*k+:10] + stride));
end

reg [9:0] next_write;
integer oldest;
always @* begin
  next_write = index;
  for (oldest = 1; oldest <= DIVIDERS; oldest = oldest + 1) if (unwritten[oldest]) next_write = indices[10*oldest+:10];
end

wire [DIVIDERS-1:0] divider_agrees;
for (genvar d = 0; d < DIVIDERS; d = d + 1) begin
  // The turns since it was started, and the cycles for which it has worked, or 0.
  wire [2:0] turns = owner > d || (owner == d && c > STARTS_AT) ? owner - d : owner + DIVIDERS - d;
  wire [5:0] age   = division_running && live[turns] ? turns * 6'(TURN) + c - STARTS_AT : 0;
  assign divider_agrees[d] = divider_running[d] == (age != 0 && age < 56) && divider_rounding[d] == (age == 56)
                          && (!divider_running[d] || divider_places[55*d+:55] == 55'd1 << (6'd55 - age))
                          && quotients[d] == (writes_now && owner == d);
end

always @*
  if (running) begin
    lemma_dividers: assert (&divider_agrees);
    if (division_running) begin
      lemma_turn: assert (c < TURN && owner < DIVIDERS && opcode >= `QUOTIENT && opcode <= `INVERT && !(inverts && index[0]));
      lemma_live: assert (&turns_follow && unwritten != 0 && (filled & filled + 1'd1) == 0);
      lemma_reads: assert (division_reading == (live[0] && (c < 2 || !last[0]))
                           && division_toRead == (c < 2 ? index : index + stride));
      lemma_answers: assert (reads_in_flight == (live[0] ? 5'(7'd3 << c >> 2) : 5'd0)
                             && division_hasFirst == (live[0] && c == STARTS_AT));
      if (live[0]) lemma_next: assert (division_next == (c > STARTS_AT ? next_owner : owner));
      lemma_writes: assert (division_toWrite == next_write);
    end else lemma_resting: assert (!division_reading);
  end
