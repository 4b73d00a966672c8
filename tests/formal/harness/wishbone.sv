// The Wishbone port of a top level, against any master. The core behind it gives any values, and is
// busy whenever it likes.
module harness (
    input wire        CLK, RST_N,
    input wire        wb_cyc, wb_stb, wb_we,
    input wire [18:0] wb_adr,
    input wire [3:0]  wb_sel,
    input wire [31:0] wb_dat_w
);
  `include "running.svh"

  localparam [1:0] TRY_AGAIN = 2, READY = 0, READING = 1;

  wire        wb_ack, wb_err, irq;
  wire [31:0] wb_dat_r;
  wire        core_memory_ready, core_EN_memory_request, core_EN_registers_write;
  wire [1:0]  core_registers_write, bus_phase, bus_waitFor;
  wire [92:0] core_memory_request_access;
  `DESIGN top (.*);

  wire asks    = wb_cyc && wb_stb;
  wire answers = wb_ack || wb_err;

  // The cycles of this transfer in which the core was free.
  reg [2:0] waited;
  reg       was_asking;
  always @(posedge CLK) begin
    was_asking <= RST_N && asks && !answers;
    if (!RST_N || !asks || answers) waited <= 0;
    else if (core_memory_ready && core_registers_write < TRY_AGAIN) waited <= waited + 1;
  end

  always @*
    if (running) begin
      if (answers) one_answer_a_transfer: assert (asks && was_asking && !(wb_ack && wb_err));
      if (asks && !answers) transfer_answered: assert (waited <= 3);
      // core.sv relies on this.
      if (core_EN_memory_request) spares_busy_memory: assert (core_memory_ready);
      if (core_EN_memory_request) stays_in_memory: assert (core_memory_request_access[92:77] < `HOST_WORDS);

      if (bus_phase == READY) lemma_ready: assert (waited == 0);
      if (bus_phase == READING) lemma_reading: assert (bus_waitFor <= 2 && waited + 4'(bus_waitFor) <= 3);
    end
endmodule
