// A classic Wishbone slave, 32 bits wide, for the registers and the banks together.
//
// It decodes 2 MiB: the registers from byte 0, the banks from byte 'h100000. A transfer is answered
// in its second cycle, or its fifth for a read of the banks, unless it has to wait for the core. A
// master may give up on a transfer at any time before the answer, though a write may by then have
// taken effect.
package Wishbone;

import BitOps    :: *;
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
   Reg#(UInt#(TLog#(MemoryLatency))) waitFor  <- mkRegU;
   // Zero except beside an answer, so that no data stays behind.
   Reg#(Bit#(32))                    answer   <- mkReg(0);

   (* fire_when_enabled, no_implicit_conditions *)
   rule serve;
      Transfer t     = validValue(transfer);
      Bool     upper = t.offset[2] == 1;
      Phase    next  = Ready;
      Bit#(32) value = 0;

      if (isValid(transfer) && phase == Reading) begin
         next  = waitFor == 0 ? Succeeded : Reading;
         value = onlyIf(waitFor == 0, upper ? core.memory.response[63:32] : core.memory.response[31:0]);
      end
      else if (isValid(transfer) && phase == Ready) begin
         if (!isInMemory(t.toBanks ? memoryBytes : 2 ** valueOf(SizeOf#(RegisterOffset)), t.offset))
            next = Failed;
         else if (t.toBanks) begin
            if (core.memory.ready) begin
               core.memory.request(HostAccess { offset: t.offset, write: t.write, data: {t.data, t.data},
                                                strobes: upper ? {t.strobes, 4'b0} : {4'b0, t.strobes} });
               next = t.write ? Succeeded : Reading;
            end
         end
         else if (t.write) begin
            let outcome <- core.registers.write(truncate(t.offset), t.data, t.strobes);
            next = outcome == Written ? Succeeded : outcome == Refused ? Failed : Ready;
         end
         else begin
            let found = core.registers.read(truncate(t.offset));
            next  = isValid(found) ? Succeeded : Failed;
            value = fromMaybe(0, found);
         end
      end

      phase   <= next;
      answer  <= value;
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
