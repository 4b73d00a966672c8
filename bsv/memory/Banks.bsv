// The data memory: 4P single-port banks that read or write one group in every cycle.
//
// The banks form two sides of 2P. A line lies across the side given by the parity of its number, in
// row (number / 2). The two lines of a group differ in one bit, so they lie on opposite sides, and
// no bank is ever asked for two words. Words come and go in the order of the banks, and Crossbar.bsv
// sorts them.
//
//    cycle 0: request | 1: writeData, and the SRAM access | 2: SRAM output | 3: fetched
package Banks;

import BitOps   :: *;
import Group    :: *;
import Pipeline :: *;
import Sram     :: *;
import Vector   :: *;
import Word     :: *;

export ReadLatency, Access(..), Fetched(..), Banks(..), mkBanks;

typedef 3 ReadLatency;

typedef struct {
   Group#(w) group;
   Bool      write;
   ByteMask  bytes;  // of each word, for a write
} Access#(numeric type w) deriving (Bits);

typedef struct {
   // Of the latest read. Banks that its group does not fill give other words.
   Vector#(lanes, Word) words;
   // The first bank of the read whose words come in the next cycle.
   Maybe#(BankNumber)   next;
} Fetched#(numeric type lanes) deriving (Bits);

interface Banks#(numeric type lanes, numeric type w);
   method Action request(Maybe#(Access#(w)) access);
   method Action writeData(Vector#(lanes, Word) words);
   // The banks whose SRAM has an access in this cycle.
   method Vector#(lanes, Bool) accessed;
   method Fetched#(lanes) fetched;
endinterface

module mkBanks#(Depth depth)(Banks#(lanes, w)) provisos (NumAlias#(rowBits, TSub#(w, TLog#(lanes))));
   Integer banks   = valueOf(lanes);
   Integer perSide = div(banks, 2);

   Vector#(lanes, Sram#(rowBits)) bank <- replicateM(depth == AllRows ? mkSram : mkShortSram(depth));

   Wire#(Maybe#(Access#(w)))       requested <- mkBypassWire;
   Wire#(Vector#(lanes, Word))     toWrite   <- mkBypassWire;
   Reg#(Vector#(lanes, Bool))      enabled   <- mkReg(replicate(False));
   Reg#(Vector#(2, Bit#(rowBits))) row       <- mkRegU;
   Reg#(Bool)                      writing   <- mkRegU;
   Reg#(ByteMask)                  bytes     <- mkRegU;
   Taps#(2, Maybe#(BankNumber))    reads     <- mkDataTaps;
   // An SRAM's output is slow, and on an FPGA far from the PEs.
   Vector#(lanes, Reg#(Word))      latched   <- replicateM(mkRegU);

   (* fire_when_enabled, no_implicit_conditions *)
   rule decodeRequest;
      Access#(w) access    = validValue(requested);
      Group#(w)  group     = access.group;
      Bit#(w)    pair      = pairBit(banks, group);
      BankNumber firstBank = firstBankOf(banks, group);

      function Bool holdsFirstLine(Integer side) = firstBank[log2(perSide)] == fromInteger(side);
      function Bit#(rowBits) rowOf(Integer side) =
         resize((holdsFirstLine(side) ? group.base : group.base | pair) >> log2(banks));
      function Bool isUsed(Integer i) =
         isValid(requested) && (holdsFirstLine(div(i, perSide)) || pair != 0)
         && ((fromInteger(i) ^ group.base) & ~group.free & lineMask(banks)) == 0;

      enabled <= genWith(isUsed);
      row     <= genWith(rowOf);
      writing <= access.write;
      bytes   <= access.bytes;
      reads.put(offer(isValid(requested) && !access.write, firstBank));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessSrams;
      for (Integer i = 0; i < banks; i = i + 1)
         bank[i].access(enabled[i], writing, row[div(i, perSide)], bytes, toWrite[i]);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchReadData (isValid(reads.ago(2)));
      function Word dataOf(Sram#(rowBits) sram) = sram.readData;
      writeVReg(latched, map(dataOf, bank));
   endrule

   method request   = requested._write;
   method writeData = toWrite._write;
   method accessed  = enabled;
   method fetched   = Fetched { words: readVReg(latched), next: reads.ago(2) };
endmodule

endpackage
