// The engine behind its registers: all of Tercel but a bus.
package Core;

import Assert      :: *;
import Engine      :: *;
import HostPorts   :: *;
import Parameters  :: *;
import RegisterMap :: *;
import Registers   :: *;

export mkCore, memoryBytes;

function Integer memoryBytes(Parameters#(pes, w, queueDepth) parameters) = 16 * 2 ** valueOf(w);

module [Module] mkCore#(Parameters#(pes, w, queueDepth) parameters)(Core);
   staticAssert(valueOf(w) >= 9 && valueOf(w) <= 15, "Addresses must have 9 to 15 bits.");

   ConfigurationRegister configuration = configurationReset;
   configuration.pes            = fromInteger(valueOf(pes));
   configuration.queueDepth     = fromInteger(valueOf(queueDepth));
   configuration.ringOperations = parameters.ringOperations;
   configuration.memoryKib      = fromInteger(div(memoryBytes(parameters), 1024));

   Engine    engine  <- mkEngine(parameters);
   Registers control <- mkRegisters(configuration, engine.commands);

   interface registers = control.port;
   interface memory    = engine.memory;
   method interrupt    = control.interrupt;
endmodule

endpackage
