// A PE in a random mix of modes, each entering as early as the times in Mode.bsv allow. So those
// times are checked too: if one is wrong, two operations meet in a block and spoil each other.
package PEBench;

import Bench     :: *;
import BitOps    :: *;
import ConfigReg :: *;
import Mode      :: *;
import Occupancy :: *;
import PE        :: *;
import Residue   :: *;
import Vector    :: *;
import Word      :: *;

typedef struct {
   Control             control;
   Word                x;
   Word                y;
   Word                w;
   Vector#(2, Residue) modularW;
   Word                first;
   Maybe#(Word)        second;
} Case deriving (Bits);

function Route routeOfCase(Case c) = routeOf(c.control.mode);

module mkPEChecker#(PE#(Bit#(width)) pe)(Empty);
   Script#(Case)   cases     <- mkScript("cases.hex");
   Reg#(Occupancy) occupancy <- mkReg(vacant);
   // By cycles since the operands entered.
   Vector#(TAdd#(LongestLatency, 1), Reg#(Maybe#(Case))) entered <- replicateM(mkConfigReg(tagged Invalid));

   mkVerdict(cases, !any(isValid, readVReg(entered)));

   // The case that is now where `timeOf` says, on its own route.
   function Maybe#(Case) arriving(function Maybe#(Integer) timeOf(Route route));
      Maybe#(Case) found = tagged Invalid;
      for (Integer cycles = 0; cycles <= valueOf(LongestLatency); cycles = cycles + 1)
         if (entered[cycles] matches tagged Valid .c &&& timeOf(routeOfCase(c)) == tagged Valid cycles)
            found = tagged Valid c;
      return found;
   endfunction

   rule announce;
      Case      next   = validValue(cases.first);
      Occupancy needed = occupancyOf(routeOfCase(next));
      Bool      enters = isValid(cases.first) && !collide(occupancy, needed);
      if (enters) cases.next;
      pe.announce(enters ? next.control : idle);
      occupancy <= aCycleLater(enters ? both(occupancy, needed) : occupancy);
      writeVReg(entered, shiftInAt0(readVReg(entered), enters ? cases.first : tagged Invalid));
   endrule

   rule feed;
      pe.operands(validValue(entered[0]).x, validValue(entered[0]).y);
      pe.modularTwiddles(map(resize, validValue(entered[1]).modularW));
      pe.twiddle(validValue(arriving(multipliersAt)).w);
   endrule

   rule check (arriving(outputsAt) matches tagged Valid .due);
      Fmt what = fshow(due.control.mode) + $format(" of %h and %h", due.x, due.y);
      requireEqual($format("the first result of ") + what, pe.first, due.first);
      if (due.second matches tagged Valid .second)
         requireEqual($format("the second result of ") + what, pe.second, second);
   endrule
endmodule

(* synthesize *)
module mkPEBench(Empty);
   let pe <- mkRingPE;
   mkPEChecker(pe);
endmodule

// Its modular unit borrows the tiles at other times.
(* synthesize *)
module mkThreeRingPEBench(Empty);
   let pe <- mkThreeRingPE;
   mkPEChecker(pe);
endmodule

endpackage
