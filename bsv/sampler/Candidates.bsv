// The sampler's next attempts, drawn ahead of time, one in two cycles. They depend on the random
// bytes alone. In the reference an attempt takes these:
//
//    0 to 8: z0, from the half Gaussian | 9: the side | 10: the first byte of the test
//
// Once in 256 attempts that test ties and needs more bytes. The attempts behind it were then drawn
// from the wrong ones, and are drawn again.
package Candidates;

import BitOps      :: *;
import ConfigReg   :: *;
import Pipeline    :: *;
import Queue       :: *;
import RandomBytes :: *;
import Vector      :: *;
import Word        :: *;

export LargestZ0, Candidate(..), Candidates(..), mkCandidates, integerOf;

typedef 18 LargestZ0;

typedef struct {
   UInt#(5) z0;
   Bool     positive;
   Bit#(8)  testByte;
} Candidate deriving (Bits);

// z0 + 1 or -z0.
function Int#(6) integerOf(Candidate candidate);
   Int#(6) z0 = unpack(extend(pack(candidate.z0)));
   return candidate.positive ? z0 + 1 : -z0;
endfunction

interface Candidates;
   // As for ChaCha.
   method Action seed(Half half);
   // The next attempt, and those after it.
   method Maybe#(Candidate) ahead(UInt#(2) attempts);
   method Action pop;
   // Replaces the next attempt by one of which only `testByte` counts: the byte after the present one.
   method Action drawAnotherTestByte;
   method Bool busy;
endinterface

// 2^72 times the chance that z0 is above 0, above 1, and so on.
Integer tail[valueOf(LargestZ0)] = {
   3024686241123004913666, 1564742784480091954050, 636254429462080897535, 199560484645026482916,
   47667343854657281903,   8595902006365044063,    1163297957344668388,   117656387352093658,
   8867391802663976,       496969357462633,        20680885154299,        638331848991,
   14602316184,            247426747,              3104126,               28824,
   198,                    1
};

typedef 11 AttemptBytes;
typedef 6  Depth;

Integer testPlace = valueOf(AttemptBytes) - 1;

// Where an attempt's bytes start, if the earlier ones end here. The reference leaves a buffer rather
// than start late in it. A lone test byte is read as the last of an attempt.
function Pointer startAfter(Pointer used, Bool isLoneByte) =
   isLoneByte ? movedBy(-testPlace, used) : used.offset >= 503 ? Pointer { buffer: used.buffer + 1, offset: 0 } : used;

// A candidate, but with z0 in unary.
typedef struct {
   Vector#(LargestZ0, Bool) isInTail;
   Bool                     positive;
   Bit#(8)                  testByte;
} Compared deriving (Bits);

function Compared compare(Vector#(AttemptBytes, Bit#(8)) bytes);
   function Bool isInTail(Integer k) = isBelowConstant(Bit#(72)'(truncate(pack(bytes))), tail[k]);
   return Compared { isInTail: genWith(isInTail), positive: bytes[9][0] == 1, testByte: bytes[testPlace] };
endfunction

function Candidate candidateOf(Compared compared) =
   Candidate { z0: countElem(True, compared.isInTail), positive: compared.positive, testByte: compared.testByte };

module mkCandidates(Candidates);
   RandomBytes              random <- mkRandomBytes;
   Queue#(Depth, Candidate) queue  <- mkQueue;

   // The sampler has used the bytes before `consumed`, and the next attempt to read starts at `toRead`.
   Reg#(Pointer)  consumed   <- mkConfigReg(unpack(0));
   Reg#(Bool)     isLoneByte <- mkConfigReg(False);
   Reg#(Pointer)  toRead     <- mkConfigReg(unpack(0));
   Reg#(UInt#(3)) claimed    <- mkConfigReg(0);  // places in the queue
   Reg#(Bool)     dropping   <- mkConfigReg(False);

   // An attempt lies in two rows: read the first | read the second | it shows | compare | count
   Taps#(4, Bool)                       began    <- mkControlTaps(False);
   Reg#(Bit#(4))                        column   <- mkConfigRegU;
   Vector#(AttemptBytes, Reg#(Bit#(8))) bytes    <- replicateM(mkConfigRegU);
   Reg#(Compared)                       compared <- mkConfigRegU;

   RWire#(Half) seeded <- mkRWire;
   PulseWire    popped <- mkPulseWire;
   PulseWire    tied   <- mkPulseWire;

   Bool begins = !dropping && !began.ago(1) && claimed != fromInteger(valueOf(Depth)) && random.has(movedBy(testPlace, toRead));
   Bool pops   = popped || (dropping && isValid(queue.first));

   (* fire_when_enabled, no_implicit_conditions *)
   rule readRows;
      if (begins || began.ago(1)) random.read(begins ? toRead : movedBy(16, toRead));
      if (begins) column <= toRead.offset[3:0];
      began.put(begins);
      if (dropping) toRead <= startAfter(consumed, isLoneByte);
      else if (began.ago(1)) toRead <= startAfter(movedBy(valueOf(AttemptBytes), toRead), False);
   endrule

   // The next attempt's `column` comes at the end of the cycle in which the second row shows.
   (* fire_when_enabled, no_implicit_conditions *)
   rule gatherBytes;
      Vector#(16, Bit#(8)) aligned = random.row;
      for (Integer b = 3; b >= 0; b = b - 1)
         if (column[b] == 1) for (Integer i = 0; i < 2 ** b; i = i + 1) aligned = rotate(aligned);
      for (Integer i = 0; i < valueOf(AttemptBytes); i = i + 1) begin
         Bool itsRowShows = column > fromInteger(15 - i) ? began.ago(2) : began.ago(1);
         if (itsRowShows) bytes[i] <= aligned[i];
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule compareWithTable (began.ago(3));
      compared <= compare(readVReg(bytes));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule fillQueue;
      if (began.ago(4)) queue.push(candidateOf(compared));
      if (pops) queue.pop;
      claimed  <= claimed + (begins ? 1 : 0) - (pops ? 1 : 0);
      dropping <= isValid(seeded.wget) || tied || (dropping && claimed != 0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule followSampler;
      random.keepFrom(consumed);
      if (seeded.wget matches tagged Valid .half) begin
         random.seed(half);
         consumed   <= unpack(0);
         isLoneByte <= False;
      end
      else if (popped || tied) begin
         consumed   <= movedBy(valueOf(AttemptBytes), startAfter(consumed, isLoneByte));
         isLoneByte <= tied;
      end
   endrule

   method seed                = seeded.wset;
   method ahead(attempts)     = offer(!dropping && isValid(queue.entries[attempts]), validValue(queue.entries[attempts]));
   method pop                 = popped.send;
   method drawAnotherTestByte = tied.send;
   method busy                = random.busy;
endmodule

endpackage
