// An AXI4-Lite slave for the registers.
//
// A write's address and data may come in either order. It is answered once it has taken effect, so
// a command that finds the queue full holds back its response; reads go on meanwhile. No output
// depends on an input within the cycle.
package AxiLite;

import Axi       :: *;
import BitOps    :: *;
import HostPorts :: *;

export AxiLite(..), mkAxiLite;

(* always_ready, always_enabled *)
interface AxiLite;
   (* prefix = "" *) method Action writeAddress(Bool awvalid, RegisterOffset awaddr, Protection awprot);
   method Bool awready;

   (* prefix = "" *) method Action writeData(Bool wvalid, Bit#(32) wdata, Bit#(4) wstrb);
   method Bool wready;

   (* prefix = "" *) method Action writeResponse(Bool bready);
   method Bool     bvalid;
   method Response bresp;

   (* prefix = "" *) method Action readAddress(Bool arvalid, RegisterOffset araddr, Protection arprot);
   method Bool arready;

   (* prefix = "" *) method Action readData(Bool rready);
   method Bool     rvalid;
   method Bit#(32) rdata;
   method Response rresp;
endinterface

module mkAxiLite#(RegisterPort registers, Action keepClock)(AxiLite);
   Wire#(Maybe#(RegisterOffset))             aw <- mkBypassWire;
   Wire#(Maybe#(Tuple2#(Bit#(32), Bit#(4)))) w  <- mkBypassWire;
   Wire#(Bool)                               b  <- mkBypassWire;
   Wire#(Maybe#(RegisterOffset))             ar <- mkBypassWire;
   Wire#(Bool)                               r  <- mkBypassWire;

   Reg#(Maybe#(RegisterOffset))             address     <- mkReg(tagged Invalid);
   Reg#(Maybe#(Tuple2#(Bit#(32), Bit#(4)))) data        <- mkReg(tagged Invalid);
   Reg#(Maybe#(Bool))                       writeFailed <- mkReg(tagged Invalid);
   Reg#(Maybe#(Maybe#(Bit#(32))))           readResult  <- mkReg(tagged Invalid);

   (* fire_when_enabled, no_implicit_conditions *)
   rule writeRegister;
      WriteOutcome outcome = TryAgain;
      if (address matches tagged Valid .offset &&& data matches tagged Valid {.value, .strobes}
          &&& !isValid(writeFailed))
         outcome <- registers.write(offset, value, strobes);

      Bool finished = outcome != TryAgain;
      if (finished) address <= tagged Invalid;
      else if (!isValid(address)) address <= aw;
      if (finished) data <= tagged Invalid;
      else if (!isValid(data)) data <= w;
      if (finished) writeFailed <= tagged Valid (outcome == Refused);
      else if (b) writeFailed <= tagged Invalid;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule readRegister;
      if (!isValid(readResult)) readResult <= offer(isValid(ar), registers.read(validValue(ar)));
      else if (r) readResult <= tagged Invalid;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule askForClock (isValid(aw) || isValid(w) || isValid(ar) || isValid(writeFailed) || isValid(readResult));
      keepClock;
   endrule

   method writeAddress(awvalid, awaddr, awprot) = aw._write(offer(awvalid, awaddr));
   method awready = !isValid(address);

   method writeData(wvalid, wdata, wstrb) = w._write(offer(wvalid, tuple2(wdata, wstrb)));
   method wready = !isValid(data);

   method writeResponse = b._write;
   method bvalid = isValid(writeFailed);
   method bresp  = responseOf(validValue(writeFailed));

   method readAddress(arvalid, araddr, arprot) = ar._write(offer(arvalid, araddr));
   method arready = !isValid(readResult);

   method readData = r._write;
   method rvalid = isValid(readResult);
   method rdata  = fromMaybe(0, validValue(readResult));
   method rresp  = responseOf(!isValid(validValue(readResult)));
endmodule

endpackage
