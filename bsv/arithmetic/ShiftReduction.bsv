// Reduces a product z modulo its ring's q by shifts and additions alone, in two steps:
//
//    quotient = z * (about 1/q), which is floor(z/q) or one more
//    remainder = z - quotient * q, from -q to q - 1. The butterfly's additions finish the reduction.
//
// bsc writes 1/q and q as short sums of powers of two, and the rings share each step's adders. Unlike
// K2RED or Montgomery's method this leaves no factor behind, so it also serves a product in which
// neither operand is a twiddle.
package ShiftReduction;

import BitOps :: *;
import List   :: *;
import Ring   :: *;

export WideProduct, estimateQuotient, remainderOf;

typedef Bit#(TMul#(2, SizeOf#(Coefficient))) WideProduct;

// The quotient's sum keeps this many bits of its fraction.
typedef 4 GuardBits;
typedef Bit#(TAdd#(SizeOf#(Coefficient), GuardBits)) Estimate;

// ---- At compile time

// ML-KEM's product of pairs adds two products before it reduces them.
function Integer largestProduct(Ring ring) = (ring == MlKem ? 2 : 1) * (primeOf(ring) - 1) ** 2;

// 1/q is about the sum of 2^-shift.
typedef struct {
   List#(Integer) shifts;
   Integer        bias;
} Reciprocal;

// The shortest binary fraction that is close enough. In units of the last guard bit, each shift
// drops less than one, and the fraction's own error `drift`s. Together they may span one quotient.
function Reciprocal reciprocalOf(Ring ring);
   Integer q    = primeOf(ring);
   Integer unit = 2 ** valueOf(GuardBits);

   function Reciprocal from(Integer places);
      Integer one    = 2 ** places;
      Integer scaled = div(2 * one + q, 2 * q);
      function Bool isSet(Integer shift) = mod(div(scaled, 2 ** (places - shift)), 2) == 1;
      List#(Integer) shifts  = filter(isSet, upto(0, places));
      Integer        dropped = length(shifts) - 1;
      Integer        excess  = scaled * q - one;
      Integer        drift   = div(abs(excess) * largestProduct(ring) * unit, q * one) + 1;
      return dropped + drift > unit ? from(places + 1)
           : Reciprocal { shifts: shifts, bias: dropped + (excess < 0 ? drift : 0) };
   endfunction
   return from(log2(q));
endfunction

// The fewest signed powers of two that add up to the value, the smallest first.
function List#(Integer) powersOfTwo(Integer value);
   function List#(Integer) from(Integer power, Integer rest);
      Integer digit = 2 - mod(rest, 4);
      return rest == 0 ? Nil
           : mod(rest, 2) == 0 ? from(2 * power, div(rest, 2)) : cons(digit * power, from(power, rest - digit));
   endfunction
   return from(1, value);
endfunction

// ---- In hardware

function Bit#(n) lowBits(Integer count, Bit#(n) x) = x & fromInteger(2 ** count - 1);

// One tree of adders, with a multiplexer in front of each of its inputs.
function Bit#(n) sumIn(Ring ring, function List#(Bit#(n)) termsOf(Ring constant));
   function Bit#(n) term(Integer i, Ring constant) = i < length(termsOf(constant)) ? termsOf(constant)[i] : 0;
   Integer most = max(length(termsOf(Falcon)), max(length(termsOf(MlKem)), length(termsOf(MlDsa))));
   return foldr1(\+ , map(inRing(ring), map(term, upto(0, most - 1))));
endfunction

function Coefficient estimateQuotient(Ring ring, WideProduct z);
   function List#(Estimate) termsOf(Ring constant);
      Reciprocal  reciprocal = reciprocalOf(constant);
      WideProduct used       = lowBits(log2(largestProduct(constant)), z);
      function Estimate shifted(Integer shift) = truncate(used >> (shift - valueOf(GuardBits)));
      return cons(fromInteger(reciprocal.bias), map(shifted, reciprocal.shifts));
   endfunction
   return truncateLSB(sumIn(ring, termsOf));
endfunction

// The remainder is small, so it follows from the low bits of z.
function Remainder remainderOf(Ring ring, Remainder lowOfProduct, Coefficient quotient);
   Remainder plus  = extend(quotient);
   Remainder minus = ~plus;  // short by one, which the first term makes up for

   // quotient * (1 - q)
   function List#(Remainder) termsOf(Ring constant);
      List#(Integer) powers = powersOfTwo(1 - primeOf(constant));
      function Remainder times(Integer power) = (power > 0 ? plus : minus) << log2(abs(power));
      Remainder shortBy = fromInteger(foldl(\- , 1, filter(\> (0), powers)));
      return cons(shortBy, map(compose(lowBits(log2(primeOf(constant)) + 1), times), powers));
   endfunction

   Remainder r = sumIn(ring, termsOf) + minus + lowOfProduct;

   function Remainder signExtended(Ring constant);
      Integer width = log2(primeOf(constant));
      return lowBits(width, r) | (signExtend(r[width]) << width);
   endfunction
   return inRing(ring, signExtended);
endfunction

endpackage
