// The reference's own test of one attempt, rounding for rounding. With r = centre - floor(centre),
//
//    x = (z - r)^2 / (2 sigma^2) - z0^2 / (2 sigma_max^2) = s ln 2 + rest
//
// It accepts if random bytes, from the top, are below (sigma_min / sigma) exp(-rest) / 2^s. By cycle,
//
//     0  r           4  z - r      7  1 / sigma^2     8  (z - r)^2       12  times half of that
//    16  x          20  x / ln 2  24  s ln 2         28  rest            32  the exponential
package ExactTest;

import Binary64    :: *;
import BitOps      :: *;
import BuildVector :: *;
import Candidates  :: *;
import ConfigReg   :: *;
import Estimate    :: *;
import Exponential :: *;
import FloatAdder  :: *;
import Pipeline    :: *;
import Vector      :: *;

export Gaussian(..), ExactTest(..), mkExactTest;

typedef struct {
   Binary64 centre;
   Binary64 inverseDeviation;
   Binary64 scale;  // sigma_min / sigma
} Gaussian;

interface ExactTest;
   method Action start;
   // For the adder and the multiplier, in this cycle.
   method Maybe#(Operands) toSubtract;
   method Maybe#(Operands) toMultiply;
   // On the test byte of the next attempt. At most one holds, and the caller moves the candidates on.
   method Bool accepts;
   method Bool rejects;
   method Bool ties;
endinterface

typedef enum { Idle, Computing, Selecting, Comparing } Phase deriving (Bits, Eq);

function Binary64 constant(Real number) = unpack($realtobits(number));
function Binary64 fromTop(Bit#(n) top) provisos (Add#(n, _, 64)) = unpack({top, 0});

Binary64 ln2        = constant(0.6931471805599453);
Binary64 inverseLn2 = constant(1.4426950408889634);

UInt#(11) exponentOfOne = fromInteger(bias);

// For |x| < 2^30. As in the reference, that of -0 is -1.
function Binary64 floorOf(Binary64 x);
   Bit#(41) top        = truncateLSB(pack(x));
   Bit#(41) afterPoint = extend(Bit#(29)'('1 >> pack(x.exponent + 1)[4:0]));
   Bool     inexact    = (top & afterPoint) != 0 || x.fraction[22:0] != 0;
   return x.exponent < exponentOfOne ? (x.negative ? constant(-1) : constant(0))
        : fromTop(x.negative && inexact ? (top | afterPoint) + 1 : top & ~afterPoint);
endfunction

// For -1 < x < 512.
function Binary64 wholePartOf(Binary64 x);
   Bit#(20) top        = truncateLSB(pack(x));
   Bit#(20) afterPoint = extend(Bit#(8)'('1 >> pack(x.exponent + 1)[3:0]));
   return fromTop(onlyIf(x.exponent >= exponentOfOne, top & ~afterPoint));
endfunction

// The same as an integer, but at most 63.
function UInt#(6) saturated(Binary64 x);
   Bit#(6) digits = {1'b1, x.fraction[51:47]};
   return x.exponent < exponentOfOne      ? 0
        : x.exponent >= exponentOfOne + 6 ? 63
        : unpack(digits >> (5 - pack(x.exponent + 1)[2:0]));
endfunction

function Binary64 byZ0(function Real entry(Integer z0), Candidate candidate);
   Vector#(TAdd#(LargestZ0, 1), Binary64) entries = genWith(compose(constant, entry));
   return entries[candidate.z0];
endfunction

function Binary64 zOf(Candidate candidate);
   function Real above(Integer z0) = fromInteger(z0 + 1);
   function Real below(Integer z0) = fromInteger(-z0);
   return candidate.positive ? byZ0(above, candidate) : byZ0(below, candidate);
endfunction

// Its operands are steady from the cycle after `start`. While it `forgets`, its registers are cleared.
module mkExactTest#(Gaussian gaussian, Maybe#(Candidate) next, Binary64 difference, Binary64 product, Bool forgets)(ExactTest);
   Exponential exponential <- mkExponential;

   PulseWire       started <- mkPulseWire;
   Reg#(Phase)     phase   <- mkConfigReg(Idle);
   // One bit for each cycle, since these choose the operands of the adder and the multiplier.
   Taps#(34, Bool) began   <- mkControlTaps(False);

   // The second operand of the next difference, or the weight 1 / (2 sigma^2).
   Reg#(Binary64) operand       <- mkConfigRegU;
   Reg#(Binary64) x             <- mkConfigRegU;
   Reg#(UInt#(6)) halvings      <- mkConfigRegU;
   Reg#(UInt#(3)) byteIndex     <- mkConfigRegU;
   Reg#(Bit#(8))  thresholdByte <- mkConfigRegU;

   Candidate attempt = validValue(next);

   function Bool at(Integer cycle) = began.ago(cycle + 2);
   function Tuple2#(Bool, Operands) inCycle(Integer cycle, Binary64 a, Binary64 b) = onlyIf(at(cycle), tuple2(True, tuple2(a, b)));
   function Maybe#(Operands) oneOf(Vector#(n, Tuple2#(Bool, Operands)) uses) = uncurry(offer, anyOf(uses));

   Bool compares = phase == Comparing && isValid(next);
   Bool isTie    = compares && attempt.testByte == thresholdByte && byteIndex != 0;

   (* fire_when_enabled, no_implicit_conditions *)
   rule followPhases;
      began.put(started);
      phase <= started                   ? Computing
             : exponential.done || isTie ? Selecting
             : phase == Selecting        ? Comparing
             : compares                  ? Idle
             :                             phase;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule prepareOperand;
      Binary64 weight = Binary64 { negative: False, exponent: product.exponent - 1, fraction: product.fraction };
      if (at(-1) || at(3) || at(11) || at(15) || forgets)
         operand <= anyOf(vec(onlyIf(at(-1), floorOf(gaussian.centre)), onlyIf(at(3), zOf(attempt)),
                              onlyIf(at(11), weight), onlyIf(at(15), byZ0(spreadOf, attempt))));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule keepResults;
      if (at(20) || forgets) x <= onlyIf(!forgets, difference);
      if (at(24) || forgets) halvings <= onlyIf(!forgets, saturated(product));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedExponential;
      if (at(32)) exponential.put(difference);
      if (forgets) exponential.forget;
      exponential.scale(gaussian.scale);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule selectByte;
      if (exponential.done || forgets) byteIndex <= maxBound;
      else if (isTie) byteIndex <= byteIndex - 1;
      UInt#(7) places = extend(halvings) + 8 * extend(byteIndex);
      if (phase == Selecting || forgets) thresholdByte <= truncate(exponential.result >> places);
   endrule

   method start = started.send;

   method toSubtract = oneOf(vec(inCycle(0,  gaussian.centre, operand),
                                 inCycle(4,  operand, difference),
                                 inCycle(16, product, operand),
                                 inCycle(28, x, product)));

   method toMultiply = oneOf(vec(inCycle(7,  gaussian.inverseDeviation, gaussian.inverseDeviation),
                                 inCycle(8,  difference, difference),
                                 inCycle(12, product, operand),
                                 inCycle(20, difference, inverseLn2),
                                 inCycle(24, wholePartOf(product), ln2)));

   method accepts = compares && attempt.testByte < thresholdByte;
   method rejects = compares && !isTie && attempt.testByte >= thresholdByte;
   method ties    = isTie;
endmodule

endpackage
