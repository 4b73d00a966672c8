// The sampler's next attempts, drawn ahead of time. In the reference an attempt takes these bytes:
//
//    0 to 8: z0, from the half Gaussian | 9: the side | 10: the first byte of the exponential test
//
// Once in 256 attempts that test ties and needs more bytes. The attempts behind it were then drawn
// from the wrong ones, and are drawn again.
package Candidates;

import BitOps      :: *;
import Pipeline    :: *;
import Queue       :: *;
import RandomBytes :: *;
import Vector      :: *;
import Word        :: *;

export LargestZ0, Candidate(..), Candidates(..), mkCandidates;

typedef 18 LargestZ0;

typedef struct {
   UInt#(5) z0;
   Bit#(16) z;         // z0 + 1 or -z0: the top of a binary64 number whose other bits are 0
   Bit#(8)  testByte;
   Pointer  next;      // to the byte after that
} Candidate deriving (Bits);

interface Candidates;
   // As for ChaCha.
   method Action seed(Half half);
   // The next attempt, and the one after it.
   method Maybe#(Candidate) ahead(Integer attempts);
   method Action pop;
   // Replaces the next attempt by one of which only `testByte` counts: the byte after the present one.
   method Action drawAnotherTestByte;
   method Bool busy;
endinterface

// 2^72 times the chance that z0 is above 0, above 1, and so on.
Bit#(72) tail[valueOf(LargestZ0)] = {
   3024686241123004913666, 1564742784480091954050, 636254429462080897535, 199560484645026482916,
   47667343854657281903,   8595902006365044063,    1163297957344668388,   117656387352093658,
   8867391802663976,       496969357462633,        20680885154299,        638331848991,
   14602316184,            247426747,              3104126,               28824,
   198,                    1
};

typedef Bit#(4) Place;  // of a byte, in its attempt

Place sidePlace = 9;
Place testPlace = 10;

// The reference leaves a buffer rather than start an attempt this late in it.
Bit#(9) tooLate = 503;

function Bit#(16) signedCandidate(UInt#(5) z0, Bool positive);
   function Bit#(16) top(Integer z) = truncateLSB($realtobits(fromInteger(z)));
   function Bit#(16) ofZ0(Integer k) = positive ? top(k + 1) : top(-k);
   Vector#(TAdd#(LargestZ0, 1), Bit#(16)) choices = genWith(ofZ0);
   return choices[z0];
endfunction

module mkCandidates(Candidates);
   RandomBytes          bytes <- mkRandomBytes;
   Queue#(4, Candidate) queue <- mkQueue;

   Reg#(Pointer)                     pointer  <- mkReg(unpack(0));
   Reg#(Place)                       place    <- mkReg(0);
   Reg#(Bool)                        dropping <- mkReg(False);
   Taps#(ByteLatency, Maybe#(Place)) arriving <- mkControlTaps(tagged Invalid);
   // For each entry of the table, whether the bytes so far are below its own.
   Reg#(Vector#(LargestZ0, Bool))    isInTail <- mkRegU;
   Reg#(UInt#(5))                    z0       <- mkRegU;
   Reg#(Bool)                        positive <- mkRegU;

   RWire#(Half) seeded <- mkRWire;
   PulseWire    popped <- mkPulseWire;
   PulseWire    tied   <- mkPulseWire;

   Pointer afterFirst = validValue(queue.first).next;

   Maybe#(Place) arrived  = arriving.ago(valueOf(ByteLatency));
   Bool          complete = !dropping && arrived == tagged Valid testPlace;

   (* fire_when_enabled, no_implicit_conditions *)
   rule draw;
      Bool restarts = isValid(seeded.wget) || tied;
      Bool skips    = place == 0 && pointer.offset >= tooLate;
      Bool reads    = !dropping && !skips && !queue.full && place <= testPlace && bytes.canRead(pointer);

      if (reads) bytes.read(pointer);
      arriving.put(offer(reads && !restarts, place));
      if (restarts) begin
         pointer <= tied ? afterFirst : unpack(0);
         place   <= tied ? testPlace : 0;
      end
      else if (skips) pointer <= Pointer { buffer: pointer.buffer + 1, offset: 0 };
      else if (reads) begin
         pointer <= unpack(pack(pointer) + 1);
         place   <= place + 1;
      end
      else if (complete) place <= 0;

      dropping <= restarts || (dropping && isValid(queue.first));
      if (popped || (dropping && isValid(queue.first))) queue.pop;
      if (popped || tied) bytes.keepFrom(afterFirst);
      if (seeded.wget matches tagged Valid .half) bytes.seed(half);

      if (arrived matches tagged Valid .at) begin
         function Bool compared(Integer k);
            Vector#(16, Bit#(8)) entry = unpack(extend(tail[k]));
            return isBelow({bytes.result, 1'b0}, {entry[at], pack(at != 0 && isInTail[k])});
         endfunction
         if (at < sidePlace) isInTail <= genWith(compared);
         if (at == sidePlace) begin
            z0       <= countOnes(pack(isInTail));
            positive <= bytes.result[0] == 1;
         end
      end
      if (complete)
         queue.push(Candidate { z0: z0, z: signedCandidate(z0, positive), testByte: bytes.result, next: pointer });
   endrule

   method seed                = seeded.wset;
   method ahead(attempts)     = offer(!dropping && isValid(queue.entries[attempts]), validValue(queue.entries[attempts]));
   method pop                 = popped.send;
   method drawAnotherTestByte = tied.send;
   method busy                = bytes.busy;
endmodule

endpackage
