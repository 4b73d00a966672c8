// The engine behind its registers: all of Tercel but a bus.
package Core;

import Assert      :: *;
import Engine      :: *;
import HostPorts   :: *;
import Parameters  :: *;
import RegisterMap :: *;
import Registers   :: *;
import Sram        :: *;
import Wipe        :: *;

export mkCore, mkCoreAround, mkWipingCore, describe, describeFirmware, withRings;

function Description describe(ConfigurationRegister configuration) =
   Description { version: versionReset, configuration: configuration, mailbox: mailboxReset };

// A core that has only the commands on bytes that verify. Others add to this.
function Description describeFirmware(MailboxRegister mailbox, Integer queueDepth, Integer windowWords);
   Description description = describe(configurationReset);
   description.version.minor            = 3;
   description.configuration.verifies   = True;
   description.configuration.queueDepth = fromInteger(queueDepth);
   description.configuration.memoryKib  = fromInteger(div(16 * windowWords, 1024));
   description.mailbox                  = mailbox;
   return description;
endfunction

function Description withRings(Repertoire repertoire, Description given);
   Description description = given;
   if (repertoire == ThreeRings) description.version.minor = 4;
   return description;
endfunction

module mkCoreAround#(Engine engine, Bool wiping, Description description)(Core);
   Registers control <- mkRegisters(description, engine.commands, wiping);

   interface registers = control.port;
   interface memory    = engine.memory;
   method interrupt    = control.interrupt;
endmodule

module mkWipingCore#(Engine engine, Description description)(Core);
   Wipe wipe <- mkWipe(engine);
   (* hide *) let _core <- mkCoreAround(wipe.engine, wipe.running, description);
   return _core;
endmodule

module [Module] mkCore#(Parameters#(pes, w, queueDepth) parameters)(Core);
   staticAssert(valueOf(w) >= 9 && valueOf(w) <= 15, "Addresses must have 9 to 15 bits.");
   staticAssert(parameters.depth == AllRows, "Only a seal refuses addresses in the missing rows.");

   ConfigurationRegister configuration = configurationReset;
   configuration.pes            = fromInteger(valueOf(pes));
   configuration.queueDepth     = fromInteger(valueOf(queueDepth));
   configuration.ringOperations = parameters.repertoire != Transforms;
   configuration.memoryKib      = fromInteger(div(16 * 2 ** valueOf(w), 1024));

   Engine engine <- mkEngine(parameters, noGuard);
   (* hide *) let _core <- mkWipingCore(engine, withRings(parameters.repertoire, describe(configuration)));
   return _core;
endmodule

endpackage
