// Follows the operands that are put in cycle 0. The unit starts in any state, and in later cycles
// takes anything or nothing, so cycle 0 stands for every cycle of every run.

reg [3:0] cycle = 0;
always @(posedge CLK) cycle <= cycle + 1;

wire RST_N  = 1;
wire EN_put = cycle == 0 || put_later;
