// One bank: a single-port SRAM of words. In Verilog it is tercel_sram.v, the module to replace.
//
// One access per cycle. `readData` means something only in the cycle after a read. The module has no
// reset port, so for a macro that needs a reset, `write` is high without `enable` in just those cycles
// that follow one of reset.
package Sram;

import BitOps    :: *;
import ConfigReg :: *;
import RegFile   :: *;
import Vector    :: *;
import Word      :: *;

export ByteMask, Depth(..), Sram(..), mkSram, mkShortSram;

typedef Bit#(16) ByteMask;

interface Sram#(numeric type rowBits);
   method Action access(Bool enable, Bool write, Bit#(rowBits) row, ByteMask bytes, Word data);
   method Word readData;
endinterface

import "BVI" tercel_sram =
module mkVerilogSram(Sram#(rowBits));
   parameter ADDRESS_WIDTH = valueOf(rowBits);
   default_clock clock(clk, (* unused *) GATE);
   default_reset no_reset;
   method access(enable, write, address, byte_enable, write_data) enable((* inhigh *) ALWAYS);
   method read_data readData;
   schedule readData CF (readData, access);
   schedule access C access;
endmodule

// Bluesim cannot run Verilog.
module mkBluesimSram(Sram#(rowBits));
   RegFile#(Bit#(rowBits), Word)                             words   <- mkRegFileFull;
   Reg#(Word)                                                latest  <- mkRegU;
   Wire#(Tuple5#(Bool, Bool, Bit#(rowBits), ByteMask, Word)) request <- mkBypassWire;

   match {.isEnabled, .isWrite, .address, .mask, .written} = request;

   (* fire_when_enabled, no_implicit_conditions *)
   rule readRow (isEnabled && !isWrite);
      latest <= words.sub(address);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule writeRow (isEnabled && isWrite);
      function Bit#(8) merged(Bool chosen, Bit#(8) fresh, Bit#(8) old) = chosen ? fresh : old;
      Vector#(16, Bit#(8)) updated =
         zipWith3(merged, unpack(mask), unpack(pack(written)), unpack(pack(words.sub(address))));
      words.upd(address, unpack(pack(updated)));
   endrule

   method access(enable, write, row, bytes, data) = request._write(tuple5(enable, write, row, bytes, data));
   method readData = latest;
endmodule

module mkSram(Sram#(rowBits));
   (* hide *) let _sram <- genVerilog ? mkVerilogSram : mkBluesimSram;
   Reg#(Bool) wasReset <- mkConfigReg(True);

   (* fire_when_enabled, no_implicit_conditions *)
   rule leaveReset;
      wasReset <= False;
   endrule

   method access(enable, write, row, bytes, data) = _sram.access(enable, enable ? write : wasReset, row, bytes, data);
   method readData = _sram.readData;
endmodule

// The part of its rows that a memory has.
typedef enum { AllRows, ThreeQuarters, NineSixteenths } Depth deriving (Eq);

// Two SRAMs: one of half the rows, and one that repeats itself to fill the other half.
module mkTwoSrams#(Sram#(lowerBits) lower, Sram#(upperBits) upper)(Sram#(rowBits));
   Reg#(Bool) fromUpper <- mkConfigRegU;

   method Action access(Bool enable, Bool write, Bit#(rowBits) row, ByteMask bytes, Word data);
      Bool isUpper = msb(row) == 1;
      lower.access(enable && !isUpper, write, resize(row), bytes, data);
      upper.access(enable && isUpper, write, resize(row), bytes, data);
      fromUpper <= isUpper;
   endmethod

   method readData = fromUpper ? upper.readData : lower.readData;
endmodule

module mkShortSram#(Depth depth)(Sram#(rowBits));
   Sram#(TSub#(rowBits, 1)) lower <- mkSram;
   if (depth == ThreeQuarters) begin
      Sram#(TSub#(rowBits, 2)) upper <- mkSram;
      (* hide *) let _sram <- mkTwoSrams(lower, upper);
      return _sram;
   end
   else begin
      Sram#(TSub#(rowBits, 4)) upper <- mkSram;
      (* hide *) let _sram <- mkTwoSrams(lower, upper);
      return _sram;
   end
endmodule

endpackage
