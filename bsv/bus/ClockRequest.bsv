// Says when a top level needs its clock, on a wire that the Verilog calls `clock_needed_PROBE`.
//
// Outside reset, a gate in front of the whole core may leave out every edge before which the wire is
// low. That delays nothing that a master can see. The wire is no port, so that it binds no one.
package ClockRequest;

import Probe :: *;

export ClockRequest(..), mkClockRequest;

interface ClockRequest;
   // In every cycle in which a transfer is offered or under way. Several may call it.
   method Action keepRunning;
endinterface

// Long enough for the last access, and for whatever is left in a pipeline, to pass.
UInt#(4) lingering = 15;

module mkClockRequest#(Bool coreIsBusy)(ClockRequest);
   PulseWire      asked      <- mkPulseWireOR;
   Reg#(UInt#(4)) cyclesLeft <- mkReg(lingering);
   Probe#(Bool)   needed     <- mkProbe;

   (* fire_when_enabled, no_implicit_conditions *)
   rule countDown;
      if (asked || coreIsBusy) cyclesLeft <= lingering;
      else if (cyclesLeft != 0) cyclesLeft <= cyclesLeft - 1;
      // The core gets busy only soon after a transfer or a reset, so the count covers that too.
      needed <= asked || cyclesLeft != 0;
   endrule

   method keepRunning = asked.send;
endmodule

endpackage
