// Two butterflies modulo q in every cycle, with multipliers of their own. By cycle,
//
//    0 add, subtract | 1 product | 2 quotient | 3 remainder | 4 reduce | 5 finish
package PackedButterflies;

import BitOps    :: *;
import Butterfly :: *;
import Mode      :: *;
import Pipeline  :: *;
import Residue   :: *;
import Vector    :: *;

export ButterflyLatency, Butterflies, mkButterflies;

typedef 6 ButterflyLatency;

// Takes x and y, and the twiddle.
typedef Pipe#(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)), Lanes#(Pair#(Residue))) Butterflies;

// The mode is steady while any butterfly is under way.
module mkButterflies#(Mode mode)(Butterflies);
   Wake#(5)                     wake       <- mkWake;
   Taps#(5, Lanes#(Residue))    addends    <- mkGatedTaps;
   Taps#(1, Lanes#(Pair#(Residue))) factors <- mkGatedTaps;
   Reg#(Lanes#(Product))        products   <- mkRegU;
   Reg#(Lanes#(Unreduced))      lows       <- mkRegU;
   Reg#(Lanes#(Unreduced))      quotients  <- mkRegU;
   Reg#(Lanes#(Unreduced))      remainders <- mkRegU;
   Reg#(Lanes#(Residue))        reduced    <- mkRegU;
   Reg#(Lanes#(Pair#(Residue))) finished   <- mkRegU;

   function Product productOf(Pair#(Residue) pair) = extend(pair.a) * extend(pair.b);

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (wake.after(1));
      products <= map(productOf, factors.ago(1));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule estimateQuotients (wake.after(2));
      lows      <= map(truncate, products);
      quotients <= map(quotientByShifts, products);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeRemainders (wake.after(3));
      remainders <= zipWith(remainderOf, lows, quotients);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule reduceRemainders (wake.after(4));
      reduced <= map(reduceOnce, remainders);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule finishButterflies (wake.after(5));
      finished <= zipWith(resultsOf(mode == InverseModQ), addends.ago(5), reduced);
   endrule

   method Action put(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)) given);
      match {.operands, .twiddles} = given;
      match {.added, .multiplied}  = unzip(zipWith(termsOf(mode), operands, twiddles));
      addends.put(added);
      factors.put(multiplied);
      wake.enter;
   endmethod

   method result = finished;
endmodule

endpackage
