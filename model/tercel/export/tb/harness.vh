// The core, an AXI master for it, and the vectors. Include this inside a module.
`include "core.vh"
`include "sizes.vh"

reg [63:0] index[0:VECTORS-1];
reg [63:0] inputs[0:INPUT_WORDS-1];
reg [63:0] expected[0:OUTPUT_WORDS-1];

localparam CYCLE_LIMIT = 100000;
localparam BURST_LIMIT = 256;

reg clk = 0, reset_n = 0;
always #5 clk = !clk;

// The registers' port. This master is always ready for a response.
reg lite_awvalid = 0, lite_wvalid = 0, lite_arvalid = 0;
reg [11:0] lite_address = 0;
reg [31:0] lite_wdata = 0;
wire lite_awready, lite_wready, lite_bvalid, lite_arready, lite_rvalid;
wire [1:0] lite_bresp, lite_rresp;
wire [31:0] lite_rdata;

// The window's port.
reg awvalid = 0, wvalid = 0, wlast = 0, arvalid = 0;
reg [19:0] address = 0;
reg [ 7:0] length = 0;
reg [63:0] wdata = 0;
wire awready, wready, bvalid, arready, rvalid;
wire [1:0] bresp, rresp;
wire [63:0] rdata;

`TERCEL_TOP core (
    .CLK(clk), .RST_N(reset_n), .irq(),

    .s_axil_awvalid(lite_awvalid), .s_axil_awready(lite_awready),
    .s_axil_awaddr(lite_address), .s_axil_awprot(3'd0),
    .s_axil_wvalid(lite_wvalid), .s_axil_wready(lite_wready),
    .s_axil_wdata(lite_wdata), .s_axil_wstrb(4'hf),
    .s_axil_bvalid(lite_bvalid), .s_axil_bready(1'b1), .s_axil_bresp(lite_bresp),
    .s_axil_arvalid(lite_arvalid), .s_axil_arready(lite_arready),
    .s_axil_araddr(lite_address), .s_axil_arprot(3'd0),
    .s_axil_rvalid(lite_rvalid), .s_axil_rready(1'b1),
    .s_axil_rdata(lite_rdata), .s_axil_rresp(lite_rresp),

    .s_axi_awvalid(awvalid), .s_axi_awready(awready), .s_axi_awid(4'd0), .s_axi_awaddr(address),
    .s_axi_awlen(length), .s_axi_awsize(3'd3), .s_axi_awburst(2'b01),
    .s_axi_wvalid(wvalid), .s_axi_wready(wready),
    .s_axi_wdata(wdata), .s_axi_wstrb(8'hff), .s_axi_wlast(wlast),
    .s_axi_bvalid(bvalid), .s_axi_bready(1'b1), .s_axi_bid(), .s_axi_bresp(bresp),
    .s_axi_arvalid(arvalid), .s_axi_arready(arready), .s_axi_arid(4'd0), .s_axi_araddr(address),
    .s_axi_arlen(length), .s_axi_arsize(3'd3), .s_axi_arburst(2'b01),
    .s_axi_rvalid(rvalid), .s_axi_rready(1'b1), .s_axi_rid(),
    .s_axi_rdata(rdata), .s_axi_rresp(rresp), .s_axi_rlast()
);

// Waits for the next clock edge, and withdraws each request that was accepted at it.
task step;
  begin
    @(posedge clk);
    if (lite_awready) lite_awvalid <= 0;
    if (lite_wready) lite_wvalid <= 0;
    if (lite_arready) lite_arvalid <= 0;
    if (awready) awvalid <= 0;
    if (arready) arvalid <= 0;
  end
endtask

task check_response(input [1:0] response);
  if (response !== 2'b00) $fatal(1, "FAIL: AXI response %b", response);
endtask

task write_register(input [11:0] offset, input [31:0] value);
  begin
    {lite_awvalid, lite_wvalid, lite_address, lite_wdata} <= {2'b11, offset, value};
    step;
    while (lite_bvalid !== 1) step;
    check_response(lite_bresp);
  end
endtask

task read_register(input [11:0] offset, output [31:0] value);
  begin
    {lite_arvalid, lite_address} <= {1'b1, offset};
    step;
    while (lite_rvalid !== 1) step;
    check_response(lite_rresp);
    value = lite_rdata;
  end
endtask

// One of the beats that fill the window from byte 0 on.
task write_beat(input integer beat, input integer beats, input [63:0] value);
  integer burst;
  begin
    burst = beats - beat < BURST_LIMIT ? beats - beat : BURST_LIMIT;
    if (beat % BURST_LIMIT == 0)
      {awvalid, address, length} <= {1'b1, beat[16:0], 3'd0, burst[7:0] - 8'd1};
    wvalid <= 1;
    wlast  <= beat % BURST_LIMIT == BURST_LIMIT - 1 || beat == beats - 1;
    wdata  <= value;
    step;
    while (wready !== 1) step;
    if (wlast) begin
      wvalid <= 0;
      while (bvalid !== 1) step;
      check_response(bresp);
    end
  end
endtask

task run_command(input [31:0] sources, input [31:0] command, output [31:0] status,
                 output [31:0] cycles);
  begin
    write_register(SOURCES, sources);
    write_register(COMMAND, command);
    status = 0;
    while ((status & STATUS_DONE) == 0) read_register(STATUS, status);
    read_register(CYCLES, cycles);
  end
endtask

// Reads the vectors, and resets the core.
task start;
  begin
    $readmemh("index.hex", index);
    $readmemh("inputs.hex", inputs);
    $readmemh("expected.hex", expected);
    if (^index[VECTORS-1] === 1'bx)
      $fatal(1, "FAIL: run this in the folder that holds index.hex");
    repeat (2) step;
    reset_n <= 1;
    step;
  end
endtask

initial begin
  repeat (CYCLE_LIMIT) @(posedge clk);
  $fatal(1, "FAIL: not finished after %0d cycles", CYCLE_LIMIT);
end
