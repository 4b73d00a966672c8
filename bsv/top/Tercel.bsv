// A core with a bus: the three shapes of a top-level module.
package Tercel;

import AhbLite      :: *;
import AxiLite      :: *;
import AxiWindow    :: *;
import ClockRequest :: *;
import HostPorts    :: *;
import Wishbone     :: *;

export TercelAxi(..), TercelWishbone(..), TercelAhb(..), mkTercelAxi, mkTercelWishbone, mkTercelAhb;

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

(* always_ready *)
interface TercelAhb;
   interface AhbLite s_ahb;
   method Bool irq;
endinterface

module [Module] mkTercelAxi#(Module#(Core) mkTheCore, Integer memoryBytes, Bool quickReads)(TercelAxi);
   Core         core      <- mkTheCore;
   ClockRequest clock     <- mkClockRequest(!core.memory.ready);
   AxiLite      registers <- mkAxiLite(core.registers, clock.keepRunning);
   AxiWindow    window    <- mkAxiWindow(memoryBytes, quickReads, core.memory, clock.keepRunning);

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

module [Module] mkTercelAhb#(Module#(Core) mkTheCore, Integer memoryBytes)(TercelAhb);
   Core    core <- mkTheCore;
   AhbLite bus  <- mkAhbLite(memoryBytes, core);

   interface s_ahb = bus;
   method irq = core.interrupt;
endmodule

endpackage
