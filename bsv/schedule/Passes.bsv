// Every operation as a list of passes over its polynomials. This is the algorithm; Scheduler.bsv
// only counts.
//
// A transform has one pass for each stage: the first reads `a`, and all write `dst` in place, so
// the output is in the reference's order. A batch goes through each pass together, which lets small
// transforms hide each other's latency.
package Passes;

import BuildVector :: *;
import MicroOp     :: *;
import Mode        :: *;
import Operations  :: *;
import RegisterMap :: *;
import Ring        :: *;
import Vector      :: *;
import Word        :: *;

export Field(..), Pass(..), passOf;

typedef struct {
   Control          control;
   Field            first;
   Maybe#(Field)    second;
   Field            target;
   Bool             readsPairs;
   Bool             writesPairs;
   // Butterflies pair words that are 2^stride apart.
   UInt#(4)         stride;
   XSource          xSource;
   Vector#(2, Bool) halves;
   Bool             oneGroupOnly;
   Bool             isLast;
} Pass deriving (Bits);

// dst = mode(x: first, y: second), word by word. The other kinds of pass are changes to this one.
function Pass elementwise(Mode mode, Field first, Maybe#(Field) second) = Pass {
   control: Control { mode: mode, variant: 0, withinWords: False },
   first: first, second: second, target: Dst, readsPairs: False, writesPairs: False, stride: 0,
   xSource: AsRead, halves: replicate(True), oneGroupOnly: False, isLast: True
};

function Pass butterflies(Mode mode, UInt#(4) index, UInt#(4) stride, Bool isLast);
   Pass pass = elementwise(mode, index == 0 ? A : Dst, tagged Invalid);
   pass.readsPairs  = True;
   pass.writesPairs = True;
   pass.stride      = stride;
   pass.isLast      = isLast;
   return pass;
endfunction

function Pass modular(Ring ring, PairStep step, Pass given);
   Pass pass = given;
   pass.control.variant = unpack(pack(Modular { step: step, ring: ring }));
   return pass;
endfunction

// ---- Transforms

function Pass fft(Bool inverse, UInt#(4) logn, UInt#(4) index);
   // For n = 2 there is no stage. The word still goes through an adder, which checks its range.
   Bool hasStages = logn != 1;
   Bool isLast    = !hasStages || index == logn - 2;
   Pass pass = butterflies(!hasStages ? Keep : inverse ? Inverse : Forward, index,
                           inverse || !hasStages ? index : logn - 2 - index, isLast);
   pass.control.variant = isLast ? logn - 1 : 0;
   return pass;
endfunction

function Pass ntt(Bool inverse, Ring ring, UInt#(4) logn, UInt#(4) index);
   // ML-KEM has no stage that pairs neighbours.
   UInt#(4) rising = ring == MlKem ? index + 1 : index;
   Bool     isLast = rising == logn - 1;
   Pass pass = butterflies(inverse ? InverseModQ : ForwardModQ, index, inverse ? rising : logn - 1 - index, isLast);
   pass.control.withinWords = inverse ? isLast : index == 0;
   return modular(ring, NoPairs, pass);
endfunction

// After the clearing pass, reading zeros back flushes the SRAMs' outputs and every pipeline.
function Pass zeroize(UInt#(4) index);
   Pass pass = butterflies(Clear, index, 0, index != 0);
   pass.oneGroupOnly = index != 0;
   return pass;
endfunction

// ---- Split and merge: the FFT's last stage, out of place. For n = 2 they move single halves.

function Pass moveHalf(Field from, Field to, Bool swapped, Integer half);
   Pass pass = elementwise(Keep, from, tagged Invalid);
   pass.target  = to;
   pass.xSource = swapped ? HalvesSwapped : AsRead;
   pass.halves  = vec(half == re, half == im);
   pass.isLast  = swapped;
   return pass;
endfunction

function Pass split(UInt#(4) logn, UInt#(4) index);
   Bool odd  = index != 0;
   Pass pass = elementwise(odd ? SplitOdd : SplitEven, A, tagged Invalid);
   pass.readsPairs = True;
   pass.target     = odd ? B : Dst;
   pass.isLast     = odd;
   return logn == 1 ? moveHalf(A, pass.target, odd, re) : pass;
endfunction

function Pass merge(UInt#(4) logn, UInt#(4) index);
   Pass pass = elementwise(Forward, A, tagged Valid B);
   pass.writesPairs = True;
   return logn != 1 ? pass : index == 0 ? moveHalf(A, Dst, False, re) : moveHalf(B, Dst, True, im);
endfunction

// ---- ML-KEM's product of pairs. RingButterfly.bsv has the arithmetic.

function Pass productOfPairs(UInt#(4) index);
   Pass products = elementwise(MultiplyModQ, A, tagged Valid B);
   products.isLast = False;
   return case (index)
      0:       modular(MlKem, Products, products);
      1:       modular(MlKem, CrossTerms, butterflies(MultiplyModQ, index, 0, False));
      default: modular(MlKem, Twist, butterflies(ForwardModQ, index, 0, True));
   endcase;
endfunction

// ---- All together

function Pass wordByWord(Elementwise work, Ring ring, Shape shape);
   Pass pass = elementwise(work.mode, work.x, work.y);
   if (shape.b == Scalar) pass.xSource = LaneZero;
   return modular(ring, NoPairs, pass);
endfunction

function Pass passOf(Bool ringOperations, Operation operation, Ring ring, UInt#(4) logn, UInt#(4) index);
   Pass transform = case (operation)
      OpFft, OpIfft: fft(operation == OpIfft, logn, index);
      OpNtt, OpIntt: ntt(operation == OpIntt, ring, logn, index);
      default:       zeroize(index);
   endcase;
   if (!ringOperations) return transform;
   else if (ring == MlKem && operation == OpMulq) return productOfPairs(index);
   else if (elementwiseOf(operation) matches tagged Valid .work) return wordByWord(work, ring, shapeOf(operation));
   else return case (operation)
      OpSplit: split(logn, index);
      OpMerge: merge(logn, index);
      default: transform;
   endcase;
endfunction

endpackage
