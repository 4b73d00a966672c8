// AXI4 reads: a burst gets its number of beats, in order, each with its ID, the last with RLAST.
//
// The harness follows one beat at a time. It may be any beat, so the claim is about all.

wire takes_ar = s_axi_arvalid && s_axi_arready;
wire gives_r  = s_axi_rvalid && s_axi_rready;

reg [8:0] beats_owed, beats_ahead;
reg       following, followed_is_last;
reg [3:0] followed_id;
// The cycles without a beat on offer in which the banks were free for one.
reg [2:0] waited;

always @(posedge CLK)
  if (!RST_N) {beats_owed, following, waited} <= 0;
  else begin
    beats_owed <= beats_owed + (takes_ar ? s_axi_arlen + 9'd1 : 9'd0) - gives_r;
    if (!following) begin
      following        <= takes_ar && follow && beat_to_follow <= s_axi_arlen;
      followed_id      <= s_axi_arid;
      followed_is_last <= beat_to_follow == s_axi_arlen;
      beats_ahead      <= beats_owed + beat_to_follow - gives_r;
    end else if (gives_r) begin
      following   <= beats_ahead != 0;
      beats_ahead <= beats_ahead - 1;
    end
    if (beats_owed == 0 || s_axi_rvalid) waited <= 0;
    else if (core_memory_ready && !takes_w) waited <= waited + 1;
  end

always @*
  if (running) begin
    if (beats_owed == 0) takes_read_bursts: assert (s_axi_arready);
    if (s_axi_rvalid) beat_was_asked: assert (beats_owed != 0);
    if (s_axi_rvalid && following && beats_ahead == 0)
      beat_id_and_last: assert (s_axi_rid == followed_id && s_axi_rlast == followed_is_last);
    if (!s_axi_rvalid) read_answered: assert (waited <= 3);
  end

// ---- Lemmas: each owed beat is in the queue, on its way from the banks, or yet to be requested.

wire [4:0] replies_used = {window_readReplies_used_4, window_readReplies_used_3, window_readReplies_used_2,
                           window_readReplies_used_1, window_readReplies_used_0};

// The oldest is lowest. Each is {valid, id, failed, last}.
wire [55:0] in_flight = {
  window_awaited_stage_0, window_awaited_stage_1, window_awaited_stage_2,
  replies_used[4], window_readReplies_slot_4[69:64], replies_used[3], window_readReplies_slot_3[69:64],
  replies_used[2], window_readReplies_slot_2[69:64], replies_used[1], window_readReplies_slot_1[69:64],
  replies_used[0], window_readReplies_slot_0[69:64]
};

wire [8:0] unrequested = window_reading[44] ? window_reading[19:12] + 9'd1 : 9'd0;
wire [2:0] oldest_age  = window_awaited_stage_2[6] ? 3 : window_awaited_stage_1[6] ? 2 : window_awaited_stage_0[6];

reg [3:0] places;
reg [4:0] found;  // the followed beat's {id, last}
integer i;
always @* begin
  places = 0;
  found  = {window_reading[43:40], beats_ahead + 9'd1 == beats_owed};
  for (i = 0; i < 8; i = i + 1)
    if (in_flight[7*i+6]) begin
      if (places == beats_ahead) found = {in_flight[7*i+2+:4], in_flight[7*i]};
      places = places + 1;
    end
end

always @*
  if (running) begin
    lemma_places: assert (places == window_placesTaken && places <= `PLACES);
    lemma_replies: assert ((replies_used & (replies_used + 5'd1)) == 0);
    lemma_owed: assert (beats_owed == places + unrequested);
    if (following) lemma_followed: assert (beats_ahead < beats_owed && found == {followed_id, followed_is_last});
    if (!s_axi_rvalid) lemma_waited: assert (waited <= oldest_age);
  end
