// The unit of storage: two 64-bit halves, the real one first. A half holds a number in any format.
package Word;

import Vector :: *;

export Half, Word, re, im, invalidHalf, isInvalid;

typedef Bit#(64)         Half;
typedef Vector#(2, Half) Word;

Integer re = 0;
Integer im = 1;

// Written in place of a result that is out of range. It is out of range itself in every format
// (a NaN, above q, above 2^51), so it spreads to whatever is computed from it.
Half invalidHalf = 64'h7ff8_0000_0000_0000;

// No other result starts with these 13 bits.
function Bool isInvalid(Half result) = result[63:51] == invalidHalf[63:51];

endpackage
