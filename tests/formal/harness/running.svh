// Claims hold from the end of the first reset. Further resets may come in any cycle.
reg running = 0;
always @(posedge CLK) if (!RST_N) running <= 1;
