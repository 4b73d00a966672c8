// The generator's bytes, in the reference's order: *buffers* of 512, each of which interleaves the
// words of eight blocks. An SRAM holds two, so that one is filled while the other is read.
package RandomBytes;

import BitOps   :: *;
import ChaCha   :: *;
import Pipeline :: *;
import Sram     :: *;
import Vector   :: *;
import Word     :: *;

export Pointer(..), ByteLatency, RandomBytes(..), mkRandomBytes;

typedef struct {
   Bit#(2) buffer;  // counted from the seed, modulo 4
   Bit#(9) offset;
} Pointer deriving (Bits);

typedef 2 ByteLatency;

interface RandomBytes;
   // As for ChaCha. The bytes then start again, at pointer 0.
   method Action seed(Half half);
   // The buffers before this pointer's will not be read again.
   method Action keepFrom(Pointer pointer);
   method Bool canRead(Pointer pointer);
   method Action read(Pointer pointer);
   // For the read of ByteLatency cycles ago.
   method Bit#(8) result;
   // Until both buffers are full.
   method Bool busy;
endinterface

module mkRandomBytes(RandomBytes);
   ChaCha   chaCha <- mkChaCha;
   Sram#(6) store  <- mkSram;

   Reg#(Bool)    isSeeded <- mkReg(False);
   Reg#(Bit#(2)) filling  <- mkReg(0);
   Reg#(Bit#(3)) block    <- mkRegU;
   Reg#(Bit#(2)) oldest   <- mkRegU;
   Reg#(Bool)    fetched  <- mkRegU;
   Reg#(Bit#(4)) column   <- mkRegU;
   Reg#(Bit#(8)) latest   <- mkRegU;

   RWire#(Half)    seeded    <- mkRWire;
   RWire#(Pointer) kept      <- mkRWire;
   RWire#(Pointer) requested <- mkRWire;

   Bool hasRoom = isSeeded && filling - oldest < 2;

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Bool      writes  = isValid(chaCha.word);
      BlockWord word    = validValue(chaCha.word);
      Pointer   reading = validValue(requested.wget);
      Pointer   writing = Pointer { buffer: filling, offset: {word.index, block, 2'b0} };
      store.access(writes || isValid(requested.wget), writes, pack(writes ? writing : reading)[9:4],
                   'hf << writing.offset[3:0], replicate({word.value, word.value}));

      Vector#(16, Bit#(8)) row = unpack(pack(store.readData));
      fetched <= isValid(requested.wget);
      column  <= reading.offset[3:0];
      if (fetched) latest <= row[column];

      if (hasRoom && chaCha.resting) chaCha.startBlock;
      if (seeded.wget matches tagged Valid .half) begin
         chaCha.seed(half);
         isSeeded <= True;
         filling  <= 0;
         block    <= 0;
         oldest   <= 0;
      end
      else begin
         if (kept.wget matches tagged Valid .pointer) oldest <= pointer.buffer;
         if (writes && word.index == maxBound) begin
            block <= block + 1;
            if (block == maxBound) filling <= filling + 1;
         end
      end
   endrule

   method seed             = seeded.wset;
   method keepFrom         = kept.wset;
   method canRead(pointer) = pointer.buffer != filling && !isValid(chaCha.word);
   method read             = requested.wset;
   method result           = latest;
   method busy             = hasRoom;
endmodule

endpackage
