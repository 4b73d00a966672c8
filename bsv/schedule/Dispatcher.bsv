// Decides when each micro-operation issues, and requests its reads and its write.
//
// Nothing stalls after issue, so a micro-operation waits here until all of these hold:
//
//  - no other access is booked for the cycles of its reads (the banks have one port);
//  - no earlier write to a word that it reads is still to come;
//  - it will reach each block of the PEs after earlier work has left it.
//
// The check takes a cycle and the issue the next. None of it looks at data. In a transform this
// settles into reads on even cycles and writes on odd ones, with the PEs busy in both.
package Dispatcher;

import Assertion   :: *;
import Banks       :: *;
import BitOps      :: *;
import BuildVector :: *;
import ConfigReg   :: *;
import Group       :: *;
import MicroOp     :: *;
import Mode        :: *;
import Pipeline    :: *;
import Queue       :: *;
import Sram        :: *;
import Vector      :: *;

export Dispatcher(..), mkDispatcher;

interface Dispatcher#(numeric type w);
   method Bool hasRoom;
   method Action put(MicroOp#(w) op);
   // Up to and including the cycle in which the last write is requested.
   method Bool busy;
   // The group that the next results are for, until a cycle before its write is requested.
   method Group#(w) nextToWrite;
   // What happens in this cycle.
   method Maybe#(Work) issued;
   method Maybe#(Write#(w)) write;
   method Maybe#(Access#(w)) access;
endinterface

// That of merge: two reads, the longest route, and a second beat.
typedef TAdd#(TAdd#(LatestFirstBeat, LongestLatency), 1) LongestWait;

// One issue in two cycles. A write leaves the queue a cycle before it is due.
typedef TDiv#(TSub#(LongestWait, 1), 2) WritesInFlight;

// The PEs' inputs, adders, two pairs of multipliers, and outputs.
typedef 5 Blocks;

// How long after entering a PE the work reaches each block, if it does.
function Vector#(Blocks, Maybe#(Integer)) blocksOf(Work work);
   Route route = routeOf(work.control.mode);
   return vec(tagged Valid 0, addersAt(route), multipliersAt(route), lastMultipliersAt(route),
              tagged Valid latency(route));
endfunction

function ByteMask bytesOf(Vector#(2, Bool) halves) = timesEight(pack(halves));

module mkDispatcher(Dispatcher#(w));
   Reg#(Bool)        isWaiting <- mkReg(False);
   Reg#(MicroOp#(w)) op        <- mkRegU;
   // A ConfigReg: checkHazards sets it from the bookings, which the other rules make from it.
   Reg#(Bool)        issuing   <- mkConfigReg(False);

   // Bit i: a write is requested i cycles from now.
   Reg#(Bit#(LongestWait))           calendar <- mkReg(0);
   Queue#(WritesInFlight, Write#(w)) pending  <- mkPublicQueue;
   // For each block, the cycles from now to the last in which it is taken.
   Vector#(Blocks, Reg#(Delay))      takenFor <- replicateM(mkReg(0));

   Reg#(Write#(w))                        dueWrite    <- mkRegU;
   Taps#(SecondReadAt, Maybe#(Group#(w))) secondReads <- mkControlTaps(tagged Invalid);

   RWire#(MicroOp#(w)) offered <- mkRWire;

   function Maybe#(Group#(w)) secondReadIn(Integer cycles) = secondReads.ago(valueOf(SecondReadAt) - cycles);

   function Bool awaitsWrite(Group#(w) group);
      function Bool hits(Maybe#(Write#(w)) write) =
         write matches tagged Valid .due ? overlap(due.group, group) : False;
      return any(hits, pending.entries);
   endfunction

   function Bool canRead(Group#(w) group, Integer cyclesFromNow) = calendar[cyclesFromNow] == 0 && !awaitsWrite(group);

   function Bool isFreeInTime(Maybe#(Integer) reachedAt, Delay taken) =
      reachedAt matches tagged Valid .cycles ? taken <= beatAt(op.work, 0, cycles) : True;

   Bool mayIssueNextCycle =
      canRead(op.first, 1) && !isValid(secondReadIn(1))
      && (op.second matches tagged Valid .second ? canRead(second, 1 + valueOf(SecondReadAt)) : True)
      && all(id, zipWith(isFreeInTime, blocksOf(op.work), readVReg(takenFor)));

   Bool roomForNext = !isWaiting || issuing;
   Bool writing     = calendar[0] == 1;

   mkAssertion(!isValid(offered.wget) || roomForNext, "Dispatcher: put without room");
   mkAssertion(countElem(True, vec(writing, issuing, isValid(secondReadIn(0)))) <= 1,
               "Dispatcher: two accesses in one cycle");

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeNext (roomForNext);
      isWaiting <= isValid(offered.wget);
      op        <= validValue(offered.wget);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule checkHazards;
      issuing <= !roomForNext && mayIssueNextCycle;
   endrule

   // Bookings count from the next cycle.
   function Delay lastBeatAt(Integer cycles) = beatAt(op.work, op.work.lastBeat, cycles - 1);

   (* fire_when_enabled, no_implicit_conditions *)
   rule bookSecondRead;
      secondReads.put(issuing ? op.second : tagged Invalid);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule bookBlocks;
      for (Integer i = 0; i < valueOf(Blocks); i = i + 1)
         if (issuing &&& blocksOf(op.work)[i] matches tagged Valid .cycles) takenFor[i] <= lastBeatAt(cycles);
         else if (takenFor[i] != 0) takenFor[i] <= takenFor[i] - 1;
   endrule

   // The write is requested as the last beat leaves the PEs.
   (* fire_when_enabled, no_implicit_conditions *)
   rule bookWrite;
      if (issuing) pending.push(op.write);
      calendar <= (calendar >> 1) | (issuing ? 1 << lastBeatAt(latency(routeOf(op.work.control.mode))) : 0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchDueWrite (calendar[1] == 1);
      pending.pop;
      dueWrite <= validValue(pending.first);
   endrule

   method hasRoom     = roomForNext;
   method put         = offered.wset;
   method busy        = isWaiting || calendar != 0;
   method nextToWrite = validValue(pending.first).group;
   method issued      = issuing ? tagged Valid op.work : tagged Invalid;
   method write       = writing ? tagged Valid dueWrite : tagged Invalid;

   method access;
      Group#(w) group = writing ? dueWrite.group : fromMaybe(op.first, secondReadIn(0));
      return writing || issuing || isValid(secondReadIn(0))
         ? tagged Valid Access { group: group, write: writing, bytes: bytesOf(dueWrite.halves) }
         : tagged Invalid;
   endmethod
endmodule

endpackage
