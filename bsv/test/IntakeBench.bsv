// The intakes of `compact` and `standard` judge commands that are good, bad and nearly good.
package IntakeBench;

import Bench       :: *;
import Command     :: *;
import FIFOF       :: *;
import Intake      :: *;
import LFSR        :: *;
import Mode        :: *;
import RegisterMap :: *;

typedef struct {
   Command    command;
   ErrorCause refusal;
} Case deriving (Bits);

// Gives whether everything in `cases` has been judged.
module mkIntakeChecker#(Intake#(depth, w) intake, Script#(Case) cases)(Bool);
   FIFOF#(Case)    waiting <- mkSizedFIFOF(valueOf(depth) + 1);
   LFSR#(Bit#(16)) random  <- mkLFSR_16;

   rule stir;
      random.next;
   endrule

   // Both sides dawdle, so that the queue is sometimes empty and sometimes full.
   rule submit (cases.first matches tagged Valid .next &&& !intake.full && random.value[1:0] == 0);
      intake.submit(next.command);
      waiting.enq(next);
      cases.next;
   endrule

   rule judge (intake.verdict matches tagged Valid .verdict &&& random.value[9] == 0);
      requireEqual($format("the verdict on ") + fshow(waiting.first.command), verdict.refusal, waiting.first.refusal);
      intake.pop;
      waiting.deq;
   endrule

   rule checkBusy;
      requireEqual($format("busy"), intake.busy, waiting.notEmpty);
   endrule

   return !isValid(cases.first) && !waiting.notEmpty;
endmodule

(* synthesize *)
module mkIntakeBench(Empty);
   Script#(Case)  forCompact  <- mkScript("compact.hex");
   Script#(Case)  forStandard <- mkScript("cases.hex");
   Intake#(2, 9)  compact     <- mkIntake(Transforms, barsNothing);
   Intake#(4, 11) standard    <- mkIntake(ThreeRings, barsNothing);

   Bool compactDone  <- mkIntakeChecker(compact, forCompact);
   Bool standardDone <- mkIntakeChecker(standard, forStandard);
   mkVerdict(forStandard, compactDone && standardDone);
endmodule

endpackage
