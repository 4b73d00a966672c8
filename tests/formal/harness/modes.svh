// The PE's modes, and those of each route.
// Generated from bsv/pe/Mode.bsv by `make registers`. Do not edit.

localparam [4:0] IDLE = 0;
localparam [4:0] FORWARD = 1;
localparam [4:0] INVERSE = 2;
localparam [4:0] KEEP = 3;
localparam [4:0] CLEAR = 4;
localparam [4:0] FORWARD_MOD_Q = 5;
localparam [4:0] INVERSE_MOD_Q = 6;
localparam [4:0] SPLIT_EVEN = 7;
localparam [4:0] SPLIT_ODD = 8;
localparam [4:0] COPY = 9;
localparam [4:0] ADD = 10;
localparam [4:0] SUBTRACT = 11;
localparam [4:0] NEGATE = 12;
localparam [4:0] CONJUGATE = 13;
localparam [4:0] TO_FLOAT = 14;
localparam [4:0] TO_INTEGER = 15;
localparam [4:0] MULTIPLY = 16;
localparam [4:0] MULTIPLY_CONJUGATE = 17;
localparam [4:0] MULTIPLY_REAL = 18;
localparam [4:0] ADD_MOD_Q = 19;
localparam [4:0] SUBTRACT_MOD_Q = 20;
localparam [4:0] MULTIPLY_MOD_Q = 21;

`define ROUTE_NOWHERE IDLE
`define ROUTE_MULTIPLIERS_THEN_ADDERS FORWARD
`define ROUTE_ADDERS_THEN_MULTIPLIERS INVERSE, CLEAR, SPLIT_EVEN, SPLIT_ODD
`define ROUTE_ADDERS KEEP, ADD, SUBTRACT, NEGATE, CONJUGATE, TO_FLOAT, TO_INTEGER
`define ROUTE_MODULAR_UNIT FORWARD_MOD_Q, INVERSE_MOD_Q, ADD_MOD_Q, SUBTRACT_MOD_Q, MULTIPLY_MOD_Q
`define ROUTE_STRAIGHT COPY
`define ROUTE_MULTIPLIERS MULTIPLY, MULTIPLY_CONJUGATE, MULTIPLY_REAL
