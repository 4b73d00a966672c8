// Everything between a read and its write: operand queues, twiddles, PEs and the result buffer.
//
// Issued work is cut into beats, which travel down a shift register beside their data, two cycles
// ahead of it. Each part takes its orders from the stage that matches its own place.
package Datapath;

import Banks         :: *;
import BuildVector   :: *;
import FftTwiddles   :: *;
import Group         :: *;
import MicroOp       :: *;
import Mode          :: *;
import NttTwiddles   :: *;
import OperandQueues :: *;
import Parameters    :: *;
import PE            :: *;
import Pipeline      :: *;
import ResultBuffer  :: *;
import RingTwiddles  :: *;
import Twiddle       :: *;
import Vector        :: *;
import Word          :: *;

export Datapath(..), mkDatapath;

interface Datapath#(numeric type pes);
   // `target` is the first bank of the group that the next results are for.
   method Action put(Maybe#(Work) issued, Fetched#(Lanes#(pes)) fromBanks, BankNumber target);
   method Vector#(Lanes#(pes), Word) toBanks;
   method Action fromHost(BankNumber lowBits, Half half);
   method Word toHost;
endinterface

typedef struct {
   Work     work;
   UInt#(2) index;
} Beat deriving (Bits);

Beat noBeat = Beat { work: noWork, index: 0 };

function Route routeOfBeat(Beat beat) = routeOf(beat.work.control.mode);

// The PEs and the NTT's twiddles must agree on the width of a residue.
module [Module] mkDatapathOf#(Parameters#(pes, w, queueDepth) parameters, Module#(PE#(residue)) mkElement,
                              function Module#(RingTwiddles#(pes, residue)) mkTwiddles(NttRom#(pes) rom))(Datapath#(pes));
   Bool ringOperations = parameters.repertoire != Transforms;

   let fftRom <- parameters.fftRom;
   let nttRom <- parameters.nttRom;
   FftTwiddles#(pes)           fftTwiddles <- mkFftTwiddles(fftRom);
   RingTwiddles#(pes, residue) nttTwiddles <- mkTwiddles(nttRom);
   OperandQueues#(pes)         operands    <- mkOperandQueues(ringOperations);
   Vector#(pes, PE#(residue))  pe          <- replicateM(mkElement);
   ResultBuffer#(pes)          results     <- mkResultBuffer(ringOperations);

   Taps#(TSub#(LatestFirstBeat, 3), Maybe#(Work)) reading  <- mkControlTaps(tagged Invalid);
   Reg#(Beat)                                     leading  <- mkReg(noBeat);
   Taps#(TAdd#(LongestLatency, 1), Beat)          trailing <- mkControlTaps(noBeat);
   Wire#(BankNumber)                              nextBank <- mkBypassWire;

   // The beat that entered the PEs `cycles` ago; from -2.
   function Beat entered(Integer cycles) = cycles == -2 ? leading : trailing.ago(cycles + 2);

   (* fire_when_enabled, no_implicit_conditions *)
   rule cutIntoBeats;
      Beat next = leading.index == leading.work.lastBeat
         ? noBeat : Beat { work: leading.work, index: ringOperations ? leading.index + 1 : 1 };
      // Work takes the lead when its first beat is three cycles off.
      for (Integer age = 1; age <= (ringOperations ? valueOf(LatestFirstBeat) - 3 : 1); age = age + 1)
         if (reading.ago(age) matches tagged Valid .work &&& firstBeatAt(work) - age == 3)
            next = Beat { work: work, index: 0 };
      next.work.control = limitedTo(parameters.repertoire, next.work.control);
      leading <= next;
      trailing.put(leading);
   endrule

   function Tuple2#(Twiddles, Bool) twiddlesOf(Beat beat) =
      tuple2(startingAt(extend(pack(beat.index)) << log2(valueOf(pes)), beat.work.twiddles),
             usesInverseTwiddle(beat.work.control.mode));

   // Twiddles take two cycles, and are due when their beat reaches the multipliers.
   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchFftTwiddles;
      Beat afterAdders = entered(validValue(multipliersAt(AddersThenMultipliers)) - 2);
      Bool addedFirst  = routeOfBeat(afterAdders) == AddersThenMultipliers;
      if (awake(addedFirst || routeOfBeat(entered(-2)) == MultipliersThenAdders))
         fftTwiddles.put(twiddlesOf(addedFirst ? afterAdders : entered(-2)));
   endrule

   // The modular unit takes its twiddles a cycle after its operands.
   (* fire_when_enabled, no_implicit_conditions *)
   rule fetchNttTwiddles (awake(routeOfBeat(entered(-1)) == ModularUnit));
      nttTwiddles.put(tuple2(modularOf(entered(-1).work.control).ring, twiddlesOf(entered(-1))));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedPes;
      for (Integer p = 0; p < valueOf(pes); p = p + 1) begin
         pe[p].announce(entered(-1).work.control);
         pe[p].operands(operands.x(p), operands.y(p));
         pe[p].twiddle(fftTwiddles.result[p]);
         pe[p].modularTwiddles(nttTwiddles.result[p]);
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule announceResults;
      // Results leave in order, so at most one beat is a cycle from the end of its route.
      Maybe#(Placement) leavingNext = tagged Invalid;
      for (Integer cycles = 0; cycles <= valueOf(LongestLatency); cycles = cycles + 1) begin
         Beat beat = entered(cycles - 1);
         if (routeOfBeat(beat) != Nowhere && latency(routeOfBeat(beat)) == cycles)
            leavingNext = tagged Valid Placement { layout: beat.work.scatter, beat: beat.index, firstBank: nextBank };
      end
      results.announce(leavingNext);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule collectResults;
      function Vector#(2, Word) resultsOf(PE#(residue) element) = vec(element.first, element.second);
      results.results(map(resultsOf, pe));
   endrule

   method Action put(Maybe#(Work) issued, Fetched#(Lanes#(pes)) fromBanks, BankNumber target);
      nextBank <= target;
      reading.put(issued);
      operands.put(issued, entered(-2).work.xSource, fromBanks);
   endmethod

   method toBanks  = results.words;
   method fromHost = results.fromHost;
   method toHost   = operands.laneZero;
endmodule

module [Module] mkDatapath#(Parameters#(pes, w, queueDepth) parameters)(Datapath#(pes));
   (* hide *) let _datapath <- case (parameters.repertoire)
      Transforms:     mkDatapathOf(parameters, mkTransformPE, mkFalconTwiddles);
      RingOperations: mkDatapathOf(parameters, mkRingPE, mkFalconTwiddles);
      ThreeRings:     mkDatapathOf(parameters, mkThreeRingPE, mkThreeRingTwiddles(parameters.fipsRom));
   endcase;
   return _datapath;
endmodule

endpackage
