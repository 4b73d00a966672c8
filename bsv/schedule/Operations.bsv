// The operands of each operation, and what the PEs do with them.
// Generated from bsv/schedule/operations.toml by `make registers`. Do not edit.

package Operations;

import Mode        :: *;
import RegisterMap :: *;

export Extent(..), Shape(..), shapeOf, Field(..), Elementwise(..), elementwiseOf;

// The size of an operand, for a polynomial of n/2 words.
typedef enum {
   Unused,
   Whole,   // n/2 words
   Part,    // n/4 words, or one for n = 2
   Scalar   // one word
} Extent deriving (Bits, Eq);

typedef struct {
   Extent dst;
   Extent a;
   Extent b;
} Shape deriving (Bits);

// One of a command's addresses.
typedef enum { Dst, A, B } Field deriving (Bits, Eq);

// dst = mode(x, y), word by word.
typedef struct {
   Mode          mode;
   Field         x;
   Maybe#(Field) y;
} Elementwise deriving (Bits);

function Shape shapeOf(Operation operation);
   function shape(dst, a, b) = Shape { dst: dst, a: a, b: b };
   return case (operation)
      OpZeroize:    shape(Unused, Unused, Unused);
      OpAdd:        shape(Whole, Whole, Whole);
      OpSub:        shape(Whole, Whole, Whole);
      OpMul:        shape(Whole, Whole, Whole);
      OpMuladj:     shape(Whole, Whole, Whole);
      OpMulconst:   shape(Whole, Whole, Scalar);
      OpMulautoadj: shape(Whole, Whole, Whole);
      OpSplit:      shape(Part, Whole, Part);
      OpMerge:      shape(Whole, Part, Part);
      OpAddq:       shape(Whole, Whole, Whole);
      OpSubq:       shape(Whole, Whole, Whole);
      OpMulq:       shape(Whole, Whole, Whole);
      default:      shape(Whole, Whole, Unused);
   endcase;
endfunction

function Maybe#(Elementwise) elementwiseOf(Operation operation);
   function Maybe#(Elementwise) unary(Mode mode, Field x) =
      tagged Valid Elementwise { mode: mode, x: x, y: tagged Invalid };
   function Maybe#(Elementwise) binary(Mode mode, Field x, Field y) =
      tagged Valid Elementwise { mode: mode, x: x, y: tagged Valid y };
   return case (operation)
      OpCopy:       unary(Copy, A);
      OpAdd:        binary(Add, A, B);
      OpSub:        binary(Subtract, A, B);
      OpNeg:        unary(Negate, A);
      OpAdj:        unary(Conjugate, A);
      OpMul:        binary(Multiply, B, A);
      OpMuladj:     binary(MultiplyConjugate, B, A);
      OpMulselfadj: binary(MultiplyConjugate, A, A);
      OpMulconst:   binary(MultiplyReal, B, A);
      OpMulautoadj: binary(MultiplyReal, B, A);
      OpAddq:       binary(AddModQ, A, B);
      OpSubq:       binary(SubtractModQ, A, B);
      OpMulq:       binary(MultiplyModQ, A, B);
      OpTofloat:    unary(ToFloat, A);
      OpToint:      unary(ToInteger, A);
      default:      tagged Invalid;
   endcase;
endfunction

endpackage
