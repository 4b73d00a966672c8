// A core with a bus: the two shapes of a top-level module.
package Tercel;

import AxiLite   :: *;
import AxiWindow :: *;
import HostPorts :: *;
import Wishbone  :: *;

export TercelAxi(..), TercelWishbone(..), mkTercelAxi, mkTercelWishbone;

(* always_ready *)
interface TercelAxi;
   interface AxiLite   s_axil;
   interface AxiWindow s_axi;
   method Bool irq;
endinterface

(* always_ready *)
interface TercelWishbone;
   interface Wishbone wb;
   method Bool irq;
endinterface

module [Module] mkTercelAxi#(Module#(Core) mkTheCore, Integer memoryBytes)(TercelAxi);
   Core      core      <- mkTheCore;
   AxiLite   registers <- mkAxiLite(core.registers);
   AxiWindow window    <- mkAxiWindow(memoryBytes, core.memory);

   interface s_axil = registers;
   interface s_axi  = window;
   method irq = core.interrupt;
endmodule

module [Module] mkTercelWishbone#(Module#(Core) mkTheCore, Integer memoryBytes)(TercelWishbone);
   Core     core <- mkTheCore;
   Wishbone bus  <- mkWishbone(memoryBytes, core);

   interface wb = bus;
   method irq = core.interrupt;
endmodule

endpackage
