// The lowest three levels of the tree, in registers beside the sampler and on its adder and multiplier.
//
// Down there each operation waits for the one before, so the banks would cost more than the arithmetic.
// A program is a fixed schedule, a step in each cycle, and a result can be an operand in the cycle in
// which it shows. Only a step that takes a sample waits. What is under way meanwhile still lands,
// since the number of its register travels with it.
package DescentUnit;

import Binary64        :: *;
import BitOps          :: *;
import BuildVector     :: *;
import Codes           :: *;
import ConfigReg       :: *;
import DescentPrograms :: *;
import FloatAdder      :: *;
import FloatMultiplier :: *;
import Instruction     :: *;
import List            :: *;
import Microcode       :: *;
import Pipeline        :: *;
import Rom             :: *;
import Sampler         :: *;
import Unit            :: *;
import Vector          :: *;
import Word            :: *;

export mkDescentUnit;

typedef Bit#(TLog#(StepCount)) Address;

typedef enum { Idle, Beginning, Fetching, Running } Phase deriving (Bits, Eq);

(* synthesize *)
module mkDescentRom(Pipe#(Address, Vector#(1, Bit#(SizeOf#(Step)))));
   function Bit#(SizeOf#(Step)) entry(Integer address) = address < valueOf(StepCount) ? steps[address] : 0;
   (* hide *) let _rom <- mkRom(entry);
   return _rom;
endmodule

// The registers of one source, whose value shows `latency` cycles after it was begun.
interface Bank#(numeric type latency);
   method Action begun(Keep keep);
   method Binary64 held(Integer register);
endinterface

// While `fills`, all its registers take the value.
module mkBank#(Source source, Binary64 value, Bool fills)(Bank#(latency));
   List#(Reg#(Binary64)) registers <- List::replicateM(registersOf(source), mkConfigRegU);
   Taps#(latency, Keep)  keeps     <- mkControlTaps(unpack(0));

   (* fire_when_enabled, no_implicit_conditions *)
   rule land;
      Keep keep   = keeps.ago(valueOf(latency));
      Bool halves = keep.halved && (source == Sum || source == Difference);
      for (Integer i = 0; i < registersOf(source); i = i + 1)
         if (keep.register == fromInteger(i + 1) || fills) registers[i] <= halves ? shrink(1, True, value) : value;
   endrule

   method begun          = keeps.put;
   method held(register) = register == 0 ? value : registers[register - 1];
endmodule

interface Multiplexer;
   method Action choose(Selector selector);
   // From the next cycle on.
   method Binary64 value;
endinterface

// The selector is decoded ahead, since the adder's first stage leaves little time for a multiplexer.
module mkMultiplexer#(List#(Binary64) choices)(Multiplexer);
   List#(Reg#(Bool)) isChosen <- List::replicateM(List::length(choices), mkConfigRegU);

   function Bit#(64) offered(Reg#(Bool) chosen, Binary64 choice) = onlyIf(chosen, pack(choice));

   method Action choose(Selector selector);
      for (Integer i = 0; i < List::length(choices); i = i + 1) isChosen[i] <= selector == fromInteger(i);
   endmethod

   method value = unpack(List::fold(\| , List::zipWith(offered, isChosen, choices)));
endmodule

// `slot` is the firmware's, in words.
module mkDescentUnit#(Integer slot, Sampler sampler, Order order, Answer answer)(Unit);
   let rom <- mkDescentRom;

   PulseWire     started <- mkPulseWire;
   Reg#(Phase)   phase   <- mkConfigReg(Idle);
   Reg#(Address) next    <- mkConfigRegU;
   Reg#(Step)    step    <- mkConfigReg(unpack(0));

   // Seeding ends with this, so that zeroize can replace every register by a public value.
   Bool fills = step.isLast && step.sampler == Seed;

   Bank#(AdderLatency)      sums        <- mkBank(Sum, sampler.sums.sum, fills);
   Bank#(AdderLatency)      differences <- mkBank(Difference, sampler.sums.difference, fills);
   Bank#(MultiplierLatency) products    <- mkBank(Product, sampler.product, fills);
   Bank#(AnswerLatency)     loads       <- mkBank(Loaded, unpack(answer.half), fills);
   Bank#(0)                 samples     <- mkBank(Sample, sampler.sample, fills);

   function Binary64 valueOfChoice(Choice choice) =
      case (choice) matches
         tagged Held {Sum, .register}:        sums.held(register);
         tagged Held {Difference, .register}: differences.held(register);
         tagged Held {Product, .register}:    products.held(register);
         tagged Held {Loaded, .register}:     loads.held(register);
         tagged Held {Sample, .register}:     samples.held(register);
         tagged Constant .bits:               unpack(bits);
      endcase;

   Multiplexer augend       <- mkMultiplexer(List::map(valueOfChoice, augendChoices));
   Multiplexer addend       <- mkMultiplexer(List::map(valueOfChoice, addendChoices));
   Multiplexer multiplicand <- mkMultiplexer(List::map(valueOfChoice, multiplicandChoices));
   Multiplexer factor       <- mkMultiplexer(List::map(valueOfChoice, factorChoices));
   Multiplexer out          <- mkMultiplexer(List::map(valueOfChoice, outChoices));

   Bool proceeds = !step.waits || sampler.hasSample;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      phase <= case (phase)
         Idle:      (started ? Beginning : Idle);
         Beginning: Fetching;
         Fetching:  Running;
         Running:   (step.isLast && proceeds ? Idle : Running);
      endcase;
   endrule

   // Outside a program the step is all zeros, which does nothing.
   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchStep (phase != Idle && proceeds);
      Address address = phase == Beginning ? entryOf(opcodeOf(order)) : next;
      Step    fetched = onlyIf(phase != Beginning && !step.isLast, unpack(rom.result[0]));
      rom.put(address);
      next <= address + 1;
      step <= fetched;
      augend.choose(fetched.augend);
      addend.choose(fetched.addend);
      multiplicand.choose(fetched.multiplicand);
      factor.choose(fetched.factor);
      out.choose(fetched.out);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule add (proceeds && step.adds);
      sampler.add(augend.value, addend.value);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (proceeds && step.multiplies);
      sampler.multiply(multiplicand.value, factor.value);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedSampler (proceeds);
      if (step.sampler == Seed) sampler.seed(pack(out.value));
      if (step.sampler == Deviation) sampler.setDeviation(out.value);
      if (step.sampler == Centre) sampler.start(out.value);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule bookRegisters;
      function Keep keepOf(Source source) = onlyIf(proceeds, step.keeps[pack(source)]);
      sums.begun(keepOf(Sum));
      differences.begun(keepOf(Difference));
      products.begun(keepOf(Product));
      loads.begun(keepOf(Loaded));
      samples.begun(keepOf(Sample));
   endrule

   // A turn to the child from d11 adds half a slot of the key's size, and each level halves the position.
   Place    place = step.place;
   Bit#(13) node  = (truncate(order.dst) | (extend(place.path) << (order.logn - 1))) >> place.depth;
   Bit#(13) word  = place.area == Tree ? (extend(place.slot) << log2(slot)) | node : extend(pack(place.area)) << log2(2 * slot);
   Bit#(14) index = {word, 1'b0} | extend(place.half);

   Request store = resultTo(index, pack(out.value));
   store.field = A;

   method performs(opcode) = pack(opcode) >= pack(DoSeed) && pack(opcode) <= pack(DoSample8);
   method start            = started.send;
   method busy             = phase != Idle;
   method request          = onlyIf(proceeds && step.memory != NoAccess,
                                    step.memory == Store ? store : readOf(place.area == Tree ? B : A, index));
endmodule

endpackage
