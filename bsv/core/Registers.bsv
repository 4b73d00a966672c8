// The registers that bus/tercel.rdl describes, and the interrupt.
//
// An event wins over a clear in the same cycle, so none is lost.
package Registers;

import BitOps      :: *;
import Command     :: *;
import ConfigReg   :: *;
import Engine      :: *;
import HostPorts   :: *;
import RegisterMap :: *;
import Residue     :: *;

export Description(..), Registers(..), mkRegisters;

// The registers that say how a core was built.
typedef struct {
   VersionRegister       version;
   ConfigurationRegister configuration;
   MailboxRegister       mailbox;
} Description;

interface Registers;
   interface RegisterPort port;
   method Bool interrupt;
endinterface

function Bit#(32) strobed(Bit#(4) strobes, Bit#(32) fresh, Bit#(32) old);
   Bit#(32) mask = timesEight(strobes);
   return (fresh & mask) | (old & ~mask);
endfunction

module mkConstant#(t value)(Reg#(t));
   method _read = value;
   method _write(ignored) = noAction;
endmodule

// The engine is busy while it is `wiping`, but the counters are for the host's commands alone.
module mkRegisters#(Description description, Commands engine, Bool wiping)(Registers);
   Bool hasProgram = description.configuration.verifies;

   Reg#(Bool)                    done       <- mkConfigReg(False);
   Reg#(ErrorCause)              cause      <- mkConfigReg(CauseNone);
   // Only a program gives details and results, so the other cores need no registers for them.
   Reg#(ErrorDetail)             detail     <- hasProgram ? mkConfigReg(DetailNone) : mkConstant(DetailNone);
   Reg#(Bit#(16))                result     <- hasProgram ? mkConfigReg(0) : mkConstant(0);
   Reg#(Bool)                    outOfRange <- mkConfigReg(False);
   Reg#(InterruptEnableRegister) enable     <- mkConfigReg(interruptEnableReset);
   Reg#(SourcesRegister)         sources    <- mkConfigReg(sourcesReset);
   Reg#(Bit#(32))                cycles     <- mkConfigReg(0);
   Reg#(Bit#(32))                commands   <- mkConfigReg(0);
   // Keeps the counter's enable off the end of the command checks.
   Reg#(Bool)                    started    <- mkReg(False);

   Wire#(StatusRegister) cleared   <- mkDWire(unpack(0));
   PulseWire             submitted <- mkPulseWire;

   StatusRegister status = statusReset;
   status.busy       = engine.busy;
   status.full       = engine.full;
   status.done       = done;
   status.error      = cause != CauseNone;
   status.outOfRange = outOfRange;
   status.sealed     = engine.sealed;

   ErrorRegister error = errorReset;
   error.cause  = cause;
   error.detail = detail;

   function Maybe#(Bit#(32)) valueAt(RegisterOffset offset) =
      case (offset & ~3)
         identityOffset:        tagged Valid pack(identityReset);
         versionOffset:         tagged Valid pack(description.version);
         configurationOffset:   tagged Valid pack(description.configuration);
         modulusOffset:         tagged Valid fromInteger(modulus);
         statusOffset:          tagged Valid pack(status);
         errorOffset:           tagged Valid pack(error);
         interruptEnableOffset: tagged Valid pack(enable);
         cyclesOffset:          tagged Valid cycles;
         commandsOffset:        tagged Valid commands;
         sourcesOffset:         tagged Valid pack(sources);
         commandOffset:         tagged Valid 0;
         mailboxOffset:         tagged Valid pack(description.mailbox);
         resultOffset:          tagged Valid extend(result);
         default:               tagged Invalid;
      endcase;

   (* fire_when_enabled, no_implicit_conditions *)
   rule latchEvents;
      Events events = engine.events;
      done       <= !submitted && (events.finishing || (done && !cleared.done));
      outOfRange <= events.wroteInvalid || (outOfRange && !cleared.outOfRange);
      if (events.hasResult) result <= events.result;
      if (cause == CauseNone || cleared.error) begin
         cause  <= events.refusal;
         detail <= events.detail;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countCycles;
      if (engine.busy && !wiping) cycles <= cycles + 1;
      else if (submitted) cycles <= 0;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countCommands;
      started <= engine.events.started;
      if (started) commands <= commands + 1;
   endrule

   interface RegisterPort port;
      method read = valueAt;

      method ActionValue#(WriteOutcome) write(RegisterOffset offset, Bit#(32) data, Bit#(4) strobes);
         WriteOutcome outcome = isValid(valueAt(offset)) ? Written : Refused;
         case (offset & ~3)
            statusOffset:  cleared <= unpack(strobed(strobes, data, 0));
            sourcesOffset: sources <= unpack(strobed(strobes, data, pack(sources)));
            interruptEnableOffset: begin
               InterruptEnableRegister given = unpack(strobed(strobes, data, pack(enable)));
               InterruptEnableRegister kept  = interruptEnableReset;
               kept.done       = given.done;
               kept.error      = given.error;
               kept.outOfRange = given.outOfRange;
               enable <= kept;
            end
            commandOffset:
               if (strobes != '1) outcome = Refused;
               else if (engine.full) outcome = TryAgain;
               else begin
                  CommandRegister given = unpack(data);
                  engine.submit(Command { operation: given.operation, logn: unpack(given.logn), repeats: given.repeats,
                                          dst: given.dst, a: sources.a, b: sources.b });
                  submitted.send;
               end
         endcase
         return outcome;
      endmethod
   endinterface

   method interrupt = (enable.done && status.done) || (enable.error && status.error)
                   || (enable.outOfRange && status.outOfRange);
endmodule

endpackage
