// The verifier's 6 KiB, in rows of 128 bits. To its units it looks like any engine's memory:
//
//    words         rows          a half is
//    0 to 127      256 to 383    64 bits: the mailbox
//    512 to 1535   0 to 255      a residue, in 16 bits: four words to a row
package PackedMemory;

import BitOps    :: *;
import Butterfly :: *;
import HostPorts :: *;
import Pipeline  :: *;
import Residue   :: *;
import Sram      :: *;
import Vector    :: *;
import Word      :: *;

export RowNumber, Row, PackedMemory(..), mkPackedMemory, rows, rowOf;

typedef Bit#(8)                    RowNumber;
typedef Vector#(4, Lanes#(Residue)) Row;

// There is one access in a cycle, and none to a row in the cycle after a `request` or a `clear`.
interface PackedMemory;
   method Action request(HostAccess access);
   // For the read that was requested MemoryLatency cycles ago.
   method Half response;
   // Of any row, the mailbox's included.
   method Action clear(Bit#(9) row);

   method Action readRow(RowNumber row);
   method Action writeRow(RowNumber row, Row residues);
   // In the cycle after `readRow`.
   method Row row;
endinterface

Integer rows = 384;

function RowNumber rowOf(Bit#(16) word) = {word[10], word[8:2]};

typedef struct {
   Bool     write;
   Bit#(9)  row;
   ByteMask bytes;
   Half     data;
} Access deriving (Bits);

// Where in its row a half lies, in 16-bit steps.
typedef struct {
   Bool    isPacked;
   Bit#(3) step;
} Place deriving (Bits);

module mkPackedMemory(PackedMemory);
   Sram#(9) sram <- mkShortSram(ThreeQuarters);

   RWire#(HostAccess)                     requested <- mkRWire;
   RWire#(Bit#(9))                        cleared   <- mkRWire;
   RWire#(RowNumber)                      rowRead   <- mkRWire;
   RWire#(Tuple2#(RowNumber, Row))        rowWrite  <- mkRWire;
   Reg#(Bool)                             isPending <- mkReg(False);
   Reg#(Access)                           pending   <- mkRegU;
   Taps#(TSub#(MemoryLatency, 1), Place)  place     <- mkDataTaps;
   Taps#(TSub#(MemoryLatency, 1), Bool)   reading   <- mkControlTaps(False);
   Reg#(Half)                             fetched   <- mkRegU;

   Vector#(8, Bit#(16)) steps = unpack(pack(sram.readData));

   (* fire_when_enabled, no_implicit_conditions *)
   rule decodeRequest;
      HostAccess access   = validValue(requested.wget);
      Bit#(16)   word     = truncateLSB(access.offset);
      Bool       isPacked = word[10:9] != 0;
      Bit#(3)    step     = isPacked ? access.offset[5:3] : {access.offset[3], 2'b0};
      Bit#(16)   residue  = extend(Residue'(truncate(access.data)));
      isPending <= isValid(requested.wget) || isValid(cleared.wget);
      if (cleared.wget matches tagged Valid .row)
         pending <= Access { write: True, row: row, bytes: '1, data: 0 };
      else if (isValid(requested.wget))
         pending <= Access {
            write: access.write,
            row:   isPacked ? {1'b0, rowOf(word)} : {2'b10, word[6:0]},
            bytes: (isPacked ? 'b11 : extend(access.strobes)) << {step, 1'b0},
            data:  isPacked ? {residue, residue, residue, residue} : access.data
         };
      place.put(Place { isPacked: isPacked, step: step });
      reading.put(isValid(requested.wget) && !access.write);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessSram;
      function Bit#(16) widened(Residue x) = extend(x);
      match {.toWrite, .residues} = validValue(rowWrite.wget);
      if (isPending)
         sram.access(True, pending.write, pending.row, pending.bytes, replicate(pending.data));
      else
         sram.access(isValid(rowRead.wget) || isValid(rowWrite.wget), isValid(rowWrite.wget),
                     extend(fromMaybe(toWrite, rowRead.wget)), '1, unpack(pack(map(map(widened), residues))));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchResponse (reading.ago(valueOf(MemoryLatency) - 1));
      Place at = place.ago(valueOf(MemoryLatency) - 1);
      fetched <= at.isPacked ? extend(Residue'(truncate(steps[at.step]))) : sram.readData[msb(at.step)];
   endrule

   method request  = requested.wset;
   method response = fetched;
   method clear    = cleared.wset;

   method readRow                 = rowRead.wset;
   method writeRow(row, residues) = rowWrite.wset(tuple2(row, residues));
   method row                     = unpack(pack(Vector#(8, Residue)'(map(truncate, steps))));
endmodule

endpackage
