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

(* synthesize *)
module mkBanksBench(Empty);
   Banks#(Lanes#(2), AddressBits) banks   <- mkBanks(AllRows);
   Taps#(1, Words)                toWrite <- mkDataTaps;

   rule supplyWriteData;
      banks.writeData(toWrite.ago(1));
   endrule

   let pipe = interface Pipe;
      method Action put(Tuple2#(Maybe#(Access#(AddressBits)), Words) given);
         banks.request(tpl_1(given));
         toWrite.put(tpl_2(given));
      endmethod
      method result = banks.readData;
   endinterface;

   mkPipeBench(pipe, valueOf(ReadLatency));
endmodule

endpackage
