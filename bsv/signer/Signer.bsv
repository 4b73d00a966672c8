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
// The host reaches only the first `hostWords` words. The rest are the program's scratch.
package Signer;

import BitOps      :: *;
import Command     :: *;
import Core        :: *;
import Engine      :: *;
import HostPorts   :: *;
import Instruction :: *;
import Intake      :: *;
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

module mkSigner#(Parameters#(pes, w, queueDepth) parameters, Engine engine)(Engine);
   Queue#(queueDepth, Command) queue     <- mkQueue;
   Sequencer                   sequencer <- mkSequencer;
   Units                       units     <- mkUnits;

   Reg#(Bool) isBusy     <- mkReg(False);
   Reg#(Bool) isMeasured <- mkReg(False);
   Reg#(Bool) trespasses <- mkRegU;

   RWire#(Command)    submitted  <- mkRWire;
   RWire#(HostAccess) hostAccess <- mkRWire;

   Events fromEngine  = engine.commands.events;
   Bool   engineRests = !engine.commands.busy || fromEngine.finishing;
   Bool   allRest     = engineRests && !units.busy;
   Bool   workAhead   = isValid(queue.first) || sequencer.busy || !engineRests;
   Bool   finishes    = isValid(sequencer.outcome) && allRest && !units.generating;

   (* fire_when_enabled, no_implicit_conditions *)
   rule passWorkOn;
      Command head   = validValue(queue.first);
      Bool    isNext = isMeasured && !sequencer.busy;
      Bool    runs   = isNext && needsProgram(head) && engineRests;
      Bool    passes = isNext && !needsProgram(head) && !engine.commands.full;

      if (submitted.wget matches tagged Valid .command) queue.push(command);
      if (runs || passes) queue.pop;
      isMeasured <= isValid(queue.first) && !runs && !passes;
      trespasses <= reaches(hostWords, head);
      isBusy     <= isValid(submitted.wget) || workAhead;

      // The engine then refuses it, and in its turn.
      Command checked = head;
      if (trespasses) checked.dst = '1;

      Bool toEngine = isValid(sequencer.forEngine) && !units.busy && !engine.commands.full;
      Bool toUnits  = isValid(sequencer.forUnits) && allRest;
      if (runs) sequencer.start(head);
      if (toEngine || passes) engine.commands.submit(sequencer.busy ? validValue(sequencer.forEngine) : checked);
      if (toUnits) units.start(validValue(sequencer.forUnits));
      if (toEngine || toUnits || finishes) sequencer.take;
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
         started:      sequencer.busy ? finishes && validValue(sequencer.outcome) == CauseNone : fromEngine.started,
         refusal:      finishes ? validValue(sequencer.outcome) : fromEngine.refusal,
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
   version.minor = 1;

   ConfigurationRegister configuration = configurationOf(parameters);
   configuration.signer    = True;
   configuration.memoryKib = fromInteger(div(signerBytes, 1024));

   Parameters#(pes, w, EngineQueueDepth) ofEngine = withQueueDepth(parameters);

   Engine engine <- mkEngine(ofEngine);
   Engine signer <- mkSigner(parameters, engine);
   (* hide *) let _core <- mkCoreAround(signer, version, configuration);
   return _core;
endmodule

endpackage
