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

// ---- The words that the host's commands reach

localparam [17:0] HOST_WORDS = `HOST_WORDS;

function automatic is_the_hosts(input [GROUP-1:0] group);
  is_the_hosts = (group[W+:W] | group[0+:W]) < HOST_WORDS;
endfunction

wire op_is_the_hosts = is_the_hosts(op_first) && (!op_has_second || is_the_hosts(op_second)) && is_the_hosts(op_write);
wire engine_has_work = queued != 0 || has_job || is_waiting || calendar != 0;

always @*
  if (running) begin
    if (units_access[93]) units_spare_the_engine: assert (engine_idle && !EN_memory_request);
    // units.sv relies on this.
    if (units_start) units_start_when_free: assert (!units_busy);
    queues_have_room: assert (!(engine_takes_command && queued[1]) && !(host_submits && host_queued[3]));
    if (program_starts || program_ends) programs_run_alone: assert (!engine_has_work && !units_busy);
    if (issuing && !program_runs) scratch_is_private: assert (op_is_the_hosts);
  end

// ---- Lemmas: outside a program, whatever the engine holds is refused or ends in the host's words.

// `last` is the offset of a whole operand's last word.
function automatic fits(input [4:0] operation, input [3:0] logn, input [17:0] dst, a, b, last, repeats);
  reg [17:0] part;
  begin
    part = logn == 1 ? last : last >> 1;
    case (operation)
      OP_ZEROIZE:  fits = 0;
      OP_SPLIT:    fits = dst + part < HOST_WORDS && a + last < HOST_WORDS && b + part < HOST_WORDS;
      OP_MERGE:    fits = dst + last < HOST_WORDS && a + part < HOST_WORDS && b + part < HOST_WORDS;
      `OPS_WITH_SCALAR_B:
                   fits = dst + last < HOST_WORDS && a + last < HOST_WORDS && b + repeats < HOST_WORDS;
      `OPS_WITH_WHOLE_B:
                   fits = dst + last < HOST_WORDS && a + last < HOST_WORDS && b + last < HOST_WORDS;
      default:     fits = dst + last < HOST_WORDS && a + last < HOST_WORDS;
    endcase
  end
endfunction

// The signer runs a program for zeroize, which is the one operation that ignores the fence.
wire queue_is_harmless = (!queued[0] || first_queued[63:58] != OP_ZEROIZE) && (!queued[1] || second_queued[63:58] != OP_ZEROIZE);
wire job_fits          = fits(operation, logn, dst, a, b, last_in_batch, last_in_batch >> (logn - 4'd1));

always @*
  if (running) begin
    lemma_host_queue: assert ((host_queued & (host_queued + 4'd1)) == 0 && (host_queued[0] || host_taker == UNDECIDED));
    if (wipe_phase == WIPE_DUE) lemma_wipe_has_room: assert (host_queued == 0);
    if (memory_ready) lemma_all_idle: assert (engine_idle && !program_runs && !host_queued[0] && !units_were_busy);
    if (units_may_be_busy) lemma_units_turn: assert (program_runs && engine_idle);
    if (!program_runs) begin
      lemma_queue_harmless: assert (queue_is_harmless);
      if (has_job) lemma_job_fits: assert (job_fits);
      if (laid_out && operation == OP_MULCONST) lemma_scalar: assert (polynomial <= offset >> (logn - 4'd1));
      if (is_waiting) lemma_op_fits: assert (op_is_the_hosts);
    end
  end
