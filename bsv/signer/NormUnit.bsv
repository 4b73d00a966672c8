// The squared norm of a signature's two halves, a residue in each cycle, beside Falcon's bound.
//
//    answer | size | square | sum
package NormUnit;

import BitOps      :: *;
import Codes       :: *;
import ConfigReg   :: *;
import Instruction :: *;
import Residue     :: *;
import Unit        :: *;

export mkNormUnit;

typedef Bit#(TSub#(SizeOf#(Residue), 1)) Size;

typedef enum { Idle, Beginning, Reading, Summing, Reporting } Phase deriving (Bits, Eq);

module mkNormUnit#(Order order, Answer answer)(Unit);
   PulseWire      started   <- mkPulseWire;
   Reg#(Phase)    phase     <- mkConfigReg(Idle);
   Reg#(Bit#(10)) count     <- mkConfigRegU;
   Reg#(Bool)     hasSize   <- mkConfigReg(False);
   Reg#(Bool)     hasSquare <- mkConfigReg(False);

   Reg#(Size)                          size      <- mkConfigRegU;
   Reg#(Bool)                          isResidue <- mkConfigRegU;
   Reg#(Bit#(TMul#(2, SizeOf#(Size)))) square    <- mkConfigRegU;
   Reg#(Bit#(NormBits))                sum       <- mkConfigRegU;
   Reg#(Bool)                          isWild    <- mkConfigRegU;

   Bool takesAnswer = (phase == Reading || phase == Summing) && answer.isNew;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      count <= phase == Reading ? count + 1 : 0;
      // The answers come without a gap, so the sum is whole once the last has left the pipeline.
      phase <= case (phase)
         Idle:      (started ? Beginning : Idle);
         Beginning: Reading;
         Reading:   (count == lowOnes(order.logn) ? Summing : Reading);
         Summing:   (hasSquare && !hasSize ? Reporting : Summing);
         Reporting: Idle;
      endcase;
      hasSize   <= takesAnswer;
      hasSquare <= hasSize;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeSize (takesAnswer);
      size      <= truncate(magnitude(truncate(answer.half)));
      isResidue <= isValid(residueIn(answer.half));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule squareSize (hasSize);
      square <= extend(size) * extend(size);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accumulate;
      Bit#(TAdd#(NormBits, 1)) next = extend(sum) + extend(square);
      Bool                     anew = phase == Beginning && order.b[0] == 0;
      if (anew || hasSquare) sum <= onlyIf(!anew, truncate(next));
      isWild <= !anew && (isWild || (hasSquare && msb(next) == 1) || (hasSize && !isResidue));
   endrule

   Bit#(NormBits) bound  = order.logn == 10 ? fromInteger(normBound1024) : fromInteger(normBound512);
   Length         length = isWild ? Wild : isBelow(bound, sum) ? Long : Short;

   method performs(opcode) = opcode == DoNorm;
   method start   = started.send;
   method busy    = phase != Idle;
   method request = phase == Reading ? readOf(A, extend(count)) : onlyIf(phase == Reporting, reportOf(length));
endmodule

endpackage
