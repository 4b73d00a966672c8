// (a + ib)(c + id) = (ac - bd) + i(ad + bc), on four multipliers and two adders.
//
// Each operation is rounded on its own, as in the reference. One product per cycle, with a latency
// of ProductLatency.
package ComplexMultiplier;

import Binary64        :: *;
import BuildVector     :: *;
import FloatAdder      :: *;
import FloatMultiplier :: *;
import Pipeline        :: *;
import Vector          :: *;
import Word            :: *;

export Complex, ComplexMultiplier(..), mkComplexMultiplier;

typedef Vector#(2, Binary64) Complex;

interface ComplexMultiplier;
   // With `realFactor` the result is ac + ibc.
   method Action put(Complex multiplicand, Complex factor, Bool realFactor);
   method Complex result;
   // Lends the lowest tile of one of the four multipliers.
   method Action putDigits(Integer unit, Tuple2#(Digit, Digit) digits);
   // The products of the digits of TileLatency cycles ago.
   method Vector#(4, Tile) tiles;
endinterface

module mkComplexMultiplier(ComplexMultiplier);
   Vector#(4, FloatMultiplier)           multiplier <- replicateM(mkFloatMultiplier);
   Vector#(2, Pipe#(Operands, Binary64)) adder      <- replicateM(mkFloatAdder);
   Taps#(MultiplierLatency, Bool)        isReal     <- mkGatedTaps;
   Wake#(MultiplierLatency)              wake       <- mkWake;

   function Binary64 product(FloatMultiplier unit) = unit.result;
   function Binary64 sum(Pipe#(Operands, Binary64) unit) = unit.result;
   function Tile lowTile(FloatMultiplier unit) = unit.lowTile;

   (* fire_when_enabled, no_implicit_conditions *)
   rule addProducts (wake.after(valueOf(MultiplierLatency)));
      let  p     = map(product, multiplier);
      Bool dropD = isReal.ago(valueOf(MultiplierLatency));
      adder[re].put(tuple2(p[0], minusZeroIf(dropD, negateIf(True, p[1]))));
      adder[im].put(tuple2(minusZeroIf(dropD, p[2]), p[3]));
   endrule

   method Action put(Complex multiplicand, Complex factor, Bool realFactor);
      Vector#(4, Binary64) left  = vec(multiplicand[re], multiplicand[im], multiplicand[re], multiplicand[im]);
      Vector#(4, Binary64) right = vec(factor[re], factor[im], factor[im], factor[re]);
      for (Integer i = 0; i < 4; i = i + 1) multiplier[i].put(left[i], right[i]);
      isReal.put(realFactor);
      wake.enter;
   endmethod

   method putDigits(unit, digits) = uncurry(multiplier[unit].putDigits, digits);

   method result = map(sum, adder);
   method tiles  = map(lowTile, multiplier);
endmodule

endpackage
