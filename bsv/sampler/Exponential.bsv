// The reference's approximation of scale * exp(-x), in 64-bit fixed point: twelve steps of Horner's
// rule, y = c - (x y >> 64), and a last one that multiplies by the scale.
//
// Few attempts need it, so a step takes six cycles, for four products of 32 by 32 bits and their sum.
package Exponential;

import Binary64  :: *;
import BitOps    :: *;
import ConfigReg :: *;
import Vector    :: *;

export Exponential(..), mkExponential;

(* always_ready *)
interface Exponential;
   // For |x| < 1.
   method Action put(Binary64 x);
   // In [1/2, 1), and steady meanwhile.
   (* always_enabled *) method Action scale(Binary64 factor);
   // At rest. Four cycles of this leave nothing of the last value.
   method Action forget;
   // For one cycle. From the next on, `result` is 2^64 times the value, less 1.
   method Bool done;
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
Bit#(3) lastBeat = 5;

// 2 trunc(x 2^63). A negative x wraps, as in the reference.
function Bit#(64) toFixed(Binary64 x);
   UInt#(11) places = fromInteger(bias - 1) - x.exponent;
   Bit#(63)  size   = onlyIf(places < 64, {1'b1, x.fraction, 10'b0} >> pack(places)[5:0]);
   return {x.negative ? -size : size, 1'b0};
endfunction

(* synthesize *)
module mkExponential(Exponential);
   RWire#(Binary64) given   <- mkRWire;
   Wire#(Binary64)  scaleIs <- mkBypassWire;
   PulseWire        forgets <- mkPulseWire;

   Reg#(Bit#(4))  step <- mkConfigReg(0);  // 0 at rest
   Reg#(Bit#(3))  beat <- mkConfigReg(0);
   Reg#(Bit#(64)) x    <- mkConfigRegU;
   Reg#(Bit#(64)) y    <- mkConfigRegU;
   Reg#(Bit#(65)) sum  <- mkConfigRegU;
   // Of 16 by 16 bits, the size of an FPGA's multipliers: low by low, the two across, high by high.
   Reg#(Vector#(4, Bit#(32))) tiles <- mkConfigRegU;

   Bool endsStep = beat == lastBeat;

   (* fire_when_enabled, no_implicit_conditions *)
   rule count (isValid(given.wget) || step != 0);
      if (isValid(given.wget) || endsStep) step <= step == lastStep ? 0 : step + 1;
      beat <= step == 0 || endsStep ? 0 : beat + 1;
   endrule

   // Beats 0 to 3 take the halves of x and y in rising order of weight.
   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (step != 0 || forgets);
      Vector#(2, Vector#(2, UInt#(16))) xs = unpack(x);
      Vector#(2, Vector#(2, UInt#(16))) ys = unpack(y);
      function Bit#(32) tile(Integer i) = pack(unsignedMul(xs[beat[0]][mod(i, 2)], ys[beat[1]][div(i, 2)]));
      tiles <= genWith(tile);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accumulate (step != 0 || forgets);
      Bit#(65) carried = beat == 2 || beat == 4 ? sum >> 32 : onlyIf(beat == 3, sum);
      sum <= carried + extend({tiles[3], tiles[0]}) + (extend(tiles[1]) << 16) + (extend(tiles[2]) << 16);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule updateOperands (isValid(given.wget) || endsStep || forgets);
      if (!endsStep) x <= onlyIf(!forgets, toFixed(validValue(given.wget)));
      else if (step == lastStep - 1) x <= {1'b1, scaleIs.fraction, 11'b0};
      y <= endsStep ? coefficients[step] - truncate(sum) : coefficients[0];
   endrule

   method put    = given.wset;
   method scale  = scaleIs._write;
   method forget = forgets.send;
   method done   = endsStep && step == lastStep;
   // The last step left the value negated.
   method result = ~(y << 1);
endmodule

endpackage
