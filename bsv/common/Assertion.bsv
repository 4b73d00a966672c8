// Contracts that Bluesim checks in every cycle, and that leave no trace in the Verilog.
//
// Most methods here are always ready: the pipelines never stall, and a guard would add a signal and
// its logic to the caller's path. So a module asserts what its callers must ensure.
package Assertion;

import Assert :: *;

export mkAssertion;

// Ends the simulation with `complaint` in the first cycle out of reset in which `holds` is false.
module mkAssertion#(Bool holds, String complaint)(Empty);
   // In Verilog, dynamicAssert would leave a $display and the logic that feeds it.
   if (genC)
      (* fire_when_enabled, no_implicit_conditions *)
      rule check;
         dynamicAssert(holds, complaint);
      endrule
endmodule

endpackage
