// A bank of a depth that no macro has, from banks of 256 words. A shallower one leaves some unused.
module tercel_tiled_sram #(
    parameter ADDRESS_WIDTH = 9
) (
    input  wire                     clk,
    input  wire                     enable,
    input  wire                     write,
    input  wire [ADDRESS_WIDTH-1:0] address,
    input  wire [             15:0] byte_enable,
    input  wire [            127:0] write_data,
    output wire [            127:0] read_data
);
  localparam TILE_BITS = ADDRESS_WIDTH > 8 ? ADDRESS_WIDTH - 8 : 0;
  wire [7:0] row = address;
  wire [127:0] words[0:(1<<TILE_BITS)-1];
  genvar i;
  generate
    for (i = 0; i < 1 << TILE_BITS; i = i + 1) begin : tile
      tercel_sram #(
          .ADDRESS_WIDTH(8)
      ) bank (
          .clk        (clk),
          .enable     (enable && address >> 8 == i),
          .write      (write),
          .address    (row),
          .byte_enable(byte_enable),
          .write_data (write_data),
          .read_data  (words[i])
      );
    end
    if (TILE_BITS == 0) begin : single
      assign read_data = words[0];
    end else begin : several
      reg [TILE_BITS-1:0] last_tile;
      always @(posedge clk) last_tile <= address >> 8;
      assign read_data = words[last_tile];
    end
  endgenerate
endmodule
