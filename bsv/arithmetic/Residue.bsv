// Integers modulo Falcon's prime q. Operands and results are fully reduced.
package Residue;

import BitOps          :: *;
import FloatMultiplier :: *;
import Word            :: *;

export Modulus, Residue, Unreduced, Product, modulus, powerModulo, rootOfUnity, residueIn, magnitude;
export reduceOnce, addMod, subtractMod, halveMod, quotientFactors, barrettRemainder, reduceByDivision;

// The one place that sets q: any prime below 2^16 that is 1 modulo 2048.
typedef 12289 Modulus;

typedef Bit#(TLog#(Modulus))           Residue;
typedef Bit#(TAdd#(TLog#(Modulus), 1)) Unreduced;  // below 2q
typedef Bit#(TMul#(2, TLog#(Modulus))) Product;

Integer modulus = valueOf(Modulus);
Integer width   = valueOf(TLog#(Modulus));

// ---- At compile time

function Integer powerModulo(Integer m, Integer base, Integer exponent) =
   exponent == 0 ? 1 : mod(powerModulo(m, mod(base * base, m), div(exponent, 2)) * base ** mod(exponent, 2), m);

// The least root of x^1024 + 1. For 12289 that is the reference's, 7.
function Integer rootOfUnity();
   if (width > 16 || mod(modulus, 2048) != 1)
      return error("The modulus must be below 2^16, and 1 modulo 2048.");
   else begin
      Integer root = 2;
      while (root < modulus && powerModulo(modulus, root, 1024) != modulus - 1) root = root + 1;
      return root < modulus ? root : error("The modulus must be prime.");
   end
endfunction

// ---- In hardware

Unreduced q = fromInteger(modulus);

function Maybe#(Residue) residueIn(Half x);
   Residue low = truncate(x);
   return x == zeroExtend(low) && low < fromInteger(modulus) ? tagged Valid low : tagged Invalid;
endfunction

// As a number between -q/2 and q/2.
function Residue magnitude(Residue x) = x > fromInteger(div(modulus, 2)) ? fromInteger(modulus) - x : x;

function Residue reduceOnce(Unreduced x) = truncate(x >= q ? x - q : x);

function Residue addMod(Residue a, Residue b) = reduceOnce(extend(a) + extend(b));

function Residue subtractMod(Residue a, Residue b) = a < b ? a - b + truncate(q) : a - b;

function Residue halveMod(Residue a) = (a >> 1) + (a[0] == 1 ? fromInteger(div(modulus + 1, 2)) : 0);

// Barrett reduction of a product of residues, in two steps with a multiplier tile between them.
// Both factors keep 18 bits, so the quotient is short by at most one.
function Tuple2#(Digit, Digit) quotientFactors(Tile product) =
   tuple2(truncate(product >> (2 * width - 18)), fromInteger(div(2 ** (width + 17), modulus)));

function Unreduced barrettRemainder(Unreduced lowOfProduct, Tile scaledQuotient);
   Unreduced quotient  = resize(scaledQuotient >> (35 - width));
   Unreduced remainder = lowOfProduct;
   // Shifts rather than `*`, which would claim a multiplier block for a sparse constant.
   for (Integer i = 0; i < width; i = i + 1)
      if (q[i] == 1) remainder = remainder - (quotient << i);
   return remainder;
endfunction

// The top `bits` bits of x modulo a small number. It is a tree, whose branches all lengths share.
function Residue topModulo(Integer divisor, Product x, Integer bits);
   function Residue ofPart(Integer top, Integer length);
      Integer upper = 2 ** (log2(length) - 1);
      Residue rest  = length == 1 ? extend(x[top]) : 0;
      if (length > 1) begin
         Residue high = ofPart(top, upper);
         Residue low  = ofPart(top - upper, length - upper);
         for (Integer h = 0; h < divisor; h = h + 1)
            for (Integer l = 0; l < divisor; l = l + 1)
               rest = rest | onlyIf(high == fromInteger(h) && low == fromInteger(l),
                                    fromInteger(mod(h * 2 ** (length - upper) + l, divisor)));
      end
      return rest;
   endfunction
   return ofPart(2 * width - 1, bits);
endfunction

// Without a multiplier. If a product is a (q - 1) + b, it is b - a modulo q. And q - 1 is a power of
// two times a small number, 3 for 12289, by which a long division takes few gates.
function Residue reduceByDivision(Product product);
   Integer twos = 0;
   while (mod(modulus - 1, 2 ** (twos + 1)) == 0) twos = twos + 1;
   Integer odd = div(modulus - 1, 2 ** twos);

   function Residue restAbove(Integer position) = topModulo(odd, product, 2 * width - position);

   Residue a = 0;
   for (Integer i = 0; i < width; i = i + 1)
      a[i] = pack(!isBelowConstant({restAbove(twos + i + 1), product[twos + i]}, odd));
   return subtractMod((restAbove(twos) << twos) | (truncate(product) & fromInteger(2 ** twos - 1)), a);
endfunction

endpackage
