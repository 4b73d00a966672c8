// mkFloatMultiplier, with its nine tiles in view. Tile (i, j) has the weight 2^(18 (i + j)).

`include "binary64.svh"
`include "pipeline.svh"

wire [63:0] result;
wire [35:0] lowTile, tile_0_0, tile_0_1, tile_0_2, tile_1_0, tile_1_1, tile_1_2, tile_2_0, tile_2_1, tile_2_2;
mkFloatMultiplier unit (.*);

reg [63:0] a, b;
always @(posedge CLK) if (cycle == 0) {a, b} <= {put_a, put_b};
