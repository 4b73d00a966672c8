// An engine with a sequencer in front, which is again an Engine:
//
//    host -> queue --+-------------------------+--> engine
//                    '--> sequencer -----------'      ^
//                             '-----> units ----------'  (its memory port)
//
// The engine's own operations pass straight through. Any other command, and zeroize, runs the
// program. That starts when the engine is idle and ends when it is idle again, so commands keep
// their order. Within a program the engine and the units take turns.
//
// The host reaches only the first `hostWords` words. The rest are the program's scratch: outside a
// program the engine has a fence there, and refuses commands that cross it.
package Signer;

import BitOps      :: *;
import Command     :: *;
import Core        :: *;
import Engine      :: *;
import HostPorts   :: *;
import Instruction :: *;
import Parameters  :: *;
import Program     :: *;
import Queue       :: *;
import RegisterMap :: *;
import Sequencer   :: *;
import Units       :: *;

export mkSignerCore, signerBytes;

// The engine's own queue. That of the parameters is the one in front, which the host sees.
typedef 2 EngineQueueDepth;

Integer signerBytes = 16 * hostWords;

function Bool needsProgram(Command command) =
   !isForEngine(command.operation.bits) || command.operation == codeOf(OpZeroize);

// Who carries out the command at the head of the queue. It takes a cycle to decide.
typedef enum { Undecided, TheEngine, TheProgram } Taker deriving (Bits, Eq);

module mkSigner#(Parameters#(pes, w, queueDepth) parameters, Sequencer sequencer, Engine engine)(Engine);
   Queue#(queueDepth, Command) queue <- mkQueue;
   Units                       units <- mkUnits;

   Reg#(Bool)  isBusy <- mkReg(False);
   Reg#(Taker) taker  <- mkReg(Undecided);

   RWire#(Command)    submitted  <- mkRWire;
   RWire#(HostAccess) hostAccess <- mkRWire;

   Command head       = validValue(queue.first);
   Events  fromEngine = engine.commands.events;
   Bool    engineIdle = !engine.commands.busy || fromEngine.finishing;
   Bool    allIdle    = engineIdle && !units.busy;
   Bool    workAhead  = isValid(queue.first) || sequencer.busy || !engineIdle;

   // What the host's command does in this cycle.
   Bool startsProgram = taker == TheProgram && !sequencer.busy && engineIdle;
   Bool passesThrough = taker == TheEngine && !sequencer.busy && !engine.commands.full;

   // What the program's instruction does.
   Bool toEngine = isValid(sequencer.forEngine) && !units.busy && !engine.commands.full;
   Bool toUnits  = isValid(sequencer.forUnits) && allIdle;
   Bool finishes = isValid(sequencer.outcome) && allIdle && !units.generating;

   Outcome outcome = validValue(sequencer.outcome);

   (* fire_when_enabled, no_implicit_conditions *)
   rule routeCommand;
      Bool leaves = startsProgram || passesThrough;
      if (leaves) queue.pop;
      if (startsProgram) sequencer.start(head);
      taker <= leaves || !isValid(queue.first) ? Undecided : needsProgram(head) ? TheProgram : TheEngine;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedEngine (toEngine || passesThrough);
      engine.commands.submit(sequencer.busy ? validValue(sequencer.forEngine) : head);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedUnits (toUnits);
      units.start(validValue(sequencer.forUnits));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule stepProgram (toEngine || toUnits || finishes);
      sequencer.take;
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
      if (isValid(units.access) || isValid(hostAccess.wget))
         engine.memory.request(validValue(isBusy ? units.access : hostAccess.wget));
      units.response(engine.memory.response);
      sequencer.answer(units.answer);
   endrule

   interface Commands commands;
      method submit = submitted.wset;
      method full   = queue.full;
      method busy   = isBusy;

      method events = Events {
         started:      sequencer.busy ? finishes && outcome.cause == CauseNone : fromEngine.started,
         refusal:      finishes ? outcome.cause : fromEngine.refusal,
         detail:       finishes ? outcome.detail : DetailNone,
         wroteInvalid: fromEngine.wroteInvalid || units.writesInvalid,
         finishing:    isBusy && !workAhead
      };
   endinterface

   interface MemoryPort memory;
      method ready    = !isBusy;
      method request  = hostAccess.wset;
      method response = engine.memory.response;
   endinterface
endmodule

module [Module] mkSignerCore#(Parameters#(pes, w, queueDepth) parameters)(Core);
   VersionRegister version = versionReset;
   version.minor = 2;

   ConfigurationRegister configuration = configurationOf(parameters);
   configuration.signer    = True;
   configuration.memoryKib = fromInteger(div(signerBytes, 1024));

   Parameters#(pes, w, EngineQueueDepth) ofEngine = withQueueDepth(parameters);

   Sequencer sequencer <- mkSequencer;
   Engine    engine    <- mkEngine(ofEngine, offer(!sequencer.busy, fromInteger(hostWords)));
   Engine    signer    <- mkSigner(parameters, sequencer, engine);
   (* hide *) let _core <- mkWipingCore(signer, version, configuration);
   return _core;
endmodule

endpackage
