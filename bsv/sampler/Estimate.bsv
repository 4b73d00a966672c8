// The verdict on an attempt from a short estimate: the reference's own, or none.
//
// The reference accepts if the test byte u is below the top byte of p = scale exp(-x), and looks
// further on a tie. Let t be 256 p, estimated to within 1/2 and rounded. Then u < t - 1 accepts and
// u > t rejects. The two bytes t - 1 and t, taken modulo 256, are left unsure: always two of the 256,
// whatever the centre and the deviation are.
//
// t itself is never made. With d = |z - r|, t >= k just if
//
//    (d / sigma)^2 / 2  <  z0^2 / (2 sigma_max^2) + ln(scale) + ln(256 / (k - 1/2))
//
// and this is tested for k = u and k = u + 2, in three cycles and a bit:
//
//    operands | d / sigma, and the two limits | square | compare, on the way out
package Estimate;

import BitOps     :: *;
import Candidates :: *;
import Math       :: *;
import Pipeline   :: *;
import Real       :: *;
import Vector     :: *;

export sigmaMax, spreadOf, Fraction, Width(..), Penalty, penaltyOf, Attempt(..), Verdict(..), EstimateLatency, mkEstimate;

typedef 3 EstimateLatency;

Real sigmaMax = 1.8205;

// z0^2 / (2 sigma_max^2), with the reference's constant.
function Real spreadOf(Integer z0) = fromInteger(z0 * z0) * 0.15086504887537272;

// r lies between this and the next, in units of 2^-13.
typedef Bit#(13) Fraction;

// The limits have 12 bits after the point.
typedef Int#(19) Limit;
typedef Bit#(12) Penalty;

function Integer fixed(Real number) = round(number * 4096);

// -ln(scale), from the first bits of a scale's fraction, which lies in [1/2, 1).
function Penalty penaltyOf(Bit#(9) fraction);
   function Penalty entry(Integer i) = fromInteger(fixed(-log((fromInteger(512 + i) + 0.5) / 1024)));
   Vector#(512, Penalty) entries = genWith(entry);
   return entries[fraction];
endfunction

// What the estimate knows of the deviation.
typedef struct {
   Bit#(19) inverse;  // the first bits of the fraction of 1 / sigma, which lies in [1/2, 1)
   Penalty  penalty;
} Width deriving (Bits);

typedef struct {
   Candidate candidate;
   Fraction  r;
   Width     width;
} Attempt deriving (Bits);

typedef enum { Accept, Reject, Unsure } Verdict deriving (Bits, Eq);

typedef struct {
   Limit forU;
   Limit forTwoMore;
   Bool  isLeastByte;
   Bool  isGreatestByte;
} Limits deriving (Bits);

// ln(256 / (k - 1/2)) for k = u + `more`, taken modulo 256 into 1 to 256.
function Limit stepOf(Bit#(8) u, Integer more);
   function Bit#(15) entry(Integer i) = fromInteger(fixed(log(256 / (fromInteger(mod(i + more - 1, 256)) + 0.5))));
   Vector#(256, Bit#(15)) entries = genWith(entry);
   return unpack(extend(entries[u]));
endfunction

function Limits limitsOf(Candidate candidate, Penalty penalty);
   function Limit spread(Integer z0) = fromInteger(fixed(spreadOf(z0)));
   Vector#(TAdd#(LargestZ0, 1), Limit) spreads = genWith(spread);
   Limit common = spreads[candidate.z0] - unpack(extend(penalty));
   return Limits {
      forU:           common + stepOf(candidate.testByte, 0),
      forTwoMore:     common + stepOf(candidate.testByte, 2),
      isLeastByte:    candidate.testByte == 0,
      isGreatestByte: candidate.testByte == maxBound
   };
endfunction

// d / sigma, with 14 bits after the point. The constant stands for half a unit of d, and rounds.
function Bit#(19) distanceOf(Bit#(18) d, Bit#(19) inverse);
   Bit#(39) product = extend({1'b1, inverse, 1'b1}) * extend(d) + (9 << 17);
   return truncateLSB(product);
endfunction

// A distance of 16 or more is past every limit.
function Bit#(19) halfSquareOf(Bit#(19) distance);
   Bit#(36) square = extend(distance[17:0]) * extend(distance[17:0]);
   return truncateLSB(square) | {msb(distance), 0};
endfunction

function Verdict judge(Bit#(19) halfSquare, Limits limits);
   function Bool isWithin(Limit limit) = limit >= 0 && isBelow(halfSquare, pack(limit));
   Bool reachesU       = isWithin(limits.forU);
   Bool reachesTwoMore = isWithin(limits.forTwoMore);
   // For u = 0 the first has asked for t = 256, and for u = 255 the second for t >= 1.
   return limits.isLeastByte    ? (reachesTwoMore && !reachesU ? Accept : Unsure)
        : limits.isGreatestByte ? (reachesTwoMore && !reachesU ? Reject : Unsure)
        : reachesTwoMore        ? Accept
        : reachesU              ? Unsure
        :                         Reject;
endfunction

(* synthesize *)
module mkEstimate(Pipe#(Attempt, Verdict));
   Wake#(2)                wake       <- mkWake;
   Taps#(1, Candidate)     candidates <- mkGatedTaps;
   Taps#(1, Fraction)      fractions  <- mkGatedTaps;  // of d, which is z0 + r or z0 + 1 - r
   Taps#(1, Width)         widths     <- mkGatedTaps;
   Taps#(2, Limits)        limits     <- mkGatedTaps;
   Reg#(Bit#(19))          distance   <- mkRegU;
   Reg#(Bit#(19))          halfSquare <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (wake.after(1));
      distance <= distanceOf({pack(candidates.ago(1).z0), fractions.ago(1)}, widths.ago(1).inverse);
      limits.put(limitsOf(candidates.ago(1), widths.ago(1).penalty));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule square (wake.after(2));
      halfSquare <= halfSquareOf(distance);
   endrule

   method Action put(Attempt attempt);
      candidates.put(attempt.candidate);
      fractions.put(attempt.candidate.positive ? ~attempt.r : attempt.r);
      widths.put(attempt.width);
      wake.enter;
   endmethod

   method result = judge(halfSquare, limits.ago(2));
endmodule

endpackage
