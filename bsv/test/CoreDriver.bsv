// Plays a host's script on the ports of a bare core, one step in a cycle: faster than any bus.
package CoreDriver;

import Bench     :: *;
import Clocks    :: *;
import HostPorts :: *;
import Pipeline  :: *;
import Vector    :: *;
import Word      :: *;

export mkCoreDriver;

typedef union tagged {
   Tuple2#(RegisterOffset, Bit#(32)) WriteRegister;
   Tuple2#(RegisterOffset, Bit#(32)) ExpectRegister;
   void                              AwaitIdle;
   Tuple2#(WindowOffset, Half)       Store;
   Tuple2#(WindowOffset, Half)       Expect;
   // Waits so many cycles, in which the core must stay busy, and then resets it.
   UInt#(16)                         ResetAfter;
} Step deriving (Bits);

module [Module] mkCoreDriver#(Module#(Core) mkTheCore)(Empty);
   Clock        clock     <- exposeCurrentClock;
   MakeResetIfc resetLine <- mkResetSync(0, True, clock);
   Core         core      <- mkTheCore(reset_by resetLine.new_rst);

   Script#(Step)   script <- mkScript("cases.hex");
   Reg#(UInt#(16)) waited <- mkReg(0);
   Taps#(MemoryLatency, Maybe#(Tuple2#(WindowOffset, Half))) awaited <- mkControlTaps(tagged Invalid);

   function Bool isAwaited(Integer i) = isValid(awaited.ago(i + 1));
   mkVerdict(script, !any(isAwaited, Vector#(MemoryLatency, Integer)'(genVector)));

   Fmt place = $format(" at step %0d", script.taken);

   rule play (script.first matches tagged Valid .step &&& !resetLine.isAsserted);
      Bool finished = core.memory.ready;
      case (step) matches
         tagged WriteRegister {.offset, .value}: begin
            let outcome <- core.registers.write(offset, value, '1);
            require(outcome != Refused, $format("a write was refused") + place);
            finished = outcome == Written;
         end
         tagged ExpectRegister {.offset, .value}: begin
            requireEqual($format("register %h", offset) + place, core.registers.read(offset), tagged Valid value);
            finished = True;
         end
         tagged Store {.offset, .half}:
            if (finished) core.memory.request(HostAccess { offset: offset, write: True, data: half, strobes: '1 });
         tagged Expect {.offset, .*}:
            if (finished) core.memory.request(HostAccess { offset: offset, write: False, data: 0, strobes: 0 });
         tagged ResetAfter .cycles: begin
            require(!core.memory.ready, $format("nothing is left to interrupt") + place);
            finished = waited == cycles;
            waited <= finished ? 0 : waited + 1;
            if (finished) resetLine.assertReset;
         end
      endcase
      if (finished) script.next;
   endrule

   rule followReads;
      awaited.put(script.first matches tagged Valid (tagged Expect .read) &&& core.memory.ready && !resetLine.isAsserted
                  ? tagged Valid read : tagged Invalid);
   endrule

   rule checkRead (awaited.ago(valueOf(MemoryLatency)) matches tagged Valid {.offset, .half});
      requireEqual($format("the half at %h", offset) + place, core.memory.response, half);
   endrule
endmodule

endpackage
