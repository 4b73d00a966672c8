// Who may reach which words. This holds whatever the program does, short of the engine's own zeroize.
//
//                       | open words | the key's area   | scratch |
//    the host           | yes        | until it closes  | no      |   the window, and the engine's commands
//    other programs     | yes        | until it closes  | yes     |
//    commands on bytes  | yes        | yes              | yes     |   and zeroize
//
// The seal closes as add_entropy or load_key starts, and at reset. Only the end of zeroize opens it.
package Seal;

import BitOps      :: *;
import Codes       :: *;
import Command     :: *;
import ConfigReg   :: *;
import Engine      :: *;
import Firmware    :: *;
import RegisterMap :: *;

export Seal(..), mkSeal, noSeal;

interface Seal;
   method Action programStarts(OperationCode code);
   method Action programEnds;
   method Bool keepsSecrets;
   method Bool closed;
   // In the cycle after a write to the key's area while that is open.
   method Bool keyOverwritten;
   interface Guard guard;
endinterface

// Who has the memory.
typedef enum { Host, OtherProgram, CommandOnBytes, Zeroize } Owner deriving (Bits, Eq);

// Unless it `opens`, the key's area is never the host's.
module mkSeal#(MemoryMap map, Bool opens)(Seal);
   Reg#(Bool)  isClosed    <- mkConfigReg(True);
   Reg#(Owner) owner       <- mkConfigReg(Host);
   Reg#(Bool)  overwritten <- mkConfigReg(False);

   RWire#(OperationCode) started    <- mkRWire;
   PulseWire             ended      <- mkPulseWire;
   PulseWire             keyWritten <- mkPulseWire;

   function Bool isBefore(Bit#(16) word, Integer limit) = isBelow(word, fromInteger(limit));

   Bool isOpen = opens && !isClosed;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPrograms;
      if (started.wget matches tagged Valid .code) begin
         owner <= code == codeOf(OpZeroize) ? Zeroize : code.bits >= firstCodeOnBytes ? CommandOnBytes : OtherProgram;
         if (code.bits == addEntropyCode || code.bits == loadKeyCode) isClosed <= True;
      end
      else if (ended) begin
         owner <= Host;
         if (owner == Zeroize) isClosed <= False;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule watchKey;
      overwritten <= isOpen && keyWritten;
   endrule

   method programStarts  = started.wset;
   method programEnds    = ended.send;
   method keepsSecrets   = True;
   method closed         = isClosed;
   method keyOverwritten = overwritten;

   interface Guard guard;
      method Bool bars(Bit#(16) first, Bit#(16) last);
         Bool isTrusted = owner == CommandOnBytes || owner == Zeroize;
         Bool isHosts   = isBefore(last, map.keyStart) || (isOpen && isBefore(last, map.keyEnd));
         Bool isScratch = !isBefore(first, map.keyEnd) && isBefore(last, map.words);
         return !(isTrusted || isHosts || (owner == OtherProgram && isScratch));
      endmethod

      method Action noteWrite(Bit#(16) word);
         if (!isBefore(word, map.keyStart) && isBefore(word, map.keyEnd)) keyWritten.send;
      endmethod
   endinterface
endmodule

Seal noSeal = interface Seal;
   method programStarts(code) = noAction;
   method programEnds         = noAction;
   method keepsSecrets        = False;
   method closed              = False;
   method keyOverwritten      = False;
   interface guard            = noGuard;
endinterface;

endpackage
