// Lemmas: where the descent is in its program, and the sampler in a pair of samples.

// ---- The programs. These tables have a bit for each step, and `lemma_step` checks them against the ROM.

localparam [511:0] BEGINS_PAIR = `BEGINS_PAIR, IS_LAST = `IS_LAST;
localparam [1:0]   FETCHING = 2, DESCENDING = 3, STORES = 2, SEEDS = 1, DEVIATES = 2, GIVES_CENTRE = 3;

wire       descends = descent_phase == DESCENDING;
wire [8:0] address  = descent_next - (descends ? 9'd2 : 9'd1);

// Bit i is about the step i after this one, or in `began_pair` the step i before.
wire [13:0] pairs_nearby = {BEGINS_PAIR, 9'd0} >> address;
wire [4:0]  begins_pair  = pairs_nearby[13:9], ends;
wire [9:1]  began_pair;
wire        is_entry;
assign {ends, is_entry} = {IS_LAST, 1'b1} >> address;
for (genvar i = 1; i <= 9; i = i + 1) assign began_pair[i] = descends && pairs_nearby[9-i];

// What is in stage i of five has 4 - i cycles to go, so none of that many steps may be one of `steps`.
function automatic lands_before(input [4:0] stages, input [4:0] steps);
  lands_before = (stages[3:0] & {steps[0], |steps[1:0], |steps[2:0], |steps[3:0]}) == 0;
endfunction

wire step_loads = step_memory != 0 && step_memory != STORES;
wire step_fits  = step_is_last == ends[0] && step_waits == (began_pair[5] || began_pair[9])
               && (step_for_sampler == GIVES_CENTRE) == (begins_pair[0] || began_pair[1])
               && (!step_loads || ends == 0)
               && (step_for_sampler != SEEDS || began_pair[8:1] == 0)
               && (step_for_sampler != DEVIATES || (began_pair[8:1] == 0 && (begins_pair | ends) == 0 && !step_multiplies));

always @*
  if (running) begin
    lemma_step: assert (descends ? step_fits : descent_step == 0);
    if (descent_phase != 0) lemma_order: assert (opcode >= `SEED && opcode <= `SAMPLE_8);
    if (descent_phase >= FETCHING) lemma_fetch: assert (rom_address == 9'(descent_next - 1'd1));
    if (descent_phase == FETCHING) lemma_entry: assert (is_entry);
    if (descent_phase != 0) lemma_loads: assert (descends ? lands_before(reads_in_flight, ends) : reads_in_flight == 0);
    if (scaling != 0) lemma_scaling: assert (descends && began_pair == 0 && lands_before(scaling, begins_pair | ends));
  end

// ---- A pair. Only its two waiting steps last long enough for an exact test, or for a sample to show.

wire [1:0] due = began_pair[5] ? (sample_shows ? 2'b01 : 2'b11)
               : began_pair[9] ? (sample_shows ? 2'b00 : 2'b01)
               : {began_pair[4:2] != 0, began_pair != 0};
wire       stalls = (began_pair[5] || began_pair[9]) && !sample_shows;
wire [2:0] may_estimate = stalls || began_pair[4] || began_pair[8] ? 3'b111
                        : began_pair[3] || began_pair[7]           ? 3'b011
                        : began_pair[2] || began_pair[6];

localparam [1:0] COMPUTING = 1;
wire [34:0] computing = {exponential_step != 0, exact_began};
wire        refuses   = !first_target[45] || !width_is_in_range;

always @*
  if (running) begin
    lemma_targets: assert (targets == due && (!sample_shows || began_pair[5] || began_pair[9]));
    lemma_estimating: assert ((estimating & ~may_estimate) == 0);
    lemma_testing: assert (is_testing == (exact_phase != 0) && (!is_testing || (stalls && estimating == 0)));
    if (is_held_back) lemma_held_back: assert (stalls && estimating == 0 && !is_testing);
    lemma_computing: assert (at_most_one(computing) && (exact_phase == COMPUTING) == (computing != 0));
    lemma_exponential: assert (exponential_step <= 13 && exponential_beat <= (exponential_step == 0 ? 0 : 5));

    // A candidate claims its place before it is drawn, and keeps it until its verdict.
    lemma_claimed: assert ((candidates & candidates + 6'd1) == 0 && claimed <= 6
                           && claimed == 4'(ones(candidates)) + ones(drawing));
    if (estimating != 0 && !refuses) lemma_attempts: assert (!dropping && ones(estimating) <= ones(candidates));
  end
