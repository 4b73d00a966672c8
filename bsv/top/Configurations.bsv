// The named configurations, each as a bare core, with AXI and with Wishbone.
// model/tercel/configs.py lists the same ones.
package Configurations;

import Core        :: *;
import FftTwiddles :: *;
import HostPorts   :: *;
import NttTwiddles :: *;
import Parameters  :: *;
import Signer      :: *;
import Tercel      :: *;

// The numbers are PEs, address bits and queue depth.
Parameters#(1,  9, 2) compact  = Parameters { ringOperations: False, threeQuarters: False, fftRom: mkFftRom1, nttRom: mkNttRom1 };
Parameters#(2, 11, 4) standard = Parameters { ringOperations: True,  threeQuarters: False, fftRom: mkFftRom1, nttRom: mkNttRom2 };
Parameters#(4, 11, 4) wide     = Parameters { ringOperations: True,  threeQuarters: False, fftRom: mkFftRom2, nttRom: mkNttRom4 };
Parameters#(2, 14, 4) signer   = Parameters { ringOperations: True,  threeQuarters: True,  fftRom: mkFftRom1, nttRom: mkNttRom2 };

// ---- compact

(* synthesize *)
module [Module] mkCoreCompact(Core);
   (* hide *) let _core <- mkCore(compact);
   return _core;
endmodule

(* synthesize *)
module [Module] mkTercelCompact(TercelAxi);
   (* hide *) let _top <- mkTercelAxi(mkCoreCompact, memoryBytes(compact));
   return _top;
endmodule

(* synthesize *)
module [Module] mkTercelCompactWishbone(TercelWishbone);
   (* hide *) let _top <- mkTercelWishbone(mkCoreCompact, memoryBytes(compact));
   return _top;
endmodule

// ---- standard

(* synthesize *)
module [Module] mkCoreStandard(Core);
   (* hide *) let _core <- mkCore(standard);
   return _core;
endmodule

(* synthesize *)
module [Module] mkTercelStandard(TercelAxi);
   (* hide *) let _top <- mkTercelAxi(mkCoreStandard, memoryBytes(standard));
   return _top;
endmodule

(* synthesize *)
module [Module] mkTercelStandardWishbone(TercelWishbone);
   (* hide *) let _top <- mkTercelWishbone(mkCoreStandard, memoryBytes(standard));
   return _top;
endmodule

// ---- wide

(* synthesize *)
module [Module] mkCoreWide(Core);
   (* hide *) let _core <- mkCore(wide);
   return _core;
endmodule

(* synthesize *)
module [Module] mkTercelWide(TercelAxi);
   (* hide *) let _top <- mkTercelAxi(mkCoreWide, memoryBytes(wide));
   return _top;
endmodule

(* synthesize *)
module [Module] mkTercelWideWishbone(TercelWishbone);
   (* hide *) let _top <- mkTercelWishbone(mkCoreWide, memoryBytes(wide));
   return _top;
endmodule

// ---- signer

(* synthesize *)
module [Module] mkCoreSigner(Core);
   (* hide *) let _core <- mkSignerCore(signer);
   return _core;
endmodule

(* synthesize *)
module [Module] mkTercelSigner(TercelAxi);
   (* hide *) let _top <- mkTercelAxi(mkCoreSigner, signerBytes);
   return _top;
endmodule

(* synthesize *)
module [Module] mkTercelSignerWishbone(TercelWishbone);
   (* hide *) let _top <- mkTercelWishbone(mkCoreSigner, signerBytes);
   return _top;
endmodule

endpackage
