// The data memory: 4P single-port banks that read or write one group in every cycle.
//
// The banks form two sides of 2P. A line lies across the side given by the parity of its number, in
// row (number / 2). The two lines of a group differ in one bit, so they lie on opposite sides, and
// no bank is ever asked for two words. The whole crossbar is one exchange of sides, and a small
// tree that moves groups of less than a line to lane 0.
//
//    cycle 0: request | 1: writeData, and the SRAM access | 2: SRAM output | 3: readData
package Banks;

import BitOps   :: *;
import Group    :: *;
import Pipeline :: *;
import Sram     :: *;
import Vector   :: *;
import Word     :: *;

export ReadLatency, Access(..), Banks(..), mkBanks;

typedef 3 ReadLatency;

typedef struct {
   Group#(w) group;
   Bool      write;
   ByteMask  bytes;  // of each word, for a write
} Access#(numeric type w) deriving (Bits);

interface Banks#(numeric type lanes, numeric type w);
   method Action request(Maybe#(Access#(w)) access);
   method Action writeData(Vector#(lanes, Word) words);
   // Lanes that the group does not fill hold other words.
   method Vector#(lanes, Word) readData;
endinterface

// Where a group's lane 0 is: its side, and its place in the line.
typedef struct {
   Bool    onOddSide;
   Bit#(w) column;
} Position#(numeric type w) deriving (Bits);

module mkBanks#(Depth depth)(Banks#(lanes, w)) provisos (NumAlias#(rowBits, TSub#(w, TLog#(lanes))));
   Integer banks    = valueOf(lanes);
   Integer perSide  = div(banks, 2);
   Integer lineBits = log2(perSide);

   Vector#(lanes, Sram#(rowBits)) bank <- replicateM(depth == AllRows ? mkSram : mkShortSram(depth));

   Wire#(Maybe#(Access#(w)))        requested <- mkBypassWire;
   Wire#(Vector#(lanes, Word))      toWrite   <- mkBypassWire;
   Reg#(Vector#(lanes, Bool))       enabled   <- mkReg(replicate(False));
   Reg#(Vector#(2, Bit#(rowBits)))  row       <- mkRegU;
   Reg#(Bool)                       writing   <- mkRegU;
   Reg#(ByteMask)                   bytes     <- mkRegU;
   Taps#(ReadLatency, Position#(w)) position  <- mkDataTaps;
   // An SRAM's output is slow, and on an FPGA far from the PEs.
   Vector#(lanes, Reg#(Word))       fetched   <- replicateM(mkRegU);
   Wake#(2)                         reading   <- mkWake;

   function Vector#(lanes, Word) exchangeSides(Position#(w) at, Vector#(lanes, Word) words);
      function Word lane(Integer i) = at.onOddSide ? words[mod(i + perSide, banks)] : words[i];
      return genWith(lane);
   endfunction

   // Bit b of the column is set only for groups of at most 2^b words, so only those lanes move.
   function Vector#(lanes, Word) toColumn(Position#(w) at, Vector#(lanes, Word) words);
      for (Integer b = 0; b < lineBits; b = b + 1)
         for (Integer i = 0; i < 2 ** b; i = i + 1)
            words[i + 2 ** b] = at.column[b] == 1 ? words[i] : words[i + 2 ** b];
      return words;
   endfunction

   function Vector#(lanes, Word) fromColumn(Position#(w) at, Vector#(lanes, Word) words);
      for (Integer b = lineBits - 1; b >= 0; b = b - 1)
         for (Integer i = 0; i < 2 ** b; i = i + 1)
            words[i] = at.column[b] == 1 ? words[i + 2 ** b] : words[i];
      return words;
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule decodeRequest;
      Access#(w) access = validValue(requested);
      Group#(w)  group  = access.group;
      Bit#(w)    pair   = pairBit(banks, group);
      Bool       odd    = parity(group.base >> lineBits) == 1;

      function Bool holdsFirstLine(Integer side) = odd == (side == 1);
      function Bit#(rowBits) rowOf(Integer side) =
         resize((holdsFirstLine(side) ? group.base : group.base | pair) >> log2(banks));
      function Bool isUsed(Integer i) =
         isValid(requested) && (holdsFirstLine(div(i, perSide)) || pair != 0)
         && ((fromInteger(i) ^ group.base) & ~group.free & lineMask(banks)) == 0;

      enabled <= genWith(isUsed);
      row     <= genWith(rowOf);
      writing <= access.write;
      bytes   <= access.bytes;
      position.put(Position { onOddSide: odd, column: group.base & lineMask(banks) });
      if (isValid(requested) && !access.write) reading.enter;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessSrams;
      let words = exchangeSides(position.ago(1), toColumn(position.ago(1), toWrite));
      for (Integer i = 0; i < banks; i = i + 1)
         bank[i].access(enabled[i], writing, row[div(i, perSide)], bytes, words[i]);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchReadData (reading.after(2));
      function Word dataOf(Sram#(rowBits) sram) = sram.readData;
      writeVReg(fetched, exchangeSides(position.ago(2), map(dataOf, bank)));
   endrule

   method request   = requested._write;
   method writeData = toWrite._write;
   method readData  = fromColumn(position.ago(3), readVReg(fetched));
endmodule

endpackage
