// mkUnits, with its ports and the control of each unit.

wire        busy, generating, writesInvalid;
wire        EN_start = wants_to_start && !busy;
wire [93:0] access;
wire [16:0] report;

wire [58:0] ordered;
wire [6:0]  opcode = ordered[58:52];
wire [3:0]  logn   = ordered[3:0];
wire        answering, reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3;

wire        constants_running;
wire [9:0]  constants_count;
wire        hashing_beginning, hashing_running, hashing_awaiting, hashing_due;

wire [2:0]  decoding_phase, encoding_phase, norm_phase;
wire [1:0]  decoding_reader_ahead, encoding_beat;
wire [3:0]  encoding_count;
wire [35:0] encoding_pieces;
wire        decoding_due, encoding_reading, norm_hasSize, norm_hasSquare;

wire        division_running, division_reading, division_hasFirst, division_next;
wire [4:0]  division_cycle;
wire [9:0]  division_toRead, division_toWrite;
wire        division_divider_0_EN_start, division_divider_1_EN_start;
wire [64:0] division_divider_0_result, division_divider_1_result;
wire [1:0]  divider_running, divider_rounding;
wire [54:0] place_0, place_1;

wire        sampling_running, sampling_isWaiting, sampling_written;
wire [3:0]  sampling_asked;
wire [2:0]  sampling_answered;

wire        sampler_ready, sampler_EN_start, sampler_EN_seed;
wire [64:0] sampler_result;
wire        candidate_pushed, candidate_popped, has_candidate, candidates_full, dropping;
wire [2:0]  phase;
wire [3:0]  finishing, candidates_place;
wire [4:0]  preparing, exponential_cycle, arriving_0, arriving_1;
wire [28:0] round;

mkUnits units (
    .\division_divider_0.running (divider_running[0]), .\division_divider_1.running (divider_running[1]),
    .\division_divider_0.rounding (divider_rounding[0]), .\division_divider_1.rounding (divider_rounding[1]),
    .\division_divider_0.place (place_0), .\division_divider_1.place (place_1),
    .\sampler.candidates_queue_pushed_whas (candidate_pushed),
    .\sampler.candidates_queue_popped_whas (candidate_popped),
    .\sampler.candidates_queue_used_0 (has_candidate),
    .\sampler.candidates_queue_used_3 (candidates_full),
    .\sampler.candidates_place (candidates_place), .\sampler.candidates_dropping (dropping),
    .\sampler.candidates_arriving_stage_0 (arriving_0), .\sampler.candidates_arriving_stage_1 (arriving_1),
    .\sampler.phase (phase), .\sampler.exponential.cycle (exponential_cycle),
    .\sampler.preparing_stage_0 (preparing[0]), .\sampler.preparing_stage_1 (preparing[1]),
    .\sampler.preparing_stage_2 (preparing[2]), .\sampler.preparing_stage_3 (preparing[3]),
    .\sampler.preparing_stage_4 (preparing[4]),
    .\sampler.finishing_stage_0 (finishing[0]), .\sampler.finishing_stage_1 (finishing[1]),
    .\sampler.finishing_stage_2 (finishing[2]), .\sampler.finishing_stage_3 (finishing[3]),
    .\sampler.round_stage_0 (round[0]), .\sampler.round_stage_1 (round[1]), .\sampler.round_stage_2 (round[2]),
    .\sampler.round_stage_3 (round[3]), .\sampler.round_stage_4 (round[4]), .\sampler.round_stage_5 (round[5]),
    .\sampler.round_stage_6 (round[6]), .\sampler.round_stage_7 (round[7]), .\sampler.round_stage_8 (round[8]),
    .\sampler.round_stage_9 (round[9]), .\sampler.round_stage_10 (round[10]), .\sampler.round_stage_11 (round[11]),
    .\sampler.round_stage_12 (round[12]), .\sampler.round_stage_13 (round[13]), .\sampler.round_stage_14 (round[14]),
    .\sampler.round_stage_15 (round[15]), .\sampler.round_stage_16 (round[16]), .\sampler.round_stage_17 (round[17]),
    .\sampler.round_stage_18 (round[18]), .\sampler.round_stage_19 (round[19]), .\sampler.round_stage_20 (round[20]),
    .\sampler.round_stage_21 (round[21]), .\sampler.round_stage_22 (round[22]), .\sampler.round_stage_23 (round[23]),
    .\sampler.round_stage_24 (round[24]), .\sampler.round_stage_25 (round[25]), .\sampler.round_stage_26 (round[26]),
    .\sampler.round_stage_27 (round[27]), .\sampler.round_stage_28 (round[28]),
    .*
);
