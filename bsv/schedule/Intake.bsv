// The command queue, and the checks that turn a command into a job or refuse it.
//
// A command is measured in its first cycle at the head of the queue, and judged from the second. A
// refused command goes no further, so it changes no memory.
package Intake;

import Assertion   :: *;
import BitOps      :: *;
import Command     :: *;
import Mode        :: *;
import Pipeline    :: *;
import Queue       :: *;
import RegisterMap :: *;
import Ring        :: *;

export Fence, barsNothing, Verdict(..), Intake(..), mkIntake;

// Whether an operand may not have the words from `first` to `last`, though the memory does.
typedef function Bool bars(Bit#(16) first, Bit#(16) last) Fence;

function Bool barsNothing(Bit#(16) first, Bit#(16) last) = False;

typedef struct {
   ErrorCause refusal;  // CauseNone if the job may run
   Job#(w)    job;
} Verdict#(numeric type w) deriving (Bits);

interface Intake#(numeric type depth, numeric type w);
   method Action submit(Command command);
   method Bool full;
   method Bool busy;
   // On the oldest command.
   method Maybe#(Verdict#(w)) verdict;
   method Action pop;
endinterface

Integer largestLogn = 10;

// The words that an operand takes, over all the repeats.
typedef struct {
   Bool    misplaced;
   Bool    runsOver;  // the end of the memory, or the fence
   Bit#(w) first;
   Bit#(w) last;
} Span#(numeric type w) deriving (Bits);

typedef struct {
   ErrorCause refusal;  // as far as it is known without the spans
   Shape      shape;
   Span#(w)   dst;
   Span#(w)   a;
   Span#(w)   b;
} Measured#(numeric type w) deriving (Bits);

// The last of the words that `repeats + 1` operands take, counted from the first. Their size is
// n / 2^halvings, and at least one word.
function Bit#(16) lastOffset(Bit#(6) repeats, UInt#(4) logn, Integer halvings);
   Bit#(18) forN = (extend(repeats) << logn) | lowOnes(logn);
   return logn < fromInteger(halvings) ? extend(repeats) : truncate(forN >> halvings);
endfunction

function Span#(w) spanOf(Command command, Fence fence, Extent extent, Bit#(16) start);
   function Bit#(16) lastOf(Bit#(6) repeats) =
      case (extent)
         Whole:   lastOffset(repeats, command.logn, 1);
         Part:    lastOffset(repeats, command.logn, 2);
         default: extend(repeats);
      endcase;
   Bit#(16)          offset = lastOf(command.repeats);
   Bit#(TAdd#(w, 1)) last   = {1'b0, Bit#(w)'(resize(start))} + {1'b0, Bit#(w)'(resize(offset))};
   Bool              fenced = fence(resize(Bit#(w)'(resize(start))), resize(Bit#(w)'(resize(last))));
   return Span {
      misplaced: extent != Unused && ((start & lastOf(0)) != 0 || (start | offset) >> valueOf(w) != 0),
      runsOver:  extent != Unused && (msb(last) == 1 || fenced),
      first:     resize(start),
      last:      resize(last)
   };
endfunction

function Measured#(w) measure(Repertoire repertoire, Fence fence, Command given);
   Command command = given;
   command.logn = lognOf(repertoire, given.logn);

   Bool      ringOperations = repertoire != Transforms;
   Operation operation      = operationOf(command.operation);
   Bool      sized          = operation != OpZeroize;
   Bool      badSize        = command.logn == 0 || command.logn > fromInteger(largestLogn)
                           || (ringOf(repertoire, given.logn) != Falcon && !isModular(operation));
   // Without ring operations there are just two shapes to build checks for.
   Shape     shape          = ringOperations ? shapeOf(operation) : sized ? shapeOf(OpFft) : shapeOf(OpZeroize);
   return Measured {
      refusal: !isKnown(command.operation)                       ? CauseUnknownOperation
             : !ringOperations && needsRingOperations(operation) ? CauseAbsentOperation
             : sized && badSize                                  ? CauseBadSize
             : CauseNone,
      shape: shape,
      dst:   spanOf(command, fence, shape.dst, command.dst),
      a:     spanOf(command, fence, shape.a, command.a),
      b:     spanOf(command, fence, shape.b, command.b)
   };
endfunction

function ErrorCause judge(Measured#(w) m);
   function Bool meet(Span#(w) s, Span#(w) t) = !isBelow(t.last, s.first) && !isBelow(s.last, t.first);
   // A result may replace an operand word for word.
   function Bool clobbers(Extent extent, Span#(w) span) =
      extent != Unused && meet(m.dst, span)
      && !(extent == Whole && m.shape.dst == Whole && span.first == m.dst.first);
   function Bool isAmiss(Span#(w) span) = span.misplaced || span.runsOver;
   Bool bIsResult = m.shape.dst == Part;
   Bool overlap   = clobbers(m.shape.a, m.a) || clobbers(m.shape.b, m.b) || (bIsResult && meet(m.a, m.b));

   return m.refusal != CauseNone                         ? m.refusal
        : isAmiss(m.dst) || isAmiss(m.a) || isAmiss(m.b) ? CauseBadAddress
        : overlap                                        ? CauseOverlap
        : CauseNone;
endfunction

function Job#(w) jobOf(Repertoire repertoire, Command command);
   Operation operation = operationOf(command.operation);
   UInt#(4)  logn      = lognOf(repertoire, command.logn);
   // Zeroize takes the whole memory as one polynomial.
   Bool everything = operation == OpZeroize;
   return Job {
      operation:        operation,
      logn:             command.logn,
      dst:              everything ? 0 : resize(command.dst),
      a:                everything ? 0 : resize(command.a),
      b:                resize(command.b),
      lastInPolynomial: everything ? '1 : resize(lastOffset(0, logn, 1)),
      lastInBatch:      everything ? '1 : resize(lastOffset(command.repeats, logn, 1))
   };
endfunction

module mkIntake#(Repertoire repertoire, Fence fence)(Intake#(depth, w));
   Queue#(depth, Command) queue      <- mkQueue;
   Reg#(Measured#(w))     measured   <- mkRegU;
   Reg#(Bool)             isMeasured <- mkReg(False);
   PulseWire              popped     <- mkPulseWire;

   Command head = validValue(queue.first);

   mkAssertion(isMeasured || !popped, "Intake: pop without a verdict");

   (* fire_when_enabled, no_implicit_conditions *)
   rule measureHead;
      if (awake(isValid(queue.first))) measured <= measure(repertoire, fence, head);
      isMeasured <= isValid(queue.first) && !popped;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule dropHead (popped);
      queue.pop;
   endrule

   method submit  = queue.push;
   method full    = queue.full;
   method busy    = isValid(queue.first);
   method verdict = offer(isMeasured, Verdict { refusal: judge(measured), job: jobOf(repertoire, head) });
   method pop     = popped.send;
endmodule

endpackage
