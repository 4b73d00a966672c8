// The configuration `paper`: the published processor behind Tercel's registers and AXI ports, as a
// baseline. docs/performance.md says how to drive it.
package Paper;

import Core        :: *;
import Engine      :: *;
import HostPorts   :: *;
import PaperEngine :: *;
import RegisterMap :: *;
import Tercel      :: *;

Integer memoryKib = 8;

(* synthesize *)
module mkCorePaper(Core);
   ConfigurationRegister configuration = configurationReset;
   configuration.pes            = 2;
   configuration.queueDepth     = 0;
   configuration.ringOperations = False;
   configuration.memoryKib      = fromInteger(memoryKib);

   Engine engine <- mkPaperEngine;
   (* hide *) let _core <- mkCoreAround(engine, False, describe(configuration));
   return _core;
endmodule

(* synthesize *)
module [Module] mkTercelPaper(TercelAxi);
   (* hide *) let _top <- mkTercelAxi(mkCorePaper, 1024 * memoryKib, True);
   return _top;
endmodule

endpackage
