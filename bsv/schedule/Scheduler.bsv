// Turns a job into micro-operations: for each pass, for each group in order of address. It makes
// addresses, and knows neither arithmetic nor when a micro-operation may issue.
//
// A job is started in one cycle, its first pass is laid out in the next, and micro-operations are on
// offer from the third. They may be taken in every second cycle.
package Scheduler;

import Assertion :: *;
import BitOps    :: *;
import Command   :: *;
import ConfigReg :: *;
import Group     :: *;
import MicroOp   :: *;
import Mode      :: *;
import Passes    :: *;
import Twiddle   :: *;

export Scheduler(..), mkScheduler;

interface Scheduler#(numeric type w);
   method Action start(Maybe#(Job#(w)) job);
   method Bool busy;
   method Maybe#(MicroOp#(w)) next;
   // Takes `next`.
   method Action advance;
endinterface

// Where one operand of a pass lies.
typedef struct {
   Bit#(w) start;
   Extent  extent;
} Operand#(numeric type w) deriving (Bits);

// All that is the same for every group of a pass.
typedef struct {
   Pass        pass;
   Bit#(w)     free;
   Operand#(w) first;
   Operand#(w) second;
   Operand#(w) target;
} Sweep#(numeric type w) deriving (Bits);

module mkScheduler#(Integer pes, Repertoire repertoire)(Scheduler#(w));
   Integer lanes          = 4 * pes;
   Integer lineBits       = log2(lanes) - 1;
   Bool    ringOperations = repertoire != Transforms;

   Reg#(Bool)      running    <- mkReg(False);
   Reg#(Job#(w))   job        <- mkRegU;
   Reg#(UInt#(4))  passIndex  <- mkRegU;
   Reg#(Bool)      laidOut    <- mkReg(False);
   Reg#(Sweep#(w)) sweep      <- mkConfigRegU;
   Reg#(Bit#(w))   offset     <- mkRegU;  // of the group, within the batch
   Reg#(Bit#(6))   polynomial <- mkRegU;  // within the batch

   Wire#(Maybe#(Job#(w))) started  <- mkDWire(tagged Invalid);
   PulseWire              advanced <- mkPulseWire;

   UInt#(4) logn = lognOf(repertoire, job.logn);

   // A stride of a line or more pairs whole lines: the top bit of the lane number. The mask shows
   // synthesis which bits are always 0.
   function UInt#(3) laneBit(UInt#(4) stride) =
      truncate(min(stride, fromInteger(lineBits))) & fromInteger(2 ** log2(lineBits + 1) - 1);
   function UInt#(4) wordStride(Pass pass) = pass.control.withinWords ? 0 : pass.stride;

   function Sweep#(w) sweepOf(Pass pass);
      Shape shape = shapeOf(job.operation);
      function Operand#(w) operand(Field field);
         match {.start, .extent} = case (field)
            Dst: tuple2(job.dst, shape.dst);
            A:   tuple2(job.a, shape.a);
            B:   tuple2(job.b, shape.b);
         endcase;
         return Operand { start: start, extent: !ringOperations || (extent == Part && logn == 1) ? Whole : extent };
      endfunction
      Bit#(w) pair = 1 << max(wordStride(pass), fromInteger(lineBits));
      return Sweep {
         pass:   pass,
         free:   (pair | lineMask(lanes)) & job.lastInPolynomial,
         first:  operand(pass.first),
         second: operand(validValue(pass.second)),
         target: operand(pass.target)
      };
   endfunction

   function Group#(w) groupOf(Operand#(w) operand) =
      offsetBy(operand.start, case (operand.extent)
         Part:    Group { base: offset >> 1, free: sweep.free >> 1 };
         Scalar:  single(resize(polynomial));
         default: Group { base: offset, free: sweep.free };
      endcase);

   function Work workOf(Pass pass);
      Layout  pairs    = tagged Pairs laneBit(wordStride(pass));
      // A full group is four beats of single words, or two of pairs.
      Bit#(2) quarters = resize(job.lastInPolynomial >> log2(pes));
      // In the tree of blocks, the leaves n/2 .. n - 1 are the words.
      Bit#(10) leaf    = resize(offset & job.lastInPolynomial) | (1 << (logn - 1));
      return Work {
         control:  pass.control,
         gather:   pass.readsPairs ? pairs : tagged InOrder,
         xSource:  pass.xSource,
         scatter:  pass.writesPairs ? pairs : tagged InOrder,
         lastBeat: unpack(pass.readsPairs || pass.writesPairs ? quarters >> 1 : quarters),
         twiddles: Twiddles { first: truncateLSB(leaf) >> pass.stride, spread: laneBit(pass.stride) }
      };
   endfunction

   mkAssertion(!(isValid(started) && running), "Scheduler: start while busy");
   mkAssertion(!advanced || laidOut, "Scheduler: advance with nothing on offer");

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeJob (!running);
      running   <= isValid(started);
      job       <= validValue(started);
      passIndex <= 0;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule layOutPass (!laidOut);
      sweep <= sweepOf(passOf(ringOperations, job.operation, ringOf(repertoire, job.logn), logn, passIndex));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginPass (running && !laidOut);
      laidOut    <= True;
      offset     <= 0;
      polynomial <= 0;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule stepToNextGroup (running && laidOut && advanced);
      Bit#(w) lastInGroup    = offset | sweep.free;
      Bool    endsPolynomial = (~lastInGroup & job.lastInPolynomial) == 0;
      Bool    endsPass       = lastInGroup == job.lastInBatch || sweep.pass.oneGroupOnly;

      // With the free bits set, the carry jumps over them.
      offset <= (lastInGroup + 1) & ~sweep.free;
      if (endsPolynomial) polynomial <= polynomial + 1;
      if (endsPass) begin
         running   <= !sweep.pass.isLast;
         passIndex <= passIndex + 1;
         laidOut   <= False;
      end
   endrule

   method start   = started._write;
   method busy    = running;
   method advance = advanced.send;

   method next = !laidOut ? tagged Invalid : tagged Valid MicroOp {
      first:  groupOf(sweep.first),
      second: isValid(sweep.pass.second) ? tagged Valid groupOf(sweep.second) : tagged Invalid,
      write:  Write { group: groupOf(sweep.target), halves: sweep.pass.halves, raw: sweep.pass.control.mode == Copy },
      work:   workOf(sweep.pass)
   };
endmodule

endpackage
