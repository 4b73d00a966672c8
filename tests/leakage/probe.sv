// Calls probe.cpp once a cycle, when every net has settled. It drives nothing.

module probe (input CLK);
  import "DPI-C" function void tercel_probe_cycle();

  always @(negedge CLK) tercel_probe_cycle();
endmodule

bind `PROBED probe probe (.CLK);
