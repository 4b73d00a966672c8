// AXI4 writes: a burst's beats are taken, and then it gets one response, with its ID.

wire takes_aw = s_axi_awvalid && s_axi_awready;
wire takes_w  = s_axi_wvalid && s_axi_wready;

reg [8:0] beats_to_write;
reg [3:0] write_id, owed_id;
reg       response_owed, burst_just_ended;
wire      burst_ends = takes_w && beats_to_write == 1;

always @(posedge CLK)
  if (!RST_N) {beats_to_write, response_owed, burst_just_ended} <= 0;
  else begin
    beats_to_write   <= takes_aw ? s_axi_awlen + 9'd1 : beats_to_write - takes_w;
    response_owed    <= burst_ends || (response_owed && !s_axi_bready);
    burst_just_ended <= burst_ends;
    if (takes_aw) write_id <= s_axi_awid;
    if (burst_ends) owed_id <= write_id;
  end

// A burst is {valid, id, offset, beats after this one, ...}.
wire writing_agrees = window_writing[43:40] == write_id && window_writing[19:12] + 9'd1 == beats_to_write;

always @*
  if (running) begin
    takes_write_bursts: assert (s_axi_awready == (beats_to_write == 0));
    takes_write_beats: assert (s_axi_wready == (beats_to_write != 0 && !response_owed && core_memory_ready));
    write_answered: assert (s_axi_bvalid == response_owed && (!response_owed || s_axi_bid == owed_id));
    // So writes hold a read back for one burst at most.
    if (burst_just_ended) gap_after_burst: assert (!s_axi_wready);
    if (beats_to_write != 0) lemma_writing: assert (writing_agrees);
  end
