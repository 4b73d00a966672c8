// Tercel's PE (pe/PE.bsv) with only the two complex butterflies: the same four multipliers, six
// adders and twelve stages, but no modular unit and no other mode.
package PaperPE;

import Binary64          :: *;
import BuildVector       :: *;
import ComplexMultiplier :: *;
import DelayLine         :: *;
import FloatAdder        :: *;
import Mode              :: *;
import Pipeline          :: *;
import Vector            :: *;
import Word              :: *;

export PaperPE(..), mkPaperPE;

(* always_ready *)
interface PaperPE;
   // These hold from the cycle before they matter: the direction for all operands inside, and the
   // power of two by which an inverse butterfly's results are divided.
   (* always_enabled *) method Action configure(Bool inverse, UInt#(4) places);
   method Action put(Word u, Word v);
   // For the operands that reach the multipliers in this cycle.
   (* always_enabled *) method Action twiddle(Word w);
   // x and y, LongestLatency cycles after `put`. They come through logic.
   method Vector#(2, Word) result;
endinterface

(* synthesize *)
module mkPaperPE(PaperPE);
   Wire#(Tuple2#(Bool, UInt#(4))) configured <- mkBypassWire;
   RWire#(Tuple2#(Word, Word))    entering   <- mkRWire;
   Wire#(Word)                    w          <- mkBypassWire;
   Reg#(Bool)                     inverse    <- mkRegU;
   Reg#(UInt#(4))                 places     <- mkRegU;
   Wake#(ProductLatency)          wake       <- mkWake;

   Vector#(2, Pipe#(Operands, SumAndDifference)) adders     <- replicateM(mkFloatSumAndDifference);
   ComplexMultiplier                             multiplier <- mkComplexMultiplier;
   DelayLine#(ProductLatency, Complex)           delay      <- mkDelayLine;

   function Complex complex(Word word) = map(unpack, word);
   function Word word(Complex number) = map(pack, number);
   function Word shrunk(Complex number) = word(map(shrink(places, False), number));

   match {.u, .v} = validValue(entering.wget);
   Complex sum        = vec(adders[re].result.sum, adders[im].result.sum);
   Complex difference = vec(adders[re].result.difference, adders[im].result.difference);
   Complex delayed    = delay.result;

   Bool adding      = inverse ? wake.after(0) : wake.after(valueOf(ProductLatency));
   Bool multiplying = inverse ? wake.after(valueOf(AdderLatency)) : wake.after(0);

   (* fire_when_enabled, no_implicit_conditions *)
   rule steerNextCycle;
      inverse <= tpl_1(configured);
      places  <= tpl_2(configured);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedAdders (adding);
      for (Integer half = 0; half < 2; half = half + 1)
         adders[half].put(inverse ? tuple2(complex(u)[half], complex(v)[half])
                                  : tuple2(delayed[half], multiplier.result[half]));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedMultipliers (multiplying);
      multiplier.put(inverse ? difference : complex(v), complex(w), False);
      delay.put(inverse ? sum : complex(u));
   endrule

   method configure(newInverse, newPlaces) = configured._write(tuple2(newInverse, newPlaces));

   method Action put(Word newU, Word newV);
      entering.wset(tuple2(newU, newV));
      wake.enter;
   endmethod

   method twiddle = w._write;
   method result  = inverse ? vec(shrunk(delayed), shrunk(multiplier.result)) : vec(word(sum), word(difference));
endmodule

endpackage
