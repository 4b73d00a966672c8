// The halves at an order's address a, one after another, fetched ahead: at best one in five cycles.
//
// It may read `depth` + 1 halves past the last that is taken.
package HalfReader;

import BitOps    :: *;
import ConfigReg :: *;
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
   // No read is under way.
   method Bool isClosed;
endinterface

// The half after those that are held. An answer stays until the next, so it can wait for room.
typedef enum { Unwanted, Wanted, Awaited, Arrived } Ahead deriving (Bits, Eq);

// It closes while it is not `wanted`.
module mkHalfReader#(Answer answer, Bool wanted)(HalfReader#(depth));
   // Halves come in at the last place and move towards the first, so none needs a multiplexer.
   Vector#(depth, Reg#(Half)) held    <- replicateM(mkConfigRegU);
   Vector#(depth, Reg#(Bool)) isHeld  <- replicateM(mkConfigReg(False));
   Reg#(Ahead)                ahead   <- mkConfigReg(Unwanted);
   Reg#(Bit#(14))             toFetch <- mkConfigRegU;

   RWire#(Bit#(14)) opened <- mkRWire;
   PulseWire        popped <- mkPulseWire;

   Bool hasArrived = ahead == Arrived || (ahead == Awaited && answer.isNew);
   Bool keeps      = wanted && hasArrived && !isHeld[valueOf(depth) - 1];
   Bool fetches    = keeps || (wanted && ahead == Wanted);

   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchAhead;
      if (opened.wget matches tagged Valid .index) toFetch <= index;
      else if (fetches) toFetch <= toFetch + 1;
      ahead <= isValid(opened.wget)             ? Wanted
             : fetches                          ? Awaited
             : ahead == Awaited && !hasArrived  ? Awaited
             : wanted && hasArrived             ? Arrived
             :                                    Unwanted;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule moveHalves;
      Bool leaves = popped;
      for (Integer i = 0; i < valueOf(depth); i = i + 1) begin
         Bool isLast = i + 1 == valueOf(depth);
         Bool stays  = isHeld[i] && !leaves;
         Bool fills  = isLast ? keeps : isHeld[i + 1] && !stays;
         if (fills) held[i] <= isLast ? answer.half : held[i + 1];
         isHeld[i] <= wanted && (stays || fills);
         leaves = fills;
      end
   endrule

   method open     = opened.wset;
   method halves   = zipWith(offer, readVReg(isHeld), readVReg(held));
   method pop      = popped.send;
   method request  = onlyIf(fetches, readOf(A, toFetch));
   method isClosed = ahead == Unwanted;
endmodule

endpackage
