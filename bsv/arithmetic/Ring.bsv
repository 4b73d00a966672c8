// The rings of Falcon, ML-KEM (FIPS 203) and ML-DSA (FIPS 204), and sums in whichever one an operation
// names. One adder serves all three, so its modulus is an operand. Results are fully reduced.
package Ring;

import BitOps  :: *;
import Residue :: *;

export Ring(..), Coefficient, Remainder, KemResidue, inRing, primeOf, modulusOf, halfOf;
export isResidueOf, addIn, subtractIn, halfDifferenceIn;

typedef enum { Falcon, MlKem, MlDsa } Ring deriving (Bits, Eq, FShow);

typedef Bit#(23) Coefficient;  // a residue of any ring
typedef Bit#(24) Remainder;    // from -q to q - 1, in two's complement
typedef Bit#(12) KemResidue;

// At compile time.
function Integer primeOf(Ring ring) =
   case (ring)
      Falcon: modulus;
      MlKem:  3329;
      MlDsa:  8380417;
   endcase;

// Builds `f` for each ring, which it may treat as a constant, and chooses among the three.
function t inRing(Ring ring, function t f(Ring constant)) =
   ring == MlKem ? f(MlKem) : ring == MlDsa ? f(MlDsa) : f(Falcon);

function Coefficient modulusOf(Ring ring) = inRing(ring, compose(fromInteger, primeOf));

// The inverse of 2.
function Coefficient halfOf(Ring ring);
   function Coefficient half(Ring constant) = fromInteger(div(primeOf(constant) + 1, 2));
   return inRing(ring, half);
endfunction

function Bool isResidueOf(Ring ring, Bit#(n) x) = inRing(ring, compose(isBelowConstant(x), primeOf));

// Reduces what a residue became when it moved by at most q. Which way it `fell` says which end to check.
function Coefficient wrapIn(Ring ring, Bool fell, Remainder moved);
   function Remainder turn(Ring constant) = fell ? fromInteger(primeOf(constant)) : -fromInteger(primeOf(constant));
   Remainder wrapped = moved + inRing(ring, turn);
   return truncate((fell ? msb(moved) == 1 : msb(wrapped) == 0) ? wrapped : moved);
endfunction

function Coefficient addIn(Ring ring, Coefficient a, Remainder b) = wrapIn(ring, msb(b) == 1, extend(a) + b);

function Coefficient subtractIn(Ring ring, Coefficient a, Remainder b) = wrapIn(ring, msb(b) == 0, extend(a) - b);

// (a - b) / 2. Adding q once makes an odd difference both even and positive, so one correction does.
function Coefficient halfDifferenceIn(Ring ring, Coefficient a, Coefficient b);
   Remainder difference = extend(a) - extend(b);
   return truncateLSB(difference) + (difference[0] == 1 ? halfOf(ring) : onlyIf(msb(difference) == 1, modulusOf(ring)));
endfunction

endpackage
