// The sequencer's units, behind one port to the memory.
//
//    cycle 0: a unit's request | 1: the access | 1 + MemoryLatency: the response | then: the answer
package Units;

import BitOps       :: *;
import BuildVector  :: *;
import ConfigReg    :: *;
import ConstantUnit :: *;
import DivisionUnit :: *;
import HashingUnit  :: *;
import HostPorts    :: *;
import Instruction  :: *;
import Pipeline     :: *;
import Program      :: *;
import Sampler      :: *;
import SamplingUnit :: *;
import Unit         :: *;
import Vector       :: *;
import Word         :: *;

export Units(..), mkUnits;

(* always_ready *)
interface Units;
   // Only while not busy. The memory is theirs from two cycles on, until the cycle after they are busy.
   method Action start(Order order);
   method Bool busy;
   // The sampler's generator works ahead on its own, without the memory.
   method Bool generating;
   method Maybe#(HostAccess) access;
   method Bool writesInvalid;
   (* always_enabled *) method Action response(Half half);
   method Maybe#(Half) answer;
endinterface

function Integer unitFor(Opcode opcode) =
   case (opcode)
      DoFill, DoPeek:                 0;
      DoQuotient, DoRoot, DoInvert:   1;
      DoSeed, DoSampleRe, DoSampleIm: 2;
      default:                        3;
   endcase;

(* synthesize *)
module mkUnits(Units);
   Reg#(Order)                         order     <- mkConfigReg(unpack(0));
   Reg#(Bool)                          accessing <- mkReg(False);
   Reg#(HostAccess)                    accessed  <- mkRegU;
   Reg#(Bool)                          checking  <- mkReg(False);
   Taps#(TAdd#(MemoryLatency, 1), Bool) reading  <- mkControlTaps(False);
   Reg#(Bool)                          answering <- mkConfigReg(False);
   Reg#(Half)                          answered  <- mkConfigRegU;

   Maybe#(Half) latest = offer(answering, answered);

   Sampler sampler   <- mkSampler;
   Unit    constants <- mkConstantUnit(order, latest);
   Unit    division  <- mkDivisionUnit(order, latest);
   Unit    sampling  <- mkSamplingUnit(sampler, order, latest);
   Unit    hashing   <- mkHashingUnit(order, latest);

   Vector#(4, Unit) units = vec(constants, division, sampling, hashing);

   RWire#(Order) started   <- mkRWire;
   Wire#(Half)   responded <- mkBypassWire;

   function Bool isBusy(Unit unit) = unit.busy;
   function Request requestOf(Unit unit) = unit.request;

   (* fire_when_enabled, no_implicit_conditions *)
   rule connect;
      if (started.wget matches tagged Valid .next) begin
         order <= next;
         for (Integer i = 0; i < 4; i = i + 1) if (unitFor(opcodeOf(next)) == i) units[i].start;
      end

      Request  request = anyOf(map(requestOf, units));
      Bit#(16) word    = request.field == Dst ? order.dst : request.field == A ? order.a : order.b;
      accessing <= request.read || request.write;
      checking  <= request.flagsInvalid;
      accessed  <= HostAccess {
         offset: {{word, 1'b0} + extend(request.index), 3'b0}, write: request.write, data: request.data, strobes: '1
      };

      reading.put(request.read);
      Bool responds = reading.ago(valueOf(MemoryLatency) + 1);
      answering <= responds;
      if (responds) answered <= responded;
   endrule

   method start         = started.wset;
   method busy          = any(isBusy, units);
   method generating    = sampler.generating;
   method access        = offer(accessing, accessed);
   method writesInvalid = checking && isInvalid(accessed.data);
   method response      = responded._write;
   method answer        = latest;
endmodule

endpackage
