// Binary64 addition, one per cycle, with a latency of four:
//
//    order by magnitude | align, add or subtract | normalise | round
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

typedef struct {
   Bool a;
   Bool b;
   Bool bIsLarger;
} Signs deriving (Bits);

typedef struct {
   Signs     negative;
   UInt#(11) exponent;  // of the larger operand
   Bit#(52)  larger;
   Bit#(52)  smaller;
   UInt#(6)  distance;
   Bool      smallerIsZero;
} Ordered deriving (Bits);

// A carry bit, the 53 of a significand, then guard, round and sticky.
typedef Bit#(57) Magnitude;

typedef struct {
   Signs     negative;
   UInt#(11) exponent;
   t         magnitude;
} Combined#(type t) deriving (Bits);

function Bool differ(Signs negative) = negative.a != negative.b;

function Signs negateB(Signs negative);
   negative.b = !negative.b;
   return negative;
endfunction

// ---- Stages

function Ordered order(Operands operands);
   match {.a, .b} = operands;
   Bool swap = isBelow(Bit#(63)'(pack(a)[62:0]), pack(b)[62:0]);

   // A zero's significand is shifted out of sight, which is cheaper than clearing it.
   Exponent  ahead   = widen(a.exponent) - widen(b.exponent);
   UInt#(11) gap     = msb(ahead) == 1 ? b.exponent - a.exponent : unpack(truncate(pack(ahead)));
   Bool      anyZero = isZero(a) || isZero(b);

   return Ordered {
      negative: Signs { a: a.negative, b: b.negative, bIsLarger: swap },
      exponent: swap ? b.exponent : a.exponent,
      larger:   swap ? b.fraction : a.fraction,
      smaller:  swap ? a.fraction : b.fraction,
      distance: gap >> 6 != 0 || anyZero ? 63 : truncate(gap),
      smallerIsZero: anyZero
   };
endfunction

function Tuple2#(Magnitude, Magnitude) align(Ordered x);
   Magnitude smaller = {2'b01, x.smaller, 3'b0};
   Bool      sticky  = False;
   for (Integer i = 5; i >= 0; i = i - 1) begin
      Bool     moves = pack(x.distance)[i] == 1;
      Bit#(32) lost  = smaller[2 ** i - 1 : 0];
      sticky  = sticky || (moves && lost != 0);
      smaller = moves ? smaller >> (2 ** i) : smaller;
   end
   return tuple2({2'b01, x.larger, 3'b0}, smaller | zeroExtend(pack(sticky && !x.smallerIsZero)));
endfunction

function Combined#(t) combined(Ordered x, t magnitude) =
   Combined { negative: x.negative, exponent: x.exponent, magnitude: magnitude };

// `places` is how far the magnitude's leading one is from the carry bit.
function Unrounded normalise(Signs negative, UInt#(11) exponent, Magnitude magnitude, UInt#(6) places);
   // The long steps go first, since the top bits of `places` are known first.
   Magnitude shifted = magnitude;
   for (Integer i = 5; i >= 0; i = i - 1) shifted = pack(places)[i] == 1 ? shifted << (2 ** i) : shifted;
   Bool exactZero = exponent == 0 || magnitude == 0;
   return Unrounded {
      invalid:  exponent == maxBound,
      zero:     exactZero,
      negative: exactZero ? negative.a && negative.b : negative.bIsLarger ? negative.b : negative.a,
      exponent: widen(exponent) + 1 - widen(extend(places)),
      fraction: shifted[55:4],
      guard:    shifted[3] == 1,
      sticky:   shifted[2:0] != 0
   };
endfunction

function UInt#(6) placesAfterCancelling(Magnitude magnitude) = leadingZeros({magnitude, 7'b0});
function UInt#(6) placesAfterCarrying(Magnitude magnitude) = msb(magnitude) == 1 ? 0 : 1;

// ---- Modules

(* synthesize *)
module mkFloatAdder(Pipe#(Operands, Binary64));
   Wire#(Operands)            operands   <- mkBypassWire;
   Reg#(Ordered)              ordered    <- mkRegU;
   Reg#(Combined#(Magnitude)) added      <- mkRegU;
   Reg#(Unrounded)            normalised <- mkRegU;
   Reg#(Binary64)             rounded    <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      ordered <= order(operands);

      // One carry chain for both signs: a - b = ~(~a + b).
      match {.larger, .smaller} = align(ordered);
      Magnitude flip = differ(ordered.negative) ? '1 : 0;
      added <= combined(ordered, ((larger ^ flip) + smaller) ^ flip);

      normalised <= normalise(added.negative, added.exponent, added.magnitude,
                              placesAfterCancelling(added.magnitude));

      rounded <= round(normalised);
   endrule

   method put    = operands._write;
   method result = rounded;
endmodule

(* synthesize *)
module mkFloatSumAndDifference(Pipe#(Operands, SumAndDifference));
   Wire#(Operands)                               operands    <- mkBypassWire;
   Reg#(Ordered)                                 ordered     <- mkRegU;
   Reg#(Combined#(Tuple2#(Magnitude, Magnitude))) added      <- mkRegU;
   Reg#(Unrounded)                               grown       <- mkRegU;
   Reg#(Unrounded)                               cancelled   <- mkRegU;
   Reg#(Bool)                                    sumCancels  <- mkRegU;
   Reg#(SumAndDifference)                        rounded     <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      ordered <= order(operands);

      match {.larger, .smaller} = align(ordered);
      added <= combined(ordered, tuple2(larger + smaller, larger - smaller));

      // Magnitudes add under like signs and subtract under unlike ones.
      match {.plus, .minus} = added.magnitude;
      Signs unlike = differ(added.negative) ? added.negative : negateB(added.negative);
      grown      <= normalise(negateB(unlike), added.exponent, plus, placesAfterCarrying(plus));
      cancelled  <= normalise(unlike, added.exponent, minus, placesAfterCancelling(minus));
      sumCancels <= differ(added.negative);

      rounded <= sumCancels ? SumAndDifference { sum: round(cancelled), difference: round(grown) }
                            : SumAndDifference { sum: round(grown), difference: round(cancelled) };
   endrule

   method put    = operands._write;
   method result = rounded;
endmodule

endpackage
