// Two butterflies modulo q in every cycle, with multipliers of their own. By cycle,
//
//    0 add, subtract | 1 product | 2 reduce | 3 finish
//
// The results come through the last step's logic.
package PackedButterflies;

import BitOps      :: *;
import BuildVector :: *;
import Butterfly   :: *;
import Mode        :: *;
import Pipeline    :: *;
import Residue     :: *;
import Vector      :: *;

export ButterflyLatency, Butterflies, mkButterflies;

typedef 3 ButterflyLatency;

// Takes x and y, and the twiddles.
typedef Pipe#(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)), Lanes#(Pair#(Residue))) Butterflies;

// a b mod q, with a latency of three. It is a module of its own, so that synthesis can make it alone
// for speed.
(* synthesize *)
module mkResidueMultiplier(Pipe#(Pair#(Residue), Residue));
   Taps#(1, Pair#(Residue)) factors <- mkGatedTaps;
   Wake#(2)                 wake    <- mkWake;
   Reg#(Product)            product <- mkRegU;
   Reg#(Residue)            reduced <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (wake.after(1));
      product <= extend(factors.ago(1).a) * extend(factors.ago(1).b);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule reduce (wake.after(2));
      reduced <= reduceByDivision(product);
   endrule

   method Action put(Pair#(Residue) given);
      factors.put(given);
      wake.enter;
   endmethod

   method result = reduced;
endmodule

// The mode is steady while any butterfly is under way.
module mkButterflies#(Mode mode)(Butterflies);
   Lanes#(Pipe#(Pair#(Residue), Residue))   multipliers <- replicateM(mkResidueMultiplier);
   Taps#(ButterflyLatency, Lanes#(Residue)) addends     <- mkGatedTaps;

   method Action put(Tuple2#(Lanes#(Pair#(Residue)), Lanes#(Residue)) given);
      match {.operands, .twiddles} = given;
      match {.added, .multiplied}  = unzip(zipWith(termsOf(mode), operands, twiddles));
      addends.put(added);
      for (Integer lane = 0; lane < 2; lane = lane + 1) multipliers[lane].put(multiplied[lane]);
   endmethod

   method result = zipWith(resultsOf(mode == InverseModQ), addends.ago(valueOf(ButterflyLatency)),
                           vec(multipliers[0].result, multipliers[1].result));
endmodule

endpackage
