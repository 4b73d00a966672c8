// The modular unit of a core with all three rings: two butterflies in every cycle, each beat in the
// ring that its control names. By cycle,
//
//    0 check | 1 choose the terms | 2, 3 tiles | 4 product | 5 quotient | 6 remainder | 7 finish
//
// A butterfly borrows two tiles, both in cycle 2. They cover 18 x 23 bits of ML-DSA's product, and a
// *strip* of adders the other 5 x 23. So no tile is left for the quotient, which takes shifts instead.
// An operand of q or more makes both results of its butterfly invalid.
package ThreeRingUnit;

import Assert          :: *;
import BitOps          :: *;
import BuildVector     :: *;
import Butterfly       :: *;
import FloatMultiplier :: *;
import Mode            :: *;
import ModularUnit     :: *;
import Pipeline        :: *;
import Ring            :: *;
import RingButterfly   :: *;
import ShiftReduction  :: *;
import Vector          :: *;
import Word            :: *;

export mkThreeRingUnit;

typedef TSub#(SizeOf#(Coefficient), SizeOf#(Digit)) TopBits;

// The part of a product that the tiles leave: the multiplicand's top bits times the factor.
typedef struct {
   Bit#(TopBits) top;
   Coefficient   factor;
} Strip deriving (Bits);

// What the stages after the first need to know of the control.
typedef struct {
   Modular how;
   Bool    inverse;
   Bool    withinWords;
} Task deriving (Bits);

function Maybe#(Operand) checked(Modular how, Half x);
   Operand low = truncate(x);
   return offer(x == zeroExtend(low) && (takesPacked(how.step) || isResidueOf(how.ring, low)), low);
endfunction

// ---- The product, in its three parts

function Bit#(TopBits) topOf(Term x) = truncateLSB(Coefficient'(truncate(x)));

function Vector#(2, Tuple2#(Digit, Digit)) digitsOf(PairStep step, Terms terms);
   Vector#(2, KemResidue) u = asKemResidues(terms.multiplicand);
   Vector#(2, KemResidue) v = asKemResidues(terms.factor);
   Digit low = truncate(terms.multiplicand);
   return step == CrossTerms
      ? vec(tuple2(extend(u[0]), extend(v[1])), tuple2(extend(u[1]), extend(v[0])))
      : vec(tuple2(low, truncate(terms.factor)), tuple2(low, extend(topOf(terms.factor))));
endfunction

function Strip stripOf(PairStep step, Terms terms) =
   Strip { top: onlyIf(step != CrossTerms, topOf(terms.multiplicand)), factor: truncate(terms.factor) };

// Additions rather than `*`, which would claim two of an FPGA's multiplier blocks for the strip.
function WideProduct productOf(PairStep step, Vector#(2, Tile) tiles, Strip strip);
   Integer     above  = valueOf(SizeOf#(Digit));
   WideProduct second = extend(Term'(truncate(tiles[1])));
   function WideProduct row(Integer i) = onlyIf(strip.top[i] == 1, extend(strip.factor)) << (above + i);
   // From the highest row down, or synthesis splits the sum into a chain of adders.
   return foldr1(\+ , Vector#(TopBits, WideProduct)'(genWith(row)))
        + (step == CrossTerms ? second : second << above) + extend(tiles[0]);
endfunction

// ---- Module

(* synthesize *)
module mkThreeRingUnit(ModularUnit#(Coefficient));
   staticAssert(valueOf(TileLatency) == 2 && latency(ModularUnit) == 8, "Mode.bsv has other times for this unit.");

   RWire#(Tuple3#(Control, Word, Word)) entering <- mkRWire;
   Wire#(Lanes#(Coefficient))           twiddle  <- mkBypassWire;
   Wire#(Lanes#(Vector#(2, Tile)))      tile     <- mkBypassWire;
   Wake#(7)                             wake     <- mkWake;

   Reg#(Mode)                           mode         <- mkRegU;
   Taps#(7, Task)                       tasks        <- mkGatedTaps;
   Reg#(Lanes#(Pair#(Maybe#(Operand)))) operands     <- mkRegU;
   Taps#(6, Lanes#(Bool))               valid        <- mkGatedTaps;
   Reg#(Lanes#(Terms))                  terms        <- mkRegU;
   Taps#(5, Lanes#(Term))               addend       <- mkGatedTaps;
   Taps#(TileLatency, Lanes#(Strip))    strip        <- mkGatedTaps;
   Reg#(Lanes#(WideProduct))            product      <- mkRegU;
   Reg#(Lanes#(Remainder))              lowOfProduct <- mkRegU;
   Reg#(Lanes#(Coefficient))            quotient     <- mkRegU;
   Reg#(Lanes#(Remainder))              remainder    <- mkRegU;
   Reg#(Lanes#(Pair#(Maybe#(Operand)))) finished     <- mkRegU;

   function Modular howAt(Integer cycle) = tasks.ago(cycle).how;

   (* fire_when_enabled, no_implicit_conditions *)
   rule checkOperands (wake.after(0));
      match {.given, .x, .y} = validValue(entering.wget);
      Modular how = modularOf(given);
      function checkedPair(a, b) = pairOf(checked(how, a), checked(how, b));
      mode     <= given.mode;
      operands <= regroupIf(given.withinWords, zipWith(checkedPair, x, y));
      tasks.put(Task { how: how, inverse: given.mode == InverseModQ, withinWords: given.withinWords });
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule chooseTerms (wake.after(1));
      function Terms choose(Pair#(Maybe#(Operand)) given, Coefficient w) =
         ringTermsOf(mode, howAt(1), pairOf(validValue(given.a), validValue(given.b)), w);
      terms <= zipWith(choose, operands, twiddle);
      valid.put(map(bothValid, operands));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule awaitTiles (wake.after(2));
      function Term addendOf(Terms given) = given.addend;
      addend.put(map(addendOf, terms));
      strip.put(map(stripOf(howAt(2).step), terms));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule joinProduct (wake.after(4));
      product <= zipWith(productOf(howAt(4).step), tile, strip.ago(valueOf(TileLatency)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule estimateQuotients (wake.after(5));
      lowOfProduct <= map(truncate, product);
      quotient     <= map(estimateQuotient(howAt(5).ring), product);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeRemainders (wake.after(6));
      remainder <= zipWith(remainderOf(howAt(6).ring), lowOfProduct, quotient);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule finishButterflies (wake.after(7));
      Task due = tasks.ago(7);
      finished <= regroupIf(due.withinWords,
         zipWith(offerBoth, valid.ago(6), zipWith(ringResultsOf(due.inverse, due.how), addend.ago(5), remainder)));
   endrule

   method Action put(Control given, Word x, Word y);
      entering.wset(tuple3(given, x, y));
      wake.enter;
   endmethod

   method twiddles        = twiddle._write;
   method tiles(products) = tile._write(unpack(pack(products)));
   method factors         = concat(map(digitsOf(howAt(2).step), terms));
   method result          = storedResults(finished);
endmodule

endpackage
