// The core, with its ports, its SRAMs' pins and its control registers under short names.

localparam W = `ADDRESS_BITS, BANKS = `BANKS, RING_OPERATIONS = `RING_OPERATIONS, ALL_RINGS = `ALL_RINGS;
localparam LINE_BITS = $clog2(BANKS) - 1, ROW_BITS = W - $clog2(BANKS);
localparam GROUP = 2 * W;      // {base, free}
localparam WRITE = GROUP + 3;  // {group, halves, raw}
localparam SLOTS = 9, LONGEST_WAIT = 19;
localparam [1:0] TRY_AGAIN = 2, WIPE_DUE = 2;

wire       memory_ready;
wire       EN_memory_request = host_wants_memory && memory_ready;
wire [1:0] write_outcome, wipe_phase;

wire [BANKS-1:0]          bank_enable, bank_write;
wire [BANKS*ROW_BITS-1:0] bank_row;

wire [3:0] queued;
wire       is_measured;

wire          has_job, laid_out;
wire [4:0]    operation;
wire [3:0]    logn_field, pass;
wire [W-1:0]  dst, a, b, last_in_polynomial, last_in_batch, offset, sweep_free;
wire [28:0]   sweep_pass;
wire [3*W+5:0] sweep_operands;
wire [4*W+34:0] sweep_of_pass;

wire                    is_waiting, issuing;
wire [GROUP-1:0]        op_first, op_second, op_write;
wire                    op_has_second;
wire [2:0]              op_write_rest;
wire [33:0]             op_work;
wire [LONGEST_WAIT-1:0] calendar;
wire [SLOTS-1:0]        slot_used;
wire [SLOTS*WRITE-1:0]  slots;
wire [WRITE-1:0]        due_write;
wire [GROUP:0]          second_read_next, second_read_now;
wire [24:0]             taken_for;

// The engine's own ports. In the signer they are shared by the host, the sequencer and the units.
wire        engine_is_busy, engine_takes_command, engine_takes_access;
wire        engine_idle = !engine_is_busy;
wire [92:0] engine_access;

`ifdef SIGNER
wire [3:0]  host_queued;
wire [1:0]  host_taker;
wire        host_submits;
wire [63:0] program_command;
wire [64:0] program_for_engine;
wire [23:0] program_outcome;
wire        program_starts, program_runs, sequencer_goes_on;
wire        program_ends = program_outcome[23] && sequencer_goes_on;
wire        units_start, units_busy;
wire [93:0] units_access;
wire [63:0] first_queued, second_queued;
wire [5:0]  polynomial;

wire        is_closed, forgets_key;
wire [1:0]  seal_owner, reader;
wire [15:0] key_register;
wire [63:0] memory_response;
wire [5:0]  coming_read;
wire [5:0]  arrival;
wire        read_half;

// A bank is two SRAMs. The upper one is short, and has no pins for the top bits of its rows, so each
// of those also answers for some that are missing.
localparam LOWER_BITS = ROW_BITS - 1, UPPER_BITS = `UPPER_BITS;
wire [BANKS-1:0]            lower_enable, upper_enable, lower_write, upper_write;
wire [BANKS*LOWER_BITS-1:0] lower_row;
wire [BANKS*UPPER_BITS-1:0] upper_row;
wire [BANKS*128-1:0]        lower_data, upper_data;
assign bank_enable = lower_enable ^ upper_enable;
assign bank_write  = lower_enable & lower_write | upper_enable & upper_write;
for (genvar n = 0; n < BANKS; n = n + 1) begin
  wire [LOWER_BITS-1:0] row = lower_row[LOWER_BITS*n+:LOWER_BITS];
  assign bank_row[ROW_BITS*n+:ROW_BITS] =
      upper_enable[n] ? {1'b1, row[LOWER_BITS-1:UPPER_BITS], upper_row[UPPER_BITS*n+:UPPER_BITS]} : {1'b0, row};
end

`define BANK(i) \
    .engine_banks_bank_``i``_lower_enable(lower_enable[i]), .engine_banks_bank_``i``_upper_enable(upper_enable[i]), \
    .engine_banks_bank_``i``_lower_write(lower_write[i]), .engine_banks_bank_``i``_upper_write(upper_write[i]), \
    .engine_banks_bank_``i``_lower_address(lower_row[LOWER_BITS*i+:LOWER_BITS]), \
    .engine_banks_bank_``i``_upper_address(upper_row[UPPER_BITS*i+:UPPER_BITS]), \
    .engine_banks_bank_``i``_lower_read_data(lower_data[128*i+:128]), \
    .engine_banks_bank_``i``_upper_read_data(upper_data[128*i+:128])
`else
assign {engine_takes_access, engine_access} = {EN_memory_request, memory_request_access};

`define BANK(i) \
    .engine_banks_bank_``i``_enable(bank_enable[i]), .engine_banks_bank_``i``_write(bank_write[i]), \
    .engine_banks_bank_``i``_address(bank_row[i*ROW_BITS+:ROW_BITS])
`endif
`define SLOT(i) \
    .engine_dispatcher_pending_used_``i(slot_used[i]), \
    .engine_dispatcher_pending_slot_``i(slots[i*WRITE+:WRITE])
`define BLOCK(i) .engine_dispatcher_takenFor_``i(taken_for[5*i+:5])

`DESIGN core (
    .CLK, .RST_N,
    .registers_read_offset,
    .EN_registers_write, .registers_write_offset, .registers_write_data, .registers_write_strobes,
    .registers_write(write_outcome),
    .memory_ready, .EN_memory_request, .memory_request_access,

    .engine_isBusy(engine_is_busy), .engine_intake_queue_pushed_whas(engine_takes_command),
    .wipe_phase(wipe_phase),

`ifdef SIGNER
    .engine_intake_queue_slot_0(first_queued), .engine_intake_queue_slot_1(second_queued),
    .engine_scheduler_polynomial(polynomial),
    .queue_pushed_whas(host_submits), .controller_taker(host_taker), .queue_used_0(host_queued[0]),
`ifdef OPENS
    .queue_used_1(host_queued[1]), .queue_used_2(host_queued[2]), .queue_used_3(host_queued[3]),
`endif
    .sequencer_start_command(program_command), .sequencer_forEngine(program_for_engine),
    .sequencer_EN_start(program_starts), .sequencer_busy(program_runs),
    .sequencer_outcome(program_outcome), .sequencer_EN_take(sequencer_goes_on),
    .units_EN_start(units_start), .units_busy(units_busy), .units_access(units_access),
    .seal_isClosed(is_closed), .seal_owner(seal_owner),
    .sequencer_EN_forgetKey(forgets_key), .\sequencer.registers_8 (key_register),
    .memory_response, .controller_reader_stage_0(reader), .engine_hostHalf_stage_0(read_half),
    .engine_banks_reads_stage_0(coming_read), .engine_datapath_operands_arrivals_stage_0(arrival),
`endif

    `BANK(0), `BANK(1), `BANK(2), `BANK(3),
`ifdef OVER_4_BANKS
    `BANK(4), `BANK(5), `BANK(6), `BANK(7),
`endif
`ifdef OVER_8_BANKS
    `BANK(8), `BANK(9), `BANK(10), `BANK(11), `BANK(12), `BANK(13), `BANK(14), `BANK(15),
`endif

    .engine_intake_queue_used_0(queued[0]), .engine_intake_queue_used_1(queued[1]),
`ifdef OVER_2_QUEUED
    .engine_intake_queue_used_2(queued[2]), .engine_intake_queue_used_3(queued[3]),
`endif
    .engine_intake_isMeasured(is_measured),

    .engine_scheduler_running(has_job),
    .engine_scheduler_job({operation, logn_field, dst, a, b, last_in_polynomial, last_in_batch}),
    .engine_scheduler_passIndex(pass),
    .engine_scheduler_laidOut(laid_out),
    .engine_scheduler_sweep({sweep_pass, sweep_free, sweep_operands}),
    .engine_scheduler_sweep_D_IN(sweep_of_pass),
    .engine_scheduler_offset(offset),

    .engine_dispatcher_isWaiting(is_waiting),
    .engine_dispatcher_issuing(issuing),
    .engine_dispatcher_op({op_first, op_has_second, op_second, op_write, op_write_rest, op_work}),
    .engine_dispatcher_calendar(calendar),
    `SLOT(0), `SLOT(1), `SLOT(2), `SLOT(3), `SLOT(4), `SLOT(5), `SLOT(6), `SLOT(7), `SLOT(8),
    .engine_dispatcher_dueWrite(due_write),
    .engine_dispatcher_secondReads_stage_0(second_read_next),
    .engine_dispatcher_secondReads_stage_1(second_read_now),
    `BLOCK(0), `BLOCK(1), `BLOCK(2), `BLOCK(3), `BLOCK(4)
);

`ifndef OVER_2_QUEUED
assign queued[3:2] = 0;
`endif

wire [4:0] op_mode           = op_work[33:29];
wire       op_reads_in_order = op_work[23];
wire [1:0] op_last_beat      = op_work[13:12];

wire [W-1:0] host_word   = engine_access[77+:W];
wire         host_writes = engine_access[72];
