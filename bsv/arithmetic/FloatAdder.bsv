// Binary64 addition, one per cycle, with a latency of four:
//
//    order by magnitude | align, add or subtract | normalise | round
//
// To even out the stages, normalisation's two shortest steps are left to the last.
//
// mkFloatAdder gives a + b. mkFloatSumAndDifference gives a + b and a - b. Its two adders share the
// ordering and the alignment, and since only one of them can cancel, one normalising shifter.
package FloatAdder;

import Binary64 :: *;
import BitOps   :: *;
import Pipeline :: *;

export AdderLatency, Operands, SumAndDifference(..), mkFloatAdder, mkFloatSumAndDifference;

typedef 4 AdderLatency;

typedef Tuple2#(Binary64, Binary64) Operands;

typedef struct {
   Binary64 sum;
   Binary64 difference;
} SumAndDifference deriving (Bits);

// A carry bit, the 53 of a significand, then guard, round and sticky.
typedef Bit#(57) Magnitude;

// All of the operands but their significands.
typedef struct {
   Bool      aNegative;
   Bool      bNegative;
   Bool      bIsLarger;
   UInt#(11) exponent;  // of the larger
} Frame deriving (Bits);

typedef struct {
   Frame    frame;
   Bit#(52) larger;
   Bit#(52) smaller;
   Bit#(6)  distance;
   Bool     smallerIsZero;
} Ordered deriving (Bits);

typedef struct {
   Bool      invalid;
   Bool      zero;
   Bool      negative;
   Exponent  exponent;
   Magnitude magnitude;
   Bit#(2)   placesLeft;
} NearlyNormal deriving (Bits);

function Bool signsDiffer(Frame frame) = frame.aNegative != frame.bNegative;

function Frame negateB(Frame frame);
   frame.bNegative = !frame.bNegative;
   return frame;
endfunction

function Magnitude magnitudeOf(Bit#(52) fraction) = {2'b01, fraction, 3'b0};

// ---- Stages

function Ordered order(Operands operands);
   match {.a, .b} = operands;
   Bool swap = isBelow(Bit#(63)'(pack(a)[62:0]), pack(b)[62:0]);

   Exponent  ahead   = widen(a.exponent) - widen(b.exponent);
   UInt#(11) gap     = msb(ahead) == 1 ? b.exponent - a.exponent : unpack(truncate(pack(ahead)));
   Bool      anyZero = isZero(a) || isZero(b);

   return Ordered {
      frame:         Frame { aNegative: a.negative, bNegative: b.negative, bIsLarger: swap,
                             exponent: swap ? b.exponent : a.exponent },
      larger:        swap ? b.fraction : a.fraction,
      smaller:       swap ? a.fraction : b.fraction,
      // A zero's significand is shifted out of sight, which is cheaper than clearing it.
      distance:      gap >> 6 != 0 || anyZero ? 63 : truncate(pack(gap)),
      smallerIsZero: anyZero
   };
endfunction

function Tuple2#(Magnitude, Magnitude) align(Ordered x);
   Magnitude smaller = magnitudeOf(x.smaller);
   Bool      sticky  = False;
   for (Integer i = 5; i >= 0; i = i - 1) begin
      Bit#(32) lost = smaller[2 ** i - 1 : 0];
      sticky  = sticky || (x.distance[i] == 1 && lost != 0);
      smaller = x.distance[i] == 1 ? smaller >> (2 ** i) : smaller;
   end
   return tuple2(magnitudeOf(x.larger), smaller | zeroExtend(pack(sticky && !x.smallerIsZero)));
endfunction

// `places` is how far the magnitude's leading one is from the carry bit.
function NearlyNormal normalise(Frame frame, Magnitude magnitude, UInt#(6) places);
   // The long steps go first, since the top bits of `places` are known first.
   Magnitude shifted = magnitude;
   for (Integer i = 5; i >= 2; i = i - 1) shifted = pack(places)[i] == 1 ? shifted << (2 ** i) : shifted;
   Bool exactZero = frame.exponent == 0 || magnitude == 0;
   return NearlyNormal {
      invalid:    frame.exponent == maxBound,
      zero:       exactZero,
      negative:   exactZero       ? frame.aNegative && frame.bNegative
                : frame.bIsLarger ? frame.bNegative
                :                   frame.aNegative,
      exponent:   widen(frame.exponent) + 1 - widen(extend(places)),
      magnitude:  shifted,
      placesLeft: truncate(pack(places))
   };
endfunction

function NearlyNormal afterCancelling(Frame frame, Magnitude x) = normalise(frame, x, leadingZeros({x, 7'b0}));
function NearlyNormal afterCarrying(Frame frame, Magnitude x) = normalise(frame, x, msb(x) == 1 ? 0 : 1);

function Binary64 finish(NearlyNormal x);
   Magnitude normal = x.magnitude << x.placesLeft;
   return round(Unrounded {
      invalid: x.invalid, zero: x.zero, negative: x.negative, exponent: x.exponent,
      fraction: normal[55:4], guard: normal[3] == 1, sticky: normal[2:0] != 0
   });
endfunction

// ---- Modules

(* synthesize *)
module mkFloatAdder(Pipe#(Operands, Binary64));
   RWire#(Operands)   operands   <- mkRWire;
   Wake#(3)           wake       <- mkWake;
   Reg#(Ordered)      ordered    <- mkRegU;
   Reg#(Frame)        frame      <- mkRegU;
   Reg#(Magnitude)    added      <- mkRegU;
   Reg#(NearlyNormal) normalised <- mkRegU;
   Reg#(Binary64)     rounded    <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule orderOperands (wake.after(0));
      ordered <= order(validValue(operands.wget));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule alignAndAdd (wake.after(1));
      // One carry chain for both signs, with a - b = a + ~b + 1 and the 1 in an extra low bit.
      match {.larger, .smaller} = align(ordered);
      Bool subtracts = signsDiffer(ordered.frame);
      added <= truncateLSB({larger, 1'b1} + {subtracts ? ~smaller : smaller, pack(subtracts)});
      frame <= ordered.frame;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule normaliseSum (wake.after(2));
      normalised <= afterCancelling(frame, added);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule roundSum (wake.after(3));
      rounded <= finish(normalised);
   endrule

   method Action put(Operands given);
      operands.wset(given);
      wake.enter;
   endmethod

   method result = rounded;
endmodule

(* synthesize *)
module mkFloatSumAndDifference(Pipe#(Operands, SumAndDifference));
   RWire#(Operands)       operands   <- mkRWire;
   Wake#(3)               wake       <- mkWake;
   Reg#(Ordered)          ordered    <- mkRegU;
   Reg#(Frame)            frame      <- mkRegU;
   Reg#(Magnitude)        plus       <- mkRegU;
   Reg#(Magnitude)        minus      <- mkRegU;
   Reg#(NearlyNormal)     grown      <- mkRegU;
   Reg#(NearlyNormal)     cancelled  <- mkRegU;
   Reg#(Bool)             sumCancels <- mkRegU;
   Reg#(SumAndDifference) rounded    <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule orderOperands (wake.after(0));
      ordered <= order(validValue(operands.wget));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule alignAddAndSubtract (wake.after(1));
      match {.larger, .smaller} = align(ordered);
      plus  <= larger + smaller;
      minus <= larger - smaller;
      frame <= ordered.frame;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule normaliseBoth (wake.after(2));
      // Magnitudes add under like signs and subtract under unlike ones.
      Frame unlike = signsDiffer(frame) ? frame : negateB(frame);
      grown      <= afterCarrying(negateB(unlike), plus);
      cancelled  <= afterCancelling(unlike, minus);
      sumCancels <= signsDiffer(frame);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule roundBoth (wake.after(3));
      rounded <= sumCancels ? SumAndDifference { sum: finish(cancelled), difference: finish(grown) }
                            : SumAndDifference { sum: finish(grown), difference: finish(cancelled) };
   endrule

   method Action put(Operands given);
      operands.wset(given);
      wake.enter;
   endmethod

   method result = rounded;
endmodule

endpackage
