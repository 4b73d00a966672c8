// Hands the norm a polynomial of residues, one in each cycle.
package MeasuringUnit;

import BitOps      :: *;
import BuildList   :: *;
import Codes       :: *;
import Instruction :: *;
import Pipeline    :: *;
import Unit        :: *;

export mkMeasuringUnit;

module mkMeasuringUnit#(Order order, Answer answer)(Unit);
   PulseWire                  started <- mkPulseWire;
   Reg#(Bool)                 reading <- mkReg(False);
   Reg#(Bit#(10))             count   <- mkRegU;
   Taps#(AnswerLatency, Bool) asked   <- mkControlTaps(False);

   (* fire_when_enabled, no_implicit_conditions *)
   rule countReads;
      reading <= started || (reading && count != lowOnes(order.logn));
      count   <= reading ? count + 1 : 0;
      asked.put(reading);
   endrule

   method performs(opcode) = opcode == DoMeasure;
   method start            = started.send;
   method busy             = reading || isAnyOf(asked);
   method request          = allOf(lst(
      onlyIf(reading && count == 0, newNorm),
      onlyIf(reading, readOf(A, extend(count))),
      onlyIf(asked.ago(valueOf(AnswerLatency)), toMeasure(truncate(answer.half)))));
endmodule

endpackage
