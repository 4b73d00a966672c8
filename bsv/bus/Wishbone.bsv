// A classic Wishbone slave, 32 bits wide, for the registers and the banks together, as FlatMap lays them out.
//
// A transfer is answered in its second cycle, or its fifth for a read of the banks, unless it has to
// wait for the core. A master may give up on a transfer at any time before the answer, though a write
// may by then have taken effect.
package Wishbone;

import BitOps    :: *;
import ConfigReg :: *;
import FlatMap   :: *;
import HostPorts :: *;

export Wishbone(..), mkWishbone;

(* always_ready, always_enabled *)
interface Wishbone;
   // `adr` counts 32-bit words.
   (* prefix = "" *) method Action request(Bool cyc, Bool stb, Bool we, Bit#(19) adr, Bit#(4) sel, Bit#(32) dat_w);
   method Bool     ack;
   method Bool     err;
   method Bit#(32) dat_r;
endinterface

typedef struct {
   Bool         toBanks;
   WindowOffset offset;
   Bool         write;
   Bit#(4)      strobes;
   Bit#(32)     data;
} Transfer deriving (Bits);

typedef enum { Ready, Reading, Succeeded, Failed } Phase deriving (Bits, Eq);

module mkWishbone#(Integer memoryBytes, Core core)(Wishbone);
   Wire#(Maybe#(Transfer))           transfer <- mkBypassWire;
   Reg#(Phase)                       phase    <- mkReg(Ready);
   Reg#(UInt#(TLog#(MemoryLatency))) waitFor  <- mkConfigRegU;
   // Zero except beside an answer, so that no data stays behind.
   Reg#(Bit#(32))                    answer   <- mkReg(0);

   // Each of these two gives the next phase. That is Ready if the core makes the transfer wait.
   function ActionValue#(Phase) accessBanks(Transfer t) = actionvalue
      if (core.memory.ready) core.memory.request(narrowAccess(t.offset, t.write, t.data, t.strobes));
      return core.memory.ready ? (t.write ? Succeeded : Reading) : Ready;
   endactionvalue;

   function ActionValue#(Phase) writeRegister(Transfer t) = actionvalue
      let outcome <- core.registers.write(truncate(t.offset), t.data, t.strobes);
      return outcome == Written ? Succeeded : outcome == Refused ? Failed : Ready;
   endactionvalue;

   (* fire_when_enabled, no_implicit_conditions *)
   rule answerTransfer;
      Phase    next  = Ready;
      Bit#(32) value = 0;

      if (transfer matches tagged Valid .t &&& phase == Reading) begin
         next  = waitFor == 0 ? Succeeded : Reading;
         value = onlyIf(waitFor == 0, narrowResponse(t.offset, core.memory.response));
      end
      else if (transfer matches tagged Valid .t &&& phase == Ready) begin
         if (!isMapped(memoryBytes, t.toBanks, t.offset)) next = Failed;
         else if (t.toBanks) next <- accessBanks(t);
         else if (t.write) next <- writeRegister(t);
         else begin
            let found = core.registers.read(truncate(t.offset));
            next  = isValid(found) ? Succeeded : Failed;
            value = fromMaybe(0, found);
         end
      end

      phase  <= next;
      answer <= value;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countReadLatency;
      waitFor <= phase == Reading ? waitFor - 1 : fromInteger(valueOf(MemoryLatency) - 1);
   endrule

   method request(cyc, stb, we, adr, sel, dat_w) = transfer._write(offer(cyc && stb, Transfer {
      toBanks: msb(adr) == 1, offset: truncate({adr, 2'b0}), write: we, strobes: sel, data: dat_w
   }));

   method ack   = isValid(transfer) && phase == Succeeded;
   method err   = isValid(transfer) && phase == Failed;
   method dat_r = answer;
endmodule

endpackage
