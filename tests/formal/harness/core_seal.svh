// The seal, under any program at all. The harness keeps its own record of whose turn it is.
//
// Two kinds of program are *trusted* with every word: the commands on bytes, and zeroize. Any other
// could also clear the key by ordering the engine's zeroize, which has no operand to refuse. So such
// a program is exempt from then on, and test_firmware.py shows that the firmware has none.

localparam [17:0] KEY_START = `KEY_START, KEY_END = `KEY_END, WORDS = `WORDS;

wire [5:0] command = program_command[63:58];
wire       secrets_come = program_starts && (command == `ADD_ENTROPY || command == `LOAD_KEY);
wire       orders_wipe  = program_for_engine[64] && sequencer_goes_on && program_for_engine[63:58] == OP_ZEROIZE;

reg on_bytes, zeroizes, has_ordered_wipe;
always @(posedge CLK)
  if (!RST_N || program_ends) {on_bytes, zeroizes, has_ordered_wipe} <= 0;
  else if (program_starts) {on_bytes, zeroizes} <= {command >= `ADD_ENTROPY, command == OP_ZEROIZE};
  else if (orders_wipe) has_ordered_wipe <= 1;

wire trusted = on_bytes || zeroizes;
wire fenced  = !trusted && !has_ordered_wipe;
`ifdef OPENS
wire is_open = !is_closed;
`else
wire is_open = 0;
`endif

function automatic is_permitted(input [17:0] first, last);
  is_permitted = last < (is_open ? KEY_END : KEY_START) || (program_runs && first >= KEY_END && last < WORDS);
endfunction

// core_banks.svh shows that just these accesses reach the SRAMs.
wire [92:0] asked      = units_access[93] ? units_access[92:0] : memory_request_access;
wire        is_allowed = trusted || is_permitted(asked[92:77], asked[92:77]);
assign {engine_takes_access, engine_access} = {(EN_memory_request || units_access[93]) && is_allowed, asked};

// ---- What the SRAMs' own pins select, however the address came to be there.

wire [BANKS-1:0] at_key, writes_key, at_scratch;
for (genvar n = 0; n < BANKS; n = n + 1) begin
  wire [17:0] lower = lower_row[LOWER_BITS*n+:LOWER_BITS] * BANKS;
  wire [17:0] upper = (upper_row[UPPER_BITS*n+:UPPER_BITS] + (1 << LOWER_BITS)) * BANKS;
  wire lower_key = lower_enable[n] && lower + BANKS > KEY_START && lower < KEY_END;
  wire upper_key = upper_enable[n] && upper + BANKS > KEY_START && upper < KEY_END;
  assign at_key[n]     = lower_key || upper_key;
  assign writes_key[n] = (lower_key && lower_write[n]) || (upper_key && upper_write[n]);
  assign at_scratch[n] = (lower_enable[n] && lower + BANKS > KEY_END) || (upper_enable[n] && upper + BANKS > KEY_END);
end

// A request reaches the SRAMs a cycle later.
reg was_fenced, was_open, was_closed, program_ran, must_close, may_open, must_forget;
always @(posedge CLK) begin
  {was_fenced, was_open, was_closed, program_ran} <= {fenced, RST_N && is_open, is_closed, program_runs};
  must_close  <= !RST_N || secrets_come;
  may_open    <= program_ends && zeroizes;
  must_forget <= forgets_key;
end

// A trusted program's write counts only under the word's own address.
wire key_is_written = (was_fenced && writes_key != 0) || (must_write_word && word >= KEY_START && word < KEY_END);

always @*
  if (running) begin
    if (was_fenced && !was_open) key_is_sealed: assert (at_key == 0);
    if (!program_ran) scratch_is_private: assert (at_scratch == 0);
    if (must_close)
      closes_in_time: assert (is_closed && !engine_has_work && !units_were_busy && (lower_enable | upper_enable) == 0);
    if (was_closed && !is_closed) opens_after_zeroize: assert (may_open);
    write_ends_the_key: assert (!(was_open && key_is_written && !forgets_key) && !(must_forget && key_register != 0));
  end

// ---- The response. Bit i is for the host's read of i + 1 cycles ago.

wire host_reads = EN_memory_request && !host_writes;

reg [2:0]  barred_reads, own_reads, own_reads_of_word;
reg [1:0]  halves;
reg [63:0] from_sram;
wire [127:0] sram_data = word[W-1] ? upper_data[128*bank+:128] : lower_data[128*bank+:128];
always @(posedge CLK) begin
  barred_reads      <= RST_N ? {barred_reads, host_reads && !is_allowed} : 0;
  own_reads         <= RST_N ? {own_reads, host_reads && is_allowed} : 0;
  own_reads_of_word <= RST_N ? {own_reads_of_word, host_reads && host_has_word} : 0;
  halves            <= {halves, asked[76]};
  from_sram         <= sram_data[64*halves[1]+:64];
end

always @*
  if (running) begin
    if (barred_reads[2]) barred_read_is_zero: assert (memory_response == 0);
    if (!own_reads[2]) only_own_reads: assert (memory_response == 0);
    if (own_reads_of_word[2]) answers_as_asked: assert (memory_response == from_sram);

    lemma_reader: assert (reader[1] == own_reads[0] && !(barred_reads[0] && own_reads[0]));
    if (own_reads_of_word[0])
      lemma_fetch: assert (own_reads[0] && must_read_word && read_half == halves[0]
                           && coming_read == {1'b1, 5'(bank)} && !arrival[5]);
  end

// ---- Lemmas: while it is fenced, whatever the engine holds is refused or stays within the fence.

function automatic spans(input [17:0] first, offset);
  spans = is_permitted(first, first + offset);
endfunction

// `last` is the offset of a whole operand's last word.
function automatic fits(input [4:0] operation, input [3:0] logn, input [17:0] dst, a, b, last, repeats);
  reg [17:0] part;
  begin
    part = logn == 1 ? last : last >> 1;
    case (operation)
      OP_ZEROIZE:         fits = 0;
      OP_SPLIT:           fits = spans(dst, part) && spans(a, last) && spans(b, part);
      OP_MERGE:           fits = spans(dst, last) && spans(a, part) && spans(b, part);
      `OPS_WITH_SCALAR_B: fits = spans(dst, last) && spans(a, last) && spans(b, repeats);
      `OPS_WITH_WHOLE_B:  fits = spans(dst, last) && spans(a, last) && spans(b, last);
      default:            fits = spans(dst, last) && spans(a, last);
    endcase
  end
endfunction

function automatic group_fits(input [GROUP-1:0] group);
  group_fits = is_permitted(group[W+:W], group[W+:W] | group[0+:W]);
endfunction

// The key's area is whole polynomials of n = 1024, so a small group lies inside it or outside.
function automatic is_small(input [GROUP-1:0] group);
  is_small = group[0+:W] < 512;
endfunction

wire [SLOTS-1:0] slot_fits, slot_is_small;
for (genvar n = 0; n < SLOTS; n = n + 1) begin
  assign slot_fits[n]     = group_fits(slots[n*WRITE+3+:GROUP]);
  assign slot_is_small[n] = is_small(slots[n*WRITE+3+:GROUP]);
end

wire queue_is_harmless = (!queued[0] || first_queued[63:58] != OP_ZEROIZE) && (!queued[1] || second_queued[63:58] != OP_ZEROIZE);
wire job_fits          = fits(operation, logn, dst, a, b, last_in_batch, last_in_batch >> (logn - 4'd1));
wire op_fits           = group_fits(op_first) && (!op_has_second || group_fits(op_second)) && group_fits(op_write);
wire booked_fit        = (slot_used & ~slot_fits) == 0 && (!calendar[0] || group_fits(due_write[3+:GROUP]))
                      && (!second_reads[1] || group_fits(second_read_next[GROUP-1:0]))
                      && (!second_reads[0] || group_fits(second_read_now[GROUP-1:0]));
wire writes_are_small  = (!is_waiting || is_small(op_write)) && (slot_used & ~slot_is_small) == 0
                      && (!calendar[0] || is_small(due_write[3+:GROUP]));

always @*
  if (running) begin
    lemma_owner: assert (seal_owner == (!program_runs ? 0 : zeroizes ? 3 : on_bytes ? 2 : 1)
                         && (program_runs || fenced) && !(on_bytes && zeroizes));
    lemma_small: assert (writes_are_small);
    if (fenced) begin
      lemma_queue_harmless: assert (queue_is_harmless);
      if (has_job) lemma_job_fits: assert (job_fits);
      if (laid_out && operation == OP_MULCONST) lemma_scalar: assert (polynomial <= offset >> (logn - 4'd1));
      if (is_waiting) lemma_op_fits: assert (op_fits);
      lemma_booked_fit: assert (booked_fit);
    end
  end
