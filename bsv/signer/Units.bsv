// The sequencer's units, behind one port to the memory.
//
//    cycle 0: a unit's request | 1: the access | 1 + MemoryLatency: the response | then: the answer
package Units;

import Assertion    :: *;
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
   // The memory is theirs from two cycles on, until the cycle after they are busy.
   method Action start(Order order);
   method Bool busy;
   // The sampler's generator works ahead on its own, without the memory.
   method Bool generating;
   method Maybe#(HostAccess) access;
   method Bool writesInvalid;
   (* always_enabled *) method Action response(Half half);
   method Maybe#(Half) answer;
endinterface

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

   mkAssertion(!(isValid(started.wget) && any(isBusy, units)), "Units: start while busy");

   (* fire_when_enabled, no_implicit_conditions *)
   rule startUnit (started.wget matches tagged Valid .next);
      order <= next;
      case (opcodeOf(next))
         DoFill, DoPeek, DoMatch:        constants.start;
         DoQuotient, DoRoot, DoInvert:   division.start;
         DoSeed, DoSampleRe, DoSampleIm: sampling.start;
         default:                        hashing.start;
      endcase
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessMemory;
      Request  request = anyOf(map(requestOf, units));
      Bit#(16) word    = request.field == Dst ? order.dst : request.field == A ? order.a : order.b;
      accessing <= request.read || request.write;
      checking  <= request.flagsInvalid;
      accessed  <= HostAccess {
         offset: {{word, 1'b0} + extend(request.index), 3'b0}, write: request.write, data: request.data, strobes: '1
      };
      reading.put(request.read);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchAnswer;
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
