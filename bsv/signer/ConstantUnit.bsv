// The program's own access to memory: it fills a polynomial with a constant, or reads one half.
package ConstantUnit;

import BitOps      :: *;
import Instruction :: *;
import Program     :: *;
import Unit        :: *;
import Word        :: *;

export mkConstantUnit;

module mkConstantUnit#(Order order, Maybe#(Half) answer)(Unit);
   PulseWire      started <- mkPulseWire;
   Reg#(Bool)     running <- mkReg(False);
   Reg#(Bit#(10)) count   <- mkRegU;

   Bool fills = opcodeOf(order) == DoFill;

   (* fire_when_enabled, no_implicit_conditions *)
   rule countUntilDone;
      running <= started || (running && !(fills ? count == lowOnes(order.logn) : isValid(answer)));
      count   <= running ? count + 1 : 0;
   endrule

   Bit#(TLog#(ConstantCount)) which = truncate(order.a);

   Bit#(14) halfToRead = onlyIf(opcodeOf(order) == DoMatch, extend(pack(order.logn)));

   method start   = started.send;
   method busy    = running;
   method request = onlyIf(running, fills ? writeTo(extend(count), constants[which]) : onlyIf(count == 0, readOf(A, halfToRead)));
endmodule

endpackage
