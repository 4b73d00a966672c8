// Falcon's integer Gaussian sampler, with the reference's roundings and its use of random bytes.
//
// With r = centre - floor(centre), an attempt (z0, z) is accepted with a chance of
// (sigma_min / sigma) exp(-x), where x = (z - r)^2 / (2 sigma^2) - z0^2 / (2 sigma_max^2). A *round*
// puts the next two attempts through one adder and one multiplier, a cycle apart:
//
//     0  z - r          4  squared       8  / (2 sigma^2)    12  - z0^2 / (2 sigma_max^2) = x
//    16  x / ln 2      20  s ln 2       24  x - s ln 2       28  the exponential
//
// where s is the whole part of x / ln 2. They are then judged in order. If the first is accepted the
// second stays unused, for the next sample.
//
// The time depends on which attempts are accepted, and on ties between a random byte and the
// threshold's. The reference's does too, and neither tells anything of centre, sigma or result.
package Sampler;

import Binary64        :: *;
import BitOps          :: *;
import Candidates      :: *;
import Exponential     :: *;
import FloatAdder      :: *;
import FloatMultiplier :: *;
import Pipeline        :: *;
import Vector          :: *;
import Word            :: *;

export Sampler(..), mkSampler;

(* always_ready *)
interface Sampler;
   // The latest eight are the generator's 56 bytes and then sigma_min. Only while ready.
   method Action seed(Half half);
   method Bool ready;
   // Only while ready, and after a seed.
   method Action start(Binary64 centre, Binary64 inverseDeviation);
   // The invalid word unless |centre| < 2^30, 1 < sigma <= sigma_max and 1/2 <= sigma_min / sigma < 1.
   // Outside those, an attempt might never be accepted.
   method Maybe#(Binary64) result;
   // While the generator works ahead.
   method Bool generating;
endinterface

typedef enum { Ready, Preparing, Refusing, Waiting, Computing, Selecting, Judging } Phase deriving (Bits, Eq);

function Binary64 constant(Real number) = unpack($realtobits(number));

Real sigmaMax = 1.8205;
// 1 / (2 sigma_max^2), correctly rounded.
Real spread   = 0.15086504887537272;

Binary64 ln2        = constant(0.6931471805599453);
Binary64 inverseLn2 = constant(1.4426950408889634);

UInt#(11) exponentOfOne = fromInteger(bias);

// ---- Arithmetic

function Binary64 negated(Binary64 x) = negateIf(True, x);
function Binary64 fromTop(Bit#(n) top) provisos (Add#(n, _, 64)) = unpack({top, 0});

function Bool isFromHalfToOne(Binary64 x) = !x.negative && x.exponent == exponentOfOne - 1;

function Bool isInRange(Binary64 centre, Binary64 inverseDeviation) =
   centre.exponent < exponentOfOne + 30 && isFromHalfToOne(inverseDeviation)
   && !isBelow(inverseDeviation.fraction, constant(1 / sigmaMax).fraction);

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

function Binary64 spreadOf(UInt#(5) z0);
   function Binary64 entry(Integer k) = constant(fromInteger(k * k) * spread);
   Vector#(TAdd#(LargestZ0, 1), Binary64) entries = genWith(entry);
   return entries[z0];
endfunction

// ---- Module

(* synthesize *)
module mkSampler(Sampler);
   Candidates                candidates  <- mkCandidates;
   Pipe#(Operands, Binary64) adder       <- mkFloatAdder;
   FloatMultiplier           multiplier  <- mkFloatMultiplier;
   Exponential               exponential <- mkExponential;

   RWire#(Half)     seeded  <- mkRWire;
   RWire#(Operands) started <- mkRWire;

   Reg#(Phase)               phase     <- mkReg(Ready);
   Taps#(5, Bool)            preparing <- mkControlTaps(False);
   Taps#(29, Bool)           round     <- mkControlTaps(False);
   Taps#(AdderLatency, Bool) finishing <- mkControlTaps(False);

   // For the sample. Two of them hold an operand first.
   Reg#(Binary64) sigmaMin <- mkRegU;
   Reg#(Bool)     inRange  <- mkRegU;
   Reg#(Binary64) floor    <- mkRegU;
   Reg#(Binary64) r        <- mkRegU;  // the centre
   Reg#(Binary64) weight   <- mkRegU;  // 1 / (2 sigma^2)
   Reg#(Binary64) scale    <- mkRegU;  // 1 / sigma, and then sigma_min / sigma

   // For the round: the first attempt's is at 0.
   Reg#(Vector#(2, Binary64)) xs     <- mkRegU;
   Reg#(Vector#(2, UInt#(6))) shifts <- mkRegU;

   // For the attempt that is being judged.
   Reg#(Bool)     isSecond      <- mkRegU;
   Reg#(Bit#(16)) z             <- mkRegU;
   Reg#(Bit#(64)) threshold     <- mkRegU;  // not yet divided by 2^s
   Reg#(UInt#(3)) byteIndex     <- mkRegU;
   Reg#(Bit#(8))  thresholdByte <- mkRegU;

   Binary64 sum     = adder.result;
   Binary64 product = multiplier.result;

   function Bool at(Integer cycle) = round.ago(cycle) || round.ago(cycle + 1);
   // The one of the two attempts that is at this point of the round.
   function Candidate attemptAt(Integer cycle) = validValue(round.ago(cycle + 1) ? candidates.ahead(1) : candidates.ahead(0));

   (* fire_when_enabled, no_implicit_conditions *)
   rule beginRound;
      preparing.put(isValid(started.wget));
      round.put(phase == Waiting && isValid(candidates.ahead(1)));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule advance;
      Candidate attempt = validValue(candidates.ahead(0));
      Bool      judges  = phase == Judging && isValid(candidates.ahead(0));
      Bool      ties    = judges && attempt.testByte == thresholdByte && byteIndex != 0;
      Bool      accepts = judges && attempt.testByte < thresholdByte;
      Bool      rejects = judges && !ties && !accepts;
      Bool      hasTied = byteIndex != maxBound;

      // ---- The two units

      function Maybe#(Operands) pair(Binary64 a, Binary64 b) = tagged Valid tuple2(a, b);
      match {.centre, .inverseDeviation} = validValue(started.wget);

      let toAdd = preparing.ago(1)                 ? pair(r, negated(floor))
                : phase == Waiting || round.ago(1) ? pair(fromTop(attemptAt(0).z), negated(r))
                : at(12)                           ? pair(product, negated(spreadOf(attemptAt(12).z0)))
                : at(24)                           ? pair(xs[0], negated(product))
                : phase == Judging                 ? pair(floor, fromTop(z))
                : phase == Refusing                ? pair(floor, unpack(invalidHalf))
                : tagged Invalid;
      if (toAdd matches tagged Valid .operands) adder.put(operands);

      let toMultiply = isValid(started.wget) ? pair(inverseDeviation, sigmaMin)
                     : preparing.ago(1)      ? pair(scale, scale)
                     : at(4)                 ? pair(sum, sum)
                     : at(8)                 ? pair(product, weight)
                     : at(16)                ? pair(sum, inverseLn2)
                     : at(20)                ? pair(wholePartOf(product), ln2)
                     : tagged Invalid;
      if (toMultiply matches tagged Valid .operands) uncurry(multiplier.put, operands);

      // ---- What is kept of their results

      if (seeded.wget matches tagged Valid .half) begin
         candidates.seed(pack(sigmaMin));
         sigmaMin <= unpack(half);
      end

      if (isValid(started.wget)) begin
         inRange <= isInRange(centre, inverseDeviation);
         floor   <= floorOf(centre);
         r       <= centre;
         scale   <= inverseDeviation;
      end
      else if (preparing.ago(4)) scale <= product;
      else if (preparing.ago(5)) begin
         r      <= sum;
         weight <= Binary64 { negative: False, exponent: product.exponent - 1, fraction: product.fraction };
      end

      if (at(16) || round.ago(24)) xs <= shiftInAtN(xs, sum);
      if (at(20)) shifts <= shiftInAtN(shifts, saturated(product));
      if (at(28)) exponential.put(sum);
      exponential.scale(scale);

      // ---- The test: random bytes against the threshold's, from the top

      Bool triesSecond = rejects && !isSecond && !hasTied;
      if (exponential.done || triesSecond) begin
         isSecond  <= !exponential.done;
         threshold <= exponential.result;
         byteIndex <= maxBound;
      end
      else if (ties) byteIndex <= byteIndex - 1;

      if (phase == Selecting) begin
         UInt#(7) places = extend(isSecond ? shifts[1] : shifts[0]) + 8 * extend(byteIndex);
         thresholdByte <= truncate(threshold >> places);
         if (!hasTied) z <= attempt.z;
      end
      if (ties) candidates.drawAnotherTestByte;
      if (accepts || rejects) candidates.pop;
      finishing.put(accepts || phase == Refusing);

      phase <= isValid(started.wget)                     ? Preparing
             : preparing.ago(5)                          ? (inRange && isFromHalfToOne(scale) ? Waiting : Refusing)
             : round.ago(0)                              ? Computing
             : exponential.done || ties || triesSecond   ? Selecting
             : phase == Selecting                        ? Judging
             : rejects                                   ? Waiting
             : accepts || phase == Refusing              ? Ready
             : phase;
   endrule

   method seed        = seeded.wset;
   method ready       = phase == Ready;
   method start(a, b) = started.wset(tuple2(a, b));
   method result      = offer(finishing.ago(valueOf(AdderLatency)), sum);
   method generating  = candidates.busy;
endmodule

endpackage
