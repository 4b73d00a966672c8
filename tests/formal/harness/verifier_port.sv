// The verifier's whole core, under any register accesses and any program at all. The host uses the
// memory in any way while it is ready. The ROMs, the SRAMs and Keccak give any values.
module harness (
    input wire        CLK, RST_N,
    input wire        EN_registers_write,
    input wire [11:0] registers_read_offset, registers_write_offset,
    input wire [31:0] registers_write_data,
    input wire [3:0]  registers_write_strobes,
    input wire        host_wants_memory,
    input wire [92:0] memory_request_access,
    input wire [75:0] sequencer_instruction_D_IN
);
  `include "running.svh"

  localparam [2:0] IDLE = 0, ISSUING = 2, DRAINING = 3, CLEARING = 4;

  wire [32:0] registers_read;
  wire [1:0]  registers_write;
  wire [63:0] memory_response;
  wire        memory_ready, interrupt;
  wire        EN_memory_request = host_wants_memory && memory_ready;

  wire       engine_store_isPending, engine_store_rowRead_whas, engine_store_rowWrite_whas;
  wire       units_accessing, units_constants_running, units_hashing_hasDraw, units_decoding_due, units_norm_judging;
  wire [1:0] units_hashing_phase;
  wire [2:0] engine_phase, sequencer_stage, units_decoding_phase;
  wire       controller_isBusy, queue_used_0;
  wire [9:0] issued;

`define ISSUED(i) .engine_issued_stage_``i(issued[i])
  `DESIGN core (
      `ISSUED(0), `ISSUED(1), `ISSUED(2), `ISSUED(3), `ISSUED(4), `ISSUED(5), `ISSUED(6),
      `ISSUED(7), `ISSUED(8), `ISSUED(9),
      .*
  );

  wire [2:0] units_working = 3'd0 + units_constants_running + (units_hashing_phase != 0)
                           + (units_decoding_phase != 0) + units_norm_judging;
  // The first three share a register, which is one of the three that share the SRAM.
  wire [1:0] for_register = 2'd0 + EN_memory_request + units_accessing + (engine_phase == CLEARING);
  wire [1:0] for_sram     = 2'd0 + engine_store_isPending + engine_store_rowRead_whas + engine_store_rowWrite_whas;

  always @*
    if (running) begin
      port_wanted_once: assert (for_register <= 1 && for_sram <= 1);
      one_worker_at_a_time: assert (units_working + (engine_phase != IDLE) <= 1);

      if (!controller_isBusy) lemma_all_idle: assert (sequencer_stage == 0 && !queue_used_0 && !units_accessing);
      if (sequencer_stage == 0) lemma_no_program: assert (units_working == 0 && engine_phase == IDLE);
      if (units_hashing_hasDraw) lemma_drawing: assert (units_hashing_phase == 2);
      if (units_decoding_due) lemma_decoding: assert (units_decoding_phase != 0);
      if (units_accessing) lemma_units_turn: assert (engine_phase == IDLE);
      if (issued != 0) lemma_pass: assert ((engine_phase == ISSUING || engine_phase == DRAINING) && !engine_store_isPending);
    end
endmodule
