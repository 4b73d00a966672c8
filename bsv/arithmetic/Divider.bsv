// Binary64 division and square root, correctly rounded. One bit is found in each cycle, so the time
// is the same for all operands.
//
// As in the reference, 0 / x and the root of either zero are +0. Division by zero and the root of a
// negative number give the invalid word. Binary64.bsv has the other rules.
package Divider;

import Assertion :: *;
import Binary64  :: *;
import BitOps    :: *;
import ConfigReg :: *;

export Digits, DividerPeriod, Divider(..), mkDivider;

// 53 of a significand, the guard, and one in case the first is 0.
typedef 55 Digits;

// The cycles from one start to the next, at least. The result shows in the cycle after them.
typedef TAdd#(Digits, 1) DividerPeriod;

(* always_ready *)
interface Divider;
   // a / b, or the root of a.
   method Action start(Bool root, Binary64 a, Binary64 b);
   method Maybe#(Binary64) result;
endinterface

// All numbers have their point where the digits have it: after the first.
typedef Bit#(TAdd#(Digits, 2)) Remainder;

function Remainder significand(Bit#(52) fraction) = {3'b001, fraction, 2'b0};

function Scale scaleOf(Bool root, Binary64 a, Binary64 b) = Scale {
   invalid:  !isFinite(a) || (root ? a.negative && !isZero(a) : !isFinite(b) || isZero(b)),
   zero:     isZero(a),
   negative: !isZero(a) && !root && a.negative != b.negative,
   exponent: root ? (widen(a.exponent) + fromInteger(bias)) >> 1
                  : widen(a.exponent) - widen(b.exponent) + fromInteger(bias)
};

function Unrounded normalise(Scale scale, Bit#(Digits) digits, Bool inexact);
   Bool         isSmall = msb(digits) == 0;
   Bit#(Digits) shifted = isSmall ? digits << 1 : digits;
   return Unrounded {
      invalid:  scale.invalid,
      zero:     scale.zero,
      negative: scale.negative,
      exponent: isSmall ? scale.exponent - 1 : scale.exponent,
      fraction: shifted[53:2],
      guard:    shifted[1] == 1,
      sticky:   shifted[0] == 1 || inexact
   };
endfunction

(* synthesize *)
module mkDivider(Divider);
   RWire#(Tuple3#(Bool, Binary64, Binary64)) started <- mkRWire;

   Reg#(Bool)         running    <- mkConfigReg(False);
   Reg#(Bool)         rounding   <- mkReg(False);
   Reg#(Bool)         done       <- mkReg(False);
   Reg#(Bit#(Digits)) place      <- mkRegU;  // the one digit that is being tried
   Reg#(Bool)         takingRoot <- mkRegU;
   Reg#(Scale)        scale      <- mkRegU;
   Reg#(Bit#(52))     divisor    <- mkRegU;
   Reg#(Remainder)    remainder  <- mkRegU;
   Reg#(Bit#(Digits)) digits     <- mkRegU;
   Reg#(Binary64)     rounded    <- mkRegU;

   mkAssertion(!(isValid(started.wget) && running), "Divider: start within DividerPeriod of the last");

   (* fire_when_enabled, no_implicit_conditions *)
   rule trackProgress;
      Bool ending = running && place[0] == 1;
      running  <= isValid(started.wget) || (running && !ending);
      rounding <= ending;
      done     <= rounding;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule takeOperands (started.wget matches tagged Valid {.root, .a, .b});
      takingRoot <= root;
      scale      <= scaleOf(root, a, b);
      divisor    <= b.fraction;
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule findDigits;
      if (started.wget matches tagged Valid {.root, .a, .*}) begin
         // A root needs an even power of two, and the bias is odd.
         Bool doubles = root && pack(a.exponent)[0] == 0;
         remainder <= doubles ? significand(a.fraction) << 1 : significand(a.fraction);
         digits    <= 0;
         place     <= 1 << (valueOf(Digits) - 1);
      end
      else if (running) begin
         // (d + p)^2 = d^2 + (2d + p) p, and the remainder is kept divided by p.
         Remainder trial      = takingRoot ? {1'b0, digits, 1'b0} | extend(place) : significand(divisor);
         let       difference = {1'b0, remainder} - {1'b0, trial};
         Bool      fits       = msb(difference) == 0;
         remainder <= (fits ? truncate(difference) : remainder) << 1;
         digits    <= digits | onlyIf(fits, place);
         place     <= place >> 1;
      end
   endrule

   (* fire_when_enabled, no_implicit_conditions *)
   rule roundResult (rounding);
      rounded <= round(normalise(scale, digits, remainder != 0));
   endrule

   method start(root, a, b) = started.wset(tuple3(root, a, b));
   method result = offer(done, rounded);
endmodule

endpackage
