// The generator's bytes, in the reference's order: *buffers* of 512, each of which interleaves the
// words of eight blocks. An SRAM holds two, so that one is filled while the other is read.
package RandomBytes;

import BitOps    :: *;
import ChaCha    :: *;
import ConfigReg :: *;
import Sram      :: *;
import Vector    :: *;
import Word      :: *;

export Pointer(..), movedBy, RandomBytes(..), mkRandomBytes;

typedef struct {
   Bit#(2) buffer;  // counted from the seed, modulo 4
   Bit#(9) offset;
} Pointer deriving (Bits);

function Pointer movedBy(Integer bytes, Pointer pointer) = unpack(pack(pointer) + fromInteger(bytes));

interface RandomBytes;
   // As for ChaCha. The bytes then start again, at pointer 0.
   method Action seed(Half half);
   // The buffers before this pointer's will not be read again.
   method Action keepFrom(Pointer pointer);
   method Bool has(Pointer pointer);
   // The aligned 16 bytes that hold this one. They show in the next cycle.
   method Action read(Pointer pointer);
   method Vector#(16, Bit#(8)) row;
   // Until both buffers are full.
   method Bool busy;
endinterface

module mkRandomBytes(RandomBytes);
   ChaCha   chaCha <- mkChaCha;
   Sram#(6) store  <- mkSram;

   Reg#(Bool)    isSeeded <- mkConfigReg(False);
   Reg#(Bit#(2)) filling  <- mkConfigReg(0);
   Reg#(Bit#(3)) block    <- mkConfigRegU;

   RWire#(Half)    seeded    <- mkRWire;
   Wire#(Pointer)  oldest    <- mkBypassWire;
   RWire#(Pointer) requested <- mkRWire;

   BlockWord word    = validValue(chaCha.word);
   Bool      writes  = isValid(chaCha.word) && !isValid(requested.wget);
   Bool      hasRoom = isSeeded && filling - oldest.buffer < 2;

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessStore;
      Pointer writing = Pointer { buffer: filling, offset: {word.index, block, 2'b0} };
      store.access(writes || isValid(requested.wget), writes, pack(fromMaybe(writing, requested.wget))[9:4],
                   'hf << writing.offset[3:0], replicate({word.value, word.value}));
      if (writes) chaCha.take;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule startBlock (hasRoom && chaCha.isIdle);
      chaCha.startBlock;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countBlocks;
      if (seeded.wget matches tagged Valid .half) begin
         chaCha.seed(half);
         isSeeded <= True;
         filling  <= 0;
         block    <= 0;
      end
      else if (writes && word.index == maxBound) begin
         block <= block + 1;
         if (block == maxBound) filling <= filling + 1;
      end
   endrule

   method seed         = seeded.wset;
   method keepFrom     = oldest._write;
   method has(pointer) = pointer.buffer != filling;
   method read         = requested.wset;
   method row          = unpack(pack(store.readData));
   method busy         = hasRoom;
endmodule

endpackage
