// A constant table, read one row of `perRow` entries at a time, with a latency of one.
package Rom;

import Pipeline :: *;
import Vector   :: *;

export Rom, mkRom;

typedef Pipe#(Bit#(TLog#(TDiv#(entries, perRow))), Vector#(perRow, t))
   Rom#(numeric type entries, numeric type perRow, type t);

module mkRom#(function t entry(Integer index))(Pipe#(Bit#(rowBits), Vector#(perRow, t)))
   provisos (Bits#(t, size));

   // The register is on the address, where it is narrow and an FPGA can fold it into block RAM.
   Taps#(1, Bit#(rowBits)) address <- mkGatedTaps;

   Bit#(TMul#(perRow, size)) rows[2 ** valueOf(rowBits)];
   for (Integer r = 0; r < 2 ** valueOf(rowBits); r = r + 1) begin
      function t inRow(Integer column) = entry(r * valueOf(perRow) + column);
      Vector#(perRow, t) row = genWith(inRow);
      rows[r] = pack(row);
   end

   method put    = address.put;
   method result = unpack(rows[address.ago(1)]);
endmodule

endpackage
