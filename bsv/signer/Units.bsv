// Any set of the sequencer's units, behind one port to the memory.
//
//    cycle 0: a unit's request | 1: the access | 1 + MemoryLatency: the response | then: the answer
package Units;

import Assertion   :: *;
import BitOps      :: *;
import ConfigReg   :: *;
import HostPorts   :: *;
import Instruction :: *;
import Pipeline    :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export Units(..), Inputs(..), mkInputs, mkUnitsOf;

(* always_ready *)
interface Units;
   // The memory is theirs from two cycles on, until the cycle after they are busy.
   method Action start(Order order);
   method Bool busy;
   // The sampler's generator works ahead on its own, without the memory.
   method Bool generating;
   method Maybe#(HostAccess) access;
   method Bool writesInvalid;
   (* always_enabled *) method Action response(Half half);
   method Maybe#(Report) report;
endinterface

// What every unit watches. It exists before the units do, and mkUnitsOf writes it.
interface Inputs;
   interface Reg#(Order)   order;
   interface Reg#(Answer)  answer;
   interface Reg#(ForNorm) forNorm;
endinterface

module mkInputs(Inputs);
   Reg#(Order)   ordered   <- mkConfigReg(unpack(0));
   Reg#(Bool)    answering <- mkConfigReg(False);
   Reg#(Half)    answered  <- mkConfigRegU;
   Reg#(ForNorm) measured  <- mkConfigReg(unpack(0));

   interface order   = ordered;
   interface forNorm = measured;

   interface Reg answer;
      method _read = Answer { isNew: answering, half: answered };
      method Action _write(Answer next);
         answering <= next.isNew;
         if (next.isNew) answered <= next.half;
      endmethod
   endinterface
endmodule

module mkUnitsOf#(Inputs inputs, Vector#(n, Unit) units, Bool isGenerating)(Units);
   Reg#(Bool)                           accessing <- mkReg(False);
   Reg#(Bool)                           reporting <- mkReg(False);
   Reg#(HostAccess)                     accessed  <- mkRegU;
   Reg#(Bool)                           checking  <- mkReg(False);
   Taps#(TAdd#(MemoryLatency, 1), Bool) reading   <- mkControlTaps(False);

   RWire#(Order) started   <- mkRWire;
   Wire#(Half)   responded <- mkBypassWire;

   function Bool isBusy(Unit unit) = unit.busy;
   function Request requestOf(Unit unit) = unit.request;

   mkAssertion(!(isValid(started.wget) && any(isBusy, units)), "Units: start while busy");

   (* fire_when_enabled, no_implicit_conditions *)
   rule startUnit (started.wget matches tagged Valid .next);
      inputs.order <= next;
      for (Integer i = 0; i < valueOf(n); i = i + 1)
         if (units[i].performs(opcodeOf(next))) units[i].start;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessMemory;
      Order    order   = inputs.order;
      Request  request = anyOf(map(requestOf, units));
      Bit#(16) word    = request.field == Dst ? order.dst : request.field == A ? order.a : order.b;
      accessing <= request.read || request.write;
      reporting <= request.report;
      checking  <= request.flagsInvalid;
      accessed  <= HostAccess {
         offset: {{word, 1'b0} + extend(request.index), 3'b0}, write: request.write, data: request.data, strobes: request.strobes
      };
      inputs.forNorm <= request.forNorm;
      reading.put(request.read);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchAnswer;
      inputs.answer <= Answer { isNew: reading.ago(valueOf(MemoryLatency) + 1), half: responded };
   endrule

   method start         = started.wset;
   method busy          = any(isBusy, units);
   method generating    = isGenerating;
   method access        = offer(accessing, accessed);
   method writesInvalid = checking && isInvalid(accessed.data);
   method response      = responded._write;
   method report        = offer(reporting, truncate(accessed.data));
endmodule

endpackage
