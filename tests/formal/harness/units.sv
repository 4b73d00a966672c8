// The sequencer's units, under any orders, good or bad, each given while they are not busy. The
// descent runs its real programs. The memory, Keccak and the sampler's arithmetic give any values.
module harness (
    input wire        CLK, RST_N,
    input wire        wants_to_start,
    input wire [58:0] start_order,
    input wire [63:0] response_half,
    input wire [13:0] any_candidate,
    input wire [109:0] any_target,
    input wire [7:0]  any_threshold
);
  `include "running.svh"
  `include "units_probes.svh"

  function automatic at_most_one(input [39:0] bits);
    at_most_one = (bits & (bits - 1'd1)) == 0;
  endfunction

  function automatic [2:0] ones(input [5:0] bits);
    ones = 3'd0 + bits[0] + bits[1] + bits[2] + bits[3] + bits[4] + bits[5];
  endfunction

  reg may_be_busy = 0, was_busy = 0;
  always @(posedge CLK) begin
    may_be_busy <= RST_N && (busy || EN_start);
    was_busy    <= RST_N && busy;
  end

  wire measuring_busy = measuring_reading || measuring_asked != 0;
  wire [7:0] working = {constants_running, division_running, descent_phase != 0, hashing_phase != 0,
                        decoding_phase != 0, encoding_phase != 0, measuring_busy, norm_judging};

  // Requests are ORed together, so two at once would make a third. These make one outside any phase.
  wire [DIVIDERS:0] dividing = {division_reading && division_cycle < 2, quotients};
  wire [7:0] requesting = {1'b0, |dividing, step_memory != 0, hashing_hasDraw || hashing_asked != 0, decoding_due, 3'b0};
  wire hashing_requests_once = !hashing_hasDraw || opcode == `POINT || opcode == `DISTANCE;
  wire one_kind_of_request   = at_most_one({reads_in_flight[0], access[93] && access[72], report[16]});

  wire sampler_rests = targets == 0 && estimating == 0 && !is_testing && !is_held_back;
  wire sampler_is_ready = (sampler_rests || !(sampler_EN_seed || sampler_EN_setDeviation))
                       && !(sampler_EN_start && scaling[3:0] != 0);
  wire descent_computes = sampler_EN_add || sampler_EN_multiply || sampler_EN_setDeviation;
  wire norm_is_given    = measured[14];

  always @*
    if (running) begin
      // core_signer.svh relies on this.
      keeps_its_turn: assert ((!busy || may_be_busy) && (!access[93] || was_busy));
      one_unit_at_a_time: assert (at_most_one(working) && busy == |working);
      one_request_at_a_time: assert ((requesting & ~working) == 0 && at_most_one(dividing)
                                     && hashing_requests_once && one_kind_of_request);
      if (!busy) nothing_left_in_flight: assert (reads_in_flight == 0 && divider_running == 0
                                                 && sampler_rests && !sample_shows && scaling == 0);
      starts_only_when_ready: assert ((divider_starts & divider_running) == 0 && sampler_is_ready
                                      && !(norm_judging && norm_is_given));
      // A new deviation takes the multiplier too.
      arithmetic_is_free: assert (!(descent_computes && (is_testing || exact_began != 0))
                                  && !(sampler_EN_multiply && sampler_EN_setDeviation));
      targets_fit: assert (!(sampler_EN_start && targets[1]) && !(sample_ends && !targets[0]));
      candidates_fit: assert (!(drawing[3] && candidates[5]) && !(candidate_popped && !candidates[0]));
    end

  `include "units_reads.svh"
  `include "units_division.svh"
  `include "units_sampling.svh"
endmodule
