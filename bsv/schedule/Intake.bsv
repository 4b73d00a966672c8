// The command queue, and the checks that turn a command into a job or refuse it.
//
// A command is measured in its first cycle at the head of the queue, and judged from the second. A
// refused command goes no further, so it changes no memory.
package Intake;

import BitOps      :: *;
import Command     :: *;
import Queue       :: *;
import RegisterMap :: *;

export Verdict(..), Intake(..), mkIntake;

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

function Bit#(17) lastOffset(Bit#(6) repeats, UInt#(4) logWords) = (extend(repeats) << logWords) | lowOnes(logWords);

function Span#(w) spanOf(Command command, Extent extent, Bit#(16) start);
   UInt#(4) logWords = extent == Whole                     ? command.logn - 1
                     : extent == Part && command.logn != 1 ? command.logn - 2
                     : 0;
   Bit#(17) last = extend(start) + lastOffset(command.repeats, logWords);
   return Span {
      misplaced: extent != Unused && ((start & lowOnes(logWords)) != 0 || (last >> valueOf(w)) != 0),
      first:     resize(start),
      last:      resize(last)
   };
endfunction

function Measured#(w) measure(Bool ringOperations, Command command);
   Operation operation = unpack(truncate(command.operation));
   Bool      sized     = operation != OpZeroize;
   // Without ring operations there is just one shape to build checks for.
   Shape     shape     = shapeOf(ringOperations || !sized ? operation : OpFft);
   return Measured {
      refusal: !isKnown(command.operation)                                   ? CauseUnknownOperation
             : !ringOperations && needsRingOperations(operation)             ? CauseAbsentOperation
             : sized && (command.logn == 0 || command.logn > fromInteger(largestLogn)) ? CauseBadSize
             : CauseNone,
      shape: shape,
      dst:   spanOf(command, shape.dst, command.dst),
      a:     spanOf(command, shape.a, command.a),
      b:     spanOf(command, shape.b, command.b)
   };
endfunction

function ErrorCause judge(Measured#(w) m);
   function Bool meet(Span#(w) s, Span#(w) t) = s.first <= t.last && t.first <= s.last;
   // A result may replace an operand word for word.
   function Bool clobbers(Extent extent, Span#(w) span) =
      extent != Unused && meet(m.dst, span)
      && !(extent == Whole && m.shape.dst == Whole && span.first == m.dst.first);
   Bool bIsResult = m.shape.dst == Part;
   Bool overlap   = clobbers(m.shape.a, m.a) || clobbers(m.shape.b, m.b) || (bIsResult && meet(m.a, m.b));

   return m.refusal != CauseNone                             ? m.refusal
        : m.dst.misplaced || m.a.misplaced || m.b.misplaced  ? CauseBadAddress
        : overlap                                            ? CauseOverlap
        : CauseNone;
endfunction

function Job#(w) jobOf(Command command);
   Operation operation = unpack(truncate(command.operation));
   // Zeroize takes the whole memory as one polynomial.
   Bool everything = operation == OpZeroize;
   return Job {
      operation:        operation,
      logn:             command.logn,
      dst:              everything ? 0 : resize(command.dst),
      a:                everything ? 0 : resize(command.a),
      b:                resize(command.b),
      lastInPolynomial: everything ? '1 : lowOnes(command.logn - 1),
      lastInBatch:      everything ? '1 : resize(lastOffset(command.repeats, command.logn - 1))
   };
endfunction

module mkIntake#(Bool ringOperations)(Intake#(depth, w));
   Queue#(depth, Command) queue      <- mkQueue;
   Reg#(Measured#(w))     measured   <- mkRegU;
   Reg#(Bool)             isMeasured <- mkReg(False);
   PulseWire              popped     <- mkPulseWire;

   Command head = validValue(queue.first);

   (* fire_when_enabled, no_implicit_conditions *)
   rule measureHead;
      measured   <= measure(ringOperations, head);
      isMeasured <= isValid(queue.first) && !popped;
      if (popped) queue.pop;
   endrule

   method submit  = queue.push;
   method full    = queue.full;
   method busy    = isValid(queue.first);
   method verdict = isMeasured ? tagged Valid Verdict { refusal: judge(measured), job: jobOf(head) } : tagged Invalid;
   method pop     = popped.send;
endmodule

endpackage
