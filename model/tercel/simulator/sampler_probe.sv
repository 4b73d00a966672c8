// Shows sampler_probe.cpp what the signer's sampler is asked. It drives nothing.

module sampler_probe (
    input CLK,
    input EN_start,
    input [63:0] start_centre,
    input [63:0] inverseDeviation
);
  import "DPI-C" function void tercel_sampler_started(longint centre, longint inverse_deviation);

  always @(posedge CLK) if (EN_start) tercel_sampler_started(start_centre, inverseDeviation);
endmodule

bind mkSampler sampler_probe probe (.*);
