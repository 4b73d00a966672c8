// From a polynomial to the bytes of a public key or of a compressed signature, most significant bit
// first.
//
// A coefficient takes two cycles: one to read it, and one in which 32 bits go out if there are so
// many. Its code has at most 24. The writes show how long the codes are, so encode nothing secret.
package EncodingUnit;

import BitOps      :: *;
import BuildList   :: *;
import Codes       :: *;
import ConfigReg   :: *;
import Instruction :: *;
import Pipeline    :: *;
import Residue     :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export mkEncodingUnit;

typedef enum { Idle, Beginning, Reading, Draining, Flushing, Reporting } Phase deriving (Bits, Eq);

// Its bits come first, and zeros after them.
typedef struct {
   UInt#(5) length;
   Bit#(24) bits;
} CodeWord deriving (Bits);

function CodeWord packedCode(Residue x) = CodeWord { length: fromInteger(valueOf(SizeOf#(Residue))), bits: {x, 0} };

// The sign and 7 low bits, then the high bits as that many zeros and a one.
function CodeWord compressedCode(Bool negative, Bit#(11) size) = CodeWord {
   length: 9 + unpack(extend(size[10:7])), bits: {pack(negative), size[6:0], 16'h8000 >> size[10:7]}
};

module mkEncodingUnit#(Order order, Answer answer)(Unit);
   PulseWire                  started <- mkPulseWire;
   Reg#(Phase)                phase   <- mkConfigReg(Idle);
   Reg#(Bool)                 isOdd   <- mkConfigRegU;  // the cycle
   Reg#(Bit#(10))             toRead  <- mkConfigRegU;
   Taps#(AnswerLatency, Bool) asked   <- mkControlTaps(False);

   Reg#(CodeWord) code     <- mkConfigReg(unpack(0));
   Reg#(Bool)     tooLarge <- mkConfigRegU;

   // The first `count` bits are to go out, at 4 times `position`.
   Reg#(Bit#(55))         buffer   <- mkConfigReg(0);
   Reg#(UInt#(6))         count    <- mkConfigRegU;
   Reg#(Bit#(10))         position <- mkConfigRegU;
   Reg#(Bool)             isFirst  <- mkConfigRegU;
   Reg#(Bit#(OffsetBits)) ending   <- mkConfigRegU;

   // The bytes before this are not the unit's. It is 1 modulo 4 in either case.
   Bit#(OffsetBits) origin = fromInteger(opcodeOf(order) == DoCompress ? signaturePrefix : headerBytes);

   Bool isEncoding = phase == Reading || phase == Draining;
   Bool reads      = phase == Reading && !isOdd;
   Bool writesFull = isEncoding && isOdd && count >= 32;
   Bool drained    = phase == Draining && !isAnyOf(asked) && code.length == 0 && count < 32;
   Bool flushes    = phase == Flushing && (count != 0 || isBelow({position, 2'b0}, truncate(order.b)));

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      phase <= case (phase)
         Idle:      (started ? Beginning : Idle);
         Beginning: Reading;
         Reading:   (reads && toRead == lowOnes(order.logn) ? Draining : Reading);
         Draining:  (drained ? Flushing : Draining);
         Flushing:  (flushes ? Flushing : Reporting);
         Reporting: Idle;
      endcase;
      isOdd <= isEncoding && !isOdd;
      if (phase == Beginning || reads) toRead <= reads ? toRead + 1 : 0;
      asked.put(reads);
   endrule

   // An answer comes in an odd cycle, so its code is added in an even one.
   (* fire_when_enabled, no_implicit_conditions *)
   rule makeCode;
      Bool     arrives  = asked.ago(valueOf(AnswerLatency));
      Bool     negative = msb(answer.half) == 1;
      Bit#(12) size     = negative ? -answer.half[11:0] : answer.half[11:0];
      Bool     fits     = answer.half[63:11] == (negative ? '1 : 0) && msb(size) == 0;
      Bool     packs    = opcodeOf(order) == DoPack;
      code     <= onlyIf(arrives, packs ? packedCode(truncate(answer.half)) : compressedCode(negative, truncate(size)));
      tooLarge <= phase != Beginning && (tooLarge || (arrives && !packs && !fits));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule moveBits (phase != Idle);
      if (phase == Beginning || phase == Reporting) begin
         position <= truncateLSB(origin);
         count    <= 8;
         isFirst  <= True;
         ending   <= 0;
      end
      else if (writesFull || flushes) begin
         buffer   <= buffer << 32;
         count    <= flushes ? 0 : count - 32;
         position <= position + 1;
         isFirst  <= False;
      end
      else if (isEncoding) begin
         buffer <= buffer | ({code.bits, 31'b0} >> pack(count)[4:0]);
         count  <= count + extend(code.length);
         ending <= {position, 2'b0} + extend(pack(count + 7) >> 3);
      end
   endrule

   Vector#(4, Bit#(8)) bytes = unpack(truncateLSB(buffer));

   Request write = writeTo(extend(position >> 1), {pack(reverse(bytes)), pack(reverse(bytes))});
   write.strobes = (isFirst ? 'b1110 : 'b1111) << {position[0], 2'b0};

   method performs(opcode) = opcode == DoPack || opcode == DoCompress;
   method start            = started.send;
   method busy             = phase != Idle;
   method request          = allOf(lst(
      onlyIf(reads, readOf(A, halfOfCoefficient(order.logn, toRead))),
      onlyIf(writesFull || flushes, write),
      onlyIf(phase == Reporting, reportOf(onlyIf(!tooLarge, ending)))));
endmodule

endpackage
