// The program's own access to memory: it writes constants and small numbers, or looks at one half.
package ConstantUnit;

import BitOps      :: *;
import Codes       :: *;
import Instruction :: *;
import Unit        :: *;
import Vector      :: *;
import Word        :: *;

export mkConstantUnit;

// Without `writes`, it only peeks.
module mkConstantUnit#(Bool writes, Order order, Answer answer)(Unit);
   PulseWire      started <- mkPulseWire;
   Reg#(Bool)     running <- mkReg(False);
   Reg#(Bit#(10)) count   <- mkRegU;

   Bool fills    = writes && opcodeOf(order) == DoFill;
   Bool stores   = writes && opcodeOf(order) == DoStore;
   Bool compares = writes && opcodeOf(order) == DoMatch;

   (* fire_when_enabled, no_implicit_conditions *)
   rule countUntilDone;
      running <= started || (running && !(fills ? count == lowOnes(order.logn) : stores || answer.isNew));
      count   <= !running ? 0 : writes ? count + 1 : 1;
   endrule

   Bit#(TLog#(ConstantCount)) which    = truncate(order.a);
   Vector#(4, Report)         quarters = unpack(answer.half);

   Request store = writeTo(0, extend({order.b, order.a}));
   store.strobes = lowOnes(order.logn);

   Request ask  = readOf(A, onlyIf(compares, extend(pack(order.logn))));
   Request tell = compares ? reportOf(answer.half == extend(order.b)) : reportOf(quarters[pack(order.logn)[1:0]]);

   method performs(opcode) = opcode == DoPeek || (writes && (opcode == DoFill || opcode == DoStore || opcode == DoMatch));
   method start   = started.send;
   method busy    = running;
   method request = onlyIf(running, fills      ? writeTo(extend(count), constants[which])
                                  : stores     ? store
                                  : count == 0 ? ask
                                  :              onlyIf(answer.isNew, tell));
endmodule

endpackage
