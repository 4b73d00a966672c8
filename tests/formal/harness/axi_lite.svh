// AXI4-Lite: one response for each request, none early, and none late.

localparam [1:0] TRY_AGAIN = 2;

wire lite_aw = s_axil_awvalid && s_axil_awready;
wire lite_w  = s_axil_wvalid && s_axil_wready;
wire lite_ar = s_axil_arvalid && s_axil_arready;

// Accepted and not yet answered.
reg [1:0] addresses_open, data_open, reads_open;
wire      write_open = addresses_open != 0 && data_open != 0;
reg       lite_b_is_due;

always @(posedge CLK)
  if (!RST_N) {addresses_open, data_open, reads_open, lite_b_is_due} <= 0;
  else begin
    addresses_open <= addresses_open + lite_aw - (s_axil_bvalid && s_axil_bready);
    data_open      <= data_open + lite_w - (s_axil_bvalid && s_axil_bready);
    reads_open     <= reads_open + lite_ar - (s_axil_rvalid && s_axil_rready);
    lite_b_is_due  <= write_open && !s_axil_bvalid && core_registers_write != TRY_AGAIN;
  end

always @*
  if (running) begin
    if (s_axil_bvalid) lite_write_was_asked: assert (write_open);
    if (lite_b_is_due) lite_write_answered: assert (s_axil_bvalid);
    lite_read_answered: assert (reads_open == s_axil_rvalid);
    // With room in a channel, no master waits: it may send address and data in either order.
    lite_takes_requests: assert (addresses_open == s_axil_bvalid + 2'(!s_axil_awready)
                              && data_open == s_axil_bvalid + 2'(!s_axil_wready)
                              && reads_open == !s_axil_arready);
  end
