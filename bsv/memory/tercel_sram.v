// One bank: a single-port SRAM of 128-bit words. Replace this module to use a memory macro.
//
// Inputs are sampled on the rising edge, one access per cycle. `read_data` is used only in the
// cycle after a read. The contents start undefined.
module tercel_sram #(
    parameter ADDRESS_WIDTH = 7
) (
    input  wire                     clk,
    input  wire                     enable,
    input  wire                     write,
    input  wire [ADDRESS_WIDTH-1:0] address,
    input  wire [             15:0] byte_enable,
    input  wire [            127:0] write_data,
    output reg  [            127:0] read_data
);
  (* ram_style = "block" *)
  reg [127:0] words[0:(1<<ADDRESS_WIDTH)-1];
  integer i;

  always @(posedge clk)
    if (enable) begin
      if (write) begin
        for (i = 0; i < 16; i = i + 1)
          if (byte_enable[i]) words[address][8*i+:8] <= write_data[8*i+:8];
      end else read_data <= words[address];
    end
endmodule
