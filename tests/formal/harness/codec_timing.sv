// Two copies of the units get the same orders, and any bytes at all, each its own. The orders are
// those that meet secrets: to unpack, to pack, to compress, and the norm.
module harness (
    input wire        CLK, RST_N,
    input wire        wants_to_start,
    input wire [58:0] start_order,
    input wire [63:0] one_response, other_response
);
  `include "running.svh"

  wire [6:0] wanted = start_order[58:52];
  wire is_chosen = wanted == `UNPACK || wanted == `PACK || wanted == `COMPRESS || wanted == `NORM;

  wire [1:0]   busy, reports, is_sound;
  wire [57:0]  requests;
  wire [399:0] control;
  wire         EN_start = wants_to_start && is_chosen && busy == 0;

  copy one (CLK, RST_N, EN_start, start_order, one_response, busy[0], reports[0], requests[28:0], control[199:0], is_sound[0]);
  copy other (CLK, RST_N, EN_start, start_order, other_response, busy[1], reports[1], requests[57:29], control[399:200], is_sound[1]);

  always @*
    if (running) begin
      same_time: assert (busy[0] == busy[1] && reports[0] == reports[1]);
      same_accesses: assert (requests[28:0] == requests[57:29]);
      lemma_sound: assert (&is_sound);
      lemma_control: assert (control[199:0] == control[399:200]);
    end
endmodule

module copy (
    input wire          CLK, RST_N, EN_start,
    input wire [58:0]   start_order,
    input wire [63:0]   response_half,
    output wire         busy, reports,
    // All but the data of an access. An encoder's writes are left out: it writes a byte once that is whole.
    output wire [28:0]  request,
    // The registers that steer, where they mean something.
    output wire [199:0] control,
    output wire         is_sound
);
  wire        generating, writesInvalid;
  wire [93:0] access;
  wire [16:0] report;
  wire [58:0] ordered;
  wire        answering, reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3;
  wire        constants_running, division_running, division_reading, sampling_running;
  wire        hashing_beginning, hashing_running, hashing_due;
  wire [2:0]  decoding_phase, encoding_phase, norm_phase;
  wire [1:0]  decoding_reader_ahead, encoding_beat;
  wire [11:0] decoding_reader_next;
  wire [8:0]  decoding_reader_toFetch;
  wire [4:0]  decoding_count;
  wire [3:0]  decoding_width;
  wire [9:0]  decoding_decoded, decoding_written, encoding_toRead, norm_count;
  wire        decoding_due, decoding_reader_hasHalf, encoding_reading, encoding_arrived, norm_hasSize, norm_hasSquare;

  // units.sv shows that these give nothing out of turn.
  wire [64:0] division_divider_0_result = 0, division_divider_1_result = 0, sampler_result = 0;

  mkUnits units (.*);

  wire [6:0] opcode  = ordered[58:52];
  wire       encodes = opcode == `PACK || opcode == `COMPRESS;

  assign reports = report[16];
  assign request = access[93] && !(encodes && access[72]) ? {1'b1, access[92:76], access[72], access[7:0]} : 0;

  wire [49:0] decoder = {decoding_reader_next, decoding_reader_toFetch, decoding_count, decoding_width,
                         decoding_decoded, decoding_written};
  wire [13:0] encoder = {encoding_beat, encoding_toRead, encoding_reading, encoding_arrived};
  assign control = {
    ordered, answering, reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3,
    decoding_phase, decoding_due, decoding_reader_ahead, decoding_reader_hasHalf, decoding_phase >= 2 ? decoder : 50'd0,
    encoding_phase, encoding_phase >= 2 ? encoder : 14'd0,
    norm_phase, norm_hasSize, norm_hasSquare, norm_phase >= 2 ? norm_count : 10'd0
  };

  wire others_rest = !(constants_running || division_running || division_reading || sampling_running
                       || hashing_beginning || hashing_running || hashing_due);
  wire decoder_is_sound = decoding_phase == 0 ? !decoding_due
                        : opcode == `UNPACK && (decoding_phase <= 2 || decoding_phase == 5) && !(decoding_phase == 1 && decoding_due);
  assign is_sound = others_rest && decoder_is_sound && encoding_phase <= 4 && norm_phase <= 4
                 && (encoding_phase == 0 || encodes) && (norm_phase == 0 || opcode == `NORM);
endmodule
