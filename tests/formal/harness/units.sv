// The sequencer's units, under any orders, good or bad, each given while they are not busy. The
// memory, Keccak and the arithmetic inside the sampler give any values.
module harness (
    input wire        CLK, RST_N,
    input wire        wants_to_start,
    input wire [58:0] start_order,
    input wire [63:0] response_half
);
  `include "running.svh"
  `include "units_probes.svh"

  function automatic at_most_one(input [31:0] bits);
    at_most_one = (bits & (bits - 1'd1)) == 0;
  endfunction

  reg may_be_busy = 0, was_busy = 0;
  always @(posedge CLK) begin
    may_be_busy <= RST_N && (busy || EN_start);
    was_busy    <= RST_N && busy;
  end

  wire hashing_busy = hashing_beginning || hashing_running;
  wire [2:0] on_bytes = {decoding_phase != 0, encoding_phase != 0, norm_phase != 0};
  wire [6:0] working  = {constants_running, division_running, sampling_running, hashing_busy, on_bytes};

  // Requests are ORed together, so two at once would make a third.
  wire [1:0] quotients = {division_divider_1_result[64], division_divider_0_result[64]};
  wire [2:0] dividing  = {division_reading && division_cycle < 2, quotients};
  wire [1:0] sampling  = {sampling_running && sampling_asked < (opcode == `SEED ? 8 : 3), sampler_result[64]};
  wire       hashing_may_read = hashing_running && (opcode == `RESTORE || opcode == `ABSORB);
  wire       decoding_may_ask = decoding_due || decoding_phase != 0;
  wire       encoding_works   = encoding_phase == 2 || encoding_phase == 3;
  wire [1:0] encoding  = encoding_works ? {encoding_beat == 0 && encoding_reading, encoding_count >= 8} : 2'd0;
  wire [11:0] requests = {constants_running, dividing, sampling, hashing_may_read, hashing_due,
                          decoding_may_ask, encoding, on_bytes[0]};
  wire [6:0] requesting = {constants_running, |dividing, |sampling, hashing_may_read || hashing_due,
                           decoding_may_ask, |encoding, on_bytes[0]};

  wire [4:0] reads_in_flight = {answering, reading_stage_3, reading_stage_2, reading_stage_1, reading_stage_0};
  wire [1:0] divider_starts  = {division_divider_1_EN_start, division_divider_0_EN_start};

  always @*
    if (running) begin
      // core_signer.svh relies on this.
      keeps_its_turn: assert ((!busy || may_be_busy) && (!access[93] || was_busy));
      one_unit_at_a_time: assert (at_most_one(working) && busy == |working);
      one_request_at_a_time: assert (at_most_one(requests) && (requesting & ~working) == 0);
      if (!busy) nothing_left_in_flight: assert (reads_in_flight == 0 && divider_running == 0 && sampler_ready);
      starts_only_when_ready: assert ((divider_starts & divider_running) == 0
                                      && (sampler_ready || !(sampler_EN_start || sampler_EN_seed)));
      candidates_fit: assert (!(candidate_pushed && candidates_full) && !(candidate_popped && !has_candidate));
    end

  // ---- Lemmas: a peek, and the hashing unit, wait for each read.

  wire hashing_writes = opcode == `SAVE || opcode == `SQUEEZE || opcode == `POINT;

  always @*
    if (running) begin
      if (constants_running)
        lemma_peek: assert (opcode == `FILL || opcode == `STORE ? reads_in_flight == 0
                            : constants_count < 6 && reads_in_flight == 5'(6'd1 << constants_count >> 1));
      if (hashing_busy) lemma_fetch: assert (at_most_one(reads_in_flight) && hashing_awaiting == |reads_in_flight);
      lemma_hashing: assert ((!hashing_awaiting || hashing_running) && (!hashing_due || hashing_writes));
    end

  `include "units_division.svh"
  `include "units_sampling.svh"
  `include "units_bytes.svh"
endmodule
