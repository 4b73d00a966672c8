// Pipelines that never stall: each can take a value in every cycle, and gives it a fixed time later.
// Inputs land on wires, so that outputs may be fed back to them in any order of rules.
//
// A stage's registers load only when a value passes through it, so an idle stage can be clock-gated
// and the logic behind it does not switch. With -D UNGATED they load in every cycle, for comparison.
package Pipeline;

import Vector :: *;

export Pipe(..), Taps(..), Wake(..), awake, isAnyOf, mkDataTaps, mkControlTaps, mkWake, mkGatedTaps;

(* always_ready *)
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

// Whether any stage holds True.
function Bool isAnyOf(Taps#(depth, Bool) taps);
   function Bool stage(Integer i) = taps.ago(i + 1);
   return any(id, Vector#(depth, Bool)'(genWith(stage)));
endfunction

module mkTaps#(Vector#(depth, Reg#(t)) stages)(Taps#(depth, t)) provisos (Bits#(t, _));
   Wire#(t) entering <- mkBypassWire;

   if (valueOf(depth) > 0)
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

// ---- Clock gating

// Wraps every condition that is there only to save power.
`ifdef UNGATED
function Bool awake(Bool needed) = True;
`else
function Bool awake(Bool needed) = needed;
`endif

// Follows values down a pipeline, and says which stages have to load.
interface Wake#(numeric type depth);
   method Action enter;
   // Whether a value entered `cycles` ago, for 0 to depth.
   method Bool after(Integer cycles);
endinterface

module mkWake(Wake#(depth));
   PulseWire          entering <- mkPulseWire;
   Taps#(depth, Bool) entered  <- mkDataTaps;

   (* fire_when_enabled, no_implicit_conditions *)
   rule recordEntry;
      entered.put(entering);
   endrule

   method enter = entering.send;
   method after(cycles) = awake(entered.ago(cycles));
endmodule

// Taps whose stages load only when a value reaches them. Where none was put, an older one shows.
module mkGatedTaps(Taps#(depth, t)) provisos (Bits#(t, _));
   Vector#(depth, Reg#(t)) stage    <- replicateM(mkRegU);
   RWire#(t)               entering <- mkRWire;
   Wake#(TSub#(depth, 1))  wake     <- mkWake;

   function t tap(Integer cycles) = cycles == 0 ? validValue(entering.wget) : stage[cycles - 1];

   (* fire_when_enabled, no_implicit_conditions *)
   rule shift;
      for (Integer i = 0; i < valueOf(depth); i = i + 1)
         if (wake.after(i)) stage[i] <= tap(i);
   endrule

   method Action put(t x);
      entering.wset(x);
      wake.enter;
   endmethod

   method ago = tap;
endmodule

endpackage
