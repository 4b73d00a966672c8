// Commands, and the operands that each operation has.
//
// To add an operation: name it in bus/tercel.rdl, give its shape here and its passes in Passes.bsv.
package Command;

import RegisterMap :: *;

export Command(..), Job(..), Extent(..), Shape(..), shapeOf;
export codeOf, isKnown, operationOf, needsRingOperations;

// As the host wrote it: any field may be nonsense.
typedef struct {
   OperationCode operation;
   UInt#(4)      logn;
   Bit#(6)       repeats;
   Bit#(16)      dst;
   Bit#(16)      a;
   Bit#(16)      b;
} Command deriving (Bits, FShow);

// A command that has passed its checks, for a memory with addresses of w bits.
typedef struct {
   Operation operation;
   UInt#(4)  logn;
   Bit#(w)   dst;
   Bit#(w)   a;
   Bit#(w)   b;
   Bit#(w)   lastInPolynomial;  // n/2 - 1
   Bit#(w)   lastInBatch;       // the same, over all the repeats
} Job#(numeric type w) deriving (Bits);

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

function Shape shapeOf(Operation operation);
   function shape(dst, a, b) = Shape { dst: dst, a: a, b: b };
   return case (operation)
      OpZeroize:  shape(Unused, Unused, Unused);
      OpSplit:    shape(Part, Whole, Part);
      OpMerge:    shape(Whole, Part, Part);
      OpMulconst: shape(Whole, Whole, Scalar);
      OpAdd, OpSub, OpMul, OpMuladj, OpMulautoadj, OpAddq, OpSubq, OpMulq:
                  shape(Whole, Whole, Whole);
      default:    shape(Whole, Whole, Unused);
   endcase;
endfunction

function OperationCode codeOf(Operation operation) = OperationCode { bits: extend(pack(operation)) };

// Whether the engine has an operation with this code. Their codes follow each other without a gap.
function Bool isKnown(OperationCode code) = code.bits >= codeOf(minBound).bits && code.bits <= codeOf(maxBound).bits;

// Some operation or other if the code is not known, so that decoding need not wait for that check.
function Operation operationOf(OperationCode code) = unpack(truncate(code.bits));

function Bool needsRingOperations(Operation operation) = pack(operation) > pack(OpZeroize);

endpackage
