// A first-in, first-out queue.
//
// Entries shift towards the front, so every output comes straight from a register, and zeros shift
// in behind them, so a queue that carried a secret keeps no trace of it. All methods may be called
// in the same cycle.
package Queue;

import Assertion :: *;
import BitOps    :: *;
import ConfigReg :: *;
import Vector    :: *;

export Queue(..), mkQueue, mkPublicQueue;

interface Queue#(numeric type depth, type t);
   method Action push(t x);
   method Action pop;
   method Maybe#(t) first;
   method Bool full;
   // The oldest first.
   method Vector#(depth, Maybe#(t)) entries;
endinterface

module mkQueueOf#(Bool resetsEntries)(Queue#(depth, t)) provisos (Bits#(t, _));
   Vector#(depth, Reg#(Bool)) used <- replicateM(mkConfigReg(False));
   Vector#(depth, Reg#(t))    slot <- replicateM(resetsEntries ? mkConfigReg(unpack(0)) : mkConfigRegU);

   RWire#(t) pushed <- mkRWire;
   PulseWire popped <- mkPulseWire;

   mkAssertion(!isValid(pushed.wget) || !used[valueOf(depth) - 1] || popped, "Queue: push while full");
   mkAssertion(!popped || used[0], "Queue: pop while empty");

   // The slots that are in use after this cycle's pop. A push goes to the first that is not.
   let staying = popped ? shiftInAtN(readVReg(used), False) : readVReg(used);
   function Bool receives(Integer i) = isValid(pushed.wget) && !staying[i] && (i == 0 || staying[i - 1]);

   (* fire_when_enabled, no_implicit_conditions *)
   rule markUsedSlots;
      for (Integer i = 0; i < valueOf(depth); i = i + 1) used[i] <= staying[i] || receives(i);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule moveEntries;
      let shifted = shiftInAtN(readVReg(slot), unpack(0));
      for (Integer i = 0; i < valueOf(depth); i = i + 1)
         if (receives(i)) slot[i] <= validValue(pushed.wget);
         else if (popped) slot[i] <= shifted[i];
   endrule

   method push    = pushed.wset;
   method pop     = popped.send;
   method first   = offer(used[0], slot[0]);
   method full    = used[valueOf(depth) - 1];
   method entries = zipWith(offer, readVReg(used), readVReg(slot));
endmodule

module mkQueue(Queue#(depth, t)) provisos (Bits#(t, _));
   (* hide *) let _queue <- mkQueueOf(True);
   return _queue;
endmodule

// For entries that hold no secret, so that a reset need not erase them.
module mkPublicQueue(Queue#(depth, t)) provisos (Bits#(t, _));
   (* hide *) let _queue <- mkQueueOf(False);
   return _queue;
endmodule

endpackage
