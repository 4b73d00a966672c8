// One bank, from SRAM22 macros. It takes the place of bsv/memory/tercel_sram.v.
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
  // A macro that is clocked but not enabled still takes about a fifth of the energy of a read.
  // Each has its own gate, since the quarters of a bank lie far apart.
  localparam MACROS = ADDRESS_WIDTH == 7 ? 4 : 1;
  wire [MACROS-1:0] macro_clk;
  genvar i;
  generate
    for (i = 0; i < MACROS; i = i + 1) begin : clock
`ifdef UNGATED
      assign macro_clk[i] = clk;
`else
      sky130_fd_sc_hd__dlclkp_1 gate (
          .CLK (clk),
          .GATE(enable),
          .GCLK(macro_clk[i])
      );
`endif
    end
  endgenerate

  // `rstb` only blocks accesses, as a low `enable` does, and has a hold time of half a cycle.
  generate
    if (ADDRESS_WIDTH == 7) begin : words128
      for (i = 0; i < 4; i = i + 1) begin : quarter
        sram22_128x32m4w8 macro (
            .clk  (macro_clk[i]),
            .rstb (1'b1),
            .ce   (enable),
            .we   (write),
            .addr (address),
            .wmask(byte_enable[4*i+:4]),
            .din  (write_data[32*i+:32]),
            .dout (read_data[32*i+:32])
        );
      end
    end else if (ADDRESS_WIDTH == 8) begin : words256
      sram22_256x128m4w8 macro (
          .clk  (macro_clk[0]),
          .rstb (1'b1),
          .ce   (enable),
          .we   (write),
          .addr (address),
          .wmask(byte_enable),
          .din  (write_data),
          .dout (read_data)
      );
    end else begin : unsupported
      // No such module exists, so elaboration stops and names it.
      tercel_sram_needs_128_or_256_words error ();
    end
  endgenerate
endmodule
