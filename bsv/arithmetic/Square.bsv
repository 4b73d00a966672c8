// x^2, with half a multiplier's terms, since each pair of bits meets twice.
package Square;

import BitOps :: *;
import List   :: *;

export squared;

// Full adders turn each three rows into two, so that only the last sum has a carry to wait for.
function Bit#(n) sumOf(List#(Bit#(n)) rows);
   if (length(rows) == 2) return rows[0] + rows[1];
   else begin
      Bit#(n) digits  = rows[0] ^ rows[1] ^ rows[2];
      Bit#(n) carries = ((rows[0] & rows[1]) | (rows[2] & (rows[0] ^ rows[1]))) << 1;
      return sumOf(append(drop(3, rows), cons(digits, cons(carries, Nil))));
   end
endfunction

function Bit#(TMul#(2, n)) squared(Bit#(n) x);
   function Bit#(TMul#(2, n)) row(Integer i) = onlyIf(x[i] == 1, (resize(x >> (i + 1)) << 2) | 1) << (2 * i);
   return sumOf(map(row, upto(0, valueOf(n) - 1)));
endfunction

endpackage
