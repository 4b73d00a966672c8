// Lemmas: the reads that the simpler units have in flight.

localparam [1:0] UNWANTED = 0, AWAITED = 2, WORKING = 2;

// A HalfReader waits for each read.
function automatic reader_agrees(input [1:0] ahead, input [4:0] reads);
  reader_agrees = at_most_one(reads) && (ahead == AWAITED) == |reads;
endfunction

wire has_begun_hashing = hashing_phase >= WORKING;
wire absorbs           = has_begun_hashing && opcode == `ABSORB;
wire takes_distance    = has_begun_hashing && opcode == `DISTANCE;
wire restores          = hashing_phase == WORKING && opcode == `RESTORE;
wire encodes           = encoding_phase == 2 || encoding_phase == 3;

always @*
  if (running) begin
    if (constants_running)
      lemma_peek: assert (opcode == `FILL || opcode == `STORE ? reads_in_flight == 0
                          : constants_count < 6 && reads_in_flight == 5'(6'd1 << constants_count >> 1));

    lemma_hashing_rests: assert ((absorbs || hashing_reader_ahead == UNWANTED) && (takes_distance || hashing_asked == 0)
                                 && (hashing_phase == WORKING || !hashing_hasDraw));
    if (hashing_phase != 0)
      lemma_hashing: assert (absorbs  ? reader_agrees(hashing_reader_ahead, reads_in_flight)
                           : restores ? hashing_saved <= 26 && 17'(hashing_count) + ones(reads_in_flight) == hashing_saved
                           :            reads_in_flight == hashing_asked);

    if (decoding_phase < 2) lemma_not_decoding: assert (decoding_reader_ahead == UNWANTED && !decoding_due);
    if (decoding_phase != 0) lemma_decoding: assert (decoding_phase <= 5 && reader_agrees(decoding_reader_ahead, reads_in_flight));

    if (!encodes) lemma_not_encoding: assert (encoding_phase <= 5 && encoding_asked == 0);
    if (encoding_phase != 0) lemma_encoding: assert (reads_in_flight == encoding_asked);

    if (measuring_busy || norm_judging) lemma_norm: assert (reads_in_flight == measuring_asked);
  end
