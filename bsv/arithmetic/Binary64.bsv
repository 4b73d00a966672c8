// IEEE 754 binary64, as Falcon's reference uses it.
//
//  - Rounding is to nearest, ties to even.
//  - An exponent of 0 means zero, whatever the fraction: subnormal operands count as zero.
//  - A result below 2^-1022 before rounding is zero, and keeps its sign.
//  - Overflow, or an infinite or NaN operand, gives one quiet NaN: Word's `invalidHalf`.
package Binary64;

import Word :: *;

export Binary64(..), Scale(..), Unrounded(..), Exponent;
export bias, isZero, isFinite, widen, negateIf, minusZeroIf, round, shrink;

typedef struct {
   Bool      negative;
   UInt#(11) exponent;
   Bit#(52)  fraction;
} Binary64 deriving (Bits, Eq);

// A biased exponent with room to overflow and to underflow.
typedef Int#(13) Exponent;

// All of a product or a quotient but its significand.
typedef struct {
   Bool     invalid;
   Bool     zero;
   Bool     negative;
   Exponent exponent;
} Scale deriving (Bits);

// A normalised result that has yet to be rounded. `invalid` overrides `zero`.
typedef struct {
   Bool     invalid;
   Bool     zero;
   Bool     negative;
   Exponent exponent;
   Bit#(52) fraction;
   Bool     guard;   // the first bit below the fraction
   Bool     sticky;  // any bit below that
} Unrounded deriving (Bits);

Integer bias = 1023;

function Bool isZero(Binary64 x) = x.exponent == 0;
function Bool isFinite(Binary64 x) = x.exponent != maxBound;
function Exponent widen(UInt#(11) exponent) = unpack(zeroExtend(pack(exponent)));

function Binary64 zeroWithSign(Bool negative) = Binary64 { negative: negative, exponent: 0, fraction: 0 };

function Binary64 negateIf(Bool condition, Binary64 x);
   x.negative = x.negative != condition;
   return x;
endfunction

// -0 is the addend that changes nothing, not even the sign of a zero.
function Binary64 minusZeroIf(Bool condition, Binary64 x) = condition ? zeroWithSign(True) : x;

// The range is judged beside the increment rather than after it, and bit by bit, to keep this short.
function Binary64 round(Unrounded x);
   Bit#(13) exponent  = pack(x.exponent);
   Bit#(63) magnitude = {exponent[10:0], x.fraction};
   Bool     up        = x.guard && (x.sticky || x.fraction[0] == 1);

   Bool flushes   = x.zero || msb(exponent) == 1 || exponent == 0;
   Bool overflows = exponent[11] == 1
                 || (exponent[10:1] == '1 && (exponent[0] == 1 || (x.fraction == '1 && x.guard)));

   // A carry out of the fraction steps the exponent, which is what it should do.
   return x.invalid || (overflows && !flushes) ? unpack(invalidHalf)
        : flushes                              ? zeroWithSign(x.negative)
        : unpack({pack(x.negative), magnitude + zeroExtend(pack(up))});
endfunction

// x / 2^places, for an x that `round` made. With `plusZero` a zero loses its sign, as it does in
// the reference's half().
function Binary64 shrink(UInt#(4) places, Bool plusZero, Binary64 x);
   if (x.exponent >> 4 == 0 && truncate(x.exponent) <= places) x = zeroWithSign(x.negative && !plusZero);
   else if (isFinite(x)) x.exponent = x.exponent - extend(places);
   return x;
endfunction

endpackage
