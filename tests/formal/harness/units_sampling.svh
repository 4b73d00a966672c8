// Lemmas: where the sampler is in a sample, and its unit in an order.

localparam [2:0] READY = 0, PREPARING = 1, COMPUTING = 4, JUDGING = 6;
localparam [4:0] LAST_STEP = 27, TEST_BYTE = {1'b1, 4'd10};

// ---- The sampler: one token runs down its shift registers.

wire [28:0] computing = {exponential_cycle != 0, round[27:0]};

// A result leaves the adder before the next sample is prepared.
wire finishes_first = phase == READY || (phase == PREPARING && preparing < finishing);

always @*
  if (running) begin
    lemma_preparing: assert (at_most_one(preparing) && (phase == PREPARING) == (preparing != 0));
    lemma_computing: assert (at_most_one(computing) && (phase == COMPUTING) == (computing != 0));
    lemma_exponential: assert (exponential_cycle <= LAST_STEP && round[28] == (exponential_cycle == 1));
    lemma_finishing: assert (phase <= JUDGING && at_most_one(finishing) && (finishing == 0 || finishes_first));
  end

// ---- Its candidates: the last byte of one is read only if there is room, and nothing else meanwhile.

wire awaits_last_byte = candidates_place == 11 && !candidates_full;

always @*
  if (running) begin
    if (arriving_0 == TEST_BYTE) lemma_last_byte: assert (awaits_last_byte && !dropping && arriving_1 != TEST_BYTE);
    if (arriving_1 == TEST_BYTE && !dropping) lemma_complete: assert (awaits_last_byte);
  end

// ---- The unit: it reads a half in each of its first cycles, and starts a sample in cycle 6.

reg [3:0] age;
always @(posedge CLK) age <= !sampling_running ? 0 : age + (age != 15);

wire       seeds   = opcode == `SEED;
wire [3:0] halves  = seeds ? 8 : 3;
wire [3:0] arrived = age < 5 ? 0 : age - 5 < halves ? age - 5 : halves;
wire       sampler_rests = phase == READY && finishing == 0;
wire [2:0] samples_left  = 3'(sampling_isWaiting) + 3'(phase != READY) + 3'(finishing != 0);

always @*
  if (running && !sampling_running) lemma_not_sampling: assert (sampler_rests && !sampling_isWaiting);
  else if (running) begin
    lemma_asked: assert (sampling_asked == (age < 8 ? age : 8) && 4'(sampling_answered) == arrived);
    lemma_halves: assert (reads_in_flight == 5'((24'd1 << halves) - 1'd1 << age >> halves));
    if (seeds || age < 8)
      lemma_before_samples: assert (!sampling_isWaiting && !sampling_written && finishing == 0
                                    && (!seeds && age == 7 ? preparing[0] : sampler_rests));
    else lemma_two_samples: assert (samples_left + sampling_written == 2);
  end
