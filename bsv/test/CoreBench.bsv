// A whole core with the parameters of `standard`, which the scripts check in its CONFIGURATION
// register. Importing Configurations instead would compile nine modules to use one.
package CoreBench;

import Core        :: *;
import CoreDriver  :: *;
import FftTwiddles :: *;
import HostPorts   :: *;
import NttTwiddles :: *;
import Parameters  :: *;

Parameters#(2, 11, 4) benched = Parameters { ringOperations: True, threeQuarters: False, fftRom: mkFftRom1, nttRom: mkNttRom2 };

(* synthesize *)
module [Module] mkBenchedCore(Core);
   (* hide *) let _core <- mkCore(benched);
   return _core;
endmodule

(* synthesize *)
module [Module] mkCoreBench(Empty);
   mkCoreDriver(mkBenchedCore);
endmodule

endpackage
