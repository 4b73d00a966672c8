// Small pure functions on bits.
package BitOps;

import Vector :: *;

export resize, lowOnes, timesEight, isBelow, isBelowConstant, insertBit, removeBit, leadingZeros, offer, onlyIf, anyOf;

// Truncates or zero-extends, whichever the widths call for.
function Bit#(m) resize(Bit#(n) x);
   Bit#(TAdd#(m, n)) wide = zeroExtend(x);
   return truncate(wide);
endfunction

function Bit#(n) lowOnes(UInt#(k) count) = ~('1 << count);

// Turns a mask of bytes into one of bits, or a mask of halves into one of bytes.
function Bit#(TMul#(n, 8)) timesEight(Bit#(n) mask);
   function Bit#(8) eight(Integer i) = signExtend(mask[i]);
   return pack(Vector#(n, Bit#(8))'(genWith(eight)));
endfunction

// a < b, as the borrow of a subtraction: FPGA tools then use a carry chain rather than deep logic.
function Bool isBelow(Bit#(n) a, Bit#(n) b) = msb({1'b0, a} - {1'b0, b}) == 1;

// As a tree of gates. For a wide x that is far smaller than a subtraction.
function Bool isBelowConstant(Bit#(n) x, Integer constant);
   // Whether these bits are below the constant's, and whether they are equal.
   function Tuple2#(Bool, Bool) compare(Integer low, Integer width);
      Bool isOne = mod(div(constant, 2 ** low), 2) == 1;
      if (width == 1) return tuple2(isOne && x[low] == 0, x[low] == pack(isOne));
      else begin
         match {.lowBelow, .lowEqual}   = compare(low, div(width, 2));
         match {.highBelow, .highEqual} = compare(low + div(width, 2), width - div(width, 2));
         return tuple2(highBelow || (highEqual && lowBelow), highEqual && lowEqual);
      end
   endfunction
   return tpl_1(compare(0, valueOf(n)));
endfunction

// Opens a gap in `x` at `position` and puts `value` there.
function Integer insertBit(Integer x, Integer position, Integer value) =
   (2 * div(x, 2 ** position) + value) * 2 ** position + mod(x, 2 ** position);

function Integer removeBit(Integer x, Integer position) =
   div(x, 2 ** (position + 1)) * 2 ** position + mod(x, 2 ** position);

// A tree, so that its depth is logarithmic. Zero counts as 63.
function UInt#(6) leadingZeros(Bit#(64) x);
   function Bit#(6) count(Integer top, Integer width);
      Integer half = div(width, 2);
      if (width == 1) return 0;
      else begin
         Bit#(32) upper = x[top : top - half + 1];
         return upper == 0 ? fromInteger(half) | count(top - half, half) : count(top, half);
      end
   endfunction
   return unpack(count(63, 64));
endfunction

// Where the design opens a Maybe with validValue and not with a pattern, it lets the payload through
// whether it is valid or not. That saves a multiplexer or an enable, and the valid bit travels beside it.
function Maybe#(t) offer(Bool valid, t x) = valid ? tagged Valid x : tagged Invalid;

// With anyOf, makes a one-hot multiplexer that gives all zeros when nothing is chosen. Not for
// tagged unions, whose unused bits bsc is free to fill.
function t onlyIf(Bool chosen, t x) provisos (Bits#(t, _)) = chosen ? x : unpack(0);

function t anyOf(Vector#(n, t) xs) provisos (Bits#(t, _)) = unpack(foldr(\| , 0, map(pack, xs)));

endpackage
