// One bank, from SRAM22 macros. It takes the place of bsv/memory/tercel_sram.v.
//
// It takes the macro whose depth is nearest, among those with this many address bits. A deeper bank is
// several *tiles* of macros, and a shallower one leaves rows unused.
`ifndef SRAM22_SHALLOWEST
`define SRAM22_SHALLOWEST 6
`endif
`ifndef SRAM22_DEEPEST
`define SRAM22_DEEPEST 10
`endif

module tercel_sram #(
    parameter ADDRESS_WIDTH = 7
) (
    input  wire                     clk,
    input  wire                     enable,
    input  wire                     write,
    input  wire [ADDRESS_WIDTH-1:0] address,
    input  wire [             15:0] byte_enable,
    input  wire [            127:0] write_data,
    output wire [            127:0] read_data
);
  localparam ROW_BITS = ADDRESS_WIDTH < `SRAM22_SHALLOWEST ? `SRAM22_SHALLOWEST
                      : ADDRESS_WIDTH > `SRAM22_DEEPEST ? `SRAM22_DEEPEST : ADDRESS_WIDTH;
  localparam TILE_BITS = ADDRESS_WIDTH > ROW_BITS ? ADDRESS_WIDTH - ROW_BITS : 0;
  localparam WIDTH = ROW_BITS <= 7 ? 32 : ROW_BITS <= 9 ? 128 : 64;

  // The core signals its reset by `write` without `enable`. The register keeps glitches from the macros'
  // asynchronous reset, and lets a whole cycle pass after the last access, which covers its hold time.
  reg running;
  always @(posedge clk) running <= enable || !write;

  wire [ROW_BITS-1:0] row = address;
  wire [127:0] words[0:(1<<TILE_BITS)-1];

  genvar t, i;
  generate
    for (t = 0; t < 1 << TILE_BITS; t = t + 1) begin : tile
      wire chosen = enable && address >> ROW_BITS == t;
      for (i = 0; i < 128 / WIDTH; i = i + 1) begin : part
        wire macro_clk, rstb;
        // `rstb` loads its driver like a hundred gates.
        sky130_fd_sc_hd__buf_2 reset_buffer (.A(running), .X(rstb));
`ifdef UNGATED
        assign macro_clk = clk;
`else
        // A macro that is clocked but not enabled still takes about a fifth of the energy of a read.
        // Each has its own gate, since the parts of a bank lie far apart. The clock runs during reset.
        sky130_fd_sc_hd__dlclkp_1 gate (.CLK(clk), .GATE(chosen || !running), .GCLK(macro_clk));
`endif

`define SRAM22_PINS \
    .clk(macro_clk), .rstb(rstb), .ce(chosen), .we(enable && write), .addr(row), \
    .wmask(byte_enable[WIDTH/8*i+:WIDTH/8]), .din(write_data[WIDTH*i+:WIDTH]), .dout(words[t][WIDTH*i+:WIDTH])
        case (ROW_BITS)
          6:  begin : macro sram22_64x32m4w8   sram (`SRAM22_PINS); end
          7:  begin : macro sram22_128x32m4w8  sram (`SRAM22_PINS); end
          8:  begin : macro sram22_256x128m4w8 sram (`SRAM22_PINS); end
          9:  begin : macro sram22_512x128m4w8 sram (`SRAM22_PINS); end
          10: begin : macro sram22_1024x64m4w8 sram (`SRAM22_PINS); end
        endcase
`undef SRAM22_PINS
      end
    end

    if (TILE_BITS == 0) begin : single
      assign read_data = words[0];
    end else begin : several
      reg [TILE_BITS-1:0] last_tile;
      always @(posedge clk) last_tile <= address >> ROW_BITS;
      assign read_data = words[last_tile];
    end
  endgenerate
endmodule
