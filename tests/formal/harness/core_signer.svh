// What the signer adds to a core, under any program at all: the ROM gives any values.

// ---- The units do anything that `keeps_its_turn` in units.sv allows.

reg units_may_be_busy = 0, units_were_busy = 0;
always @(posedge CLK) begin
  units_may_be_busy <= RST_N && (units_busy || units_start);
  units_were_busy   <= RST_N && units_busy;
end
assign units_busy   = units_may_be_busy && units_want_to_be_busy;
assign units_access = {units_were_busy && units_want_access[93], units_want_access[92:0]};

localparam [1:0] UNDECIDED = 0;

`ifdef OPENS
wire host_queue_is_full = host_queued[3];
`else
wire host_queue_is_full = host_queued[0];
assign host_queued[3:1] = 0;
`endif

wire engine_has_work = queued != 0 || has_job || is_waiting || calendar != 0;

always @*
  if (running) begin
    if (units_access[93]) units_spare_the_engine: assert (engine_idle && !EN_memory_request);
    // units.sv relies on this.
    if (units_start) units_start_when_free: assert (!units_busy);
    queues_have_room: assert (!(engine_takes_command && queued[1]) && !(host_submits && host_queue_is_full));
    if (program_starts || program_ends) programs_run_alone: assert (!engine_has_work && !units_busy);

    lemma_host_queue: assert ((host_queued & (host_queued + 4'd1)) == 0 && (host_queued[0] || host_taker == UNDECIDED));
    if (wipe_phase == WIPE_DUE) lemma_wipe_has_room: assert (host_queued == 0);
    if (memory_ready) lemma_all_idle: assert (engine_idle && !program_runs && !host_queued[0] && !units_were_busy);
    if (units_may_be_busy) lemma_units_turn: assert (program_runs && engine_idle);
  end
