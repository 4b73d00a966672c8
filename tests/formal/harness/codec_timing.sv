// Two copies of the units get the same orders, and any bytes at all, each its own. The orders are
// those that meet secrets: to unpack, to pack, to compress, and the two of the norm.
module harness (
    input wire        CLK, RST_N,
    input wire        wants_to_start,
    input wire [58:0] start_order,
    input wire [63:0] one_response, other_response
);
  `include "running.svh"

  wire [6:0] wanted = start_order[58:52];
  wire is_chosen = wanted == `UNPACK || wanted == `PACK || wanted == `COMPRESS || wanted == `MEASURE || wanted == `JUDGE;

  wire [1:0]   busy, reports, compresses, is_sound;
  wire [9:0]   lengths;
  wire [57:0]  requests, reads;
  wire [399:0] control;
  wire [51:0]  packing;
  wire         EN_start = wants_to_start && is_chosen && busy == 0;

`define COPY(i) \
    CLK, RST_N, EN_start, start_order, busy[i], reports[i], compresses[i], lengths[5*i+:5], \
    requests[29*i+:29], reads[29*i+:29], control[200*i+:200], packing[26*i+:26], is_sound[i]
  copy one (`COPY(0), one_response);
  copy other (`COPY(1), other_response);

  // The one exception: the rest of an order to compress, once two of its codes have differed in length.
  reg lengths_differed;
  always @(posedge CLK)
    lengths_differed <= RST_N && !EN_start && (lengths_differed || (compresses[0] && lengths[4:0] != lengths[9:5]));

  always @*
    if (running) begin
      if (!lengths_differed) same_time: assert (busy[0] == busy[1] && reports[0] == reports[1]);
      same_accesses: assert (lengths_differed ? reads[28:0] == reads[57:29] : requests[28:0] == requests[57:29]);
      lemma_sound: assert (&is_sound);
      lemma_control: assert (control[199:0] == control[399:200]);
      lemma_packing: assert (lengths_differed ? compresses[0] : packing[25:0] == packing[51:26]);
    end
endmodule

module copy (
    input wire          CLK, RST_N, EN_start,
    input wire [58:0]   start_order,
    output wire         busy, reports, compresses,
    output wire [4:0]   length,
    // All but the data of an access, and the same if it is a read.
    output wire [28:0]  request, read,
    // The registers that steer, where they mean something. Those in `packing` follow the codes' lengths.
    output wire [199:0] control,
    output wire [25:0]  packing,
    output wire         is_sound,
    input wire [63:0]   response_half
);
  wire        generating, writesInvalid;
  wire [93:0] access;
  wire [16:0] report;
  wire [58:0] ordered;
  wire [15:0] measured;
  wire        answering, reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3;
  wire        constants_running, division_running, division_reading, hashing_hasDraw;
  wire [68:0] descent_step;
  wire [1:0]  descent_phase, hashing_phase, decoding_reader_ahead;
  wire [2:0]  decoding_phase, encoding_phase;
  wire [13:0] decoding_reader_toFetch;
  wire [5:0]  decoding_pointer, encoding_count;
  wire [9:0]  decoding_taken, decoding_written, encoding_toRead, encoding_position, measuring_count;
  wire [28:0] encoding_code;
  wire [4:0]  hashing_asked, encoding_asked, measuring_asked;
  wire        decoding_due, decoding_compressed, decoding_reader_isHeld_0, decoding_reader_isHeld_1;
  wire        encoding_isOdd, encoding_isFirst, measuring_reading, norm_judging, norm_hasSize, norm_hasSquare;

`define STAGE(i) \
    .hashing_asked_stage_``i(hashing_asked[i]), .encoding_asked_stage_``i(encoding_asked[i]), \
    .measuring_asked_stage_``i(measuring_asked[i])
  // units.sv shows that a divider gives nothing out of turn.
`define DIVIDER(i) .divider_``i``_result(65'd0)

  `DESIGN units (
      `STAGE(0), `STAGE(1), `STAGE(2), `STAGE(3), `STAGE(4),
      `DIVIDER(0), `DIVIDER(1), `DIVIDER(2), `DIVIDER(3), `DIVIDER(4), `DIVIDER(5),
      .*
  );

  wire [6:0] opcode = ordered[58:52];

  assign reports    = report[16];
  assign compresses = opcode == `COMPRESS;
  assign length     = encoding_code[28:24];
  assign request    = access[93] ? {1'b1, access[92:76], access[72], access[7:0]} : 0;
  assign read       = access[72] ? 0 : request;

  wire [39:0] decoder = {decoding_reader_toFetch, decoding_pointer, decoding_taken, decoding_written};
  assign control = {
    ordered, answering, reading_stage_0, reading_stage_1, reading_stage_2, reading_stage_3,
    decoding_phase, decoding_due, decoding_reader_ahead, decoding_reader_isHeld_0, decoding_reader_isHeld_1,
    decoding_phase >= 2 ? decoder : 40'd0,
    encoding_phase == 1, encoding_phase == 2 ? {1'b1, encoding_isOdd, encoding_toRead} : 12'd0, encoding_asked,
    measuring_reading ? {1'b1, measuring_count} : 11'd0, measuring_asked,
    measured[14], norm_judging, norm_hasSize, norm_hasSquare
  };
  assign packing = {encoding_phase, compresses ? 5'd0 : length,
                    encoding_phase >= 2 ? {encoding_isOdd, encoding_isFirst, encoding_count, encoding_position} : 18'd0};

  wire others_rest = !(constants_running || division_running || division_reading || hashing_hasDraw)
                  && {descent_phase, descent_step, hashing_phase, hashing_asked} == 0;
  wire decoder_is_sound = (decoding_phase == 0 || opcode == `UNPACK)
                       && (decoding_phase < 2 ? !decoding_due : (decoding_phase == 2 || decoding_phase == 5) && !decoding_compressed);
  wire encoder_is_sound = (encoding_phase == 0 || compresses || opcode == `PACK) && encoding_phase <= 5
                       && (encoding_phase == 2 || encoding_phase == 3 || {encoding_asked, length} == 0);
  wire norm_is_sound = (!norm_judging || opcode == `JUDGE) && ({measuring_reading, measuring_asked} == 0 || opcode == `MEASURE);
  assign is_sound = others_rest && decoder_is_sound && encoder_is_sound && norm_is_sound;
endmodule
