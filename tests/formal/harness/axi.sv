// Both AXI ports of a top level, against any master, even one that breaks AXI's rules. The core
// behind them gives any values, and is busy whenever it likes.
module harness (
    input wire        CLK, RST_N,

    input wire        s_axil_awvalid, s_axil_wvalid, s_axil_bready, s_axil_arvalid, s_axil_rready,
    input wire [11:0] s_axil_awaddr, s_axil_araddr,
    input wire [2:0]  s_axil_awprot, s_axil_arprot,
    input wire [31:0] s_axil_wdata,
    input wire [3:0]  s_axil_wstrb,

    input wire        s_axi_awvalid, s_axi_wvalid, s_axi_wlast, s_axi_bready, s_axi_arvalid, s_axi_rready,
    input wire [3:0]  s_axi_awid, s_axi_arid,
    input wire [19:0] s_axi_awaddr, s_axi_araddr,
    input wire [7:0]  s_axi_awlen, s_axi_arlen, s_axi_wstrb,
    input wire [2:0]  s_axi_awsize, s_axi_arsize,
    input wire [1:0]  s_axi_awburst, s_axi_arburst,
    input wire [63:0] s_axi_wdata,

    // Which read beat to follow: this one of the burst that is being accepted.
    input wire        follow,
    input wire [7:0]  beat_to_follow
);
  `include "running.svh"

  wire        s_axil_awready, s_axil_wready, s_axil_bvalid, s_axil_arready, s_axil_rvalid;
  wire [1:0]  s_axil_bresp, s_axil_rresp, s_axi_bresp, s_axi_rresp;
  wire [31:0] s_axil_rdata;
  wire        s_axi_awready, s_axi_wready, s_axi_bvalid, s_axi_arready, s_axi_rvalid, s_axi_rlast;
  wire [3:0]  s_axi_bid, s_axi_rid;
  wire [63:0] s_axi_rdata;
  wire        irq;

  wire        core_memory_ready, core_EN_memory_request, core_EN_registers_write;
  wire [1:0]  core_registers_write;
  wire [92:0] core_memory_request_access;

  // For the lemmas.
  wire [44:0] window_writing, window_reading;
  wire [$clog2(`PLACES + 1)-1:0] window_placesTaken;
  wire [6:0]  window_awaited_stage_0, window_awaited_stage_1, window_awaited_stage_2;
  wire [69:0] window_readReplies_slot_0, window_readReplies_slot_1, window_readReplies_slot_2,
              window_readReplies_slot_3, window_readReplies_slot_4;
  wire        window_readReplies_used_0, window_readReplies_used_1, window_readReplies_used_2,
              window_readReplies_used_3, window_readReplies_used_4;

`ifndef QUICK_READS
  assign {window_readReplies_used_1, window_readReplies_used_2, window_readReplies_used_3, window_readReplies_used_4} = 0;
`endif

  `DESIGN top (.*);

  wire [3:0] valid = {s_axil_bvalid, s_axil_rvalid, s_axi_bvalid, s_axi_rvalid};
  wire [3:0] ready = {s_axil_bready, s_axil_rready, s_axi_bready, s_axi_rready};

  reg       was_reset = 0;
  reg [3:0] stalled = 0;
  reg [1:0] lite_b;
  reg [33:0] lite_r;
  reg [5:0]  window_b;
  reg [70:0] window_r;
  always @(posedge CLK) begin
    was_reset <= !RST_N;
    stalled   <= running && RST_N ? valid & ~ready : 0;
    lite_b    <= s_axil_bresp;
    lite_r    <= {s_axil_rresp, s_axil_rdata};
    window_b  <= {s_axi_bid, s_axi_bresp};
    window_r  <= {s_axi_rid, s_axi_rresp, s_axi_rlast, s_axi_rdata};
  end

  wire [3:0] unchanged = {
    lite_b == s_axil_bresp,
    lite_r == {s_axil_rresp, s_axil_rdata},
    window_b == {s_axi_bid, s_axi_bresp},
    window_r == {s_axi_rid, s_axi_rresp, s_axi_rlast, s_axi_rdata}
  };

  always @* begin
    if (was_reset) quiet_after_reset: assert (valid == 0);
    responses_wait: assert ((stalled & ~(valid & unchanged)) == 0);
    // core.sv relies on this.
    if (core_EN_memory_request) spares_busy_memory: assert (core_memory_ready);
    if (core_EN_memory_request) stays_in_memory: assert (core_memory_request_access[92:77] < `HOST_WORDS);
  end

  `include "axi_lite.svh"
  `include "axi_writes.svh"
  `include "axi_reads.svh"
endmodule
