// Two cores under one master. The second gets only the edges that it asks for, and must answer alike.
module bench;
  reg clk = 0, running = 0, open;
  reg lite_write = 0, lite_data = 0, lite_read = 0, write = 0, data = 0, read = 0, ready = 0;
  reg [11:0] offset = 0;
  reg [31:0] value = 0;
  reg [19:0] address = 0;
  reg [63:0] half = 0;
  wire [118:0] shown[0:1];
  wire [1:0] clocks = {clk && open, clk};

  for (genvar i = 0; i < 2; i = i + 1) begin : copy
    `TOP top (
        .CLK(clocks[i]), .RST_N(running),
        .s_axil_awvalid(lite_write), .s_axil_awaddr(offset), .s_axil_awprot(3'd0),
        .s_axil_wvalid(lite_data), .s_axil_wdata(value), .s_axil_wstrb(4'hf), .s_axil_bready(ready),
        .s_axil_arvalid(lite_read), .s_axil_araddr(offset), .s_axil_arprot(3'd0), .s_axil_rready(ready),
        .s_axi_awvalid(write), .s_axi_awid(4'd0), .s_axi_awaddr(address), .s_axi_awlen({6'd0, half[1:0]}),
        .s_axi_awsize(3'd3), .s_axi_awburst(2'd1),
        .s_axi_wvalid(data), .s_axi_wdata(half), .s_axi_wstrb(8'hff), .s_axi_wlast(1'b0), .s_axi_bready(ready),
        .s_axi_arvalid(read), .s_axi_arid(4'd0), .s_axi_araddr(address), .s_axi_arlen({4'd0, half[3:0]}),
        .s_axi_arsize(3'd3), .s_axi_arburst(2'd1), .s_axi_rready(ready));
    assign shown[i] = {
      top.irq, top.s_axil_awready, top.s_axil_wready, top.s_axil_arready, top.s_axi_awready, top.s_axi_wready,
      top.s_axi_arready, top.s_axil_bvalid, top.s_axil_rvalid, top.s_axi_bvalid, top.s_axi_rvalid,
      top.s_axil_bvalid ? top.s_axil_bresp : 2'd0, top.s_axi_bvalid ? top.s_axi_bresp : 2'd0,
      top.s_axil_rvalid ? {top.s_axil_rresp, top.s_axil_rdata} : 34'd0,
      top.s_axi_rvalid ? {top.s_axi_rresp, top.s_axi_rlast, top.s_axi_rdata} : 67'd0};
  end

  integer rested = 0, interrupted = 0, seed = 1;
  task tick;
    begin
      #1 open = !running || `REQUEST;
      rested = rested + !open;
      interrupted = interrupted + (copy[0].top.irq === 1);
      #1 clk = 1;
      #1 clk = 0;
      if (shown[0] !== shown[1]) $fatal(1, "the cores differ");
    end
  endtask

  // One cycle's offer on any of the channels, and then a pause, which is often long enough for a rest.
  task offer;
    begin
      {lite_write, lite_data, lite_read, write, data, read} = $random(seed) & $random(seed);
      half = {$random(seed), $random(seed)} & 64'h3fff_ffff_ffff_ffff;
      address = $random(seed) & 'hf8;
      case ($random(seed) & 7)
        0:       {offset, value} = {12'h10, 32'hffff_ffff};
        1:       {offset, value} = {12'(`INTERRUPT_ENABLE), 32'hffff_ffff};
        2, 3, 4: {offset, value, lite_write, lite_data} = {12'h28, 32'(`COMMAND), 2'b11};
        default: offset = $random(seed) & 'h3c;
      endcase
      tick;
      {lite_write, lite_data, lite_read, write, data, read} = 0;
      repeat ($random(seed) & 63) begin
        ready = $random(seed);
        tick;
      end
    end
  endtask

  initial begin
    tick;
    running = 1;
    repeat (700) tick;
    repeat (150) offer;
    $display("%0d %0d", rested, interrupted);
  end
endmodule
