// Pipelines that never stall: each takes a value in every cycle and gives one in every cycle.
// Inputs land on wires, so that outputs may be fed back to them in any order of rules.
package Pipeline;

import Vector :: *;

export Pipe(..), Taps(..), mkDataTaps, mkControlTaps;

(* always_ready, always_enabled *)
interface Pipe#(type in, type out);
   method Action put(in operands);
   method out result;
endinterface

// A shift register with every stage in view.
interface Taps#(numeric type depth, type t);
   method Action put(t x);
   // What was put `cycles` ago, for 0 to depth.
   method t ago(Integer cycles);
endinterface

module mkTaps#(Vector#(depth, Reg#(t)) stages)(Taps#(depth, t)) provisos (Bits#(t, _));
   Wire#(t) entering <- mkBypassWire;

   (* fire_when_enabled, no_implicit_conditions *)
   rule shift;
      writeVReg(stages, shiftInAt0(readVReg(stages), entering));
   endrule

   method put = entering._write;
   method ago(cycles) = cycles == 0 ? entering : stages[cycles - 1];
endmodule

// Data needs no reset: the control beside it says when it means something.
module mkDataTaps(Taps#(depth, t)) provisos (Bits#(t, _));
   Vector#(depth, Reg#(t)) stage <- replicateM(mkRegU);
   (* hide *) let _taps <- mkTaps(stage);
   return _taps;
endmodule

module mkControlTaps#(t idle)(Taps#(depth, t)) provisos (Bits#(t, _));
   Vector#(depth, Reg#(t)) stage <- replicateM(mkReg(idle));
   (* hide *) let _taps <- mkTaps(stage);
   return _taps;
endmodule

endpackage
