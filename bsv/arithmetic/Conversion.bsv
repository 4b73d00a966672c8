// Conversion between binary64 and integers of 52 bits, by way of an adder.
//
// Doubles in [2^52, 2^53) are whole numbers one apart. Adding the middle of that range to x
// therefore rounds x to an integer, ties to even, and leaves it in the fraction. Placing an
// integer there and subtracting the middle goes the other way.
package Conversion;

import Binary64 :: *;
import Word     :: *;

export conversionOffset, fitsConversion, withOffset, withoutOffset;

Binary64 conversionOffset = Binary64 { negative: False, exponent: fromInteger(bias + 52), fraction: 1 << 51 };

// Whether the integer is in [-2^51, 2^51).
function Bool fitsConversion(Half x) = x[63:51] == 0 || x[63:51] == '1;

// x + conversionOffset, for an integer that fits.
function Binary64 withOffset(Half x) = unpack(pack(conversionOffset) ^ zeroExtend(x[51:0]));

// The integer x - conversionOffset, if it fits.
function Half withoutOffset(Binary64 x) =
   !x.negative && x.exponent == conversionOffset.exponent
      ? signExtend(x.fraction ^ conversionOffset.fraction)
      : invalidHalf;

endpackage
