// The banks of two PEs, with a read or a write of any shape of group in every cycle.
package BanksBench;

import Banks     :: *;
import Group     :: *;
import PipeBench :: *;
import Pipeline  :: *;
import Sram      :: *;
import Vector    :: *;
import Word      :: *;

typedef 7                        AddressBits;
typedef Vector#(Lanes#(2), Word) Words;

// From the order of the lanes to that of the banks, and back.
function Words exchanged(BankNumber firstBank, Words words);
   function Word at(Integer i) = words[fromInteger(i) ^ firstBank];
   return genWith(at);
endfunction

(* synthesize *)
module mkBanksBench(Empty);
   Banks#(Lanes#(2), AddressBits) banks     <- mkBanks(AllRows);
   Taps#(1, Words)                toWrite   <- mkDataTaps;
   Reg#(BankNumber)               firstRead <- mkRegU;

   rule supplyWriteData;
      banks.writeData(toWrite.ago(1));
   endrule

   rule noteRead;
      firstRead <= validValue(banks.fetched.next);
   endrule

   let pipe = interface Pipe;
      method Action put(Tuple2#(Maybe#(Access#(AddressBits)), Words) given);
         match {.access, .words} = given;
         banks.request(access);
         toWrite.put(exchanged(firstBankOf(valueOf(Lanes#(2)), validValue(access).group), words));
      endmethod
      method result = exchanged(firstRead, banks.fetched.words);
   endinterface;

   mkPipeBench(pipe, valueOf(ReadLatency));
endmodule

endpackage
