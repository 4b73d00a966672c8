// The modular unit, with plain integer multipliers in place of the tiles that a PE lends it.
package ModularUnitBench;

import FloatMultiplier :: *;
import Mode            :: *;
import ModularUnit     :: *;
import PipeBench       :: *;
import Pipeline        :: *;
import Residue         :: *;
import Vector          :: *;
import Word            :: *;

typedef struct {
   Control             control;
   Word                x;
   Word                y;
   Vector#(2, Residue) w;
} Given deriving (Bits);

(* synthesize *)
module mkModularUnitBench(Empty);
   ModularUnit#(Residue)                unit     <- mkModularUnit;
   Taps#(1, Vector#(2, Residue))        twiddles <- mkDataTaps;
   Taps#(TileLatency, Vector#(4, Tile)) products <- mkDataTaps;

   function Tile times(Digit a, Digit b) = extend(a) * extend(b);

   rule supplyTwiddlesAndTiles;
      unit.twiddles(twiddles.ago(1));
      unit.tiles(products.ago(valueOf(TileLatency)));
   endrule

   rule multiplyFactors;
      products.put(map(uncurry(times), unit.factors));
   endrule

   let pipe = interface Pipe;
      method Action put(Given given);
         unit.put(given.control, given.x, given.y);
         twiddles.put(given.w);
      endmethod
      method result = unit.result;
   endinterface;

   mkPipeBench(pipe, latency(ModularUnit));
endmodule

endpackage
