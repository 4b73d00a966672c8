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
// and this is tested for k = u and k = u + 2, in two cycles:
//
//    d / sigma, and the two limits | square and compare
package Estimate;

import BitOps     :: *;
import Candidates :: *;
import Math       :: *;
import Pipeline   :: *;
import Real       :: *;
import Vector     :: *;

export sigmaMax, spreadOf, Fraction, Width(..), Penalty, penaltyOf, Attempt(..), Verdict(..), EstimateLatency, mkEstimate;

typedef 2 EstimateLatency;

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
   Bit#(19) distance;  // d / sigma, with 14 bits after the point
   Limit    forU;
   Limit    forTwoMore;
   Bool     isLeastByte;
   Bool     isGreatestByte;
} Comparison deriving (Bits);

// ln(256 / (k - 1/2)) for k = u + `more`, taken modulo 256 into 1 to 256.
function Limit stepOf(Bit#(8) u, Integer more);
   function Bit#(15) entry(Integer i) = fromInteger(fixed(log(256 / (fromInteger(mod(i + more - 1, 256)) + 0.5))));
   Vector#(256, Bit#(15)) entries = genWith(entry);
   return unpack(extend(entries[u]));
endfunction

function Comparison prepare(Attempt attempt);
   Candidate candidate = attempt.candidate;
   function Limit spread(Integer z0) = fromInteger(fixed(spreadOf(z0)));
   Vector#(TAdd#(LargestZ0, 1), Limit) spreads = genWith(spread);

   // d is z0 + r, or z0 + 1 - r. The constant stands for half a unit of d, and rounds.
   Bit#(18) d       = {pack(candidate.z0), candidate.positive ? ~attempt.r : attempt.r};
   Bit#(39) product = extend(d) * extend({1'b1, attempt.width.inverse, 1'b1}) + (9 << 17);
   Limit    common  = spreads[candidate.z0] - unpack(extend(attempt.width.penalty));
   return Comparison {
      distance:       truncateLSB(product),
      forU:           common + stepOf(candidate.testByte, 0),
      forTwoMore:     common + stepOf(candidate.testByte, 2),
      isLeastByte:    candidate.testByte == 0,
      isGreatestByte: candidate.testByte == maxBound
   };
endfunction

function Verdict judge(Comparison given);
   Bit#(18) distance   = truncate(given.distance);
   Bit#(36) square     = extend(distance) * extend(distance);
   Bit#(19) halfSquare = truncateLSB(square);
   // A distance of 16 or more is past every limit.
   function Bool isWithin(Limit limit) = msb(given.distance) == 0 && limit >= 0 && isBelow(halfSquare, pack(limit));
   Bool reachesU       = isWithin(given.forU);
   Bool reachesTwoMore = isWithin(given.forTwoMore);
   // For u = 0 the first has asked for t = 256, and for u = 255 the second for t >= 1.
   return given.isLeastByte    ? (reachesTwoMore && !reachesU ? Accept : Unsure)
        : given.isGreatestByte ? (reachesTwoMore && !reachesU ? Reject : Unsure)
        : reachesTwoMore       ? Accept
        : reachesU             ? Unsure
        :                        Reject;
endfunction

(* synthesize *)
module mkEstimate(Pipe#(Attempt, Verdict));
   RWire#(Attempt)  given      <- mkRWire;
   Wake#(1)         wake       <- mkWake;
   Reg#(Comparison) comparison <- mkRegU;
   Reg#(Verdict)    verdict    <- mkRegU;

   (* fire_when_enabled, no_implicit_conditions *)
   rule multiply (wake.after(0));
      comparison <= prepare(validValue(given.wget));
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule compare (wake.after(1));
      verdict <= judge(comparison);
   endrule

   method Action put(Attempt attempt);
      given.wset(attempt);
      wake.enter;
   endmethod

   method result = verdict;
endmodule

endpackage
