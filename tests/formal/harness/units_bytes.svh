// Lemmas: the reads that the decoding, encoding and norm units have in flight.

// ---- Decoding waits for each read.

localparam [1:0] UNWANTED = 0, AWAITED = 2;

always @*
  if (running) begin
    if (decoding_phase < 2) lemma_not_decoding: assert (decoding_reader_ahead == UNWANTED && !decoding_due);
    if (decoding_phase != 0)
      lemma_decoding: assert (decoding_phase <= 5 && at_most_one(reads_in_flight)
                              && (decoding_reader_ahead == AWAITED) == |reads_in_flight);
  end

// ---- Encoding reads in beat 0. By then it has pushed its last piece, and written every whole byte.

wire       flushes     = encoding_phase == 3;
wire [4:0] may_fly     = encoding_beat == 0 ? 5'b01000 : 5'b10001 << encoding_beat - 2'd1;
wire       pieces_move = encoding_pieces >> 36 - 12 * encoding_beat == 0;

always @*
  if (running && encoding_works) begin
    lemma_beats: assert ((reads_in_flight & ~(flushes ? may_fly & 5'b11000 : may_fly)) == 0 && !(flushes && encoding_reading));
    lemma_pieces: assert (pieces_move && (encoding_beat != 0 || encoding_count < 8));
  end else if (running && encoding_phase != 0) lemma_encoding: assert (encoding_phase <= 4 && reads_in_flight == 0);

// ---- The norm's reads run down one pipeline without a gap.

wire [7:0] summands = {1'b0, norm_hasSquare, norm_hasSize, reads_in_flight};
wire [7:0] filled   = summands | summands - 8'd1;

always @*
  if (running) begin
    if (norm_phase == 0) lemma_no_norm: assert (!norm_hasSquare && !norm_hasSize);
    else lemma_norm: assert (norm_phase == 2 ? (summands & summands + 8'd1) == 0
                           : norm_phase == 3 ? summands != 0 && (filled & filled + 8'd1) == 0
                           :                   norm_phase <= 4 && summands == 0);
  end
