// Two butterflies modulo q in every cycle, with multipliers of their own. By cycle,
//
//    0 add, subtract | 1 product | 2 reduce | 3 finish
//
// The results come through the last step's logic.
package PackedButterflies;

import BitOps    :: *;
import Butterfly :: *;
import Mode      :: *;
import Pipeline  :: *;
import Residue   :: *;
import Vector    :: *;

export ButterflyLatency, Butterflies, mkButterflies;

typedef 3 ButterflyLatency;

// Takes x and y, and the twiddles.
typedef Pipe#(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)), Lanes#(Pair#(Residue))) Butterflies;

// The mode is steady while any butterfly is under way.
module mkButterflies#(Mode mode)(Butterflies);
   Wake#(2)                                 wake     <- mkWake;
   Taps#(ButterflyLatency, Lanes#(Residue)) addends  <- mkGatedTaps;
   Taps#(1, Lanes#(Pair#(Residue)))         factors  <- mkGatedTaps;
   Reg#(Lanes#(Product))                    products <- mkRegU;
   Reg#(Lanes#(Residue))                    reduced  <- mkRegU;

   function Product productOf(Pair#(Residue) pair) = extend(pair.a) * extend(pair.b);

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (wake.after(1));
      products <= map(productOf, factors.ago(1));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule reduce (wake.after(2));
      reduced <= map(reduceByDivision, products);
   endrule

   method Action put(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)) given);
      match {.operands, .twiddles} = given;
      match {.added, .multiplied}  = unzip(zipWith(termsOf(mode), operands, twiddles));
      addends.put(added);
      factors.put(multiplied);
      wake.enter;
   endmethod

   method result = zipWith(resultsOf(mode == InverseModQ), addends.ago(valueOf(ButterflyLatency)), reduced);
endmodule

endpackage
