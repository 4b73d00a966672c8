// What else is always true of the core. These are proved with the claims, and make them inductive.

// ---- Intake and scheduler: a running job is legal, and its counters are in range.

`include "operations.svh"

wire       is_ml_kem = ALL_RINGS && logn_field == 14, is_ml_dsa = ALL_RINGS && logn_field == 15;
wire [3:0] logn      = is_ml_kem || is_ml_dsa ? 8 : logn_field;

// The address bits that must be 0 in each operand.
wire [W-1:0] whole = last_in_polynomial, part = whole >> 1;
reg  [W-1:0] in_dst, in_a, in_b;
reg  [3:0]   passes;
always @* begin
  case (operation)
    OP_SPLIT: {in_dst, in_a, in_b} = {part, whole, part};
    OP_MERGE: {in_dst, in_a, in_b} = {whole, part, part};
    `OPS_WITH_WHOLE_B:
              {in_dst, in_a, in_b} = {whole, whole, whole};
    default:  {in_dst, in_a, in_b} = {whole, whole, W'(0)};
  endcase
  case (operation)
    OP_FFT, OP_IFFT:      passes = logn == 1 ? 1 : logn - 1;
    OP_NTT, OP_INTT:      passes = logn - is_ml_kem;
    OP_MULQ:              passes = is_ml_kem ? 3 : 1;
    OP_ZEROIZE, OP_SPLIT: passes = 2;
    OP_MERGE:             passes = logn == 1 ? 2 : 1;
    default:              passes = 1;
  endcase
end

wire [W-1:0] words_less_one = (1 << (logn - 4'd1)) - 1;
wire size_is_legal = operation == OP_ZEROIZE ? &whole : logn >= 1 && logn <= 10 && whole == words_less_one;

always @*
  if (running) begin
    lemma_queue: assert ((queued & (queued + 4'd1)) == 0 && (queued[0] || !is_measured));
    if (has_job) begin
      lemma_operation: assert (operation >= OP_FFT && operation <= (RING_OPERATIONS ? LAST_OPERATION : OP_ZEROIZE));
      lemma_size: assert (size_is_legal && (last_in_batch & whole) == whole);
      lemma_aligned: assert ((dst & in_dst) == 0 && (a & in_a) == 0 && (b & in_b) == 0);
      lemma_pass: assert (pass < passes);
    end
    if (laid_out)
      lemma_offset: assert (has_job && (offset & sweep_free) == 0 && (offset | sweep_free) <= last_in_batch);
    if (laid_out) lemma_sweep: assert ({sweep_pass, sweep_free, sweep_operands} == sweep_of_pass);
    if (engine_idle)
      lemma_idle: assert (!queued[0] && !has_job && !is_waiting && calendar == 0 && second_reads == 0);
  end

// ---- Dispatcher: its groups fit the banks, and its queue agrees with the harness's record.

function automatic is_group(input [GROUP-1:0] group);
  reg [W-1:0]           base;
  reg [W-LINE_BITS-1:0] pair;
  reg [LINE_BITS-1:0]   columns;
  begin
    {base, pair, columns} = group;
    is_group = (base & {pair, columns}) == 0 && (pair & (pair - 1)) == 0;
  end
endfunction

// The n-th write of the calendar is in the n-th slot, or in due_write if it is due now.
reg [SLOTS-1:0]        unmatched, slot_has_word, slot_is_group;
reg [LONGEST_WAIT-1:0] queued_of_word;
reg                    queue_suffices;
integer i;
always @* begin
  for (i = 0; i < SLOTS; i = i + 1) begin
    slot_has_word[i] = holds_word(slots[i*WRITE+3+:GROUP], word);
    slot_is_group[i] = is_group(slots[i*WRITE+3+:GROUP]);
  end
  unmatched         = slot_used;
  queue_suffices    = 1;
  queued_of_word    = 0;
  queued_of_word[0] = calendar[0] && holds_word(due_write[3+:GROUP], word);
  for (i = 1; i < LONGEST_WAIT; i = i + 1)
    if (calendar[i]) begin
      queue_suffices    = queue_suffices && unmatched[0];
      queued_of_word[i] = slot_has_word[0];
      unmatched         = unmatched >> 1;
      slot_has_word     = slot_has_word >> 1;
    end
end

// One issue in two cycles leaves the calendar at most half full from any bit up, so the queue
// cannot overflow. `tally` counts in unary.
reg [SLOTS+1:0] tally;
reg             is_sparse;
integer j;
always @* begin
  tally     = 0;
  is_sparse = 1;
  for (j = LONGEST_WAIT - 1; j >= 1; j = j - 1) begin
    if (calendar[j]) tally = {tally, 1'b1};
    if (issuing ? tally[(LONGEST_WAIT-j)/2] : tally[(LONGEST_WAIT+1-j)/2]) is_sparse = 0;
  end
end

function automatic agrees(input [GROUP:0] read, input expected, input of_word, input [W-1:0] word);
  agrees = read[GROUP] == expected && of_word == (expected && holds_word(read[GROUP-1:0], word))
        && (!expected || is_group(read[GROUP-1:0]));
endfunction

wire op_is_sound = is_group(op_first) && (!op_has_second || is_group(op_second)) && is_group(op_write)
                && write_delay <= LONGEST_WAIT;
wire due_write_is_group = is_group(due_write[3+:GROUP]);
wire second_reads_agree = agrees(second_read_next, second_reads[1], second_reads_of_word[1], word)
                       && agrees(second_read_now, second_reads[0], second_reads_of_word[0], word);
wire [4:0] outputs_taken_for = taken_for[24:20];

always @*
  if (running) begin
    if (is_waiting || issuing) lemma_op: assert (is_waiting && op_is_sound);
    lemma_calendar: assert (calendar == writes && calendar >> outputs_taken_for <= 1);
    lemma_sparse: assert (is_sparse);
    lemma_slots: assert (queue_suffices && unmatched == 0 && queued_of_word == writes_of_word);
    lemma_slot_groups: assert ((slot_used & ~slot_is_group) == 0 && (!calendar[0] || due_write_is_group));
    lemma_second_reads: assert (second_reads_agree && (second_reads & calendar[1:0]) == 0);
    if (second_reads != 0) lemma_write_follows: assert (calendar >> 1 + second_reads[1] != 0);
  end
