// The units, with their ports and the control of each.

localparam DIVIDERS = `DIVIDERS;

wire        busy, generating, writesInvalid;
wire        EN_start = wants_to_start && !busy;
wire [93:0] access;
wire [16:0] report;

wire [58:0] ordered;
wire [6:0]  opcode = ordered[58:52];
wire [3:0]  logn   = ordered[3:0];
wire [15:0] measured;
// The newest is lowest, here and in every other shift register.
wire [4:0]  reads_in_flight, hashing_asked, encoding_asked, measuring_asked;

wire        constants_running;
wire [9:0]  constants_count;
wire [1:0]  hashing_phase, hashing_reader_ahead, decoding_reader_ahead;
wire [15:0] hashing_count;
wire [7:0]  hashing_saved;
wire [2:0]  decoding_phase, encoding_phase;
wire        hashing_hasDraw, decoding_due, measuring_reading, norm_judging;

wire                        division_running, division_reading, division_hasFirst;
wire [$clog2(DIVIDERS)-1:0] division_next;
wire [4:0]                  division_cycle;
wire [9:0]                  division_toRead, division_toWrite;
wire [DIVIDERS-1:0]         divider_starts, divider_running, divider_rounding, quotients;
wire [55*DIVIDERS-1:0]      divider_places;
wire [64*DIVIDERS-1:0]      divider_numbers;

wire [1:0]  descent_phase;
wire [8:0]  descent_next, rom_address;
wire [68:0] descent_step;
wire        step_waits, step_is_last, step_adds, step_multiplies;
wire [1:0]  step_memory, step_for_sampler;
assign {step_waits, step_is_last, step_adds, step_multiplies, step_memory, step_for_sampler} = descent_step[68:61];

wire         sampler_EN_seed, sampler_EN_setDeviation, sampler_EN_start, sampler_EN_add, sampler_EN_multiply;
wire         is_testing, is_held_back, sample_ends, sample_shows, width_is_in_range, candidate_popped, dropping;
wire [1:0]   targets, exact_phase;
wire [109:0] first_target;
wire [2:0]   estimating, claimed, exponential_beat;
wire [3:0]   drawing, exponential_step;
wire [4:0]   scaling;
wire [5:0]   candidates;
wire [33:0]  exact_began;

// A macro cannot build a name with a dot in it.
`define STAGE(i) \
    .hashing_asked_stage_``i(hashing_asked[i]), .encoding_asked_stage_``i(encoding_asked[i]), \
    .measuring_asked_stage_``i(measuring_asked[i])
`define DIVIDER(i) \
    .divider_``i``_EN_start(divider_starts[i]), .divider_``i``_result({quotients[i], divider_numbers[64*i+:64]})

`DESIGN units (
    .reading_stage_0(reads_in_flight[0]), .reading_stage_1(reads_in_flight[1]), .reading_stage_2(reads_in_flight[2]),
    .reading_stage_3(reads_in_flight[3]), .answering(reads_in_flight[4]),
    `STAGE(0), `STAGE(1), `STAGE(2), `STAGE(3), `STAGE(4),

    `DIVIDER(0), .\divider_0.running (divider_running[0]), .\divider_0.rounding (divider_rounding[0]),
    .\divider_0.place (divider_places[55*0+:55]),
    `DIVIDER(1), .\divider_1.running (divider_running[1]), .\divider_1.rounding (divider_rounding[1]),
    .\divider_1.place (divider_places[55*1+:55]),
`ifdef OVER_2_DIVIDERS
    `DIVIDER(2), .\divider_2.running (divider_running[2]), .\divider_2.rounding (divider_rounding[2]),
    .\divider_2.place (divider_places[55*2+:55]),
    `DIVIDER(3), .\divider_3.running (divider_running[3]), .\divider_3.rounding (divider_rounding[3]),
    .\divider_3.place (divider_places[55*3+:55]),
    `DIVIDER(4), .\divider_4.running (divider_running[4]), .\divider_4.rounding (divider_rounding[4]),
    .\divider_4.place (divider_places[55*4+:55]),
    `DIVIDER(5), .\divider_5.running (divider_running[5]), .\divider_5.rounding (divider_rounding[5]),
    .\divider_5.place (divider_places[55*5+:55]),
`endif

    .\descent_rom.address_stage_0 (rom_address),
    .\sampler.targets_used_0 (targets[0]), .\sampler.targets_used_1 (targets[1]), .\sampler.targets_slot_0 (first_target),
    .\sampler.inEstimate (estimating), .\sampler.isTesting (is_testing), .\sampler.isWidthInRange (width_is_in_range),
    .\sampler.isShown_D_IN (sample_ends), .\sampler.isShown (sample_shows), .\sampler.isHeldBack (is_held_back),
    .\sampler.scaling_stage_0 (scaling[0]), .\sampler.scaling_stage_1 (scaling[1]), .\sampler.scaling_stage_2 (scaling[2]),
    .\sampler.scaling_stage_3 (scaling[3]), .\sampler.scaling_stage_4 (scaling[4]),

    .\sampler.candidates_began_stage_0 (drawing[0]), .\sampler.candidates_began_stage_1 (drawing[1]),
    .\sampler.candidates_began_stage_2 (drawing[2]), .\sampler.candidates_began_stage_3 (drawing[3]),
    .\sampler.candidates_queue_popped_whas (candidate_popped),
    .\sampler.candidates_claimed (claimed), .\sampler.candidates_dropping (dropping),
    .\sampler.candidates_queue_used_0 (candidates[0]), .\sampler.candidates_queue_used_1 (candidates[1]),
    .\sampler.candidates_queue_used_2 (candidates[2]), .\sampler.candidates_queue_used_3 (candidates[3]),
    .\sampler.candidates_queue_used_4 (candidates[4]), .\sampler.candidates_queue_used_5 (candidates[5]),

    .\sampler.candidates_queue_pushed_wget (any_candidate), .\sampler.targets_pushed_wget (any_target),
    .\sampler.exact_thresholdByte_D_IN (any_threshold),

    .\sampler.exact_phase (exact_phase),
    .\sampler.exact_exponential.step (exponential_step), .\sampler.exact_exponential.beat (exponential_beat),
    .\sampler.exact_began_stage_0 (exact_began[0]), .\sampler.exact_began_stage_1 (exact_began[1]),
    .\sampler.exact_began_stage_2 (exact_began[2]), .\sampler.exact_began_stage_3 (exact_began[3]),
    .\sampler.exact_began_stage_4 (exact_began[4]), .\sampler.exact_began_stage_5 (exact_began[5]),
    .\sampler.exact_began_stage_6 (exact_began[6]), .\sampler.exact_began_stage_7 (exact_began[7]),
    .\sampler.exact_began_stage_8 (exact_began[8]), .\sampler.exact_began_stage_9 (exact_began[9]),
    .\sampler.exact_began_stage_10 (exact_began[10]), .\sampler.exact_began_stage_11 (exact_began[11]),
    .\sampler.exact_began_stage_12 (exact_began[12]), .\sampler.exact_began_stage_13 (exact_began[13]),
    .\sampler.exact_began_stage_14 (exact_began[14]), .\sampler.exact_began_stage_15 (exact_began[15]),
    .\sampler.exact_began_stage_16 (exact_began[16]), .\sampler.exact_began_stage_17 (exact_began[17]),
    .\sampler.exact_began_stage_18 (exact_began[18]), .\sampler.exact_began_stage_19 (exact_began[19]),
    .\sampler.exact_began_stage_20 (exact_began[20]), .\sampler.exact_began_stage_21 (exact_began[21]),
    .\sampler.exact_began_stage_22 (exact_began[22]), .\sampler.exact_began_stage_23 (exact_began[23]),
    .\sampler.exact_began_stage_24 (exact_began[24]), .\sampler.exact_began_stage_25 (exact_began[25]),
    .\sampler.exact_began_stage_26 (exact_began[26]), .\sampler.exact_began_stage_27 (exact_began[27]),
    .\sampler.exact_began_stage_28 (exact_began[28]), .\sampler.exact_began_stage_29 (exact_began[29]),
    .\sampler.exact_began_stage_30 (exact_began[30]), .\sampler.exact_began_stage_31 (exact_began[31]),
    .\sampler.exact_began_stage_32 (exact_began[32]), .\sampler.exact_began_stage_33 (exact_began[33]),
    .*
);
