// The whole core of `standard`.
package CoreBench;

import CoreDriver     :: *;
import TercelStandard :: *;

(* synthesize *)
module [Module] mkCoreBench(Empty);
   mkCoreDriver(mkCoreStandard);
endmodule

endpackage
