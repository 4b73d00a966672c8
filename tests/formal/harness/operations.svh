// The engine's operations.
// Generated from bsv/schedule/operations.toml by `make registers`. Do not edit.

localparam [4:0] OP_FFT = 1;
localparam [4:0] OP_IFFT = 2;
localparam [4:0] OP_NTT = 3;
localparam [4:0] OP_INTT = 4;
localparam [4:0] OP_ZEROIZE = 5;
localparam [4:0] OP_COPY = 6;
localparam [4:0] OP_ADD = 7;
localparam [4:0] OP_SUB = 8;
localparam [4:0] OP_NEG = 9;
localparam [4:0] OP_ADJ = 10;
localparam [4:0] OP_MUL = 11;
localparam [4:0] OP_MULADJ = 12;
localparam [4:0] OP_MULSELFADJ = 13;
localparam [4:0] OP_MULCONST = 14;
localparam [4:0] OP_MULAUTOADJ = 15;
localparam [4:0] OP_SPLIT = 16;
localparam [4:0] OP_MERGE = 17;
localparam [4:0] OP_ADDQ = 18;
localparam [4:0] OP_SUBQ = 19;
localparam [4:0] OP_MULQ = 20;
localparam [4:0] OP_TOFLOAT = 21;
localparam [4:0] OP_TOINT = 22;
localparam [4:0] LAST_OPERATION = 22;

`define OPS_WITH_WHOLE_B OP_ADD, OP_SUB, OP_MUL, OP_MULADJ, OP_MULAUTOADJ, OP_ADDQ, OP_SUBQ, OP_MULQ
`define OPS_WITH_SCALAR_B OP_MULCONST
