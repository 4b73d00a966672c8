// The paper's control unit: it checks a command, and then starts a step in every second cycle.
//
// There is no queue, and one polynomial, which is transformed in place at address 0.
package PaperControl;

import Assertion     :: *;
import BitOps        :: *;
import Command       :: *;
import ConfigReg     :: *;
import HostPorts     :: *;
import Mode          :: *;
import PaperSchedule :: *;
import RegisterMap   :: *;
import Vector        :: *;

export WriteAt, PaperControl(..), mkPaperControl;

// From a step's read request to its write request. It is odd, so the two never meet at a bank.
typedef TAdd#(MemoryLatency, LongestLatency) WriteAt;
typedef TDiv#(WriteAt, 2)                    InFlight;

interface PaperControl;
   method Action submit(Command command);
   // In the cycle after `submit`.
   method Maybe#(ErrorCause) verdict;
   // From then to the cycle of the last SRAM write.
   method Bool busy;
   method Bool finishing;
   method Transform transform;
   // The step that requested its read `cycles` ago, for 0 to WriteAt.
   method Maybe#(Step) started(Integer cycles);
endinterface

function ErrorCause judge(Command command) =
     !isKnown(command.operation)                                ? CauseUnknownOperation
   : command.operation.bits > codeOf(OpIfft).bits               ? CauseAbsentOperation
   : command.logn == 0 || command.logn > 10                     ? CauseBadSize
   : command.dst != 0 || command.a != 0 || command.repeats != 0 ? CauseBadAddress
   : CauseNone;

module mkPaperControl(PaperControl);
   RWire#(Command) submitted <- mkRWire;

   Reg#(Maybe#(ErrorCause)) judged   <- mkConfigReg(tagged Invalid);
   Reg#(Bool)               isBusy   <- mkConfigReg(False);
   Reg#(Transform)          current  <- mkConfigRegU;
   Reg#(Bool)               oddCycle <- mkConfigReg(False);
   Reg#(Maybe#(Step))       next     <- mkConfigReg(tagged Invalid);
   Reg#(UInt#(3))           pause    <- mkConfigRegU;
   // A step stays two cycles in `next`, and then two in each of these.
   Vector#(TSub#(InFlight, 1), Reg#(Maybe#(Step))) earlier <- replicateM(mkConfigReg(tagged Invalid));

   Vector#(InFlight, Maybe#(Step)) steps =
      cons(offer(isValid(next) && pause == 0, validValue(next)), readVReg(earlier));
   Bool workAhead = isValid(next) || any(isValid, readVReg(earlier));

   mkAssertion(!(isValid(submitted.wget) && isBusy), "PaperControl: submit while busy");

   (* fire_when_enabled, no_implicit_conditions *)
   rule judgeCommand;
      judged <= offer(isValid(submitted.wget), judge(validValue(submitted.wget)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule keepTime;
      isBusy   <= isValid(submitted.wget) || workAhead;
      oddCycle <= workAhead && !oddCycle;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule chooseNextStep;
      if (submitted.wget matches tagged Valid .command) begin
         Transform wanted = transformOf(command.operation == codeOf(OpIfft), command.logn);
         current <= wanted;
         next    <= offer(judge(command) == CauseNone && command.logn != 1, firstStep(wanted));
         pause   <= 0;
      end
      else if (oddCycle &&& steps[0] matches tagged Valid .step) begin
         next  <= stepAfter(current, step);
         pause <= pauseAfter(valueOf(InFlight), current, step);
      end
      else if (oddCycle) pause <= pause - 1;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule shiftSteps (oddCycle);
      writeVReg(earlier, init(steps));
   endrule

   method submit    = submitted.wset;
   method verdict   = judged;
   method busy      = isBusy;
   method finishing = isBusy && !workAhead;
   method transform = current;

   method started(cycles) =
      offer(isValid(steps[div(cycles, 2)]) && oddCycle == (mod(cycles, 2) == 1), validValue(steps[div(cycles, 2)]));
endmodule

endpackage
