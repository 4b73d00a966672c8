// A butterfly modulo q, on either side of its product. Every mode is addend +- multiplicand * factor.
package Butterfly;

import BitOps      :: *;
import BuildVector :: *;
import Mode        :: *;
import Residue     :: *;
import Vector      :: *;
import Word        :: *;

export Lanes, Pair(..), pairOf, bothValid, offerBoth, regroupIf, termsOf, resultsOf;

// One for each half of a word.
typedef Vector#(2, t) Lanes#(type t);

typedef struct {
   t a;
   t b;
} Pair#(type t) deriving (Bits);

function Pair#(t) pairOf(t a, t b) = Pair { a: a, b: b };

function Bool bothValid(Pair#(Maybe#(t)) pair) = isValid(pair.a) && isValid(pair.b);

function Pair#(Maybe#(t)) offerBoth(Bool valid, Pair#(t) pair) = pairOf(offer(valid, pair.a), offer(valid, pair.b));

// Exchanges "x with y, half by half" for "real with imaginary, word by word". It is its own inverse.
function Lanes#(Pair#(t)) regroupIf(Bool withinWords, Lanes#(Pair#(t)) lanes) =
   withinWords ? vec(pairOf(lanes[re].a, lanes[im].a), pairOf(lanes[re].b, lanes[im].b)) : lanes;

// The addend, and the two numbers to multiply.
function Tuple2#(Residue, Pair#(Residue)) termsOf(Mode mode, Pair#(Residue) given, Residue w);
   Residue x = given.a;
   Residue y = given.b;
   function terms(addend, multiplicand, factor) = tuple2(addend, pairOf(multiplicand, factor));
   return case (mode)
      InverseModQ:  terms(addMod(x, y), subtractMod(y, x), w);
      AddModQ:      terms(x, y, 1);
      SubtractModQ: terms(x, y, fromInteger(modulus - 1));
      MultiplyModQ: terms(0, y, x);
      default:      terms(x, y, w);
   endcase;
endfunction

function Pair#(Residue) resultsOf(Bool halve, Residue addend, Residue product) =
   halve ? pairOf(halveMod(addend), halveMod(product)) : pairOf(addMod(addend, product), subtractMod(addend, product));

endpackage
