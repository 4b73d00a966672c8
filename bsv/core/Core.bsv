// The engine behind its registers: all of Tercel but a bus.
package Core;

import Assert      :: *;
import Engine      :: *;
import HostPorts   :: *;
import Parameters  :: *;
import RegisterMap :: *;
import Registers   :: *;
import Wipe        :: *;

export mkCore, mkCoreAround, mkWipingCore, configurationOf, memoryBytes;

function Integer memoryBytes(Parameters#(pes, w, queueDepth) parameters) =
   (parameters.threeQuarters ? 12 : 16) * 2 ** valueOf(w);

function ConfigurationRegister configurationOf(Parameters#(pes, w, queueDepth) parameters);
   ConfigurationRegister configuration = configurationReset;
   configuration.pes            = fromInteger(valueOf(pes));
   configuration.queueDepth     = fromInteger(valueOf(queueDepth));
   configuration.ringOperations = parameters.ringOperations;
   configuration.memoryKib      = fromInteger(div(memoryBytes(parameters), 1024));
   return configuration;
endfunction

module mkCoreAround#(Engine engine, Bool wiping, VersionRegister version, ConfigurationRegister configuration)(Core);
   Registers control <- mkRegisters(version, configuration, engine.commands, wiping);

   interface registers = control.port;
   interface memory    = engine.memory;
   method interrupt    = control.interrupt;
endmodule

module mkWipingCore#(Engine engine, VersionRegister version, ConfigurationRegister configuration)(Core);
   Wipe wipe <- mkWipe(engine);
   (* hide *) let _core <- mkCoreAround(wipe.engine, wipe.running, version, configuration);
   return _core;
endmodule

module [Module] mkCore#(Parameters#(pes, w, queueDepth) parameters)(Core);
   staticAssert(valueOf(w) >= 9 && valueOf(w) <= 15, "Addresses must have 9 to 15 bits.");
   staticAssert(!parameters.threeQuarters, "Only the signer refuses addresses in the missing quarter.");

   Engine engine <- mkEngine(parameters, tagged Invalid);
   (* hide *) let _core <- mkWipingCore(engine, versionReset, configurationOf(parameters));
   return _core;
endmodule

endpackage
