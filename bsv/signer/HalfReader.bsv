// The halves at an order's address a, one after another, fetched ahead: at best one in five cycles.
//
// It may read `depth` + 1 halves past the last that is taken.
package HalfReader;

import BitOps    :: *;
import ConfigReg :: *;
import Queue     :: *;
import Unit      :: *;
import Vector    :: *;
import Word      :: *;

export HalfReader(..), mkHalfReader;

interface HalfReader#(numeric type depth);
   // Only once `isClosed`.
   method Action open(Bit#(14) index);
   method Vector#(depth, Maybe#(Half)) halves;
   method Action pop;
   // Its unit has to make this request, in this cycle.
   method Request request;
   // No read is under way, and no half is left behind.
   method Bool isClosed;
endinterface

// The half after those in the queue. An answer stays until the next, so it can wait for room.
typedef enum { Unwanted, Wanted, Awaited, Arrived } Ahead deriving (Bits, Eq);

// It closes while it is not `wanted`.
module mkHalfReader#(Answer answer, Bool wanted)(HalfReader#(depth));
   Queue#(depth, Half) queue   <- mkQueue;
   Reg#(Ahead)         ahead   <- mkConfigReg(Unwanted);
   Reg#(Bit#(14))      toFetch <- mkConfigRegU;

   RWire#(Bit#(14)) opened <- mkRWire;
   PulseWire        popped <- mkPulseWire;

   Bool hasArrived = ahead == Arrived || (ahead == Awaited && answer.isNew);
   Bool keeps      = wanted && hasArrived && !queue.full;
   Bool fetches    = keeps || (wanted && ahead == Wanted);

   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchAhead;
      if (opened.wget matches tagged Valid .index) toFetch <= index;
      else if (fetches) toFetch <= toFetch + 1;
      ahead <= isValid(opened.wget)             ? Wanted
             : fetches                          ? Awaited
             : ahead == Awaited && !hasArrived ? Awaited
             : wanted && hasArrived             ? Arrived
             :                                    Unwanted;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule moveHalves;
      if (keeps) queue.push(answer.half);
      if (popped || (!wanted && isValid(queue.first))) queue.pop;
   endrule

   method open     = opened.wset;
   method halves   = queue.entries;
   method pop      = popped.send;
   method request  = onlyIf(fetches, readOf(A, toFetch));
   method isClosed = ahead == Unwanted && !isValid(queue.first);
endmodule

endpackage
