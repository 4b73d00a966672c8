// A processing element: one butterfly in every cycle, on four multipliers and six adders.
//
//                    Cooley-Tukey                            Gentleman-Sande
//
//    x --- delay (8) -----+-- sum and    -- x + y w      x -- sum and    -- delay (8) ----- x + y
//    y --- product (8) ---+-- difference -- x - y w      y -- difference -- product (8) -- (x - y) w
//    w ------'                   (4)                             (4)      w ---'
//
// The same three blocks serve both, in opposite orders. Other modes use one block, or the modular
// unit. Mode.bsv gives each mode's results and times. The PE never stalls, so its user must keep
// two operations from meeting in one block.
package PE;

import Assertion         :: *;
import Binary64          :: *;
import BitOps            :: *;
import BuildVector       :: *;
import ComplexMultiplier :: *;
import Conversion        :: *;
import DelayLine         :: *;
import FloatAdder        :: *;
import Mode              :: *;
import ModularUnit       :: *;
import Pipeline          :: *;
import Residue           :: *;
import Ring              :: *;
import Steering          :: *;
import ThreeRingUnit     :: *;
import Vector            :: *;
import Word              :: *;

export PE(..), mkTransformPE, mkRingPE, mkThreeRingPE;

(* always_ready, always_enabled *)
interface PE#(type residue);
   // Says what to do with the operands of the next cycle.
   method Action announce(Control control);
   method Action operands(Word x, Word y);
   // For the operands that reach the multipliers in this cycle.
   method Action twiddle(Word w);
   // For the operands of the previous cycle.
   method Action modularTwiddles(Vector#(2, residue) w);
   // These come through logic, not straight from registers.
   method Word first;
   method Word second;
endinterface

module [Module] mkPE#(Repertoire repertoire, Module#(ModularUnit#(residue)) mkModular)(PE#(residue));
   Wire#(Word) x <- mkBypassWire;
   Wire#(Word) y <- mkBypassWire;
   Wire#(Word) w <- mkBypassWire;

   Taps#(LongestLatency, Control) controls <- mkControlTaps(idle);
   Reg#(Steering)                 steering <- mkRegU;

   Vector#(2, Pipe#(Operands, SumAndDifference)) adders     <- replicateM(mkFloatSumAndDifference);
   ComplexMultiplier                             multiplier <- mkComplexMultiplier;
   DelayLine#(ProductLatency, Complex)           delay      <- mkDelayLine;
   Taps#(AdderLatency, Vector#(2, Bool))         fitted     <- mkGatedTaps;
   ModularUnit#(residue)                         modular    <- mkModular;

   function Complex complex(Word word) = map(unpack, word);
   function Word word(Complex number) = map(pack, number);

   Complex sum        = vec(adders[re].result.sum, adders[im].result.sum);
   Complex difference = vec(adders[re].result.difference, adders[im].result.difference);
   Complex delayed    = delay.result;

   mkAssertion(!collides(controls.ago), "PE: two operations meet in one block");

   // ---- Into the blocks

   (* fire_when_enabled, no_implicit_conditions *)
   rule steerNextCycle;
      steering <= steer(repertoire, controls.ago);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedAdders (awake(steering.wakeAdders));
      for (Integer half = 0; half < 2; half = half + 1) begin
         Binary64 a = steering.xIsInteger ? withOffset(x[half]) : unpack(x[half]);
         Binary64 b = steering.yIsOffset ? conversionOffset : unpack(y[half]);
         adders[half].put(steering.addProduct
            ? tuple2(delayed[half], multiplier.result[half])
            : tuple2(negateIf(steering.negateX[half], a),
                     minusZeroIf(steering.yIsZero, negateIf(steering.negateY, b))));
      end
      fitted.put(map(fitsConversion, x));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedMultipliers (awake(steering.wakeMultipliers));
      Complex factor = complex(steering.factorIsX ? x : w);
      factor[im] = negateIf(steering.conjugateFactor, factor[im]);
      multiplier.put(steering.multiplyDifference ? difference : complex(y), factor, steering.realFactor);
      delay.put(steering.multiplyDifference ? sum : complex(x));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedModularUnit (awake(steering.wakeModularUnit));
      modular.put(controls.ago(1), x, y);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule returnTiles;
      modular.tiles(multiplier.tiles);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule lendTiles;
      for (Integer i = 0; i < 4; i = i + 1)
         if (steering.lendTiles[div(i, 2)]) multiplier.putDigits(i, modular.factors[i]);
   endrule

   // ---- Out of the blocks

   Output out = steering.out;

   function Word shrunk(Complex number) = word(map(shrink(out.shrink, out.plusZero), number));

   function Half unlessMisfit(Bool fits, Half result) = out.mustFit && !fits ? invalidHalf : result;

   method announce(control) = controls.put(limitedTo(repertoire, control));
   method twiddle           = w._write;
   method modularTwiddles   = modular.twiddles;

   method Action operands(Word newX, Word newY);
      x <= newX;
      y <= newY;
   endmethod

   method first = anyOf(vec(
      onlyIf(out.operand,  x),
      onlyIf(out.adders,   zipWith(unlessMisfit, fitted.ago(valueOf(AdderLatency)), word(sum))),
      onlyIf(out.integers, map(withoutOffset, sum)),
      onlyIf(out.delayed,  shrunk(delayed)),
      onlyIf(out.product,  shrunk(multiplier.result)),
      onlyIf(out.residues, tpl_1(modular.result))));

   method second = anyOf(vec(
      onlyIf(out.adders,   word(difference)),
      onlyIf(out.delayed,  shrunk(multiplier.result)),
      onlyIf(out.residues, tpl_2(modular.result))));
endmodule

// The four transforms, and nothing else.
(* synthesize *)
module [Module] mkTransformPE(PE#(Residue));
   (* hide *) let _pe <- mkPE(Transforms, mkModularUnit);
   return _pe;
endmodule

(* synthesize *)
module [Module] mkRingPE(PE#(Residue));
   (* hide *) let _pe <- mkPE(RingOperations, mkModularUnit);
   return _pe;
endmodule

(* synthesize *)
module [Module] mkThreeRingPE(PE#(Coefficient));
   (* hide *) let _pe <- mkPE(ThreeRings, mkThreeRingUnit);
   return _pe;
endmodule

endpackage
