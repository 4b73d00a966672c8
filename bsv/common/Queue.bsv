// A first-in, first-out queue of 2^k entries.
//
// Every output comes from registers, and all methods may be called in the same cycle. The caller
// checks `full` before it pushes and `first` before it pops. An entry is wiped as it leaves, so
// that a queue which carried a secret keeps no trace of it.
package Queue;

import ConfigReg :: *;
import Vector    :: *;

export Queue(..), mkQueue;

interface Queue#(numeric type depth, type t);
   method Action push(t x);
   method Action pop;
   method Maybe#(t) first;
   method Bool full;
   // Every entry, in no particular order.
   method Vector#(depth, Maybe#(t)) entries;
endinterface

module mkQueue(Queue#(depth, t)) provisos (Bits#(t, _));
   Vector#(depth, Reg#(Bool)) used <- replicateM(mkConfigReg(False));
   Vector#(depth, Reg#(t))    slot <- replicateM(mkConfigReg(unpack(0)));
   Reg#(UInt#(TLog#(depth)))  head <- mkConfigReg(0);
   Reg#(UInt#(TLog#(depth)))  tail <- mkConfigReg(0);

   RWire#(t) pushed <- mkRWire;
   PulseWire popped <- mkPulseWire;

   (* fire_when_enabled, no_implicit_conditions *)
   rule update;
      for (Integer i = 0; i < valueOf(depth); i = i + 1)
         if (pushed.wget matches tagged Valid .x &&& tail == fromInteger(i)) begin
            used[i] <= True;
            slot[i] <= x;
         end
         else if (popped && head == fromInteger(i)) begin
            used[i] <= False;
            slot[i] <= unpack(0);
         end
      if (isValid(pushed.wget)) tail <= tail + 1;
      if (popped) head <= head + 1;
   endrule

   function Maybe#(t) entry(Bool isUsed, t x) = isUsed ? tagged Valid x : tagged Invalid;

   method push    = pushed.wset;
   method pop     = popped.send;
   method first   = entry(used[head], slot[head]);
   method full    = used[tail];
   method entries = zipWith(entry, readVReg(used), readVReg(slot));
endmodule

endpackage
