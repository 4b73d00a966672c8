// A signature's squared norm, from the residues that other units hand in, beside Falcon's bound.
//
//    residue | size | square | sum
package NormUnit;

import BitOps      :: *;
import Codes       :: *;
import ConfigReg   :: *;
import Instruction :: *;
import Residue     :: *;
import Square      :: *;
import Unit        :: *;

export mkNormUnit;

typedef Bit#(TSub#(SizeOf#(Residue), 1)) Size;

module mkNormUnit#(Order order, ForNorm given)(Unit);
   PulseWire  started   <- mkPulseWire;
   Reg#(Bool) judging   <- mkConfigReg(False);
   Reg#(Bool) hasSize   <- mkConfigReg(False);
   Reg#(Bool) hasSquare <- mkConfigReg(False);

   Reg#(Size)                          size   <- mkConfigRegU;
   Reg#(Bit#(TMul#(2, SizeOf#(Size)))) square <- mkConfigRegU;
   Reg#(Bit#(NormBits))                sum    <- mkConfigReg(0);
   Reg#(Bool)                          isWild <- mkConfigReg(False);

   Bool reports = judging && !hasSize && !hasSquare;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPipeline;
      judging   <= started || (judging && !reports);
      hasSize   <= given.adds;
      hasSquare <= hasSize;
   endrule

   // Zeros follow the last residue, so that none stays behind.
   (* fire_when_enabled, no_implicit_conditions *)
   rule takeSize (given.adds || judging);
      size <= truncate(magnitude(given.residue));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule squareSize (hasSize || reports);
      square <= onlyIf(hasSize, squared(size));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accumulate (hasSquare || given.restarts || reports);
      Bit#(TAdd#(NormBits, 1)) next = extend(sum) + extend(square);
      sum    <= onlyIf(hasSquare, truncate(next));
      isWild <= hasSquare && (isWild || msb(next) == 1);
   endrule

   Bit#(NormBits) bound = order.logn == 10 ? fromInteger(normBound1024) : fromInteger(normBound512);

   method performs(opcode) = opcode == DoJudge;
   method start            = started.send;
   method busy             = judging;
   method request          = onlyIf(reports, reportOf(isWild ? Wild : isBelow(bound, sum) ? Long : Short));
endmodule

endpackage
