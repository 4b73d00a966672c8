// An engine with a sequencer in front, which is again an Engine:
//
//    host -> queue --+-------------------------+--> engine
//                    '--> sequencer -----------'      ^
//                             '-----> units ----------'  (its memory port)
//
// If the controller `passesCommands`, the engine's own operations go straight through. Any other
// command, and zeroize, runs the program. That starts when the engine is idle and ends when it is idle
// again, so commands keep their order. Within a program the engine and the units take turns.
//
// An access that the seal bars is not made, and reads as zero.
package Controller;

import BitOps      :: *;
import Command     :: *;
import Engine      :: *;
import HostPorts   :: *;
import Instruction :: *;
import Pipeline    :: *;
import Queue       :: *;
import RegisterMap :: *;
import Seal        :: *;
import Sequencer   :: *;
import Units       :: *;

export mkController;

// Who carries out the command at the head of the queue. It takes a cycle to decide.
typedef enum { Undecided, TheEngine, TheProgram } Taker deriving (Bits, Eq);

// Who gets the response to a read.
typedef struct {
   Bool host;
   Bool units;
} Reader deriving (Bits);

module mkController#(Bool passesCommands, Queue#(depth, Command) queue, Sequencer sequencer, Units units, Seal seal,
                     Engine engine)(Engine);
   Reg#(Bool)                   isBusy     <- mkReg(False);
   Reg#(Taker)                  taker      <- mkReg(Undecided);
   Reg#(Bool)                   hostBarred <- mkReg(False);
   Taps#(MemoryLatency, Reader) reader     <- mkControlTaps(unpack(0));

   RWire#(Command)    submitted  <- mkRWire;
   RWire#(HostAccess) hostAccess <- mkRWire;

   Command head       = validValue(queue.first);
   Events  fromEngine = engine.commands.events;
   Bool    engineIdle = !engine.commands.busy || fromEngine.finishing;
   Bool    allIdle    = engineIdle && !units.busy;
   Bool    workAhead  = isValid(queue.first) || sequencer.busy || !engineIdle;

   // What the host's command does in this cycle.
   Bool goesToEngine  = passesCommands && isForEngine(extend(head.operation.bits)) && head.operation != codeOf(OpZeroize);
   Bool startsProgram = taker == TheProgram && !sequencer.busy && engineIdle;
   Bool passesThrough = passesCommands && taker == TheEngine && !sequencer.busy && !engine.commands.full;

   // What the program's instruction does.
   Bool toEngine = isValid(sequencer.forEngine) && !units.busy && !engine.commands.full;
   Bool toUnits  = isValid(sequencer.forUnits) && allIdle;
   Bool finishes = isValid(sequencer.outcome) && allIdle && !units.generating;

   Outcome    outcome = validValue(sequencer.outcome);
   ErrorCause cause   = finishes ? outcome.cause : hostBarred ? CauseBadAddress : fromEngine.refusal;
   Reader     served  = seal.keepsSecrets ? reader.ago(valueOf(MemoryLatency)) : Reader { host: True, units: True };

   function Bool isAllowed(Maybe#(HostAccess) access);
      Bit#(16) word = truncateLSB(validValue(access).offset);
      return isValid(access) && !seal.guard.bars(word, word);
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule routeCommand;
      Bool leaves = startsProgram || passesThrough;
      if (leaves) queue.pop;
      taker <= leaves || !isValid(queue.first) ? Undecided : goesToEngine ? TheEngine : TheProgram;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule startProgram (startsProgram);
      sequencer.start(head);
      seal.programStarts(head.operation);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedEngine (toEngine || passesThrough);
      engine.commands.submit(sequencer.busy || !passesCommands ? validValue(sequencer.forEngine) : head);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedUnits (toUnits);
      units.start(validValue(sequencer.forUnits));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule stepProgram (toEngine || toUnits || finishes);
      sequencer.take;
      if (finishes) seal.programEnds;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule enqueue (submitted.wget matches tagged Valid .command);
      queue.push(command);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule trackBusy;
      isBusy <= isValid(submitted.wget) || workAhead;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule shareMemory;
      HostAccess access   = validValue(isBusy ? units.access : hostAccess.wget);
      Bool       forHost  = isAllowed(hostAccess.wget);
      Bool       forUnits = isAllowed(units.access);
      if (forHost || forUnits) engine.memory.request(access);
      reader.put(Reader { host: forHost && !access.write, units: forUnits && !access.write });
      hostBarred <= isValid(hostAccess.wget) && !forHost;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule answerProgram;
      units.response(onlyIf(served.units, engine.memory.response));
      sequencer.report(units.report);
      if (seal.keyOverwritten) sequencer.forgetKey;
   endrule

   interface Commands commands;
      method submit = submitted.wset;
      method full   = queue.full;
      method busy   = isBusy;
      method sealed = seal.closed;

      method events = Events {
         started:      sequencer.busy ? finishes && outcome.cause == CauseNone : fromEngine.started,
         refusal:      cause,
         detail:       seal.closed && cause == CauseBadAddress ? DetailSealed : finishes ? outcome.detail : DetailNone,
         hasResult:    finishes,
         result:       outcome.result,
         wroteInvalid: fromEngine.wroteInvalid || units.writesInvalid,
         finishing:    isBusy && !workAhead
      };
   endinterface

   interface MemoryPort memory;
      method ready    = !isBusy;
      method request  = hostAccess.wset;
      method response = onlyIf(served.host, engine.memory.response);
   endinterface
endmodule

endpackage
