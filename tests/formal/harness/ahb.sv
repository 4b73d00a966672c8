// The AHB-Lite port of a top level, against any master and any HREADY. The core behind it gives any
// values, and is busy whenever it likes.
module harness (
    input wire        CLK, RST_N,
    input wire        s_ahb_hsel, s_ahb_hready, s_ahb_hwrite, s_ahb_hmastlock,
    input wire [1:0]  s_ahb_htrans,
    input wire [20:0] s_ahb_haddr,
    input wire [2:0]  s_ahb_hsize, s_ahb_hburst,
    input wire [3:0]  s_ahb_hprot,
    input wire [31:0] s_ahb_hwdata
);
  `include "running.svh"

  localparam [1:0] WRITTEN = 0, TRY_AGAIN = 2;
  localparam [2:0] READY = 0, READING_REGISTER = 1, WRITING_REGISTER = 2, WRITING_BANKS = 3,
                   ASKING_BANKS = 4, AWAITING_BANKS = 5, FAILING = 6, FAILED = 7;

  wire        s_ahb_hreadyout, s_ahb_hresp, irq;
  wire [31:0] s_ahb_hrdata;
  wire        core_memory_ready, core_EN_memory_request, core_EN_registers_write;
  wire [1:0]  core_registers_write, bus_waitFor;
  wire [92:0] core_memory_request_access;
  wire [11:0] core_registers_write_offset;
  wire [31:0] core_registers_write_data;
  wire [3:0]  core_registers_write_strobes, bus_strobes;
  wire [2:0]  bus_phase;
  wire [19:0] bus_offset;
  `DESIGN top (.*);

  wire accesses = core_EN_memory_request || core_EN_registers_write && core_registers_write == WRITTEN;

  // The transfer that is in its data phase, if `open`.
  reg        open, to_banks, write, accessed, error_began;
  reg [19:0] offset;
  reg [2:0]  size;
  // Its cycles in which the core was free.
  reg [2:0]  waited;
  always @(posedge CLK) begin
    if (s_ahb_hreadyout) {to_banks, offset, write, size} <= {s_ahb_haddr, s_ahb_hwrite, s_ahb_hsize};
    if (!RST_N || s_ahb_hreadyout) begin
      open <= RST_N && s_ahb_hsel && s_ahb_hready && s_ahb_htrans[1];
      {accessed, error_began, waited} <= 0;
    end else begin
      accessed    <= accessed || accesses;
      error_began <= s_ahb_hresp;
      waited      <= waited + (core_memory_ready && core_registers_write < TRY_AGAIN);
    end
  end

  wire       legal = size <= 2 && (offset & (1 << size) - 1) == 0 && offset < (to_banks ? 16 * `HOST_WORDS : 4096);
  wire [7:0] lanes = (1 << (1 << size)) - 1 << offset[2:0];
  wire [3:0] word_lanes = lanes[7:4] | lanes[3:0];
  wire       ends = open && s_ahb_hreadyout;

  wire right_for_banks = to_banks
      && core_memory_request_access == {offset, write, s_ahb_hwdata, s_ahb_hwdata, lanes};
  wire right_for_registers = !to_banks && write && core_registers_write_offset == offset
      && {core_registers_write_data, core_registers_write_strobes} == {s_ahb_hwdata, word_lanes};

  always @*
    if (running) begin
      if (!open) okay_when_idle: assert (s_ahb_hreadyout && !s_ahb_hresp);
      if (!s_ahb_hreadyout) transfer_answered: assert (waited <= 3);
      error_takes_two_cycles: assert (error_began == (s_ahb_hresp && s_ahb_hreadyout));
      if (ends && (to_banks || !legal)) refuses_the_illegal: assert (s_ahb_hresp == !legal);
      // Reading a register is no access.
      one_access_a_transfer: assert (!(accesses && (accessed || !open))
          && (!ends || (accessed || accesses) == (!s_ahb_hresp && (to_banks || write))));
      access_as_asked: assert ((!core_EN_memory_request || right_for_banks)
          && (!core_EN_registers_write || right_for_registers));
      if (!ends || write || s_ahb_hresp) no_data_left: assert (s_ahb_hrdata == 0);
      // core.sv relies on this.
      if (core_EN_memory_request) spares_busy_memory: assert (core_memory_ready);
      if (core_EN_memory_request) stays_in_memory: assert (core_memory_request_access[92:77] < `HOST_WORDS);

      if (bus_phase > READY && bus_phase < FAILING)
        lemma_transfer: assert (legal && bus_offset == offset && bus_strobes == word_lanes
            && to_banks == (bus_phase >= WRITING_BANKS) && accessed == (bus_phase == AWAITING_BANKS)
            && write == (bus_phase == WRITING_REGISTER || bus_phase == WRITING_BANKS));
      if (bus_phase >= READING_REGISTER && bus_phase <= ASKING_BANKS) lemma_fresh: assert (waited == 0);
      if (bus_phase == AWAITING_BANKS) lemma_reading: assert (bus_waitFor <= 2 && waited + 4'(bus_waitFor) <= 3);
      if (bus_phase == FAILING || bus_phase == FAILED) lemma_failing: assert (!accessed && !(to_banks && legal));
    end
endmodule
