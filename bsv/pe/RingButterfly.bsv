// A butterfly in any of the three rings, on either side of its product.
//
// ML-KEM multiplies pairs: (a0 + a1 X)(b0 + b1 X) modulo X^2 - w. That takes three passes over the
// result, and no other memory, since a half has room for three of its residues:
//
//    step          x            y            first result                 second result
//    Products      a            b            a b, b, a
//    CrossTerms    p0, b0, a0   p1, b1, a1   a0 b1 + a1 b0, p1, p0        p1
//    Twist         c1, p1, p0   p1           p0 + p1 w                    c1
package RingButterfly;

import BitOps    :: *;
import Butterfly :: *;
import Mode      :: *;
import Ring      :: *;
import Vector    :: *;

export Operand, Term, Terms(..), takesPacked, asKemResidues, ringTermsOf, ringResultsOf;

// A coefficient, or up to three of ML-KEM's residues.
typedef Bit#(TMul#(3, SizeOf#(KemResidue))) Operand;
// The same, with up to two.
typedef Bit#(TMul#(2, SizeOf#(KemResidue))) Term;

typedef struct {
   Term addend;
   Term multiplicand;
   Term factor;
} Terms deriving (Bits);

// Whether the operands are an earlier step's results, which need no check against q.
function Bool takesPacked(PairStep step) = step == CrossTerms || step == Twist;

function Vector#(n, KemResidue) asKemResidues(Bit#(TMul#(n, SizeOf#(KemResidue))) x) = unpack(x);

// The inverse butterfly's addend is x + y halved, with the bit that fell out on top. Its product has
// the wrong sign, since it is subtracted from zero.
function Terms ringTermsOf(Mode mode, Modular how, Pair#(Operand) given, Coefficient w);
   Term                   x   = truncate(given.a);
   Term                   y   = truncate(given.b);
   Vector#(3, KemResidue) xs  = asKemResidues(given.a);
   Vector#(3, KemResidue) ys  = asKemResidues(given.b);
   Term                   sum = extend(Coefficient'(truncate(x))) + extend(Coefficient'(truncate(y)));
   return Terms {
      addend: case (how.step)
         NoPairs:    (mode == InverseModQ ? {sum[0], truncateLSB(sum)} : mode == MultiplyModQ ? 0 : x);
         Products:   {ys[0], xs[0]};
         CrossTerms: {ys[2], xs[2]};
         Twist:      {xs[2], xs[0]};
      endcase,
      multiplicand: mode == InverseModQ ? extend(halfDifferenceIn(how.ring, truncate(x), truncate(y))) : y,
      factor: case (mode)
         AddModQ:      1;
         SubtractModQ: extend(modulusOf(how.ring) & ~1);  // q - 1
         MultiplyModQ: x;
         default:      extend(w);
      endcase
   };
endfunction

function Pair#(Operand) ringResultsOf(Bool inverse, Modular how, Term addend, Remainder product);
   Vector#(2, KemResidue) carried = asKemResidues(addend);
   Coefficient base = case (how.step)
      NoPairs: truncate(addend);
      Twist:   extend(carried[0]);
      default: 0;
   endcase;
   Remainder   lostHalf = extend(onlyIf(msb(addend) == 1, halfOf(how.ring)));
   Coefficient first    = addIn(how.ring, base, inverse ? lostHalf : product);
   Coefficient second   = subtractIn(how.ring, inverse ? 0 : truncate(addend), product);
   return pairOf(how.step == Products || how.step == CrossTerms ? {KemResidue'(truncate(first)), addend} : extend(first),
                 how.step == NoPairs ? extend(second) : extend(carried[1]));
endfunction

endpackage
