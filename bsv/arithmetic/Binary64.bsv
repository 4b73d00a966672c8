// IEEE 754 binary64, as Falcon's reference uses it.
//
//  - Rounding is to nearest, ties to even.
//  - An exponent of 0 means zero, whatever the fraction: subnormal operands count as zero.
//  - A result below 2^-1022 before rounding is zero, and keeps its sign.
//  - Overflow, or an infinite or NaN operand, gives one quiet NaN: Word's `invalidHalf`.
package Binary64;

export Binary64(..), Unrounded(..), Exponent;
export bias, isZero, isFinite, significand, widen, negateIf, minusZeroIf, round, shrink;

typedef struct {
   Bool      negative;
   UInt#(11) exponent;
   Bit#(52)  fraction;
} Binary64 deriving (Bits, Eq);

// A biased exponent with room to overflow and to underflow.
typedef Int#(13) Exponent;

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
function Bit#(53) significand(Binary64 x) = {1'b1, x.fraction};
function Exponent widen(UInt#(11) exponent) = unpack(zeroExtend(pack(exponent)));

function Binary64 negateIf(Bool condition, Binary64 x);
   x.negative = x.negative != condition;
   return x;
endfunction

// -0 is the addend that changes nothing, not even the sign of a zero.
function Binary64 minusZeroIf(Bool condition, Binary64 x) =
   condition ? Binary64 { negative: True, exponent: 0, fraction: x.fraction } : x;

function Binary64 round(Unrounded x);
   Bool invalid = x.invalid || (!x.zero && x.exponent >= 2047);
   Bool normal  = !invalid && !x.zero && x.exponent > 0;
   Bool up      = normal && x.guard && (x.sticky || x.fraction[0] == 1);

   Bit#(63) magnitude = normal  ? {pack(x.exponent)[10:0], x.fraction}
                      : invalid ? {11'h7ff, 52'b0}
                      : 0;
   // A carry out of the fraction steps the exponent, which is what it should do.
   Binary64 result = unpack({pack(x.negative), magnitude + zeroExtend(pack(up))});
   if (!isFinite(result)) begin
      result.negative     = False;
      result.fraction[51] = 1;
   end
   return result;
endfunction

// x / 2^places, for an x that `round` made. With `plusZero` a zero loses its sign, as it does in
// the reference's half().
function Binary64 shrink(UInt#(4) places, Bool plusZero, Binary64 x);
   if (x.exponent <= extend(places))
      x = Binary64 { negative: x.negative && !plusZero, exponent: 0, fraction: 0 };
   else if (isFinite(x))
      x.exponent = x.exponent - extend(places);
   return x;
endfunction

endpackage
