// The reference's approximation of scale * exp(-x), in 64-bit fixed point: twelve steps of Horner's
// rule, y = c - (x y >> 64), and a last one that multiplies by the scale.
//
// A step takes two cycles, one for sixteen 16 x 16 tiles and one for their sum. So two values of x,
// given in consecutive cycles, go round together.
package Exponential;

import Binary64 :: *;
import BitOps   :: *;
import Vector   :: *;

export Exponential(..), mkExponential;

(* always_ready *)
interface Exponential;
   // For |x| < 1. Call it in two consecutive cycles.
   method Action put(Binary64 x);
   // In [1/2, 1), and steady meanwhile.
   (* always_enabled *) method Action scale(Binary64 factor);
   // For one cycle, in which `result` is that of the first x. From then on it is that of the second.
   method Bool done;
   // 2^64 times the value, less 1.
   method Bit#(64) result;
endinterface

// FACCT's polynomial, times 2^63. The 0 is for the step that scales.
Bit#(64) coefficients[14] = {
   'h00000004741183a3, 'h00000036548cfc06, 'h0000024fdcbf140a, 'h0000171d939de045,
   'h0000d00cf58f6f84, 'h000680681cf796e3, 'h002d82d8305b0fea, 'h011111110e066fd0,
   'h0555555555070f00, 'h155555555581ff00, 'h400000000002b400, 'h7fffffffffff4800,
   'h8000000000000000, 0
};
Bit#(4) lastStep = 13;

typedef Vector#(4, Vector#(4, Bit#(32))) Tiles;

// 2 trunc(x 2^63). Rounding can leave x a little below 0, and it then wraps as in the reference.
function Bit#(64) toFixed(Binary64 x);
   UInt#(11) places    = fromInteger(bias - 1) - x.exponent;
   Bit#(63)  magnitude = onlyIf(places < 64, {1'b1, x.fraction, 10'b0} >> pack(places)[5:0]);
   return {x.negative ? -magnitude : magnitude, 1'b0};
endfunction

function Tiles tilesOf(Bit#(64) a, Bit#(64) b);
   function Vector#(4, UInt#(16)) digits(Bit#(64) x) = unpack(x);
   function Bit#(32) times(UInt#(16) x, UInt#(16) y) = pack(unsignedMul(x, y));
   function Vector#(4, Bit#(32)) row(UInt#(16) x) = map(times(x), digits(b));
   return map(row, digits(a));
endfunction

// c - (product >> 64) = ~(~c + (product >> 64)), which makes c one more row of the sum.
function Bit#(64) subtractedFrom(Bit#(64) c, Tiles tiles);
   Bit#(128) sum = {~c, 64'b0};
   // Tiles on one diagonal do not overlap.
   for (Integer diagonal = -3; diagonal <= 3; diagonal = diagonal + 1) begin
      Integer   first = max(0, -diagonal);
      Bit#(128) row   = 0;
      for (Integer i = first; i < min(4, 4 - diagonal); i = i + 1)
         row[16 * (2 * i + diagonal) + 31 : 16 * (2 * i + diagonal)] = tiles[i][i + diagonal];
      sum = sum + row;
   end
   return ~sum[127:64];
endfunction

(* synthesize *)
module mkExponential(Exponential);
   RWire#(Binary64) given   <- mkRWire;
   Wire#(Binary64)  scaleIs <- mkBypassWire;

   // Cycles since the first x, or 0 at rest. Step k of the first x ends in cycle 2k.
   Reg#(Bit#(5))  cycle       <- mkReg(0);
   Reg#(Bit#(64)) x           <- mkRegU;
   Reg#(Bit#(64)) otherX      <- mkRegU;
   Reg#(Bit#(64)) y           <- mkRegU;
   Reg#(Tiles)    tiles       <- mkRegU;
   Reg#(Bit#(64)) coefficient <- mkRegU;

   Bit#(4) step   = truncateLSB(cycle);
   Bool    ending = cycle == {lastStep, 1'b1};

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      if (isValid(given.wget) || cycle != 0) begin
         cycle <= ending ? 0 : cycle + 1;
         x <= isValid(given.wget)   ? toFixed(validValue(given.wget))
            : step >= lastStep - 1  ? {1'b1, scaleIs.fraction, 11'b0}
            : otherX;
         y <= isValid(given.wget) ? coefficients[0] : subtractedFrom(coefficient, tiles);
      end
      if (cycle != 0) begin
         otherX      <= x;
         tiles       <= tilesOf(x, y);
         coefficient <= ending ? 0 : coefficients[(cycle + 1)[4:1]];
      end
   endrule

   method put   = given.wset;
   method scale = scaleIs._write;
   method done  = ending;
   // The last step left the value negated.
   method result = ~(y << 1);
endmodule

endpackage
