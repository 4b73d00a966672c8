// Falcon's integer Gaussian sampler, with the reference's results and its use of random bytes.
//
// An *attempt* offers the integer floor(centre) + z. The candidates z do not depend on the centre, so
// they are drawn ahead, and stream through a short estimate, one in each cycle:
//
//    0 split the centre | 1 to 3 estimate | 4 verdict | 5 the sample shows
//
// The estimate settles 254 attempts in 256. The others wait about 150 cycles for the exact test.
//
// The time depends on which attempts are accepted, on which go to the exact test, and on its ties.
// Each of those chances is the same for every centre and deviation. The chance of acceptance *after*
// the exact test is not, so no sample shows for a while after one: long enough for the attempts that
// follow a rejection.
package Sampler;

import Assertion       :: *;
import Binary64        :: *;
import BitOps          :: *;
import Candidates      :: *;
import ConfigReg       :: *;
import Estimate        :: *;
import ExactTest       :: *;
import FloatAdder      :: *;
import FloatMultiplier :: *;
import Pipeline        :: *;
import Queue           :: *;
import Vector          :: *;
import Word            :: *;

export Sampler(..), mkSampler;

(* always_ready *)
interface Sampler;
   // The latest eight are the generator's 56 bytes and then sigma_min. Only with no sample under way.
   method Action seed(Half half);
   // 1 / sigma, for the samples that start five cycles from now or later. Only with none under way,
   // and it takes the multiplier.
   method Action setDeviation(Binary64 inverse);
   // Two samples may be under way. The second shows four cycles after the first, or later.
   method Action start(Binary64 centre);
   // For one cycle.
   method Bool hasSample;
   // The invalid word unless |centre| < 2^30, 1 < sigma < sigma_max and 1/2 <= sigma_min / sigma < 1.
   // Outside those, an attempt might never be accepted.
   method Binary64 sample;
   // While the generator works ahead.
   method Bool generating;

   // Only the exact test needs the adder and the multiplier. So others may have them, except from the
   // earliest cycle in which a sample could show until it does.
   method Action add(Binary64 a, Binary64 b);
   method SumAndDifference sums;
   method Action multiply(Binary64 a, Binary64 b);
   method Binary64 product;
endinterface

// A centre, split for the estimate. If it `isOneShort`, its floor is `whole` + 1, and r is 0.
typedef struct {
   Binary64 centre;
   Bool     inRange;
   Int#(31) whole;
   Bool     isOneShort;
   Fraction r;
} Target deriving (Bits);

// Cycles from the exact test's verdict to the earliest end of its sample.
UInt#(5) hush = 31;

UInt#(11) exponentOfOne = fromInteger(bias);

// Inverting the bits of |centre| negates it, but for a last unit. That leaves r within its unit, and
// makes the floor of -0 be -1, as the reference has it. Only a negative integer needs more.
function Target targetOf(Binary64 centre);
   UInt#(11) places     = exponentOfOne + 29 - centre.exponent;
   Bit#(43)  size       = onlyIf(places < 64, {1'b1, centre.fraction[51:10]} >> pack(places)[5:0]);
   Bit#(52)  afterPoint = '1 >> pack(centre.exponent + 1)[4:0];
   Bool      isInteger  = centre.exponent >= exponentOfOne && (centre.fraction & afterPoint) == 0;
   Bit#(44)  number     = centre.negative ? ~extend(size) : extend(size);
   return Target {
      centre:     centre,
      inRange:    centre.exponent < exponentOfOne + 30,
      whole:      unpack(truncateLSB(number)),
      isOneShort: centre.negative && isInteger,
      r:          truncate(number)
   };
endfunction

function Binary64 toFloat(Bool negative, Bit#(31) size);
   UInt#(6) zeros = leadingZeros({size, 33'b0});
   Bit#(30) rest  = truncate(size << pack(zeros)[4:0]);
   return onlyIf(size != 0, Binary64 { negative: negative, exponent: exponentOfOne + 30 - extend(zeros), fraction: {rest, 0} });
endfunction

function Bool isFromHalfToOne(Binary64 x) = !x.negative && x.exponent == exponentOfOne - 1;

// At sigma_max itself, the reference's roundings can make x negative, and its exponential then wraps.
function Bool isInRange(Binary64 inverseDeviation) =
   isFromHalfToOne(inverseDeviation) && isBelow(truncate($realtobits(1 / sigmaMax)), inverseDeviation.fraction);

(* synthesize *)
module mkSampler(Sampler);
   Candidates                        candidates <- mkCandidates;
   Pipe#(Attempt, Verdict)           estimate   <- mkEstimate;
   Pipe#(Operands, SumAndDifference) adder      <- mkFloatSumAndDifference;
   FloatMultiplier                   multiplier <- mkFloatMultiplier;

   RWire#(Half)     seeded     <- mkRWire;
   RWire#(Binary64) deviated   <- mkRWire;
   RWire#(Operands) added      <- mkRWire;
   RWire#(Operands) multiplied <- mkRWire;

   Reg#(Binary64) sigmaMin         <- mkConfigRegU;
   Reg#(Binary64) inverseDeviation <- mkConfigRegU;
   Reg#(Binary64) scale            <- mkConfigRegU;
   Reg#(Penalty)  penalty          <- mkConfigRegU;
   Reg#(Bool)     isWidthInRange   <- mkConfigRegU;

   Taps#(TAdd#(MultiplierLatency, 1), Bool) scaling <- mkControlTaps(False);

   Queue#(2, Target) targets <- mkQueue;

   // Which of the estimate's stages hold an attempt that still counts.
   Reg#(Vector#(EstimateLatency, Bool)) inEstimate <- mkConfigReg(replicate(False));
   Reg#(Bool)                           isTesting  <- mkConfigReg(False);
   Reg#(UInt#(5))                       hushed     <- mkConfigReg(0);
   Reg#(Bool)                           isHeldBack <- mkConfigReg(False);

   // The integer on offer becomes binary64 beside its estimate.
   Reg#(Int#(6))                 offset      <- mkConfigRegU;
   Reg#(Int#(32))                offered     <- mkConfigRegU;
   Reg#(Tuple2#(Bool, Bit#(31))) signAndSize <- mkConfigRegU;
   Reg#(Binary64)                result      <- mkConfigRegU;
   Reg#(Bool)                    isShown     <- mkConfigReg(False);

   Target   target   = validValue(targets.first);
   Gaussian gaussian = Gaussian { centre: target.centre, inverseDeviation: inverseDeviation, scale: scale };

   ExactTest exact <- mkExactTest(gaussian, candidates.ahead(0), adder.result.difference, multiplier.result, isValid(seeded.wget));

   // A refusal goes down the pipeline like an attempt, but takes no candidate.
   Bool              refuses = !target.inRange || !isWidthInRange;
   Maybe#(Candidate) next    = candidates.ahead(countElem(True, inEstimate));
   Bool              issues  = isValid(targets.first) && !isTesting && !isHeldBack && (refuses || isValid(next));

   Bool hasVerdict = last(inEstimate);

   function Bool finds(Verdict verdict) = hasVerdict && !refuses && estimate.result == verdict;

   Bool accepts = finds(Accept) || exact.accepts;
   Bool ends    = hushed == 0 && (finds(Accept) || isHeldBack || (hasVerdict && refuses));

   mkAssertion(!(isValid(added.wget) && isValid(exact.toSubtract)) && !(isValid(multiplied.wget) && isValid(exact.toMultiply)),
               "Sampler: the exact test needs its adder and multiplier");

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeSeed (seeded.wget matches tagged Valid .half);
      candidates.seed(pack(sigmaMin));
      sigmaMin <= unpack(half);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule prepareWidth;
      scaling.put(isValid(deviated.wget));
      if (deviated.wget matches tagged Valid .inverse) inverseDeviation <= inverse;
      if (scaling.ago(valueOf(MultiplierLatency))) scale <= multiplier.result;
      if (scaling.ago(valueOf(MultiplierLatency) + 1)) begin
         penalty        <= penaltyOf(truncateLSB(scale.fraction));
         isWidthInRange <= isInRange(inverseDeviation) && isFromHalfToOne(scale);
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule issueAttempt (issues);
      Width width = Width { inverse: truncateLSB(inverseDeviation.fraction), penalty: penalty };
      estimate.put(Attempt { candidate: validValue(next), r: onlyIf(!target.isOneShort, target.r), width: width });
      offset <= integerOf(validValue(next)) + (target.isOneShort ? 1 : 0);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule addFloor (inEstimate[0]);
      offered <= extend(target.whole) + extend(offset);
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeSize (inEstimate[1]);
      signAndSize <= tuple2(offered < 0, truncate(pack(abs(offered))));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule convert (hasVerdict);
      result <= refuses ? unpack(invalidHalf) : uncurry(toFloat, signAndSize);
   endrule

   // Only a rejection lets the attempts behind it go on. Otherwise they are issued again.
   (* fire_when_enabled, no_implicit_conditions *)
   rule followVerdicts;
      inEstimate <= onlyIf(!hasVerdict || finds(Reject), shiftInAt0(inEstimate, issues));
      isTesting  <= finds(Unsure) || (isTesting && !exact.accepts && !exact.rejects);
      if (finds(Unsure)) exact.start;
      if (exact.ties) candidates.drawAnotherTestByte;
      if (accepts || finds(Reject) || exact.rejects) candidates.pop;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule showSample;
      if (exact.accepts || exact.rejects) hushed <= hush;
      else if (hushed != 0) hushed <= hushed - 1;
      isHeldBack <= (accepts || isHeldBack) && !ends;
      isShown    <= ends;
      if (ends) targets.pop;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedAdder (isValid(added.wget) || isValid(exact.toSubtract));
      adder.put(fromMaybe(validValue(added.wget), exact.toSubtract));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule feedMultiplier (isValid(multiplied.wget) || isValid(deviated.wget) || isValid(exact.toMultiply));
      Operands own = fromMaybe(tuple2(validValue(deviated.wget), sigmaMin), exact.toMultiply);
      uncurry(multiplier.put, fromMaybe(own, multiplied.wget));
   endrule

   method seed           = seeded.wset;
   method setDeviation   = deviated.wset;
   method start(centre)  = targets.push(targetOf(centre));
   method hasSample      = isShown;
   method sample         = result;
   method generating     = candidates.busy;
   method add(a, b)      = added.wset(tuple2(a, b));
   method sums           = adder.result;
   method multiply(a, b) = multiplied.wset(tuple2(a, b));
   method product        = multiplier.result;
endmodule

endpackage
