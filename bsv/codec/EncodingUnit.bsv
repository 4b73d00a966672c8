// From residues to the bytes of a public key or of a compressed signature, most significant bit first.
//
// A coefficient's code has at most 24 bits, so it is three *pieces* of at most a byte. Each takes
// four cycles, whatever its value:
//
//    beat     0         1         2         3
//    push     piece 0   piece 1   piece 2
//    memory   read      write     write     write     a byte, if one is whole
package EncodingUnit;

import BitOps      :: *;
import BuildVector :: *;
import ByteReader  :: *;
import Codes       :: *;
import ConfigReg   :: *;
import Instruction :: *;
import Residue     :: *;
import Unit        :: *;
import Vector      :: *;

export mkEncodingUnit;

typedef struct {
   UInt#(4) length;
   Bit#(8)  bits;
} Piece deriving (Bits);

typedef Vector#(3, Piece) Pieces;

// While Flushing, zeros complete the last byte.
typedef enum { Idle, Beginning, Encoding, Flushing, Reporting } Phase deriving (Bits, Eq);

Piece  nothing = Piece { length: 0, bits: 0 };
Pieces flush   = vec(Piece { length: 7, bits: 0 }, nothing, nothing);

function Pieces packedPieces(Residue x) =
   vec(Piece { length: 8, bits: truncateLSB(x) },
       Piece { length: fromInteger(valueOf(SizeOf#(Residue)) - 8), bits: resize(x) & lowOnes(UInt#(4)'(fromInteger(valueOf(SizeOf#(Residue)) - 8))) },
       nothing);

// The sign and 7 low bits, then the high bits as that many zeros and a one.
function Pieces compressedPieces(Residue x);
   Residue size  = magnitude(x);
   Piece   low   = Piece { length: 8, bits: {pack(isNegative(x)), size[6:0]} };
   Piece   zeros = onlyIf(size[10] == 1, Piece { length: 8, bits: 0 });
   return vec(low, zeros, Piece { length: unpack(extend(size[9:7])) + 1, bits: 1 });
endfunction

module mkEncodingUnit#(Order order, Answer answer)(Unit);
   PulseWire      started  <- mkPulseWire;
   Reg#(Phase)    phase    <- mkConfigReg(Idle);
   Reg#(Bit#(2))  beat     <- mkConfigRegU;
   Reg#(Bit#(10)) toRead   <- mkConfigRegU;
   Reg#(Bool)     reading  <- mkConfigRegU;
   Reg#(Bool)     arrived  <- mkConfigRegU;
   Reg#(Pieces)   pieces   <- mkConfigReg(replicate(nothing));
   Reg#(Bool)     tooLarge <- mkConfigRegU;

   // The low `count` bits are still to be written.
   Reg#(Bit#(15)) buffer   <- mkConfigReg(0);
   Reg#(UInt#(4)) count    <- mkConfigRegU;
   Reg#(Position) position <- mkConfigRegU;

   Bool compresses = opcodeOf(order) == DoCompress;
   Bool isWorking  = phase == Encoding || phase == Flushing;
   Bool isLastBeat = isWorking && beat == maxBound;
   Bool reads      = isWorking && beat == 0 && reading;
   Bool writes     = isWorking && count >= 8;
   // The answer to a read comes in the next turn of four beats, before its last.
   Bool allTaken   = !reading && !arrived;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      phase <= case (phase)
         Idle:      (started ? Beginning : Idle);
         Beginning: Encoding;
         Encoding:  (isLastBeat && allTaken ? Flushing : Encoding);
         Flushing:  (isLastBeat ? Reporting : Flushing);
         Reporting: Idle;
      endcase;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginOrder (phase == Beginning);
      beat     <= 0;
      toRead   <= 0;
      reading  <= True;
      arrived  <= False;
      tooLarge <= False;
      count    <= 0;
      position <= fromInteger(compresses ? signaturePrefix : headerBytes);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule paceReads (isWorking);
      beat    <= beat + 1;
      arrived <= answer.isNew || (arrived && !isLastBeat);
      if (reads) begin
         toRead  <= toRead + 1;
         reading <= toRead != lowOnes(order.logn);
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule cutIntoPieces (isWorking);
      Residue x = truncate(answer.half);
      if (isLastBeat && arrived) begin
         pieces   <= compresses ? compressedPieces(x) : packedPieces(x);
         tooLarge <= tooLarge || (compresses && magnitude(x) >> 11 != 0);
      end
      else pieces <= isLastBeat && allTaken && phase == Encoding ? flush : shiftInAtN(pieces, nothing);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule pushPiece (isWorking);
      buffer <= (buffer << pieces[0].length) | extend(pieces[0].bits);
      count  <= (writes ? count - 8 : count) + pieces[0].length;
      if (writes) position <= position + 1;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule leaveNothing (phase == Reporting);
      buffer   <= 0;
      count    <= 0;
      position <= 0;
   endrule

   method performs(opcode) = opcode == DoPack || opcode == DoCompress;
   method start   = started.send;
   method busy    = phase != Idle;
   method request = reads  ? readOf(A, halfOfCoefficient(order.logn, toRead))
                  : writes ? writeByteTo(position, truncate(buffer >> pack(count)[2:0]))
                  :          onlyIf(phase == Reporting, reportOf(onlyIf(!tooLarge, position)));
endmodule

endpackage
