// The binary64 units, each with new operands in every cycle.
package ArithmeticBenches;

import FloatAdder      :: *;
import FloatMultiplier :: *;
import PipeBench       :: *;
import Pipeline        :: *;

(* synthesize *)
module mkAdderBench(Empty);
   let adder <- mkFloatAdder;
   mkPipeBench(adder, valueOf(AdderLatency));
endmodule

(* synthesize *)
module mkSumAndDifferenceBench(Empty);
   let adders <- mkFloatSumAndDifference;
   mkPipeBench(adders, valueOf(AdderLatency));
endmodule

(* synthesize *)
module mkMultiplierBench(Empty);
   FloatMultiplier multiplier <- mkFloatMultiplier;

   let pipe = interface Pipe;
      method put    = uncurry(multiplier.put);
      method result = multiplier.result;
   endinterface;

   mkPipeBench(pipe, valueOf(MultiplierLatency));
endmodule

endpackage
