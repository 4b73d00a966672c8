// An AHB-Lite slave, 32 bits wide, for the registers and the banks together, as FlatMap lays them out.
//
// A data phase takes one cycle for a write to the banks, five for a read of them, and two for a
// register, unless it has to wait for the core. ERROR takes two cycles, after a wait state if it is the
// core that refuses. Every beat brings its own address, so a burst is just its transfers. No output
// depends on an input within the cycle, and write data is never stored here.
package AhbLite;

import ConfigReg :: *;
import DReg      :: *;
import FlatMap   :: *;
import HostPorts :: *;

export AhbLite(..), TransferType(..), mkAhbLite;

typedef enum { Idle, Busy, Nonsequential, Sequential } TransferType deriving (Bits, Eq);

(* always_ready, always_enabled *)
interface AhbLite;
   // `hready` is the whole bus's: it is low while any slave stretches a data phase.
   (* prefix = "" *) method Action address(Bool hsel, Bool hready, TransferType htrans, Bit#(21) haddr, Bool hwrite,
                                           Bit#(3) hsize, Bit#(3) hburst, Bit#(4) hprot, Bool hmastlock);
   (* prefix = "" *) method Action data(Bit#(32) hwdata);
   method Bool     hreadyout;
   method Bool     hresp;
   method Bit#(32) hrdata;
endinterface

typedef struct {
   Bool         toBanks;
   WindowOffset offset;
   Bool         write;
   Bit#(3)      size;
} Transfer deriving (Bits);

// Ready is also the last cycle of a data phase that succeeds. Failing and Failed are the two of ERROR.
typedef enum {
   Ready, ReadingRegister, WritingRegister, WritingBanks, AskingBanks, AwaitingBanks, Failing, Failed
} Phase deriving (Bits, Eq);

// None if the transfer is wider than the bus, or not aligned to its size.
function Bit#(4) lanesOf(Transfer t);
   Bit#(2) first = t.offset[1:0];
   return case (t.size)
      0:       (4'b0001 << first);
      1:       (first[0] == 0 ? 4'b0011 << first : 0);
      2:       (first == 0 ? 4'b1111 : 0);
      default: 0;
   endcase;
endfunction

module mkAhbLite#(Integer memoryBytes, Core core)(AhbLite);
   RWire#(Transfer)                  offered   <- mkRWire;
   Wire#(Bit#(32))                   writeData <- mkBypassWire;
   Reg#(Phase)                       phase     <- mkConfigReg(Ready);
   Reg#(WindowOffset)                offset    <- mkConfigRegU;
   Reg#(Bit#(4))                     strobes   <- mkConfigRegU;
   Reg#(UInt#(TLog#(MemoryLatency))) waitFor   <- mkConfigRegU;
   // Zero except beside an answer, so that no data stays behind.
   Reg#(Bit#(32))                    answer    <- mkDReg(0);

   Bool phaseEnds = phase == Ready || phase == Failed || (phase == WritingBanks && core.memory.ready);

   function Phase firstPhase(Transfer t);
      if (lanesOf(t) == 0 || !isMapped(memoryBytes, t.toBanks, t.offset)) return Failing;
      else if (t.toBanks) return t.write ? WritingBanks : AskingBanks;
      else return t.write ? WritingRegister : ReadingRegister;
   endfunction

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeAddress (phaseEnds);
      if (offered.wget matches tagged Valid .t) begin
         phase   <= firstPhase(t);
         offset  <= t.offset;
         strobes <= lanesOf(t);
      end
      else phase <= Ready;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule readRegister (phase == ReadingRegister);
      let found = core.registers.read(truncate(offset));
      phase  <= isValid(found) ? Ready : Failing;
      answer <= fromMaybe(0, found);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule writeRegister (phase == WritingRegister);
      let outcome <- core.registers.write(truncate(offset), writeData, strobes);
      if (outcome == Written) phase <= Ready;
      else if (outcome == Refused) phase <= Failing;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule accessBanks ((phase == WritingBanks || phase == AskingBanks) && core.memory.ready);
      core.memory.request(narrowAccess(offset, phase == WritingBanks, writeData, strobes));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule awaitResponse (phase == AskingBanks && core.memory.ready);
      phase <= AwaitingBanks;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule countReadLatency;
      waitFor <= phase == AwaitingBanks ? waitFor - 1 : fromInteger(valueOf(MemoryLatency) - 1);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeResponse (phase == AwaitingBanks && waitFor == 0);
      phase  <= Ready;
      answer <= narrowResponse(offset, core.memory.response);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule finishError (phase == Failing);
      phase <= Failed;
   endrule

   method Action address(Bool hsel, Bool hready, TransferType htrans, Bit#(21) haddr, Bool hwrite,
                         Bit#(3) hsize, Bit#(3) hburst, Bit#(4) hprot, Bool hmastlock);
      if (hsel && hready && (htrans == Nonsequential || htrans == Sequential))
         offered.wset(Transfer { toBanks: msb(haddr) == 1, offset: truncate(haddr), write: hwrite, size: hsize });
   endmethod

   method data      = writeData._write;
   method hreadyout = phaseEnds;
   method hresp     = phase == Failing || phase == Failed;
   method hrdata    = answer;
endmodule

endpackage
