// What every bench shares: a script of records that tests/bluesim wrote, and a verdict.
//
// A bench prints one line, "PASS" with the number of records it took or "FAIL" with the reason.
package Bench;

import ConfigReg :: *;
import RegFile   :: *;

export Script(..), mkScript, mkVerdict, require, requireEqual;

interface Script#(type t);
   // Invalid after the last record.
   method Maybe#(t) first;
   method Action next;
   method UInt#(24) taken;
endinterface

module mkScript#(String file)(Script#(t)) provisos (Bits#(t, _));
   RegFile#(UInt#(24), Maybe#(t)) records  <- mkRegFileFullLoad(file);
   Reg#(UInt#(24))                position <- mkConfigReg(0);
   PulseWire                      advanced <- mkPulseWireOR;

   rule stepToNextRecord (advanced);
      position <= position + 1;
   endrule

   method first = records.sub(position);
   method next  = advanced.send;
   method taken = position;
endmodule

function Action require(Bool holds, Fmt complaint) = action
   if (!holds) begin
      $display("FAIL ", complaint);
      $finish(1);
   end
endaction;

function Action requireEqual(Fmt what, t found, t expected) provisos (Bits#(t, _)) =
   require(pack(found) == pack(expected), what + $format(" is %h, not %h", pack(found), pack(expected)));

// Longer than any command takes.
Integer patience = 20_000;

// Passes once the script has ended and nothing remains to be checked. Fails if the script stalls.
module mkVerdict#(Script#(t) script, Bool drained)(Empty);
   Reg#(UInt#(24)) seen       <- mkReg(0);
   Reg#(UInt#(16)) stalledFor <- mkReg(0);

   rule reportPass (!isValid(script.first) && drained);
      $display("PASS %0d", script.taken);
      $finish(0);
   endrule

   rule watchForStall;
      seen       <= script.taken;
      stalledFor <= seen == script.taken ? stalledFor + 1 : 0;
      require(stalledFor < fromInteger(patience), $format("stuck at record %0d", script.taken));
   endrule
endmodule

endpackage
