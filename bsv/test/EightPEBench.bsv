// A core at the far end of the parameters: eight PEs, and the deepest queue.
package EightPEBench;

import Core        :: *;
import CoreDriver  :: *;
import FftTwiddles :: *;
import HostPorts   :: *;
import NttTwiddles :: *;
import Parameters  :: *;

Parameters#(8, 12, 8) eightPEs = Parameters { ringOperations: True, threeQuarters: False, fftRom: mkFftRom4, nttRom: mkNttRom8 };

(* synthesize *)
module [Module] mkEightPECore(Core);
   (* hide *) let _core <- mkCore(eightPEs);
   return _core;
endmodule

(* synthesize *)
module [Module] mkEightPEBench(Empty);
   mkCoreDriver(mkEightPECore);
endmodule

endpackage
