// mkUnits, with its ports and the control of each unit.

localparam [5:0] QUOTIENT = 33, ROOT = 34, INVERT = 35, SEED = 36, RESTORE = 40, ABSORB = 42;

wire        busy, generating, writesInvalid;
wire        EN_start = wants_to_start && !busy;
wire [93:0] access;
wire [64:0] answer;

wire [57:0] order;
wire [5:0]  opcode = order[57:52];
wire [3:0]  logn   = order[3:0];
wire        reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3;

wire        constants_running;
wire        hashing_beginning, hashing_running, hashing_due;

wire        division_running, division_reading, division_hasFirst, division_next;
wire [4:0]  division_cycle;
wire [9:0]  division_toRead, division_toWrite;
wire        division_divider_0_EN_start, division_divider_1_EN_start;
wire [64:0] division_divider_0_result, division_divider_1_result;
wire [1:0]  divider_running, divider_rounding;
wire [54:0] place_0, place_1;

wire        sampling_running, sampler_ready, sampler_EN_start, sampler_EN_seed;
wire [3:0]  sampling_asked;
wire [64:0] sampler_result;
wire        candidate_pushed, candidate_popped, has_candidate, candidates_full;

mkUnits units (
    .\division_divider_0.running (divider_running[0]), .\division_divider_1.running (divider_running[1]),
    .\division_divider_0.rounding (divider_rounding[0]), .\division_divider_1.rounding (divider_rounding[1]),
    .\division_divider_0.place (place_0), .\division_divider_1.place (place_1),
    .\sampler.candidates_queue_pushed_whas (candidate_pushed),
    .\sampler.candidates_queue_popped_whas (candidate_popped),
    .\sampler.candidates_queue_used_0 (has_candidate),
    .\sampler.candidates_queue_used_3 (candidates_full),
    .*
);
