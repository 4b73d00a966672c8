// An engine that runs zeroize after every reset, before the host can reach it.
//
// Until the wipe ends, the engine is busy and full and its memory is not ready, so commands and
// accesses wait. The wipe is no command of the host's, and raises no event.
package Wipe;

import BitOps      :: *;
import Command     :: *;
import ConfigReg   :: *;
import Engine      :: *;
import HostPorts   :: *;
import RegisterMap :: *;

export Wipe(..), mkWipe;

interface Wipe;
   interface Engine engine;
   method Bool running;
endinterface

typedef enum { Done, Running, Due } Phase deriving (Bits, Eq);

Command zeroize = Command { operation: codeOf(OpZeroize), logn: 0, repeats: 0, dst: 0, a: 0, b: 0 };

module mkWipe#(Engine inner)(Wipe);
   Reg#(Phase)     phase    <- mkConfigReg(Due);
   RWire#(Command) fromHost <- mkRWire;

   Bool wiping = phase != Done;

   (* fire_when_enabled, no_implicit_conditions *)
   rule submit (phase == Due || isValid(fromHost.wget));
      inner.commands.submit(phase == Due ? zeroize : validValue(fromHost.wget));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule followZeroize;
      if (phase == Due) phase <= Running;
      else if (inner.commands.events.finishing) phase <= Done;
   endrule

   interface Engine engine;
      interface Commands commands;
         method submit = fromHost.wset;
         method full   = wiping || inner.commands.full;
         method busy   = wiping || inner.commands.busy;
         method sealed = !wiping && inner.commands.sealed;
         method events = onlyIf(!wiping, inner.commands.events);
      endinterface

      interface MemoryPort memory;
         method ready    = !wiping && inner.memory.ready;
         method request  = inner.memory.request;
         method response = inner.memory.response;
      endinterface
   endinterface

   method running = wiping;
endmodule

endpackage
