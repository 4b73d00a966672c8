// The paper's four single-port banks of 128 words, with a register on each side of their crossbar.
//
//    cycle 0: request, with the data of a write | 1: the SRAM access | 2: SRAM output | 3: readData
package PaperBanks;

import BuildVector   :: *;
import PaperSchedule :: *;
import Pipeline      :: *;
import Sram          :: *;
import Vector        :: *;
import Word          :: *;

export Lanes, Request(..), PaperBanks(..), mkPaperBanks;

typedef Vector#(4, Word) Lanes;

typedef struct {
   Access   access;
   Bool     write;
   ByteMask bytes;
   Lanes    words;
} Request deriving (Bits);

interface PaperBanks;
   method Action request(Request given);
   method Lanes readData;
   // What the banks take in this cycle, if it is one of a write.
   method Lanes writeData;
endinterface

function Lanes acrossIf(Routing routing, Lanes w)   = routing.across   ? vec(w[0], w[2], w[1], w[3]) : w;
function Lanes exchangeIf(Routing routing, Lanes w) = routing.exchange ? vec(w[1], w[0], w[3], w[2]) : w;

module mkPaperBanks(PaperBanks);
   Vector#(4, Sram#(SizeOf#(Row))) bank <- replicateM(mkSram);

   RWire#(Request)       requested <- mkRWire;
   Reg#(Bit#(4))         enabled   <- mkReg(0);
   Reg#(Vector#(2, Row)) row       <- mkRegU;
   Reg#(Bool)            writing   <- mkRegU;
   Reg#(ByteMask)        bytes     <- mkRegU;
   Reg#(Lanes)           results   <- mkRegU;
   Reg#(Routing)         toBanks   <- mkRegU;
   Wake#(2)              reading   <- mkWake;
   Taps#(2, Routing)     fromBanks <- mkGatedTaps;
   Reg#(Lanes)           operands  <- mkRegU;

   Bool    isRequested = isValid(requested.wget);
   Request latest      = validValue(requested.wget);

   (* fire_when_enabled, no_implicit_conditions *)
   rule followRead (awake(isRequested && !latest.write));
      fromBanks.put(latest.access.routing);
      reading.enter;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchRequest;
      enabled <= isRequested ? latest.access.banks : 0;
      row     <= vec(latest.access.evenRow, latest.access.oddRow);
      writing <= latest.write;
      bytes   <= latest.bytes;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchWriteData;
      if (awake(isRequested && latest.write)) begin
         results <= latest.words;
         toBanks <= latest.access.routing;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessSrams;
      Lanes words = acrossIf(toBanks, exchangeIf(toBanks, results));
      for (Integer i = 0; i < 4; i = i + 1)
         bank[i].access(enabled[i] == 1, writing, row[mod(i, 2)], bytes, words[i]);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchReadData (reading.after(2));
      function Word dataOf(Sram#(SizeOf#(Row)) sram) = sram.readData;
      operands <= exchangeIf(fromBanks.ago(2), acrossIf(fromBanks.ago(2), map(dataOf, bank)));
   endrule

   method request   = requested.wset;
   method readData  = operands;
   method writeData = results;
endmodule

endpackage
