// Lemmas: the division unit's schedule. In each turn of 28 cycles one half is read and its divider
// started, and the half of two turns before is written.

localparam [4:0] TURN = 28, STARTS_AT = 6, WRITES_AT = 7;

wire       inverts = opcode == `INVERT;
wire [9:0] stride  = inverts ? 2 : 1;

function automatic is_last(input [9:0] index, input inverts, input [3:0] logn);
  is_last = (index | inverts) == 10'((16'd1 << logn) - 1'd1);
endfunction

// For this turn and the two before it: whether it has a half, and which.
reg [2:0] live;
reg [9:0] index_0, index_1, index_2;
reg       turn_is_odd;
wire [2:0] last = {is_last(index_2, inverts, logn), is_last(index_1, inverts, logn), is_last(index_0, inverts, logn)};
always @(posedge CLK)
  if (!division_running) {live, index_0, turn_is_odd} <= {3'd1, 11'd0};
  else if (division_cycle == TURN - 1) begin
    live                        <= {live[1:0], live[0] && !last[0]};
    {index_2, index_1, index_0} <= {index_1, index_0, index_0 + stride};
    turn_is_odd                 <= !turn_is_odd;
  end

wire [4:0] c = division_cycle;

// The cycles for which each divider has worked, or 0.
wire [5:0] this_age  = c > STARTS_AT ? (live[0] ? c - STARTS_AT : 0) : (live[2] ? c + 6'd56 - STARTS_AT : 0);
wire [5:0] other_age = live[1] ? c + 6'd28 - STARTS_AT : 0;
wire [5:0] age_0 = !division_running ? 0 : turn_is_odd ? other_age : this_age;
wire [5:0] age_1 = !division_running ? 0 : turn_is_odd ? this_age : other_age;

function automatic has_age(input [5:0] age, input is_running, input rounding, input [54:0] place);
  has_age = is_running == (age != 0 && age < 56) && rounding == (age == 56)
         && (!is_running || place == 55'd1 << (6'd55 - age));
endfunction

wire       writes_now = division_running && live[2] && c == WRITES_AT;
wire       has_written = !live[2] || c > WRITES_AT;
wire [9:0] next_write = !has_written ? index_2 : live[1] ? index_1 : index_0;

wire dividers_agree = has_age(age_0, divider_running[0], divider_rounding[0], place_0)
                   && has_age(age_1, divider_running[1], divider_rounding[1], place_1)
                   && quotients == 2'(writes_now) << turn_is_odd;

always @*
  if (running) begin
    lemma_dividers: assert (dividers_agree);
    if (division_running) begin
      lemma_turn: assert (c < TURN && opcode >= `QUOTIENT && opcode <= `INVERT && !(inverts && index_0[0]));
      lemma_live: assert ((!live[2] || live[1] == !last[2]) && (!live[1] || live[0] == !last[1])
                          && live != 5 && (live[1:0] != 0 || !has_written));
      lemma_indices: assert ((!live[1] || index_0 == index_1 + stride) && (!live[2] || index_1 == index_2 + stride));
      lemma_reads: assert (division_reading == (live[0] && (c < 2 || !last[0]))
                           && division_toRead == (c < 2 ? index_0 : index_0 + stride));
      lemma_answers: assert (reads_in_flight == (live[0] ? 5'(7'd3 << c >> 2) : 5'd0)
                             && division_hasFirst == (live[0] && c == STARTS_AT));
      if (live[0]) lemma_next: assert (division_next == (turn_is_odd ^ c > STARTS_AT));
      lemma_writes: assert (division_toWrite == next_write);
    end else lemma_resting: assert (!division_reading);
  end
