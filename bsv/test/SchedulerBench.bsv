// The scheduler and the dispatcher of `standard`, on jobs that follow each other without a gap.
//
// The groups must be those of the Python schedule. When they are issued is the dispatcher's choice,
// within its three rules: one access in a cycle, no read before an earlier write to the same word,
// and no two beats in one block of the PEs.
package SchedulerBench;

import Banks      :: *;
import Bench      :: *;
import Command    :: *;
import Dispatcher :: *;
import Group      :: *;
import MicroOp    :: *;
import Mode       :: *;
import Occupancy  :: *;
import Scheduler  :: *;
import Vector     :: *;

typedef 11 AddressBits;
typedef Group#(AddressBits) Words;
typedef TAdd#(TAdd#(LatestFirstBeat, LongestLatency), 4) LongestWait;

typedef struct {
   Words         first;
   Maybe#(Words) second;
   Words         write;
   UInt#(2)      lastBeat;
} Step deriving (Bits);

function Delay startOf(Work work) = fromInteger(firstBeatAt(work));

function Occupancy occupancyOfWork(Work work);
   Occupancy beat  = delayedBy(startOf(work), occupancyOf(routeOf(work.control.mode)));
   Occupancy beats = vacant;
   for (Delay i = 0; i < 4; i = i + 1)
      if (i <= extend(work.lastBeat)) beats = both(beats, delayedBy(i, beat));
   return beats;
endfunction

// The write is requested as the last beat leaves the PEs.
function Delay endOf(Work work) = startOf(work) + extend(work.lastBeat) + fromInteger(latency(routeOf(work.control.mode)));

(* synthesize *)
module mkSchedulerBench(Empty);
   Scheduler#(AddressBits)    scheduler  <- mkScheduler(2, ThreeRings);
   Dispatcher#(AddressBits)   dispatcher <- mkDispatcher;
   Script#(Job#(AddressBits)) jobs       <- mkScript("jobs.hex");
   Script#(Step)              steps      <- mkScript("cases.hex");

   Reg#(Occupancy) occupancy <- mkReg(vacant);
   // By cycles until they are due.
   Reg#(Vector#(SecondReadAt, Maybe#(Words))) secondReads <- mkReg(replicate(tagged Invalid));
   Reg#(Vector#(LongestWait, Maybe#(Words)))  writes      <- mkReg(replicate(tagged Invalid));

   mkVerdict(steps, !isValid(jobs.first) && !scheduler.busy && !dispatcher.busy);

   rule startJob (isValid(jobs.first) && !scheduler.busy);
      scheduler.start(jobs.first);
      jobs.next;
   endrule

   rule passOn (scheduler.next matches tagged Valid .op &&& dispatcher.hasRoom);
      dispatcher.put(op);
      scheduler.advance;
   endrule

   Fmt  place = $format(" near step %0d", steps.taken);
   Step step  = validValue(steps.first);
   Bool issue = isValid(dispatcher.issued);

   rule checkPort;
      Maybe#(Words) read  = issue ? tagged Valid step.first : head(secondReads);
      Maybe#(Words) write = head(writes);
      require(!(issue && isValid(head(secondReads))) && !(isValid(read) && isValid(write)), $format("two accesses at once") + place);
      requireEqual($format("having an access") + place, isValid(dispatcher.access), isValid(read) || isValid(write));
      if (dispatcher.access matches tagged Valid .access)
         requireEqual($format("the access") + place, tuple2(access.write, access.group),
                      tuple2(isValid(write), fromMaybe(validValue(read), write)));
   endrule

   rule checkOrder;
      function Bool spoils(Words read, Maybe#(Words) write) =
         write matches tagged Valid .words ? overlap(read, words) : False;
      Vector#(TSub#(LongestWait, SecondReadAt), Maybe#(Words)) afterSecond = takeTail(writes);
      Bool early = any(spoils(step.first), writes)
                || (step.second matches tagged Valid .second ? any(spoils(second), afterSecond) : False);
      require(!(issue && early), $format("a read overtakes a write") + place);
      require(dispatcher.busy || !any(isValid, writes), $format("idle before the last write") + place);
   endrule

   rule bookIssuedWork;
      let used = occupancy;
      let due  = writes;
      if (dispatcher.issued matches tagged Valid .work) begin
         require(isValid(steps.first), $format("a step too many"));
         requireEqual($format("the last beat") + place, work.lastBeat, step.lastBeat);
         require(!collide(used, occupancyOfWork(work)), $format("two beats in one block") + place);
         used = both(used, occupancyOfWork(work));
         due[endOf(work)] = tagged Valid step.write;
         steps.next;
      end
      occupancy   <= aCycleLater(used);
      writes      <= shiftInAtN(due, tagged Invalid);
      secondReads <= shiftInAtN(secondReads, issue ? step.second : tagged Invalid);
   endrule
endmodule

endpackage
